//! Finds the entries of a cell, and when a square of cells was first touched.

use std::iter;

use mirrorbeam::map::{Cell, Grid};

use super::log::Log;
use super::searcher::Searcher;
use super::work::{STEPS_BETWEEN_PAUSES, pause};

const NEVER: u32 = u32::MAX;

/// The steps that first push and first pop an entry in a square of cells.
#[derive(Clone, Copy)]
pub struct FirstTouch {
    pub push: u32,
    pub pop: u32,
}

const UNTOUCHED: FirstTouch = FirstTouch { push: NEVER, pop: NEVER };

pub struct Index {
    /// Level `k` has squares 2^k cells wide. The last is one square.
    levels: Vec<Level>,
    /// For each entry, the next entry of the same cell.
    next: Vec<u32>,
}

impl Index {
    pub async fn new(grid: &Grid, log: &Log, searcher: &Searcher) -> Self {
        let (mut cells, can_repeat) =
            (Level::new(grid.width(), grid.height()), searcher.can_repeat());
        let mut next = vec![NEVER; log.len() + 1];
        for number in (1..=log.len()).rev().filter(|&number| searcher.is_on_map(number)) {
            let (cell, pushed_at) = log.place(number);
            let (row, col) = (cell.row(), cell.col());
            let first = &mut cells.page_mut(row, col)[row % PAGE_ROWS][col % PAGE_COLS];
            next[number] = first.pop;
            *first = FirstTouch { push: first.push.min(pushed_at), pop: number as u32 };
            if can_repeat {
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
    pub fn first_touch(&self, level: u32, cell: Cell) -> FirstTouch {
        let level = (level as usize).min(self.levels.len() - 1);
        self.levels[level].square(cell.row() >> level, cell.col() >> level)
    }

    /// The numbers of a cell's entries in pop order, less exact repeats.
    pub fn entries(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let real = |number: u32| (number != NEVER).then_some(number as usize);
        iter::successors(real(self.first_touch(0, cell).pop), move |&number| {
            real(self.next[number])
        })
    }
}

/// A search may push one state at one cost a million times. The first entry stands for them all, so
/// that drawing a cell stays cheap.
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

/// A frame reads squares along their rows, so a page is wide. Its sides are even, so that it halves
/// into one page.
const PAGE_ROWS: usize = 4;
const PAGE_COLS: usize = 128;

type Page = [[FirstTouch; PAGE_COLS]; PAGE_ROWS];

/// The map in squares of one size. A page of squares is made when it is first touched, so that a
/// short search of a large map is quick to index.
struct Level {
    width: usize,
    height: usize,
    /// In reading order.
    pages: Vec<Option<Box<Page>>>,
}

impl Level {
    fn new(width: usize, height: usize) -> Self {
        let pages = vec![None; width.div_ceil(PAGE_COLS) * height.div_ceil(PAGE_ROWS)];
        Self { width, height, pages }
    }

    #[inline]
    fn page_number(&self, row: usize, col: usize) -> usize {
        row / PAGE_ROWS * self.width.div_ceil(PAGE_COLS) + col / PAGE_COLS
    }

    #[inline]
    fn square(&self, row: usize, col: usize) -> FirstTouch {
        let page = self.pages[self.page_number(row, col)].as_ref();
        page.map_or(UNTOUCHED, |page| page[row % PAGE_ROWS][col % PAGE_COLS])
    }

    /// The page that holds a square.
    #[inline]
    fn page_mut(&mut self, row: usize, col: usize) -> &mut Page {
        let number = self.page_number(row, col);
        self.pages[number].get_or_insert_with(|| Box::new([[UNTOUCHED; PAGE_COLS]; PAGE_ROWS]))
    }

    /// The level above, in which a square stands for four of these. One square has none above it.
    fn halved(&self) -> Option<Self> {
        if self.width * self.height == 1 {
            return None;
        }
        let mut above = Self::new(self.width.div_ceil(2), self.height.div_ceil(2));
        let across = self.width.div_ceil(PAGE_COLS);
        for (number, page) in self.pages.iter().enumerate() {
            let Some(page) = page else { continue };
            let (top, left) = (number / across * PAGE_ROWS, number % across * PAGE_COLS);
            let page_above = above.page_mut(top / 2, left / 2);
            for (row, squares) in (top..).zip(&**page) {
                for (col, square) in (left..).zip(squares) {
                    let whole = &mut page_above[row / 2 % PAGE_ROWS][col / 2 % PAGE_COLS];
                    whole.push = whole.push.min(square.push);
                    whole.pop = whole.pop.min(square.pop);
                }
            }
        }
        Some(above)
    }
}
