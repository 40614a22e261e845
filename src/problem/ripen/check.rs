//! The inputs and the known mistakes of `ripen`, for `check`.

use super::rules::RIPE;
use crate::problem::check::*;

const FULL: (usize, usize) = (1000, 1000);

pub const PLAN: Plan = Plan {
    first_inputs: &[
        "O. ..",
        "OO OO",
        "O* **",
        "O*O *O*",
        ".. ..",
        ".* **",
        ".. .* *.",
        "O* *.",
        "O*. .*.",
        "O... ...O",
        "O. .. .. .O",
        "O*O. .**.",
    ],
    wall_percent: 0..30,
    ladders: &[Ladder { rung: |make, side| from_a_corner(make, (side, side)), ..OPEN_SQUARES }],
    large_inputs: &[
        |make| from_a_corner(make, (1000, 2)),
        |make| from_a_corner(make, (2, 1000)),
        |make| make.scattered((300, 200), 20),
        // Half a million starts wait in the queue at once.
        |make| make.painted(FULL, |row, _| if row < 500 { 'O' } else { '.' }),
        |make| from_a_corner(make, FULL),
        |make| {
            make.painted(FULL, |row, col| if row + col == 0 { 'O' } else { stairs(row, col, 1000) })
        },
    ],
    mistakes: &[
        mistake("wraps", |search| all_at_once(search, Flaw::Wraps)),
        mistake("stack", |search| all_at_once(search, Flaw::MarkedStack)).made_by(Algorithm::Dfs),
        mistake("one_at_a_time", one_at_a_time),
    ],
    special_inputs: &[
        SpecialInput { name: "none_ripe", holds: |puzzle| lacks(puzzle, RIPE) },
        SpecialInput { name: "all_ripe", holds: |puzzle| lacks(puzzle, Tile::OPEN) },
        NO_ANSWER,
    ],
    ..Plan::EMPTY
};

fn from_a_corner(make: InputMaker, size: (usize, usize)) -> Puzzle {
    make.painted(size, |row, col| if row + col == 0 { 'O' } else { '.' })
}

pub fn all_at_once(search: FlawedSearch, flaw: Flaw) -> Answer {
    last_day(search, &search.costs(flaw, &search.cells_of(RIPE), walk))
}

/// Each ripe tomato ripens all that it can before the next one starts.
pub fn one_at_a_time(search: FlawedSearch) -> Answer {
    let ripe = search.cells_of(RIPE);
    let mut days: Costs = ripe.iter().map(|&cell| (cell, 0)).collect();
    for start in ripe {
        let unripe = |tried| walk(tried).filter(|_| !days.contains_key(&tried.to));
        let more = search.costs(Flaw::None, &[start], unripe);
        days.extend(more);
    }
    last_day(search, &days)
}

fn last_day(search: FlawedSearch, days: &Costs) -> Answer {
    let unripe = search.cells_of(Tile::OPEN);
    unripe.iter().try_fold(0, |last, cell| Some(last.max(*days.get(cell)?))).into()
}
