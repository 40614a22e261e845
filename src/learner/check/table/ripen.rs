//! The cases and the hints of `ripen`.

use mirrorbeam::Algorithm;
use mirrorbeam::problem::{Puzzle, Tile};

use super::row::{EMPTY, Ladder, NO_ANSWER, OPEN_SQUARES, Row, SpecialCase, mistake};
use crate::learner::check::make::{Maker, stairs};
use crate::learner::check::model::{Costs, Flaw, Model, walk};

const RIPE: Tile = Tile(2);
const FULL: (usize, usize) = (1000, 1000);

pub const ROW: Row = Row {
    name: "ripen",
    edges: &[
        "o. ..",
        "oo oo",
        "o* **",
        "o*o *o*",
        ".. ..",
        ".* **",
        ".. .* *.",
        "o* *.",
        "o*. .*.",
        "o... ...o",
        "o. .. .. .o",
        "o*o. .**.",
    ],
    walls: 0..30,
    ladders: &[Ladder { rung: |make, side| from_a_corner(make, (side, side)), ..OPEN_SQUARES }],
    large: &[
        |make| from_a_corner(make, (1000, 2)),
        |make| from_a_corner(make, (2, 1000)),
        |make| make.scattered((300, 200), 20),
        // Half a million starts wait in the queue at once.
        |make| make.painted(FULL, |row, _| if row < 500 { 'o' } else { '.' }),
        |make| from_a_corner(make, FULL),
        |make| {
            make.painted(FULL, |row, col| if row + col == 0 { 'o' } else { stairs(row, col, 1000) })
        },
    ],
    mistakes: &[
        mistake("wraps", |model| all_at_once(model, Flaw::Wraps)),
        mistake("stack", |model| all_at_once(model, Flaw::MarkedStack)).like(Algorithm::Dfs),
        mistake("one_at_a_time", one_at_a_time),
    ],
    special_cases: &[
        SpecialCase { name: "none_ripe", holds: |puzzle| !has(puzzle, RIPE) },
        SpecialCase { name: "all_ripe", holds: |puzzle| !has(puzzle, Tile::OPEN) },
        NO_ANSWER,
    ],
    ..EMPTY
};

fn from_a_corner(make: Maker, size: (usize, usize)) -> Puzzle {
    make.painted(size, |row, col| if row + col == 0 { 'o' } else { '.' })
}

fn has(puzzle: &Puzzle, tile: Tile) -> bool {
    puzzle.grid().cells().any(|cell| puzzle.tile(cell) == tile)
}

fn all_at_once(model: Model, flaw: Flaw) -> Option<u32> {
    last_day(model, &model.costs(flaw, &model.cells_of(RIPE), walk))
}

/// Each ripe tomato ripens all that it can before the next one starts.
fn one_at_a_time(model: Model) -> Option<u32> {
    let ripe = model.cells_of(RIPE);
    let mut days: Costs = ripe.iter().map(|&cell| (cell, 0)).collect();
    for start in ripe {
        let unripe = |step| walk(step).filter(|_| !days.contains_key(&step.to));
        let more = model.costs(Flaw::None, &[start], unripe);
        days.extend(more);
    }
    last_day(model, &days)
}

fn last_day(model: Model, days: &Costs) -> Option<u32> {
    model.cells_of(Tile::OPEN).iter().try_fold(0, |last, cell| Some(last.max(*days.get(cell)?)))
}
