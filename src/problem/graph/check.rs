//! The inputs and the known mistakes of `graph`, for `check`.

use crate::map::MAX_WEIGHT;
use crate::problem::check::weights::*;
use crate::problem::check::*;

pub const PLAN: Plan = Plan {
    first_inputs: &[
        "nodes: 2/a/b/edges: 1/a -- b 3/from: a/to: b",
        "nodes: 2/a/b/edges: 1/a -- b 3/from: b/to: *",
        "nodes: 1/a/edges: 0/from: a/to: a",
        "nodes: 2/a/b/edges: 1/a -> b 3/from: b/to: a",
        "nodes: 2/a/b/edges: 3/a -- a 1/a -- b 0/a -> b 8/from: a/to: b",
        // The answer's lines come in the order of the input, which is not that of the names.
        "nodes: 3/west/north/east/edges: 1/north -> east 2/from: north/to: *",
        "nodes: 3/a/b/c/edges: 3/a -- b 9/a -- c 1/c -- b 1/from: a/to: b",
    ],
    wall_percent: 0..30,
    ladders: &[DIAMONDS],
    // No cost is above 1,000,000,000, so that the usual infinities and 32 bits are enough.
    large_inputs: &[
        |make| with_ends(&make.tangle(20_000, 30_000), 19_999, Some(0)),
        |make| make.chain(1000, MAX_WEIGHT),
        |make| with_ends(&make.chain(20_000, 10), 0, Some(19_999)),
        |make| make.tangle(20_000, 100_000),
    ],
    wrong_algorithms: &[Algorithm::Bfs],
    mistakes: &[
        FIRST_ROUTE,
        FIRST_PRICE,
        QUEUE_TO_TARGET,
        MAX_HEAP,
        MAX_HEAP_TO_TARGET,
        LAST_EDGE,
        BOTH_WAYS,
        mistake("one_way", |search| dijkstra(search, &search.one_way_lists())),
    ],
    special_inputs: &[
        SpecialInput { name: "no_target", holds: |puzzle| puzzle.target().is_none() },
        UNREACHED_NODE,
    ],
    ..Plan::EMPTY
};
