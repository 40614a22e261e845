//! Turns and flips a grid.

use std::iter;

use mirrorbeam::problem::Puzzle;

use super::make;
use crate::document::edit;

/// The four turns, each plain and mirrored, as far as they are legal. The puzzle itself is first.
pub fn symmetries(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + use<> {
    let turns = iter::successors(Some(puzzle.clone()), rotated).take(4);
    turns.flat_map(|turn| [Some(turn.clone()), mirrored(&turn)]).flatten()
}

/// A quarter turn clockwise.
pub fn rotated(puzzle: &Puzzle) -> Option<Puzzle> {
    legal(&edit::rotated(puzzle)?)
}

fn mirrored(puzzle: &Puzzle) -> Option<Puzzle> {
    legal(&edit::mirrored(puzzle)?)
}

fn legal(image: &Puzzle) -> Option<Puzzle> {
    make::legal(image.problem(), make::sides(image), image.parts().clone())
}
