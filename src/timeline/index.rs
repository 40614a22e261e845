//! Finds the entries of a cell, and when a square of cells was first touched.

use std::iter;

use mirrorbeam::map::{Cell, Grid};
use mirrorbeam::{Algorithm, PushRule};

use super::log::Log;
use crate::timeline::work::{STEPS_BETWEEN_PAUSES, pause};

const NEVER: u32 = u32::MAX;

/// The first push into a square of cells, and the number of its first entry to pop.
#[derive(Clone, Copy)]
pub struct Firsts {
    pub push: u32,
    pub pop: u32,
}

const UNTOUCHED: Firsts = Firsts { push: NEVER, pop: NEVER };

/// The map in squares of one size.
struct Level {
    width: usize,
    squares: Vec<Firsts>,
}

pub struct Index {
    /// Level `k` has squares 2^k cells wide. The last is one square.
    levels: Vec<Level>,
    /// For each entry, the next entry of the same cell.
    next: Vec<u32>,
}

impl Index {
    /// `repeats` says whether to look for exact repeats, and leave them out.
    pub async fn new(
        grid: &Grid,
        log: &Log,
        repeats: bool,
        is_off_map: impl Fn(usize) -> bool,
    ) -> Self {
        // Odd, or a whole column would share one cache set.
        let width = grid.width() | 1;
        let mut squares = vec![UNTOUCHED; width * grid.height()];
        let mut next = vec![NEVER; log.len() + 1];
        for number in (1..=log.len()).rev().filter(|&number| !is_off_map(number)) {
            let (cell, pushed_at) = log.place(number);
            let firsts = &mut squares[cell.row() * width + cell.col()];
            next[number] = firsts.pop;
            *firsts = Firsts { push: firsts.push.min(pushed_at), pop: number as u32 };
            if repeats {
                unlink_repeat(&mut next, log, number);
            }
            if number % STEPS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
        }
        let halve = |level: &Level| (level.squares.len() > 1).then(|| level.halved());
        Self { levels: iter::successors(Some(Level { width, squares }), halve).collect(), next }
    }

    /// The square of `2^level` cells a side that holds this cell.
    #[inline]
    pub fn firsts(&self, level: u32, cell: Cell) -> Firsts {
        let level = (level as usize).min(self.levels.len() - 1);
        let Level { width, squares } = &self.levels[level];
        squares[(cell.row() >> level) * width + (cell.col() >> level)]
    }

    /// The numbers of a cell's entries in pop order, less exact repeats.
    pub fn entries(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let real = |number: u32| (number != NEVER).then_some(number as usize);
        iter::successors(real(self.firsts(0, cell).pop), move |&number| real(self.next[number]))
    }
}

/// Whether an algorithm may push a state again at the same cost.
pub fn can_repeat(algorithm: Algorithm) -> bool {
    matches!(algorithm.push_rule(), PushRule::CheaperOrEqual | PushRule::NotYetPopped)
}

/// Such a search can push one state at one cost a million times. The first stands for them all, so that
/// drawing a cell stays cheap.
fn unlink_repeat(next: &mut [u32], log: &Log, number: usize) {
    let first = log.get(number);
    let mut before = number;
    while next[before] != NEVER {
        let later = log.get(next[before] as usize);
        if (later.state, later.cost) == (first.state, first.cost) {
            next[before] = next[later.popped_at];
            return;
        }
        before = later.popped_at;
    }
}

impl Level {
    fn halved(&self) -> Self {
        let width = self.width.div_ceil(2);
        let mut squares = vec![UNTOUCHED; width * (self.squares.len() / self.width).div_ceil(2)];
        for (row, parts) in self.squares.chunks(self.width).enumerate() {
            for (col, part) in parts.iter().enumerate() {
                let whole = &mut squares[row / 2 * width + col / 2];
                *whole = Firsts { push: whole.push.min(part.push), pop: whole.pop.min(part.pop) };
            }
        }
        Self { width, squares }
    }
}
