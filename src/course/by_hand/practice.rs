//! Which searches can be run by hand, and fresh maps to run them on.

use std::ops::RangeInclusive;

use mirrorbeam::map::Kind;
use mirrorbeam::problem::{Counts, Problem, Puzzle};
use mirrorbeam::{Algorithm, Search};

/// A search on a practice map takes this many steps.
const STEPS: RangeInclusive<usize> = 7..=14;
const SIZES: [(usize, usize); 7] = [(3, 3), (4, 3), (3, 2), (5, 3), (4, 4), (4, 2), (5, 5)];
const MOST_SEEDS: u64 = 5000;

/// Whether an algorithm makes single moves, and ends with the true answer whatever their order.
pub fn can_run_by_hand(problem: Problem, algorithm: Algorithm) -> bool {
    problem.is_always_right(algorithm) && algorithm.rules().counts != Counts::Rays
}

/// A small map with an answer, on which a search is neither over at once nor long.
pub fn practice_map(problem: Problem, algorithm: Algorithm, seed: u64) -> Option<Puzzle> {
    let make = |seed: u64| {
        let (width, height) = SIZES[seed as usize % SIZES.len()];
        problem.generate(Kind::Scatter, width, height, seed, None).ok()
    };
    let suits = |puzzle: &Puzzle| {
        puzzle.solve().is_some() && STEPS.contains(&Search::of(puzzle, algorithm).count())
    };
    (0..MOST_SEEDS).filter_map(|more| make(seed.wrapping_add(more))).find(suits)
}
