//! Where the outer loop starts its next search, and where a learner might think that it does.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Node;

use crate::timeline::Moment;

/// A wrong start is chosen among this many that come after the right one.
const LOOK_AHEAD: usize = 24;

pub fn is_reached(moment: Moment<'_>, cell: Cell) -> bool {
    moment.entries(cell).next().is_some()
}

/// The open cells after the latest start, in the outer loop's order.
fn cells_to_come(moment: Moment<'_>) -> impl Iterator<Item = Cell> {
    let puzzle = moment.recording().puzzle();
    let (grid, parts) = (puzzle.grid(), puzzle.parts());
    let first = moment.route().last().map_or(0, |start| parts.node_at(start) + 1);
    let cells = (first..(grid.width() * grid.height()) as Node).map(|node| parts.cell_of(node));
    cells.filter(|&cell| !grid.is_wall(cell))
}

/// There is none once everything has been reached.
pub fn next_start(moment: Moment<'_>) -> Option<Cell> {
    cells_to_come(moment).find(|&cell| !is_reached(moment, cell))
}

/// In the outer loop's order: the next start, a cell that the loop passes over, and one that
/// it comes to only later. Any of them may be missing.
pub fn likely_starts(moment: Moment<'_>) -> Vec<Cell> {
    let mut unreached = cells_to_come(moment).filter(|&cell| !is_reached(moment, cell));
    let right = unreached.next();
    // Going column by column is the usual slip.
    let too_late = unreached.take(LOOK_AHEAD).min_by_key(|cell| (cell.col(), cell.row()));
    let passed_over = cells_to_come(moment).take(LOOK_AHEAD).find(|&cell| is_reached(moment, cell));
    let visited = passed_over.or(moment.popped().map(|entry| entry.cell));
    let mut cells = Vec::from_iter([right, too_late, visited].into_iter().flatten());
    cells.sort();
    cells
}
