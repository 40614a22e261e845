//! The inputs and the known mistakes of `knight`, for `check`.

use crate::map::{Grid, Shift, Way};
use crate::problem::Parts;
use crate::problem::check::*;

pub const PLAN: Plan = Plan {
    first_inputs: &[
        "1/4/0 0/1 2",
        "1/4/0 0/3 3",
        "1/4/1 1/1 1",
        "1/4/0 0/0 0",
        // One jump each, by all eight ways.
        "8/4/2 1/0 0/4/1 2/0 0/4/0 2/1 0/4/0 1/2 0/4/0 0/2 1/4/0 0/1 2/4/1 0/0 2/4/2 0/0 1",
        // The first search ends with squares still in its queue, and marked.
        "2/4/0 0/1 2/4/0 0/3 3",
        "2/4/0 0/3 3/4/0 0/3 3",
        "2/8/7 7/4 4/4/0 0/0 3",
        "3/4/0 0/0 1/4/2 2/2 2/8/0 0/7 7",
    ],
    traps: &[
        // A knight that may leave the board needs fewer moves on these.
        "1/4/0 0/1 1",
        "1/4/0 0/0 3",
    ],
    // The best routes are four times as many for every three squares that the side gains.
    ladders: &[Ladder { sizes: 4..=64, step: 3, ..OPEN_SQUARES }],
    // A right program in Python takes about a third of a second to cross the largest board.
    large_inputs: &[
        |make| make.drawn("1/300/299 299/298 298"),
        |make| make.drawn(&format!("30{}", "/20/0 0/19 19/9/8 0/0 7/30/15 15/14 14".repeat(10))),
        |make| make.scattered((300, 300), 0),
        |make| make.open((300, 300)),
        |make| make.drawn("4/300/299 0/0 299/4/3 3/0 0/299/149 149/298 0/300/299 299/0 1"),
    ],
    mistakes: &[
        mistake("missing_move", |search| moves(FlawedSearch { ways: &search.ways[1..], ..search })),
        mistake("wrong_move", |search| with_a_diagonal_move(search, 1)),
        mistake("wrong_move", |search| with_a_diagonal_move(search, 2)),
        mistake("wraps", |search| search.cost_of_target(Flaw::Wraps, walk).into()),
        mistake("wraps", |search| search.cost_of_target(Flaw::WrapsPastTarget, walk).into()),
        mistake("stack", |search| search.cost_of_target(Flaw::MarkedStack, walk).into())
            .made_by(Algorithm::Dfs),
        mistake("off_the_board", |search| with_margins(search, 0, 1)),
        mistake("off_the_board", |search| with_margins(search, 0, 2)),
        mistake("off_the_board", |search| with_margins(search, 2, 2)),
    ],
    special_inputs: &[SpecialInput {
        name: "on_the_goal",
        holds: |puzzle| puzzle.source() == puzzle.target(),
    }],
    ..Plan::EMPTY
};

fn moves(search: FlawedSearch) -> Answer {
    search.cost_of_target(Flaw::None, walk).into()
}

/// The first way has a 1 typed for its 2, or a 2 for its 1, so that it goes this far along both axes.
fn with_a_diagonal_move(search: FlawedSearch, length: i8) -> Answer {
    let mut ways: Vec<Way> = search.ways.to_vec();
    if let Shift::OnGrid(rows, cols) = &mut ways[0].shift {
        (*rows, *cols) = (length * rows.signum(), length * cols.signum());
    }
    moves(FlawedSearch { ways: &ways, ..search })
}

/// The board gains this many rows and columns before its first, and this many after its last. A
/// margin of two is as good as no border at all.
fn with_margins(search: FlawedSearch, before: usize, after: usize) -> Answer {
    let side = before + search.puzzle.grid().width() + after;
    let mut parts = Parts::new(Grid::new(side, side).expect("the judge's boards are small"));
    let shifted = |end: Cell| Cell::new(before + end.row(), before + end.col());
    parts.source = search.puzzle.source().map(shifted);
    parts.target = search.puzzle.target().map(shifted);
    Puzzle::new(search.puzzle.problem(), parts).expect("the ends are on the board").answer()
}
