//! Ways to turn a generated laser map into the input of another problem.
//!
//! What a seed gives is a promise, so the order in which random numbers are drawn here must not
//! change.

use super::number_line::cell_at;
use super::parts::{MAX_POSITION, Parts, Tile};
use crate::map::{Cell, Dice, Heading, dig};

/// Opens a corridor from each corner to the nearer end, so that a route joins the corners.
pub fn join_corners(parts: &mut Parts, _: &mut Dice) {
    let (first, last) = parts.corners();
    for (corner, end) in [(first, parts.source), (last, parts.target)] {
        let end = end.unwrap_or(corner);
        let bend = Cell::new(end.row(), corner.col());
        dig(&mut parts.walls, corner, bend);
        dig(&mut parts.walls, bend, end);
    }
}

/// Mirrors the walls, so that the generator's clear route is no gift, and opens the corners.
pub fn open_corners(parts: &mut Parts, _: &mut Dice) {
    let (before, (first, last)) = (parts.walls.clone(), parts.corners());
    for cell in before.cells() {
        parts.walls.set_wall(cell, before.is_wall(Cell::new(cell.row(), last.col() - cell.col())));
    }
    parts.set_tile(first, Tile::Open);
    parts.set_tile(last, Tile::Open);
}

/// Walls up what the source cannot reach, and ripens the source and up to three other cells.
pub fn ripen_some(parts: &mut Parts, dice: &mut Dice) {
    let Some(source) = parts.source else { return };
    let (mut unreached, mut stack) = (parts.walls.clone(), vec![source]);
    while let Some(cell) = stack.pop() {
        if !unreached.is_wall(cell) {
            unreached.set_wall(cell, true);
            stack.extend(Heading::ALL.into_iter().filter_map(|way| unreached.advance(cell, way)));
        }
    }
    for cell in unreached.cells().filter(|&cell| !unreached.is_wall(cell)) {
        parts.set_tile(cell, Tile::Wall);
    }
    parts.set_tile(source, Tile::Ripe);
    sprinkle(parts, dice, Tile::Ripe);
}

/// Puts the runner on the open cell nearest the centre, and lights up to three fires.
pub fn light_fires(parts: &mut Parts, dice: &mut Dice) {
    let (row, col) = (parts.walls.height() / 2, parts.walls.width() / 2);
    let open = parts.walls.cells().filter(|&cell| !parts.walls.is_wall(cell));
    parts.source = open.min_by_key(|cell| cell.row().abs_diff(row) + cell.col().abs_diff(col));
    sprinkle(parts, dice, Tile::Fire);
}

/// Takes the cells for positions, and picks a start among the first and a target among the last.
pub fn pick_positions(parts: &mut Parts, dice: &mut Dice) {
    let length = (parts.walls.width() * parts.walls.height() - 1).min(MAX_POSITION + 1);
    let quarter = length.div_ceil(4);
    parts.source = Some(cell_at(&parts.walls, dice.below(quarter)));
    parts.target = Some(cell_at(&parts.walls, length - 1 - dice.below(quarter)));
}

/// Paints from one to three open cells, other than the source, if there are any.
fn sprinkle(parts: &mut Parts, dice: &mut Dice, tile: Tile) {
    for _ in 0..=dice.below(3) {
        let is_free = |&cell: &Cell| parts.tile(cell) == Tile::Open && parts.source != Some(cell);
        let place = dice.below(parts.walls.cells().filter(is_free).count());
        if let Some(cell) = parts.walls.cells().filter(is_free).nth(place) {
            parts.set_tile(cell, tile);
        }
    }
}
