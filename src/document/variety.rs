//! Many different maps from one recipe.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use anyhow::{bail, ensure};
use mirrorbeam::problem::{Answer, Puzzle};

use super::recipe::Recipe;

/// The maps of one set hold at most this many cells in all.
const MOST_CELLS: usize = 64_000_000;
/// We give up when this many seeds in a row give no new map, or when their maps hold this many cells.
const FRUITLESS_CELLS: usize = 20_000_000;
const FRUITLESS_SEEDS: usize = 20_000;

pub struct Generated {
    pub seed: u64,
    pub puzzle: Puzzle,
    pub answer: Answer,
}

/// Tries the recipe's seed and those after it, and keeps each new map whose answer is in range.
pub fn different_maps(
    recipe: Recipe,
    count: usize,
    answers: Option<&RangeInclusive<u32>>,
) -> anyhow::Result<Vec<Generated>> {
    let grid = recipe.generate()?.grid().clone();
    let cells = grid.width() * grid.height();
    let most = MOST_CELLS / cells;
    ensure!(count <= most, tr!("generate.too_many", most = most));
    let patience = (FRUITLESS_CELLS / cells).clamp(3, FRUITLESS_SEEDS);
    let (mut made, mut seen, mut fruitless) = (Vec::new(), HashSet::new(), 0);
    let mut seed = recipe.seed;
    while made.len() < count {
        let puzzle = Recipe { seed, ..recipe }.generate()?;
        let answer = puzzle.case_answer();
        let suits = answers
            .is_none_or(|range| answer.number().is_some_and(|number| range.contains(&number)));
        if suits && seen.insert(puzzle.to_string()) {
            made.push(Generated { seed, puzzle, answer });
            fruitless = 0;
        } else if fruitless == patience {
            bail!(tr!("generate.too_few", found = made.len(), count = count, seeds = patience));
        } else {
            fruitless += 1;
        }
        seed = seed.wrapping_add(1);
    }
    Ok(made)
}
