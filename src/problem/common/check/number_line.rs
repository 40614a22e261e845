//! The inputs and the mistakes that the problems on a number line share.

use super::*;
use crate::problem::common::number_line::{MAX_POSITION as LAST, WAYS};

/// A plan that lacks only its mistakes.
pub const PLAN: Plan = Plan {
    first_inputs: &[
        "1 2", "1 1", "2 1", "1 0", "5 5", "4 6", "4 7", "2 7", "1 15", "7 2", "3 22", "0 0",
        "0 1", "0 2", "0 5",
    ],
    ladders: &[Ladder {
        name: "back",
        sizes: 2..=60,
        step: 2,
        rung: |make, from| make.between(from, 0),
        algorithm: None,
    }],
    large_inputs: &[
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
    special_inputs: &[
        SpecialInput { name: "same_place", holds: |puzzle| has(puzzle, |from, to| from == to) },
        SpecialInput { name: "from_zero", holds: |puzzle| has(puzzle, |from, _| from == 0) },
        SpecialInput { name: "backwards", holds: |puzzle| has(puzzle, |from, to| from > to) },
    ],
    ..Plan::EMPTY
};

fn has(puzzle: &Puzzle, holds: fn(usize, usize) -> bool) -> bool {
    positions(puzzle).is_some_and(|(from, to)| holds(from, to))
}

/// The right rule, where doubling has this weight.
pub fn hop(tried: TriedMove, doubling: u32) -> Option<Arrival> {
    let [_, _, double] = WAYS;
    Some(Arrival { layer: 0, weight: if tried.way == double { doubling } else { 1 } })
}

/// The answer of a search that never goes past the larger end.
pub fn with_no_room(search: FlawedSearch, doubling: u32) -> Answer {
    let last = search.puzzle.source().max(search.puzzle.target());
    let rule = |tried: TriedMove| hop(tried, doubling).filter(|_| Some(tried.to) <= last);
    search.cost_of_target(Flaw::None, rule).into()
}
