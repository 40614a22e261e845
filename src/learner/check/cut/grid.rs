//! The ways to make a grid or a box smaller.

use std::ops::Range;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::check::{blank_parts, legal};
use mirrorbeam::problem::{Moves, Outline, Puzzle, Role, Slices, Tile};

use super::{Cut, SMALL_INPUT, pieces, shifted};
use crate::learner::check::random::key_bits;

/// What one cut drops.
#[derive(Clone, Default)]
struct Lines {
    slices: Range<usize>,
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Lines {
    fn crossing(rows: Range<usize>, cols: Range<usize>) -> Self {
        Self { rows, cols, ..Self::default() }
    }

    /// The size that is left of this one.
    fn taken_from(&self, Slices { width, height, count }: Slices) -> Slices {
        let count = count - self.slices.len();
        Slices { width: width - self.cols.len(), height: height - self.rows.len(), count }
    }
}

/// The number of cells, and then how much is in them: each that is not plain counts its weight, or
/// else 1. So do moves other than the usual four.
pub fn size(case: &Puzzle) -> (usize, usize) {
    let weights =
        filled(case).map(|cell| case.tile_kind(cell).weight().unwrap_or(1).max(1) as usize);
    let has_other_moves = case.parts().moves != Moves::Four;
    (cells_in(case.parts().slices()), weights.sum::<usize>() + usize::from(has_other_moves))
}

/// These drop slices, rows and columns, clear cells, drop a key with its doors, or lower a weight.
pub fn cuts(case: &Puzzle) -> Vec<Cut> {
    let mut cuts = Vec::<Cut>::new();
    for lines in droppable_lines(case) {
        cuts.push(Box::new(move |case| without_lines(case, &lines)));
    }
    for piece in pieces(filled(case).count()) {
        cuts.push(Box::new(move |case| {
            cleared(case, filled(case).take(piece.end).skip(piece.start))
        }));
    }
    for bit in key_bits(case.problem()) {
        cuts.push(Box::new(move |case| {
            let roles = [Role::Key(bit), Role::Door(bit)];
            cleared(case, filled(case).filter(|&cell| roles.contains(&case.tile_kind(cell).role)))
        }));
    }
    for cell in filled(case).filter(|_| cells_in(case.parts().slices()) <= SMALL_INPUT) {
        let Role::Weight(old @ 2..) = case.tile_kind(cell).role else { continue };
        for weight in [1, old / 2] {
            cuts.push(Box::new(move |case| {
                let mut parts = case.parts().clone();
                parts.set_tile(cell, case.problem().tile_with(Role::Weight(weight))?);
                legal(case.problem(), parts)
            }));
        }
    }
    if case.parts().moves != Moves::Four {
        cuts.push(Box::new(|case| {
            let mut parts = case.parts().clone();
            parts.moves = Moves::Four;
            legal(case.problem(), parts)
        }));
    }
    cuts
}

/// Those that leave the fewest cells come first.
fn droppable_lines(case: &Puzzle) -> Vec<Lines> {
    let whole @ Slices { width, height, count } = case.parts().slices();
    let mut lines: Vec<Lines> = match case.board().outline {
        // A square loses as many columns as rows: the same ones, or their mirror images.
        Outline::Square => pieces(height)
            .flat_map(|rows| {
                let images = [rows.clone(), width - rows.end..width - rows.start];
                images.map(|cols| Lines::crossing(rows.clone(), cols))
            })
            .collect(),
        _ => {
            let rows = pieces(height).map(|rows| Lines::crossing(rows, 0..0));
            rows.chain(pieces(width).map(|cols| Lines::crossing(0..0, cols))).collect()
        }
    };
    let some_slices = pieces(count).filter(|slices| slices.len() < count);
    lines.extend(some_slices.map(|slices| Lines { slices, ..Lines::default() }));
    lines.sort_by_key(|lines| cells_in(lines.taken_from(whole)));

    let crosses = Slices { count: 1, ..whole }.cells().filter(|_| cells_in(whole) <= SMALL_INPUT);
    lines.extend(crosses.map(|at| Lines::crossing(at.row()..at.row() + 1, at.col()..at.col() + 1)));
    lines
}

fn cells_in(Slices { width, height, count }: Slices) -> usize {
    width * height * count
}

/// The tile that adds nothing to a case. Where regions are counted, that is the ground between them.
fn plain_tile(case: &Puzzle) -> Tile {
    if case.problem().finds_components { Tile::WALL } else { Tile::OPEN }
}

/// The cells that are not plain, in the order of the input.
fn filled(case: &Puzzle) -> impl Iterator<Item = Cell> {
    let plain = plain_tile(case);
    case.parts().slices().cells().filter(move |&cell| case.tile(cell) != plain)
}

/// Makes these cells plain, if there are any.
fn cleared(case: &Puzzle, cells: impl Iterator<Item = Cell>) -> Option<Puzzle> {
    let mut parts = case.parts().clone();
    cells.for_each(|cell| parts.set_tile(cell, plain_tile(case)));
    (parts != *case.parts()).then(|| legal(case.problem(), parts))?
}

/// An end on a dropped line moves to the next line that is kept.
fn without_lines(case: &Puzzle, dropped: &Lines) -> Option<Puzzle> {
    let old = case.parts().slices();
    let new = dropped.taken_from(old);
    let mut parts = blank_parts(case.problem(), new)?;
    let is_kept = |(slice, at): (usize, Cell)| {
        !dropped.slices.contains(&slice)
            && !dropped.rows.contains(&at.row())
            && !dropped.cols.contains(&at.col())
    };
    let kept = old.cells().filter(|&cell| old.locate(cell).is_some_and(is_kept));
    kept.zip(new.cells()).for_each(|(from, to)| parts.set_tile(to, case.tile(from)));

    let moved = |at: Cell| {
        let row = shifted(at.row(), &dropped.rows, new.height - 1);
        Cell::new(row, shifted(at.col(), &dropped.cols, new.width - 1))
    };
    (parts.source, parts.target) = (case.source().map(moved), case.target().map(moved));
    parts.moves = case.parts().moves;
    legal(case.problem(), parts)
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::Problem;

    use super::*;

    #[test]
    fn an_end_on_a_dropped_line_moves_to_the_next() {
        let puzzle = Problem::default().read(b"C..*\n*.*.\n...C").unwrap();
        let smaller = without_lines(&puzzle, &Lines::crossing(0..1, 3..4)).unwrap();
        assert_eq!(smaller.to_string(), "3 2\nC.*\n..C\n");
    }

    #[test]
    fn the_slices_on_either_side_of_a_dropped_one_meet() {
        let problem = Problem::from_name("ripen-3d").unwrap();
        let puzzle = problem.read(b"2 2 3\n1 0\n0 0\n-1 -1\n-1 -1\n0 0\n0 -1").unwrap();
        let smaller = without_lines(&puzzle, &Lines { slices: 1..2, ..Lines::default() }).unwrap();
        assert_eq!(smaller.to_string(), "2 2 2\n1 0\n0 0\n0 0\n0 -1\n");
    }
}
