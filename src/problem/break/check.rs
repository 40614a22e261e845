//! The inputs and the known mistakes of `break`, for `check`.

use crate::problem::check::*;

const FULL: (usize, usize) = (1000, 1000);

pub const PLAN: Plan = Plan {
    first_inputs: &[
        ".",
        "..",
        ". .",
        ".*.",
        ". * .",
        ".**.",
        ". * * .",
        ".* *.",
        ".*.*.",
        ".** *** **.",
        // The wall that can be broken first must be walked round.
        ".*.*. ...**",
        ".. *. .. ** *.",
    ],
    wall_percent: 25..55,
    ladders: &[OPEN_SQUARES],
    large_inputs: &[
        |make| make.open((1000, 1)),
        |make| make.open((1, 1000)),
        |make| make.scattered((300, 200), 20),
        |make| make.painted(FULL, |row, col| stairs(row, col, 1000)),
        |make| make.scattered(FULL, 10),
    ],
    wrong_algorithms: &[Algorithm::BfsPerCell],
    mistakes: &[
        mistake("mark_per_cell", |search| cells(search, Flaw::MarkPerCell))
            .made_by(Algorithm::BfsPerCell),
        mistake("wraps", |search| cells(search, Flaw::Wraps)),
        mistake("wraps", |search| cells(search, Flaw::WrapsPastTarget)),
    ],
    special_inputs: &[ONE_CELL, NO_ANSWER],
    ..Plan::EMPTY
};

fn cells(search: FlawedSearch, flaw: Flaw) -> Answer {
    let moves = search.cost_of_target(flaw, |tried| {
        let broken = tried.layer + u32::from(tried.is_wall);
        (broken <= 1).then_some(Arrival { layer: broken, weight: 1 })
    });
    moves.map(|moves| moves + 1).into()
}
