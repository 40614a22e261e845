//! What the reader gives back.

use crate::map::cell::Cell;
use crate::map::grid::Grid;

/// What a file holds: a grid and, unless it is a Moving AI map, two ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(super) grid: Grid,
    pub(super) ends: Option<(Cell, Cell)>,
}

impl Reading {
    /// The source and the target, if the file marks them.
    pub fn ends(&self) -> Option<(Cell, Cell)> {
        self.ends
    }

    /// The walls.
    pub fn into_grid(self) -> Grid {
        self.grid
    }
}
