//! The limits on all the cases of an input together.

use super::{Parts, PuzzleError};
use crate::map::{MAX_CASES, MAX_NODES};

/// The most cells that the cases of one input can have in all.
pub const MAX_CELLS_IN_ALL: usize = 100_000_000;

/// What the cases so far add up to.
#[derive(Default)]
pub struct Totals {
    cases: usize,
    cells: usize,
    nodes: usize,
}

impl Totals {
    /// Counts one more case, and refuses it if that passes a limit.
    pub fn add(&mut self, case: &Parts) -> Result<(), PuzzleError> {
        self.cases += 1;
        self.cells += case.walls.width() * case.walls.height();
        self.nodes += case.network.nodes;
        if self.cases > MAX_CASES {
            Err(PuzzleError::TooManyCases)
        } else if self.cells > MAX_CELLS_IN_ALL {
            Err(PuzzleError::TooManyCellsInAll)
        } else if self.nodes > MAX_NODES {
            Err(PuzzleError::GraphSize)
        } else {
            Ok(())
        }
    }
}
