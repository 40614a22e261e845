//! What a search remembers: the best cost so far of each state, or of each cell.

use std::ops::{Index, IndexMut};

use crate::map::{Cell, Grid, Heading};

/// The cost of what has not been reached.
pub const UNSEEN: u32 = u32::MAX;

/// Index it by `(cell, heading)` if it was made per state, and by `cell` if not.
#[derive(Debug)]
pub struct Best {
    /// From a cell to the one below. It is odd, or a whole column would share one cache set.
    stride: usize,
    costs: Vec<u32>,
    /// The cost of a start with no heading, which is a state of its own.
    start: u32,
    /// For `rays`: per cell, whether a ray has crossed it along its row, and along its column.
    swept: Vec<[bool; 2]>,
}

impl Best {
    pub fn new(grid: &Grid, per_state: bool) -> Self {
        let stride = grid.width() | 1;
        let cells = stride * grid.height();
        let (costs, swept) = if per_state { (4 * cells, 0) } else { (cells, cells) };
        Self { stride, costs: vec![UNSEEN; costs], start: UNSEEN, swept: vec![[false; 2]; swept] }
    }

    pub fn is_swept(&self, cell: Cell, way: Heading) -> bool {
        self.swept[self.slot(cell)][usize::from(way.is_vertical())]
    }

    pub fn sweep(&mut self, cell: Cell, way: Heading) {
        let slot = self.slot(cell);
        self.swept[slot][usize::from(way.is_vertical())] = true;
    }

    #[inline]
    fn slot(&self, cell: Cell) -> usize {
        cell.row() * self.stride + cell.col()
    }
}

impl Index<Cell> for Best {
    type Output = u32;

    #[inline]
    fn index(&self, cell: Cell) -> &u32 {
        &self.costs[self.slot(cell)]
    }
}

impl IndexMut<Cell> for Best {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut u32 {
        let slot = self.slot(cell);
        &mut self.costs[slot]
    }
}

impl Index<(Cell, Option<Heading>)> for Best {
    type Output = u32;

    #[inline]
    fn index(&self, (cell, heading): (Cell, Option<Heading>)) -> &u32 {
        heading.map_or(&self.start, |heading| &self.costs[4 * self.slot(cell) + heading as usize])
    }
}

impl IndexMut<(Cell, Option<Heading>)> for Best {
    #[inline]
    fn index_mut(&mut self, (cell, heading): (Cell, Option<Heading>)) -> &mut u32 {
        let slot = self.slot(cell);
        heading.map_or(&mut self.start, |heading| &mut self.costs[4 * slot + heading as usize])
    }
}
