//! One corridor that winds clockwise from the top left corner to the centre.

use super::drawing::{dig, fill};
use crate::map::Heading::{Down, Left, Right, Up};
use crate::map::cell::Cell;
use crate::map::grid::Grid;

pub fn draw(grid: &mut Grid) -> [Cell; 2] {
    fill(grid);
    let source = Cell::new(0, 0);
    let mut corner = Cell::new(0, grid.width() - 1);
    dig(grid, source, corner);

    let (mut length, mut next_length) = (grid.height() - 1, grid.width() - 1);
    for heading in [Down, Left, Up, Right].into_iter().cycle() {
        let end = (0..length).fold(corner, |cell, _| cell.toward(heading));
        dig(grid, corner, end);
        corner = end;
        // After so short a run, the next would have no wall between it and the last.
        if length < 2 {
            break;
        }
        (length, next_length) = (next_length, length - 2);
    }
    [source, corner]
}
