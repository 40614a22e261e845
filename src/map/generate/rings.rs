//! A chain of rings that snakes down the map. Both ways round a ring on a straight stretch cost the
//! same, so a search that pushes ties again doubles its work at each.

use super::drawing::{dig, fill};
use crate::map::cell::Cell;
use crate::map::grid::Grid;

/// The distance between the centres of two rings: 3 cells of ring and 1 that links them.
const SPACING: usize = 4;
/// The length of one ring between two lasers.
pub const MIN_LENGTH: usize = SPACING + 1;

pub fn draw(grid: &mut Grid) -> [Cell; 2] {
    fill(grid);
    let (width, height) = (grid.width(), grid.height());
    let upright = width < MIN_LENGTH;
    let (length, depth) = if upright { (height, width) } else { (width, height) };
    let cell = |line, at| if upright { Cell::new(at, line) } else { Cell::new(line, at) };

    let (lines, per_line) = ((depth + 1) / SPACING, (length - 1) / SPACING);
    let centres = (0..lines).flat_map(|line| {
        let place = move |ring| if line % 2 == 0 { ring } else { per_line - 1 - ring };
        (0..per_line).map(move |ring| cell(1 + line * SPACING, 2 + place(ring) * SPACING))
    });
    let source = cell(1, 0);
    let target = cell(1 + (lines - 1) * SPACING, if lines % 2 == 1 { length - 1 } else { 0 });

    let mut last = source;
    for next in centres.clone().chain([target]) {
        dig(grid, last, next);
        last = next;
    }
    for centre in centres {
        for row in centre.row() - 1..=centre.row() + 1 {
            dig(grid, Cell::new(row, centre.col() - 1), Cell::new(row, centre.col() + 1));
        }
        grid.set_wall(centre, true);
    }
    [source, target]
}
