//! Finds the entries of a cell, and when a square of cells was first touched.

use std::iter;

use mirrorbeam::map::{Cell, Grid};
use mirrorbeam::{Algorithm, PushRule};

use super::log::Log;
use super::work::{STEPS_BETWEEN_PAUSES, pause};

const NEVER: u32 = u32::MAX;

/// The first push into a square of cells, and the number of its first entry to pop.
#[derive(Clone, Copy)]
pub struct Firsts {
    pub push: u32,
    pub pop: u32,
}

const UNTOUCHED: Firsts = Firsts { push: NEVER, pop: NEVER };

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
        is_on_map: impl Fn(usize) -> bool,
    ) -> Self {
        let mut cells = Level::new(grid.width(), grid.height(), log.len());
        let mut next = vec![NEVER; log.len() + 1];
        for number in (1..=log.len()).rev().filter(|&number| is_on_map(number)) {
            let (cell, pushed_at) = log.place(number);
            let (row, col) = (cell.row(), cell.col());
            let firsts = &mut cells.page_mut(row, col)[row % PAGE_SIDE][col % PAGE_SIDE];
            next[number] = firsts.pop;
            *firsts = Firsts { push: firsts.push.min(pushed_at), pop: number as u32 };
            if repeats {
                unlink_repeat(&mut next, log, number);
            }
            if number % STEPS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
        }
        Self { levels: iter::successors(Some(cells), Level::halved).collect(), next }
    }

    /// The square of `2^level` cells a side that holds this cell.
    #[inline]
    pub fn firsts(&self, level: u32, cell: Cell) -> Firsts {
        let level = (level as usize).min(self.levels.len() - 1);
        self.levels[level].square(cell.row() >> level, cell.col() >> level)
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

const PAGE_SIDE: usize = 16;

type Page = [[Firsts; PAGE_SIDE]; PAGE_SIDE];

const BLANK_PAGE: Page = [[UNTOUCHED; PAGE_SIDE]; PAGE_SIDE];

/// The map in squares of one size. A page of squares is made when it is first touched, so that a
/// short search of a large map is quick to index.
struct Level {
    width: usize,
    height: usize,
    /// For each part of the map, in reading order, its place in `pages`.
    places: Vec<u32>,
    /// The first stays blank, and stands for every part that is untouched.
    pages: Vec<Page>,
}

impl Level {
    fn new(width: usize, height: usize, most_pages: usize) -> Self {
        let places = vec![0; width.div_ceil(PAGE_SIDE) * height.div_ceil(PAGE_SIDE)];
        let mut pages = Vec::with_capacity(1 + most_pages.min(places.len()));
        pages.push(BLANK_PAGE);
        Self { width, height, places, pages }
    }

    #[inline]
    fn part(&self, row: usize, col: usize) -> usize {
        row / PAGE_SIDE * self.width.div_ceil(PAGE_SIDE) + col / PAGE_SIDE
    }

    #[inline]
    fn square(&self, row: usize, col: usize) -> Firsts {
        self.pages[self.places[self.part(row, col)] as usize][row % PAGE_SIDE][col % PAGE_SIDE]
    }

    /// The page that holds a square.
    #[inline]
    fn page_mut(&mut self, row: usize, col: usize) -> &mut Page {
        let part = self.part(row, col);
        if self.places[part] == 0 {
            self.places[part] = self.pages.len() as u32;
            self.pages.push(BLANK_PAGE);
        }
        &mut self.pages[self.places[part] as usize]
    }

    /// The level above, in which a square stands for four of these. One square has none above it.
    fn halved(&self) -> Option<Self> {
        if self.width * self.height == 1 {
            return None;
        }
        let mut above =
            Self::new(self.width.div_ceil(2), self.height.div_ceil(2), self.pages.len());
        let across = self.width.div_ceil(PAGE_SIDE);
        for (part, &place) in self.places.iter().enumerate().filter(|&(_, &place)| place != 0) {
            let (top, left) = (part / across * PAGE_SIDE, part % across * PAGE_SIDE);
            let page_above = above.page_mut(top / 2, left / 2);
            for (row, squares) in (top..).zip(&self.pages[place as usize]) {
                for (col, square) in (left..).zip(squares) {
                    let whole = &mut page_above[row / 2 % PAGE_SIDE][col / 2 % PAGE_SIDE];
                    whole.push = whole.push.min(square.push);
                    whole.pop = whole.pop.min(square.pop);
                }
            }
        }
        Some(above)
    }
}
