//! The flood fill with a learner's flaw, for the problems that count regions.

use std::collections::HashSet;

use super::*;

/// The cells of each region that a right search finds, in the order that it finds them.
pub fn regions(puzzle: &Puzzle) -> Vec<Vec<Cell>> {
    FlawedSearch { puzzle, ways: puzzle.ways() }.regions(Flaw::None)
}

impl FlawedSearch<'_> {
    /// An outer loop reads the grid, and searches from each open cell that is not yet marked.
    pub(in crate::problem) fn regions(self, flaw: Flaw) -> Vec<Vec<Cell>> {
        let (mut marked, mut regions) = (HashSet::new(), Vec::new());
        for start in self.cells_of(Tile::OPEN) {
            if !marked.contains(&start) {
                let unmarked =
                    |tried: TriedMove| walk(tried).filter(|_| !marked.contains(&tried.to));
                let region = Vec::from_iter(self.costs(flaw, &[start], unmarked).into_keys());
                marked.extend(region.iter().copied());
                regions.push(region);
            }
        }
        regions
    }
}

/// The symbol of a cell where every region is one cell, and there are as many as there can be.
pub fn chequered(row: usize, col: usize) -> char {
    if (row + col).is_multiple_of(2) { '.' } else { '*' }
}
