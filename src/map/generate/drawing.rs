//! The steps that several kinds of map share.

use std::iter;

use super::dice::Dice;
use crate::map::cell::Cell;
use crate::map::grid::Grid;

/// A cell toward the top left and a cell toward the bottom right.
pub fn far_ends(grid: &Grid, dice: &mut Dice) -> [Cell; 2] {
    let (width, height) = (grid.width(), grid.height());
    let mut inset = |side: usize| dice.below(side.div_ceil(4));
    let source = Cell::new(inset(height), inset(width));
    [source, Cell::new(height - 1 - inset(height), width - 1 - inset(width))]
}

/// Makes every cell a wall.
pub fn fill(grid: &mut Grid) {
    grid.cells().for_each(|cell| grid.set_wall(cell, true));
}

/// Opens a straight corridor, both ends included.
pub fn dig(grid: &mut Grid, from: Cell, to: Cell) {
    iter::successors(Some(from), |cell| Some(cell.toward(cell.heading_to(to)?)))
        .for_each(|cell| grid.set_wall(cell, false));
}
