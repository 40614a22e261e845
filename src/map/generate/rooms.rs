//! Rooms, made by dividing the floor again and again with walls that have doors.
//!
//! Walls stand on odd rows and columns, and doors and lasers on even ones, so a later wall never
//! blocks a door.

use std::ops::Range;

use super::dice::Dice;
use super::drawing::far_ends;
use crate::map::cell::Cell;
use crate::map::grid::Grid;

/// The shortest side of a room.
const NARROWEST: usize = 3;
/// A wall has one door, and one more for each stretch of this length, so that routes compete.
const DOOR_SPACING: usize = 10;

pub fn draw(grid: &mut Grid, dice: &mut Dice) -> [Cell; 2] {
    let mut floors = vec![(0..grid.height(), 0..grid.width())];
    while let Some((rows, cols)) = floors.pop() {
        let upright = cols.len() >= rows.len();
        let (long, short) = if upright { (cols, rows) } else { (rows, cols) };
        if long.len() <= 2 * NARROWEST + dice.below(4) {
            continue;
        }
        let line = long.start + NARROWEST + even_below(long.len() - 2 * NARROWEST, dice);
        let cell = |at| if upright { Cell::new(at, line) } else { Cell::new(line, at) };
        build_wall(grid, dice, &short, cell);
        for half in [long.start..line, line + 1..long.end] {
            floors.push(if upright { (short.clone(), half) } else { (half, short.clone()) });
        }
    }
    far_ends(grid, dice).map(|end| Cell::new(end.row() & !1, end.col() & !1))
}

fn build_wall(grid: &mut Grid, dice: &mut Dice, span: &Range<usize>, cell: impl Fn(usize) -> Cell) {
    for at in span.clone() {
        grid.set_wall(cell(at), true);
    }
    for _ in 0..=span.len() / DOOR_SPACING {
        grid.set_wall(cell(span.start + even_below(span.len(), dice)), false);
    }
}

fn even_below(bound: usize, dice: &mut Dice) -> usize {
    2 * dice.below(bound.div_ceil(2))
}
