//! The fewest moves from N to K on a number line, where x leads to x − 1, x + 1 or 2x.
//!
//! There is no grid, and the BFS needs none: only states, and the moves between them.

use crate::problem::common::*;

/// Doubling takes a second, like any other move.
const DOUBLING: u32 = 1;

pub const DEFINITION: Definition = Definition {
    maps: bundle!("maps/line": "hops", "overshoot", "standstill", "backwards", "from-zero"),
    ..number_line::definition::<DOUBLING>("line", 1697, Judge::new(0..=MAX_POSITION, 2, 128))
};
