//! Changes that make a whole new map from the old one.

use mirrorbeam::map::{Cell, Grid, Heading};
use mirrorbeam::problem::{Ends, Parts, Puzzle, Tile};

use super::history::{changed, ends_of};

/// The size that a new map is offered at. It fills the editor at 80×24.
pub const NEW_SIZE: (usize, usize) = (30, 15);

/// Cropped or extended at the right and the bottom. An end that would be cut off moves to the
/// nearest cell. It fails if the size has no room for the ends.
pub fn resized(puzzle: &Puzzle, width: usize, height: usize) -> Option<Puzzle> {
    let (width, height) = puzzle.board().fit(width, height);
    let grid = Grid::new(width, height).ok()?;
    let within = |cell: Cell| Cell::new(cell.row().min(height - 1), cell.col().min(width - 1));
    let mut ends = ends_of(puzzle).map(|end| end.map(within));
    if let [Some(source), Some(target)] = ends
        && source == target
        && puzzle.problem().ends == Ends::Interchangeable
    {
        let beside =
            Heading::ALL.into_iter().find_map(|heading| grid.neighbour(source, heading))?;
        ends[usize::from(ends[1] != puzzle.target())] = Some(beside);
    }
    rebuilt(puzzle, grid, ends, |cell| cell)
}

/// With nothing but its ends.
pub fn cleared(puzzle: &Puzzle) -> Option<Puzzle> {
    let mut parts = Parts::new(Grid::new(puzzle.grid().width(), puzzle.grid().height()).ok()?);
    (parts.source, parts.target) = (puzzle.source(), puzzle.target());
    puzzle.with_parts(parts).ok()
}

/// The source and the target exchanged.
pub fn swapped(puzzle: &Puzzle) -> Option<Puzzle> {
    changed(puzzle, &[], [puzzle.target(), puzzle.source()])
}

/// A quarter turn clockwise.
pub fn rotated(puzzle: &Puzzle) -> Option<Puzzle> {
    let (width, height) = (puzzle.grid().width(), puzzle.grid().height());
    let to = |cell: Cell| Cell::new(cell.col(), height - 1 - cell.row());
    rebuilt(puzzle, Grid::new(height, width).ok()?, ends_of(puzzle), to)
}

/// Left and right exchanged.
pub fn mirrored(puzzle: &Puzzle) -> Option<Puzzle> {
    let (width, height) = (puzzle.grid().width(), puzzle.grid().height());
    let to = |cell: Cell| Cell::new(cell.row(), width - 1 - cell.col());
    rebuilt(puzzle, Grid::new(width, height).ok()?, ends_of(puzzle), to)
}

/// Moves the tiles and these ends onto an empty grid, and clears the cells of the ends.
fn rebuilt(
    puzzle: &Puzzle,
    grid: Grid,
    ends: [Option<Cell>; 2],
    to: impl Fn(Cell) -> Cell,
) -> Option<Puzzle> {
    let mut ends = ends.map(|end| end.map(&to));
    if puzzle.problem().ends == Ends::Corners {
        ends = [Cell::new(0, 0), Cell::new(grid.height() - 1, grid.width() - 1)].map(Some);
    }
    let mut parts = Parts::new(grid);
    puzzle.grid().cells().for_each(|cell| parts.set_tile(to(cell), puzzle.tile(cell)));
    ends.into_iter().flatten().for_each(|end| parts.set_tile(end, Tile::OPEN));
    [parts.source, parts.target] = ends;
    puzzle.with_parts(parts).ok()
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::Problem;

    use super::*;

    fn laser(text: &str) -> Puzzle {
        Problem::LASER.read(text.as_bytes()).unwrap()
    }

    #[test]
    fn a_quarter_turn_is_clockwise_and_a_mirror_is_left_to_right() {
        assert_eq!(rotated(&laser("S.*\n..E")), Some(laser(".S\n..\nE*")));
        assert_eq!(mirrored(&laser("S.*\n..E")), Some(laser("*.S\nE..")));
    }

    #[test]
    fn a_laser_that_would_be_cut_off_moves_in() {
        assert_eq!(resized(&laser("S*.\n.*E"), 2, 2), Some(laser("S*\n.E")));
        assert_eq!(resized(&laser(".SE"), 2, 1), Some(laser("ES")));
        assert_eq!(resized(&laser("S*E"), 4, 2), Some(laser("S*E.\n....")));
        assert_eq!(resized(&laser("SE"), 1, 1), None);
    }

    #[test]
    fn ends_that_belong_in_the_corners_stay_there_and_stay_open() {
        let dig = Problem::from_name("dig").unwrap().read(b"3 2\n011\n110").unwrap();
        assert_eq!(mirrored(&dig).unwrap().to_string(), "3 2\n010\n010\n");
    }
}
