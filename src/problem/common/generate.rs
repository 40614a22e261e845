//! Steps that several problems take to turn generated walls into an input of their own.

use super::{Parts, Tile};
use crate::map::{Cell, Dice};

/// Opens the corners. The generator has cleared a route that would make the problem too easy, so the
/// walls are first flipped left to right.
pub fn open_corners(parts: &mut Parts, _: &mut Dice) {
    let (before, (first, last)) = (parts.walls.clone(), parts.corners());
    for cell in before.cells() {
        parts.walls.set_wall(cell, before.is_wall(Cell::new(cell.row(), last.col() - cell.col())));
    }
    parts.set_tile(first, Tile::OPEN);
    parts.set_tile(last, Tile::OPEN);
}

/// Paints from one to three open cells, other than the source, if there are any.
pub fn sprinkle(parts: &mut Parts, dice: &mut Dice, tile: Tile) {
    for _ in 0..=dice.below(3) {
        let is_free = |&cell: &Cell| parts.tile(cell) == Tile::OPEN && parts.source != Some(cell);
        let place = dice.below(parts.walls.cells().filter(is_free).count());
        if let Some(cell) = parts.walls.cells().filter(is_free).nth(place) {
            parts.set_tile(cell, tile);
        }
    }
}
