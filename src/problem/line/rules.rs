//! The fewest moves from N to K on a number line, where x leads to x − 1, x + 1 or 2x.
//!
//! There is no grid, and the BFS needs none: only states, and the moves between them.

use std::sync::Arc;

use crate::problem::common::number_line::{self, FORMAT, MAX_POSITION};
use crate::problem::common::{Board, Definition, Ends, Judge, Parts, bundle};
use crate::solver::{Move, Space, State};

pub const DEFINITION: Definition = Definition {
    board: Board::LINE,
    tiles: number_line::TILES,
    ends: Ends::Both,
    ways: &number_line::WAYS,
    maps: bundle!("maps/line": "hops", "overshoot", "standstill", "backwards", "from-zero"),
    adapt_generated: number_line::pick_positions,
    ..Definition::of::<Line>("line", 1697, FORMAT, Judge::new(0..=MAX_POSITION, 2, 128), |parts| {
        Arc::new(Line(parts))
    })
};

#[derive(Debug)]
struct Line(Arc<Parts>);

impl Space for Line {
    fn starts(&self) -> impl Iterator<Item = State> {
        self.0.start().into_iter()
    }

    fn moves(&self, from: State, _cost: u32) -> impl Iterator<Item = Move> {
        number_line::moves(&self.0, from, 1)
    }

    fn is_goal(&self, state: State) -> bool {
        self.0.is_target(state)
    }
}
