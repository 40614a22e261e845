//! The cases and the hints of `line` and `warp`, which differ only in the toll of doubling.

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Puzzle;

use super::row::{EMPTY, Ladder, Row, SpecialCase, mistake};
use crate::learner::check::make::positions;
use crate::learner::check::model::{Flaw, Model};

const LAST: usize = 100_000;
/// The way that goes to 2x.
const DOUBLE: usize = 2;

pub const LINE: Row = Row {
    name: "line",
    edges: &[
        "1 2", "1 1", "2 1", "1 0", "5 5", "4 6", "4 7", "2 7", "1 15", "7 2", "3 22", "0 0",
        "0 1", "0 2", "0 5",
    ],
    ladders: &[Ladder {
        name: "back",
        sizes: 2..=60,
        step: 2,
        rung: |make, from| make.between(from, 0),
        twin: None,
    }],
    large: &[
        |make| make.between(LAST, LAST),
        |make| make.between(LAST - 1, LAST),
        |make| make.between(LAST / 2, LAST - 1),
        |make| make.between(LAST / 2 + 1, LAST),
        |make| make.between(1, 65_535),
        |make| make.between(1, LAST),
        |make| make.between(0, LAST),
        |make| make.between(0, 87_381),
        |make| make.between(60_000, LAST - 1),
        |make| make.scattered((300, 300), 0),
        |make| make.between(LAST, 0),
    ],
    mistakes: &[mistake("no_room", |model| with_no_room(model, 1))],
    special_cases: &[
        SpecialCase { name: "same_place", holds: |puzzle| has(puzzle, |from, to| from == to) },
        SpecialCase { name: "from_zero", holds: |puzzle| has(puzzle, |from, _| from == 0) },
        SpecialCase { name: "backwards", holds: |puzzle| has(puzzle, |from, to| from > to) },
    ],
    ..EMPTY
};

pub const WARP: Row = Row {
    name: "warp",
    searches: &[Algorithm::VisitOnPush, Algorithm::Bfs],
    mistakes: &[
        mistake("marked_early", |model| warp(model, Flaw::MarkedDeque))
            .like(Algorithm::VisitOnPush),
        mistake("marked_early", |model| warp(model, Flaw::MarkedQueue)).like(Algorithm::Bfs),
        mistake("no_room", |model| with_no_room(model, 0)),
    ],
    ..LINE
};

fn has(puzzle: &Puzzle, holds: fn(usize, usize) -> bool) -> bool {
    positions(puzzle).is_some_and(|(from, to)| holds(from, to))
}

fn warp(model: Model, flaw: Flaw) -> Option<u32> {
    model.cost_of_target(flaw, |step| Some((0, (step.way != DOUBLE).into())))
}

fn with_no_room(model: Model, doubling: u32) -> Option<u32> {
    let last = model.puzzle.source().max(model.puzzle.target())?;
    model.cost_of_target(Flaw::None, |step| {
        (step.to <= last).then_some((0, if step.way == DOUBLE { doubling } else { 1 }))
    })
}
