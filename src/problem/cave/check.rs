//! The inputs and the known mistakes of `cave`, for `check`.

use crate::problem::check::weights::*;
use crate::problem::check::*;

const FULL: (usize, usize) = (125, 125);

pub const PLAN: Plan = Plan {
    first_inputs: &[
        "2/9 1/2 9/0",
        "2/1 9/2 1/2/3 2/9 1/0",
        "2/0 0/0 0/0",
        // The second case costs more than the first, whose costs must not be kept.
        "3/1 1 1/1 1 1/1 1 1/2/9 9/9 9/0",
        // The free way goes left, and then up.
        "5/0 0 0 0 0/9 9 9 9 0/0 0 0 0 0/0 9 9 9 9/0 0 0 0 0/0",
        "5/0 9 0 0 0/0 9 0 9 0/0 9 0 9 0/0 9 0 9 0/0 0 0 9 0/0",
    ],
    wall_percent: 25..55,
    ladders: &[Ladder {
        rung: |make, side| make.painted((side, side), |_, _| '1'),
        algorithm: None,
        ..OPEN_SQUARES
    }],
    // The judge accepts a scan with no heap, so no input has two of the largest caves. It accepts a
    // plain queue too, which is slow where the free way winds, so that cave is small.
    large_inputs: &[
        |make| joined(&Vec::from_iter((2..14).map(|side| make.scattered((side, side), 40)))),
        |make| {
            make.painted((25, 25), |row, col| if winding(row, col, 25) == '.' { '0' } else { '9' })
        },
        |make| make.open(FULL),
        |make| make.scattered(FULL, 40),
        |make| make.painted(FULL, |_, _| '9'),
    ],
    wrong_algorithms: &[Algorithm::Bfs],
    mistakes: &[
        FIRST_ROUTE,
        MAX_HEAP,
        MAX_HEAP_TO_TARGET,
        mistake("no_way_back", |search| dijkstra(search, &search.only_right_and_down().lists())),
        mistake("start_unpaid", |search| {
            search.cost_of_target(Flaw::None, |tried| search.pay(tried)).into()
        }),
    ],
    ..Plan::EMPTY
};
