//! The least time from N to K on a number line, where x ± 1 takes a second and 2x takes none.
//!
//! A position can be pushed by a step and then reached for less by doubling, so the first arrival
//! need not be the best.

use crate::Algorithm::{Bfs, Dfs, MarkOnPop, Recursion, VisitOnPush};
use crate::problem::common::*;

/// Doubling takes no time.
const DOUBLING: u32 = 0;

pub const DEFINITION: Definition = Definition {
    topic: Topic::FreeMoves,
    algorithms: FOR_FREE_MOVES,
    wrong: &[Bfs, VisitOnPush, Dfs, MarkOnPop, Recursion],
    maps: bundle!("maps/warp": "portals", "marked-early", "double-first", "step-back", "zero"),
    ..number_line::definition::<DOUBLING>("warp", 13549, Judge::new(0..=MAX_POSITION, 2, 512))
};
