//! A maze dug by a random depth-first walk.

use super::dice::Dice;
use super::drawing::{dig, fill};
use crate::map::cell::Cell;
use crate::map::grid::Grid;
use crate::map::heading::Heading;

/// Junctions are on even rows and columns, so an even side leaves its last line a wall.
pub fn draw(grid: &mut Grid, dice: &mut Dice) -> [Cell; 2] {
    fill(grid);
    let source = Cell::new(0, 0);
    let mut trail = vec![source];
    let mut undug: Vec<Cell> = Vec::new();
    while let Some(&junction) = trail.last() {
        let around =
            Heading::ALL.into_iter().map(|heading| junction.toward(heading).toward(heading));
        undug.clear();
        undug.extend(around.filter(|&next| grid.contains(next) && grid.is_wall(next)));
        if undug.is_empty() {
            trail.pop();
        } else {
            let next = undug[dice.below(undug.len())];
            dig(grid, junction, next);
            trail.push(next);
        }
    }
    [source, Cell::new((grid.height() - 1) & !1, (grid.width() - 1) & !1)]
}
