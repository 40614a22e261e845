//! The ways to make an input smaller.

use std::iter;
use std::ops::Range;

use mirrorbeam::map::{Cell, Grid};
use mirrorbeam::problem::check::{InputMaker, legal, positions, separated, sides, spliced};
use mirrorbeam::problem::{Outline, Parts, Puzzle, Tile};

/// There is one way per cell to drop a row and a column at once, so only small maps try it.
const SMALL_MAP_CELLS: usize = 64;

/// Makes an input smaller, unless the judge could not send what is left. A large input has very many
/// cuts, so each is made only when its turn comes.
pub type Cut = Box<dyn Fn(&Puzzle) -> Option<Puzzle>>;

/// The number of cells in all the cases, then of those that are not open. On a line, it is the number
/// of positions up to the further end, and then the nearer end. Every cut lowers it.
pub fn size(puzzle: &Puzzle) -> (usize, usize) {
    let sizes = puzzle.cases().map(|case| match positions(&case) {
        Some((from, to)) => (from.max(to) + 1, from.min(to)),
        None => (case.grid().width() * case.grid().height(), filled(&case).count()),
    });
    sizes.fold((0, 0), |sum, size| (sum.0 + size.0, sum.1 + size.1))
}

/// Every cut, with those that drop cases first. Within each kind, the largest come first.
pub fn cuts(puzzle: &Puzzle) -> Vec<Cut> {
    let (cases, mut cuts) = (separated(puzzle), Vec::<Cut>::new());
    for dropped in pieces(cases.len()).filter(|piece| piece.len() < cases.len()) {
        cuts.push(Box::new(move |puzzle| Some(spliced(puzzle, dropped.clone(), None))));
    }
    for (number, case) in cases.iter().enumerate() {
        for cut in positions(case).map_or_else(|| grid_cuts(case), line_cuts) {
            cuts.push(Box::new(move |puzzle| {
                let smaller = cut(&separated(puzzle)[number])?;
                Some(spliced(puzzle, number..number + 1, Some(smaller)))
            }));
        }
    }
    cuts
}

/// These move the ends of a number line toward 0.
fn line_cuts((from, to): (usize, usize)) -> Vec<Cut> {
    let lowered = |by| [(by, by), (by / 2, by), (0, by), (by, 0)];
    let amounts = iter::once((from / 2, to / 2)).chain(halves(from.max(to)).flat_map(lowered));
    let ends = amounts.map(|by| (from.saturating_sub(by.0), to.saturating_sub(by.1)));
    let cut = |(from, to)| -> Cut {
        Box::new(move |line| {
            Some(InputMaker { problem: line.problem(), seed: 0 }.between(from, to))
        })
    };
    ends.filter(|&ends| ends != (from, to)).map(cut).collect()
}

/// These drop rows and columns, or open cells.
fn grid_cuts(puzzle: &Puzzle) -> Vec<Cut> {
    let ((width, height), (cells, filled)) = (sides(puzzle), size(puzzle));
    let mut lines: Vec<(Range<usize>, Range<usize>)> = match puzzle.board().outline {
        // A square loses as many columns as rows: the same ones, or their mirror images.
        Outline::Square => pieces(height)
            .flat_map(|rows| {
                [(rows.clone(), rows.clone()), (rows.clone(), width - rows.end..width - rows.start)]
            })
            .collect(),
        _ => {
            let rows = pieces(height).map(|rows| (rows, 0..0));
            rows.chain(pieces(width).map(|cols| (0..0, cols))).collect()
        }
    };
    lines.sort_by_key(|(rows, cols)| (height - rows.len()) * (width - cols.len()));

    let crosses = puzzle.grid().cells().filter(|_| cells <= SMALL_MAP_CELLS);
    lines.extend(crosses.map(|at| (at.row()..at.row() + 1, at.col()..at.col() + 1)));
    let dropping =
        |(rows, cols)| -> Cut { Box::new(move |grid| without_lines(grid, &rows, &cols)) };
    let opening = |range| -> Cut { Box::new(move |grid| opened(grid, &range)) };
    lines.into_iter().map(dropping).chain(pieces(filled).map(opening)).collect()
}

/// The length, its half, its quarter and so on, down to 1.
fn halves(length: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(length.max(1)), |&size| (size > 1).then_some(size / 2))
}

/// The whole of `0..length`, then its halves, its quarters and so on, down to ones.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    halves(length)
        .flat_map(move |size| (0..length).step_by(size).map(move |at| at..length.min(at + size)))
}

fn filled(puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
    puzzle.grid().cells().filter(|&cell| puzzle.tile(cell) != Tile::OPEN)
}

/// The cells that are not open are counted in reading order, and those in the range are opened.
fn opened(puzzle: &Puzzle, range: &Range<usize>) -> Option<Puzzle> {
    let mut parts = puzzle.parts().clone();
    let cells = filled(puzzle).take(range.end).skip(range.start);
    cells.for_each(|cell| parts.set_tile(cell, Tile::OPEN));
    legal(puzzle.problem(), parts)
}

/// An end on a dropped line moves to the next line that is kept.
fn without_lines(puzzle: &Puzzle, rows: &Range<usize>, cols: &Range<usize>) -> Option<Puzzle> {
    let (width, height) = (puzzle.grid().width() - cols.len(), puzzle.grid().height() - rows.len());
    let mut parts = Parts::new(Grid::new(width, height).ok()?);
    let shifted = |line: usize, dropped: &Range<usize>, left: usize| {
        (line - (dropped.start..dropped.end.min(line)).len()).min(left - 1)
    };
    let moved =
        |at: Cell| Cell::new(shifted(at.row(), rows, height), shifted(at.col(), cols, width));

    let kept = filled(puzzle).filter(|at| !rows.contains(&at.row()) && !cols.contains(&at.col()));
    kept.for_each(|cell| parts.set_tile(moved(cell), puzzle.tile(cell)));
    (parts.source, parts.target) = (puzzle.source().map(moved), puzzle.target().map(moved));
    legal(puzzle.problem(), parts)
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::Problem;

    use super::*;
    use crate::learner::check::suite::Suite;

    #[test]
    fn an_end_on_a_dropped_line_moves_to_the_next() {
        let puzzle = Problem::default().read(b"C..*\n*.*.\n...C").unwrap();
        let smaller = without_lines(&puzzle, &(0..1), &(3..4)).unwrap();
        assert_eq!(smaller.to_string(), "3 2\nC.*\n..C\n");
    }

    #[test]
    fn every_cut_leaves_a_smaller_legal_input() {
        for puzzle in
            Problem::ALL.iter().flat_map(|&problem| Suite::new(problem, 61, 1).small.split_off(45))
        {
            for smaller in cuts(&puzzle).iter().filter_map(|cut| cut(&puzzle)) {
                assert!(size(&smaller) < size(&puzzle) && smaller.is_legal(), "{puzzle}{smaller}");
            }
        }
    }
}
