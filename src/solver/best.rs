//! What a search remembers: the best cost so far of each state, or of each cell.

use std::ops::{Index, IndexMut};

use super::state::State;
use crate::map::{Cell, Grid, Heading};

/// The cost of what has not been reached.
pub const UNSEEN: u32 = u32::MAX;

/// A cost for each state. Where a search marks cells, the states of a cell share one.
pub trait BestCosts: IndexMut<State, Output = u32> {
    /// Whether a ray has crossed the cell along this line. Forgetting that only costs time.
    fn is_crossed(&self, _cell: Cell, _way: Heading) -> bool {
        false
    }

    fn mark_crossed(&mut self, _cell: Cell, _way: Heading) {}
}

/// The costs of a whole grid.
#[derive(Debug)]
pub struct CostTable {
    /// The distance to the cell below. It is odd, so that a column spreads over the cache.
    stride: usize,
    /// A power of two, so that a mask can fold the layers that the table does not tell apart.
    layers: usize,
    costs: Vec<u32>,
    /// Per cell, whether a ray has crossed it along its row, and along its column.
    crossed: Vec<[bool; 2]>,
}

impl CostTable {
    #[inline]
    pub fn new(grid: &Grid, layers: usize, has_rays: bool) -> Self {
        debug_assert!(layers.is_power_of_two());
        let stride = grid.width() | 1;
        let cells = stride * grid.height();
        let crossed = vec![[false; 2]; if has_rays { cells } else { 0 }];
        Self { stride, layers, costs: vec![UNSEEN; layers * cells], crossed }
    }

    /// The costs of all that has been reached.
    pub fn reached(&self) -> impl Iterator<Item = u32> {
        self.costs.iter().copied().filter(|&cost| cost != UNSEEN)
    }

    #[inline]
    fn place(&self, cell: Cell) -> usize {
        cell.row() * self.stride + cell.col()
    }

    #[inline]
    fn slot(&self, state: State) -> usize {
        self.place(state.cell()) * self.layers + (state.layer() & (self.layers - 1))
    }
}

impl BestCosts for CostTable {
    #[inline]
    fn is_crossed(&self, cell: Cell, way: Heading) -> bool {
        self.crossed[self.place(cell)][usize::from(way.is_vertical())]
    }

    #[inline]
    fn mark_crossed(&mut self, cell: Cell, way: Heading) {
        let place = self.place(cell);
        self.crossed[place][usize::from(way.is_vertical())] = true;
    }
}

impl Index<State> for CostTable {
    type Output = u32;

    #[inline]
    fn index(&self, state: State) -> &u32 {
        &self.costs[self.slot(state)]
    }
}

impl IndexMut<State> for CostTable {
    #[inline]
    fn index_mut(&mut self, state: State) -> &mut u32 {
        let slot = self.slot(state);
        &mut self.costs[slot]
    }
}
