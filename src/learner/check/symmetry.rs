//! Turns and flips the grid of one case.

use std::iter;

use mirrorbeam::problem::Puzzle;
use mirrorbeam::problem::check::{legal, sides};

use crate::document::edit;

/// The four turns, each plain and mirrored, as far as they are legal. The puzzle itself is first.
pub fn symmetries(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + use<> {
    let turns = iter::successors(Some(puzzle.clone()), rotated).take(4);
    turns.flat_map(|turn| [Some(turn.clone()), mirrored(&turn)]).flatten()
}

/// A quarter turn clockwise.
fn rotated(puzzle: &Puzzle) -> Option<Puzzle> {
    if_legal(&edit::rotated(puzzle)?)
}

fn mirrored(puzzle: &Puzzle) -> Option<Puzzle> {
    if_legal(&edit::mirrored(puzzle)?)
}

fn if_legal(image: &Puzzle) -> Option<Puzzle> {
    legal(image.problem(), sides(image), image.parts().clone())
}
