//! The cases and the hints of `break`.

use mirrorbeam::Algorithm;

use super::row::{EMPTY, NO_ANSWER, ONE_CELL, OPEN_SQUARES, Row, mistake};
use crate::learner::check::make::stairs;
use crate::learner::check::model::{Flaw, Model};

const FULL: (usize, usize) = (1000, 1000);

pub const ROW: Row = Row {
    name: "break",
    edges: &[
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
    walls: 25..55,
    ladders: &[OPEN_SQUARES],
    large: &[
        |make| make.open((1000, 1)),
        |make| make.open((1, 1000)),
        |make| make.scattered((300, 200), 20),
        |make| make.painted(FULL, |row, col| stairs(row, col, 1000)),
        |make| make.scattered(FULL, 10),
    ],
    searches: &[Algorithm::BfsPerCell],
    mistakes: &[
        mistake("mark_per_cell", |model| cells(model, Flaw::MarkPerCell))
            .like(Algorithm::BfsPerCell),
        mistake("wraps", |model| cells(model, Flaw::Wraps)),
        mistake("wraps", |model| cells(model, Flaw::WrapsPastTarget)),
    ],
    special_cases: &[ONE_CELL, NO_ANSWER],
    ..EMPTY
};

fn cells(model: Model, flaw: Flaw) -> Option<u32> {
    let steps = model.cost_of_target(flaw, |step| {
        let broken = step.layer + usize::from(step.is_wall);
        (broken <= 1).then_some((broken, 1))
    });
    Some(steps? + 1)
}
