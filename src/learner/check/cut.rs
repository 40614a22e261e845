//! The ways to make an input smaller.

mod graph;
mod grid;

use std::iter;
use std::ops::Range;

use mirrorbeam::problem::Puzzle;
use mirrorbeam::problem::check::{InputMaker, positions, separated, spliced};

/// Some cuts come one to a cell or one to an edge, so only an input with this few tries them.
const SMALL_INPUT: usize = 64;

/// Makes an input smaller, unless the judge could not send what is left. A large input has very many
/// cuts, so each is made only when its turn comes.
pub type Cut = Box<dyn Fn(&Puzzle) -> Option<Puzzle>>;

/// The number of cells, or of nodes and edges, in all the cases, and then how much they hold. On a
/// line, it is the number of positions up to the further end, and then the nearer end. Every cut
/// lowers it.
pub fn size(puzzle: &Puzzle) -> (usize, usize) {
    let sizes = puzzle.cases().map(|case| match (positions(&case), case.network()) {
        (Some((from, to)), _) => (from.max(to) + 1, from.min(to)),
        (_, Some(network)) => graph::size(network),
        _ => grid::size(&case),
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
        let of_case = match (positions(case), case.network()) {
            (Some(ends), _) => line_cuts(ends),
            (_, Some(network)) => graph::cuts(network),
            _ => grid::cuts(case),
        };
        for cut in of_case {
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

/// The length, its half, its quarter and so on, down to 1.
fn halves(length: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(length.max(1)), |&size| (size > 1).then_some(size / 2))
}

/// The whole of `0..length`, then its halves, its quarters and so on, down to ones.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    halves(length)
        .flat_map(move |size| (0..length).step_by(size).map(move |at| at..length.min(at + size)))
}

/// The new number of a row, a column or a node, once these are dropped. One of those that are dropped
/// becomes the next that is kept, or else the last.
fn shifted(number: usize, dropped: &Range<usize>, last: usize) -> usize {
    (number - (dropped.start..dropped.end.min(number)).len()).min(last)
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::Problem;

    use super::*;
    use crate::learner::check::suite::Suite;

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
