//! Single walls at random, with one route kept clear.

use super::dice::Dice;
use super::drawing::far_ends;
use crate::map::cell::Cell;
use crate::map::grid::Grid;
use crate::map::heading::Heading;

/// The percentage of cells that are walls.
pub const DEFAULT_WALLS: u8 = 25;

pub fn draw(grid: &mut Grid, dice: &mut Dice, percent: u8) -> [Cell; 2] {
    for cell in grid.cells() {
        grid.set_wall(cell, dice.below(100) < percent.into());
    }

    // The clear route is a random staircase, so it is hard to spot and seldom the cheapest beam.
    let [source, target] = far_ends(grid, dice);
    let mut cell = source;
    grid.set_wall(cell, false);
    while cell != target {
        let (rows, cols) = (target.row() - cell.row(), target.col() - cell.col());
        let heading = if dice.below(rows + cols) < rows { Heading::Down } else { Heading::Right };
        cell = cell.toward(heading);
        grid.set_wall(cell, false);
    }
    [source, target]
}
