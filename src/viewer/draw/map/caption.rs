//! The line above a map's rulers: the regions so far, the keys in hand, or the slice in view.

use mirrorbeam::problem::{Outline, Puzzle};

use crate::scene::has_keys;

/// The rows that a map needs above its rulers.
pub fn caption_rows(puzzle: &Puzzle) -> usize {
    let problem = puzzle.problem();
    usize::from(
        problem.finds_components || has_keys(problem) || problem.board.outline == Outline::Slices,
    )
}
