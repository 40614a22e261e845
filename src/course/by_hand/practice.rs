//! Which searches can be run by hand, and fresh maps to run them on.

use std::ops::RangeInclusive;

use mirrorbeam::map::Kind;
use mirrorbeam::problem::{Counts, Outline, Problem, Puzzle, Tile};
use mirrorbeam::{Algorithm, Search};

/// A search on a practice map takes this many steps.
const STEPS: RangeInclusive<usize> = 7..=14;
/// A* may go straight to the goal on any map that is small enough.
const STEPS_WITH_ESTIMATES: RangeInclusive<usize> = 5..=14;
const SIZES: [(usize, usize); 7] = [(3, 3), (4, 3), (3, 2), (5, 3), (4, 4), (4, 2), (5, 5)];
/// A box has three slices of this size.
const SLICE_SIZES: [(usize, usize); 2] = [(2, 2), (3, 2)];
const MOST_SEEDS: u64 = 5000;

/// Whether an algorithm makes single moves, and ends with the true answer whatever their order.
pub fn can_run_by_hand(puzzle: &Puzzle, algorithm: Algorithm) -> bool {
    puzzle.is_always_right(algorithm) && algorithm.rules().counts != Counts::Rays
}

/// A small map with an answer, on which a search is neither over at once nor long.
pub fn practice_map(problem: Problem, algorithm: Algorithm, seed: u64) -> Option<Puzzle> {
    let sizes: &[_] = if problem.board.outline == Outline::Slices { &SLICE_SIZES } else { &SIZES };
    let make = |seed: u64| {
        let (width, height) = sizes[seed as usize % sizes.len()];
        let puzzle = problem.generate(Kind::Scatter, width, height, seed, None).ok()?;
        if can_run_by_hand(&puzzle, algorithm) { Some(puzzle) } else { without_weights(&puzzle) }
    };
    let steps = if algorithm.uses_estimates() { STEPS_WITH_ESTIMATES } else { STEPS };
    let suits = |puzzle: &Puzzle| {
        puzzle.solve().is_some() && steps.contains(&Search::of(puzzle, algorithm).count())
    };
    (0..MOST_SEEDS).filter_map(|more| make(seed.wrapping_add(more))).find(suits)
}

/// The same map with every weight 1, for a search that is right only on such maps.
fn without_weights(puzzle: &Puzzle) -> Option<Puzzle> {
    let mut parts = puzzle.parts().clone();
    parts.network.edges.iter_mut().for_each(|edge| edge.weight = 1);
    let weighted = puzzle.grid().cells().filter(|&cell| puzzle.tile_kind(cell).weight().is_some());
    weighted.for_each(|cell| parts.set_tile(cell, Tile::OPEN));
    puzzle.with_parts(parts).ok()
}
