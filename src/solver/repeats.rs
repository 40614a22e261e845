//! Counts the steps that expand a state again, which is the work that can grow without bound.

use super::state::State;
use crate::map::Grid;

#[derive(Debug)]
pub struct Repeats {
    width: usize,
    /// For each cell, a bit for each layer that has been expanded.
    expanded: Vec<u8>,
    pub count: usize,
}

impl Repeats {
    pub fn new(grid: &Grid) -> Self {
        // Odd, or a whole column would share one cache set.
        let width = grid.width() | 1;
        Self { width, expanded: vec![0; width * grid.height()], count: 0 }
    }

    #[inline]
    pub fn note(&mut self, state: State) {
        let layers = &mut self.expanded[state.cell().row() * self.width + state.cell().col()];
        self.count += usize::from(*layers >> state.layer() & 1);
        *layers |= 1 << state.layer();
    }
}
