//! The inputs and the known mistakes of `distances`, for `check`.

use crate::problem::check::weights::*;
use crate::problem::check::*;

pub const PLAN: Plan = Plan {
    first_inputs: &[
        "2 1/1/1 2 3",
        "2 2/1/1 2 3/1 2 8",
        "2 3/2/2 1 7/1 2 1/2 1 2",
        "3 1/2/1 2 4",
        "3 2/1/1 2 10/2 3 10",
        // The first price that is found for node 2 is not the best, nor then for node 4.
        "3 3/1/1 2 9/1 3 1/3 2 1",
        "4 4/1/1 2 9/1 3 1/3 2 1/2 4 1",
    ],
    wall_percent: 0..20,
    ladders: &[DIAMONDS],
    // None of these is built against a plain queue that pushes on each gain, which the judge accepts.
    large_inputs: &[
        |make| make.drawn("20000 1/20000/20000 1 10"),
        |make| make.tangle(300, 3000),
        |make| with_ends(&make.tangle(20_000, 40_000), 19_999, None),
        |make| make.chain(20_000, 10),
        |make| make.tangle(20_000, 300_000),
    ],
    wrong_algorithms: &[Algorithm::Bfs],
    mistakes: &[FIRST_ROUTE, FIRST_PRICE, MAX_HEAP, LAST_EDGE, BOTH_WAYS],
    special_inputs: &[UNREACHED_NODE],
    ..Plan::EMPTY
};
