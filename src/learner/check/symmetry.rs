//! Turns and flips the grid of one case.

use std::iter;

use mirrorbeam::problem::Puzzle;
use mirrorbeam::problem::check::legal;

use crate::document::edit;

/// The four turns, each plain and mirrored, as far as they are legal. The puzzle itself is first.
pub fn symmetries(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + use<> {
    let if_legal = |image: Puzzle| legal(image.problem(), image.parts().clone());
    let turns = iter::successors(Some(puzzle.clone()), move |turn| if_legal(edit::rotated(turn)?));
    let with_its_image =
        move |turn: Puzzle| [Some(turn.clone()), edit::mirrored(&turn).and_then(if_legal)];
    turns.take(4).flat_map(with_its_image).flatten()
}
