//! Changes that make a whole new map from the old one. In a box, each slice changes in the same way.

use mirrorbeam::map::{Cell, Grid, Heading, Network, Pin};
use mirrorbeam::problem::{Board, Ends, Moves, Outline, Parts, Problem, Puzzle, Slices, Tile};

use super::history::{changed, ends_of};
use super::tiles::{background, under_an_end};
use crate::document::LINE_SIZE;

/// The size that a new map is offered at. It fills the editor at 80×24.
pub fn new_size(board: Board) -> Slices {
    let ((width, height), count) = match board.outline {
        Outline::Rectangle | Outline::Square => ((30, 15), 1),
        Outline::Line => (LINE_SIZE, 1),
        Outline::Slices => ((6, 6), 3),
        Outline::Graph => ((1, 1), 1),
    };
    Slices { width, height, count }
}

/// A new map, with nothing but its ends. It fails if the size has no room for them.
pub fn blank(problem: Problem, size: Slices) -> Option<Puzzle> {
    let puzzle = problem.blank(size.width, size.height).ok()?;
    match problem.board.outline {
        Outline::Line => Some(puzzle),
        Outline::Graph => puzzle.with_parts(lone_node(problem)).ok(),
        Outline::Slices => puzzle.with_parts(empty_parts(&puzzle, size)?).ok(),
        Outline::Rectangle | Outline::Square => cleared(&puzzle),
    }
}

/// Cropped or extended at the right, the bottom and the last slice. An end that would be cut off
/// moves to the nearest cell. It fails if the size has no room for the ends.
pub fn resized(puzzle: &Puzzle, size: Slices) -> Option<Puzzle> {
    let (width, height) = puzzle.board().fit(size.width, size.height);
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
    rebuilt(puzzle, Slices { width, height, ..size }, ends, |cell| cell)
}

/// With nothing but its ends.
pub fn cleared(puzzle: &Puzzle) -> Option<Puzzle> {
    let mut parts = empty_parts(puzzle, puzzle.parts().slices())?;
    [parts.source, parts.target] = ends_of(puzzle);
    puzzle.with_parts(parts).ok()
}

/// The source and the target exchanged.
pub fn swapped(puzzle: &Puzzle) -> Option<Puzzle> {
    changed(puzzle, &[], [puzzle.target(), puzzle.source()])
}

/// With the next choice of moves, or the first after the last.
pub fn with_next_moves(puzzle: &Puzzle) -> Option<Puzzle> {
    let mut parts = puzzle.parts().clone();
    parts.moves = Moves::ALL.into_iter().cycle().skip_while(|&it| it != parts.moves).nth(1)?;
    puzzle.with_parts(parts).ok()
}

/// A quarter turn clockwise.
pub fn rotated(puzzle: &Puzzle) -> Option<Puzzle> {
    let Slices { width, height, count } = puzzle.parts().slices();
    let to = |cell: Cell| Cell::new(cell.col(), height - 1 - cell.row());
    rebuilt(puzzle, Slices { width: height, height: width, count }, ends_of(puzzle), to)
}

/// Left and right exchanged.
pub fn mirrored(puzzle: &Puzzle) -> Option<Puzzle> {
    let size = puzzle.parts().slices();
    let to = |cell: Cell| Cell::new(cell.row(), size.width - 1 - cell.col());
    rebuilt(puzzle, size, ends_of(puzzle), to)
}

/// A graph of one node, at the left.
fn lone_node(problem: Problem) -> Parts {
    let names = Vec::from_iter(problem.names_its_nodes().then(|| "a".to_owned()));
    let pins = vec![Pin { x: 0, y: Pin::SIDE / 2 }];
    Parts::of_network(Network { nodes: 1, names, edges: Vec::new(), pins })
}

/// An empty map of this size, with a puzzle's moves and no ends yet.
fn empty_parts(puzzle: &Puzzle, size: Slices) -> Option<Parts> {
    let mut parts = match puzzle.board().outline {
        Outline::Slices => Parts::of_slices(size).ok()?,
        _ => Parts::new(Grid::new(size.width, size.height).ok()?),
    };
    parts.moves = puzzle.parts().moves;
    let tile = background(puzzle.problem());
    if tile != Tile::OPEN {
        parts.slices().cells().for_each(|cell| parts.set_tile(cell, tile));
    }
    Some(parts)
}

/// Moves the tiles of each slice, and these ends, onto an empty map. The ends get room to stand.
fn rebuilt(
    puzzle: &Puzzle,
    size: Slices,
    ends: [Option<Cell>; 2],
    to: impl Fn(Cell) -> Cell,
) -> Option<Puzzle> {
    let mut parts = empty_parts(puzzle, size)?;
    let (old, new) = (puzzle.parts().slices(), parts.slices());
    let one_slice = Grid::new(old.width, old.height).ok()?;
    let is_kept = |&cell: &Cell| to(cell).row() < new.height && to(cell).col() < new.width;
    let past = |corner: Cell, by: Cell| Cell::new(corner.row() + by.row(), corner.col() + by.col());
    for slice in 0..old.count.min(new.count) {
        let [old_corner, corner] = [old, new].map(|slices| slices.cell(slice, Cell::new(0, 0)));
        for cell in one_slice.cells().filter(is_kept) {
            parts.set_tile(past(corner, to(cell)), puzzle.tile(past(old_corner, cell)));
        }
    }
    let mut ends = ends.map(|end| end.map(&to));
    if puzzle.problem().ends == Ends::Corners {
        ends = [Cell::new(0, 0), Cell::new(new.height - 1, new.width - 1)].map(Some);
    }
    for end in ends.into_iter().flatten() {
        parts.set_tile(end, under_an_end(puzzle.problem(), parts.tile(end)));
    }
    [parts.source, parts.target] = ends;
    puzzle.with_parts(parts).ok()
}

#[cfg(test)]
mod tests {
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
        let resized =
            |map: &Puzzle, width, height| resized(map, Slices { width, height, count: 1 });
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
