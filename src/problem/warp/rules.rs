//! The least time from N to K on a number line, where x ± 1 takes a second and 2x takes none.
//!
//! A position can be pushed by a step and then reached for less by doubling, so the first arrival
//! need not be the best.

use std::sync::Arc;

use crate::Algorithm::{Bfs, Dfs, MarkOnPop, VisitOnPush};
use crate::problem::common::number_line::{self, FORMAT, MAX_POSITION, NumberLine};
use crate::problem::common::{Board, Definition, Ends, FOR_FREE_MOVES, Judge, bundle};

/// Doubling takes no time.
type Warp = NumberLine<0>;

pub const DEFINITION: Definition = Definition {
    board: Board::LINE,
    tiles: number_line::TILES,
    ends: Ends::Both,
    ways: &number_line::WAYS,
    algorithms: FOR_FREE_MOVES,
    wrong: &[Bfs, VisitOnPush, Dfs, MarkOnPop],
    maps: bundle!("maps/warp": "portals", "marked-early", "double-first", "step-back", "zero"),
    adapt_generated: number_line::pick_positions,
    ..Definition::of::<Warp>("warp", 13549, FORMAT, Judge::new(0..=MAX_POSITION, 2, 512), |parts| {
        Arc::new(Warp::new(&parts))
    })
};
