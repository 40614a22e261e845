//! The inputs and the known mistakes of `ripen-3d`, for `check`.

use crate::map::Way;
use crate::problem::check::*;
use crate::problem::ripen::check::{self as ripen, all_at_once, one_at_a_time};

const FULL: (usize, usize) = (100, 100);

pub const PLAN: Plan = Plan {
    first_inputs: &[
        "2 2 1/1 0/0 0",
        "2 2 1/1 -1/-1 1",
        "2 2 1/0 -1/-1 -1",
        // It must spread up, down, and then by all six moves at once.
        "2 2 2/1 -1/-1 -1/0 -1/-1 -1",
        "2 2 2/0 -1/-1 -1/1 -1/-1 -1",
        "3 3 3/-1 -1 -1/-1 0 -1/-1 -1 -1/-1 0 -1/0 1 0/-1 0 -1/-1 -1 -1/-1 0 -1/-1 -1 -1",
        "4 2 1/1 0 0 1/-1 -1 -1 -1",
        // Slices touch only straight above and below. The last row of one is not beside the next.
        "2 2 2/1 -1/-1 -1/-1 0/-1 -1",
        "2 2 2/-1 -1/1 -1/0 -1/-1 -1",
        "2 2 3/1 -1/-1 -1/-1 -1/-1 -1/0 -1/-1 -1",
    ],
    wall_percent: 0..30,
    ladders: &[Ladder { rung: |make, side| from_a_corner(make, (side, side), 1), ..OPEN_SQUARES }],
    large_inputs: &[
        |make| from_a_corner(make, (100, 2), 1),
        |make| from_a_corner(make, (2, 100), 1),
        |make| from_a_corner(make, (2, 2), 100),
        // One corridor winds through every second slice, and climbs at its two ends by turns.
        |make| {
            make.stacked((99, 97), 99, |slice, row, col| match (slice % 4, row, col) {
                _ if slice + row + col == 0 => 'O',
                (0 | 2, ..) => winding(row, col, 99),
                (1, 96, 98) | (3, 0, 0) => '.',
                _ => '*',
            })
        },
        // Half a million starts wait in the queue at once.
        |make| make.stacked(FULL, 100, |slice, _, _| if slice < 50 { 'O' } else { '.' }),
        |make| from_a_corner(make, FULL, 100),
    ],
    mistakes: &[
        mistake("flat", |search| days(FlawedSearch { ways: &Way::FOUR, ..search })),
        mistake("missing_move", |search| days(FlawedSearch { ways: &search.ways[1..], ..search })),
        mistake("stack", |search| all_at_once(search, Flaw::MarkedStack)).made_by(Algorithm::Dfs),
        mistake("one_at_a_time", one_at_a_time),
    ],
    special_inputs: ripen::PLAN.special_inputs,
    ..Plan::EMPTY
};

fn from_a_corner(make: InputMaker, size: Size, slices: usize) -> Puzzle {
    make.stacked(size, slices, |slice, row, col| if slice + row + col == 0 { 'O' } else { '.' })
}

fn days(search: FlawedSearch) -> Answer {
    all_at_once(search, Flaw::None)
}
