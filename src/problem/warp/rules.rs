//! The least time from N to K on a number line, where x ± 1 takes a second and 2x takes none.
//!
//! A position can be pushed by a step and then reached for less by doubling, so the first arrival
//! need not be the best.

use std::sync::Arc;

use crate::Algorithm::{Bfs, Dfs, MarkOnPop, VisitOnPush};
use crate::problem::common::number_line::{self, FORMAT, MAX_POSITION};
use crate::problem::common::{Board, Definition, Ends, FOR_FREE_MOVES, Judge, Parts, bundle};
use crate::solver::{Move, Space, State, Weights};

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
        Arc::new(Warp(parts))
    })
};

#[derive(Debug)]
struct Warp(Arc<Parts>);

impl Space for Warp {
    const WEIGHTS: Weights = Weights::ZeroOrOne;

    fn starts(&self) -> impl Iterator<Item = State> {
        self.0.start().into_iter()
    }

    fn moves(&self, from: State, _cost: u32) -> impl Iterator<Item = Move> {
        number_line::moves(&self.0, from, 0)
    }

    fn is_goal(&self, state: State) -> bool {
        self.0.is_target(state)
    }
}
