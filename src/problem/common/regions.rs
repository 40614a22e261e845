//! What the flood fills share: an outer loop that starts a search in each region of a grid.

use super::{Parts, walk};
use crate::map::{Grid, Node};
use crate::solver::{Answer, Findings, Move, Obstacle, Space, State};
use std::sync::Arc;

/// The open cells of a grid, and what the problem makes of the sizes of their regions.
#[derive(Debug)]
pub struct Regions {
    pub parts: Arc<Parts>,
    pub answer: fn(sizes: &[usize]) -> Answer,
}

impl Space for Regions {
    /// The outer loop finds every start, the first one too.
    fn starts(&self) -> impl Iterator<Item = State> {
        std::iter::empty()
    }

    fn next_start(&self, from: Node, is_reached: &dyn Fn(State) -> bool) -> Option<State> {
        let grid: &Grid = &self.parts.walls;
        let mut states = (from..(grid.width() * grid.height()) as Node).map(State::at);
        states.find(|&state| !grid.is_wall(grid.cell(state.node)) && !is_reached(state))
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        walk(&self.parts.walls, from, Obstacle("empty"), visit);
    }

    fn answer(&self, found: &Findings) -> Answer {
        (self.answer)(&found.component_sizes)
    }
}
