//! The inputs and the known mistakes of `grid`, for `check`.

use crate::map::Moves;
use crate::problem::check::weights::*;
use crate::problem::check::*;

const FULL: (usize, usize) = (300, 300);

pub const PLAN: Plan = Plan {
    first_inputs: &[
        "S.E",
        "S 5 E",
        "S*E",
        "S0E",
        "S9E ...",
        "E*. *.S",
        "1 1/./from: 0 0/to: 0 0/moves: 4",
        // The target's cell is paid for, and the start's is not.
        "1 2/72/from: 0 0/to: 0 1/moves: 4",
        "2 2/.#/#./from: 0 0/to: 1 1/moves: 8",
        "2 3/.##/##./from: 0 0/to: 1 2/moves: knight",
    ],
    wall_percent: 0..30,
    ladders: &[Ladder { algorithm: None, ..OPEN_SQUARES }],
    large_inputs: &[
        |make| make.open((300, 1)),
        |make| make.open((1, 300)),
        |make| make.scattered(FULL, 20),
        |make| moving(&make.scattered((200, 100), 40), Moves::Eight),
        |make| moving(&make.scattered((100, 200), 40), Moves::Knight),
        |make| {
            make.painted(FULL, |row, col| match (row + col, stairs(row, col, 300)) {
                (0 | 598, _) => 'S',
                (_, '.') => '9',
                (_, wall) => wall,
            })
        },
    ],
    wrong_algorithms: &[Algorithm::Bfs],
    mistakes: &[
        FIRST_ROUTE,
        QUEUE_TO_TARGET,
        MAX_HEAP,
        MAX_HEAP_TO_TARGET,
        mistake("wraps", wraps),
    ],
    special_inputs: &[
        SpecialInput { name: "other_moves", holds: |puzzle| puzzle.parts().moves != Moves::Four },
        NO_ANSWER,
    ],
    ..Plan::EMPTY
};

fn moving(puzzle: &Puzzle, moves: Moves) -> Puzzle {
    let mut parts = puzzle.parts().clone();
    parts.moves = moves;
    puzzle.with_parts(parts).expect("a grid can have any moves")
}

fn wraps(search: FlawedSearch) -> Answer {
    search.cost_of_target(Flaw::WrapsPastTarget, |tried| search.pay(tried)).into()
}
