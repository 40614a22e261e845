//! The fewest moves from N to K on a number line, where x leads to x − 1, x + 1 or 2x.
//!
//! There is no grid, and the BFS needs none: only states, and the moves between them.

use std::sync::Arc;

use crate::problem::common::number_line::{self, FORMAT, MAX_POSITION, NumberLine};
use crate::problem::common::{Board, Definition, Ends, Judge, bundle};

/// Doubling takes a second, like any other move.
type Line = NumberLine<1>;

pub const DEFINITION: Definition = Definition {
    board: Board::LINE,
    tiles: number_line::TILES,
    ends: Ends::Both,
    ways: &number_line::WAYS,
    maps: bundle!("maps/line": "hops", "overshoot", "standstill", "backwards", "from-zero"),
    adapt_generated: number_line::pick_positions,
    ..Definition::of::<Line>("line", 1697, FORMAT, Judge::new(0..=MAX_POSITION, 2, 128), |parts| {
        Arc::new(Line::new(&parts))
    })
};
