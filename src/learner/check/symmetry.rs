//! Turns and flips the grid of one case.

use std::iter;

use mirrorbeam::problem::check::legal;
use mirrorbeam::problem::{Outline, Puzzle};

use crate::document::edit;

/// The four turns, each plain and mirrored, as far as they are legal. The puzzle itself is first, and
/// is all that a graph or a box has.
pub fn symmetries(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> + use<> {
    let is_flat = !matches!(puzzle.board().outline, Outline::Graph | Outline::Slices);
    let image = move |puzzle: &Puzzle, change: fn(&Puzzle) -> Option<Puzzle>| {
        let image = is_flat.then(|| change(puzzle))??;
        legal(image.problem(), image.parts().clone())
    };
    let turns = iter::successors(Some(puzzle.clone()), move |turn| image(turn, edit::rotated));
    let with_its_image = move |turn: Puzzle| [Some(turn.clone()), image(&turn, edit::mirrored)];
    turns.take(4).flat_map(with_its_image).flatten()
}
