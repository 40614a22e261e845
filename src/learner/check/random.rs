//! Small random inputs. A seed gives the same ones on every machine.

use std::iter;
use std::ops::Range;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Parts, Problem, Puzzle, Tile};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::make::{self, Maker, Size};

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn within(&mut self, range: Range<usize>) -> usize {
        range.start + self.0.next_u32() as usize % range.len()
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.within(0..items.len())].clone()
    }

    pub fn cell(&mut self, (width, height): Size) -> Cell {
        Cell::new(self.within(0..height), self.within(0..width))
    }

    /// A grid in which each cell is a wall with this chance in a hundred.
    pub fn walls(&mut self, size: Size, percent: usize) -> Option<Parts> {
        let mut parts = make::blank(size)?;
        for cell in make::cells(size).filter(|_| self.within(0..100) < percent) {
            parts.set_tile(cell, Tile::WALL);
        }
        Some(parts)
    }

    /// A puzzle with this percentage of walls, up to three of each other tile, and its ends
    /// anywhere, if that comes out legal. A line has as many positions as the grid would have cells.
    pub fn puzzle(&mut self, problem: Problem, size: Size, percent: usize) -> Option<Puzzle> {
        if problem.board().is_line() {
            let [from, to] = [(); 2].map(|()| self.within(0..size.0 * size.1));
            return Some(Maker { problem, seed: 0 }.between(from, to));
        }
        let mut parts = self.walls(size, percent)?;
        for (tile, _) in problem.tiles().skip(2) {
            (0..self.within(0..4)).for_each(|_| parts.set_tile(self.cell(size), tile));
        }
        (parts.source, parts.target) = (Some(self.cell(size)), Some(self.cell(size)));
        make::legal(problem, size, parts)
    }
}

/// An endless supply of small puzzles for testing a hint. They are the same on every run.
pub fn small_puzzles(problem: Problem, percent: usize) -> impl Iterator<Item = Puzzle> {
    let mut dice = Dice::new(0);
    iter::repeat_with(move || {
        let size = (dice.within(4..9), dice.within(4..9));
        dice.puzzle(problem, size, percent)
    })
    .flatten()
}
