//! The regions that an outer loop has found. Each is searched to its end before the next starts, so a
//! region is a stretch of steps.

use std::ops::Range;

use mirrorbeam::map::Cell;

use super::index::Index;
use super::log::{Log, RecordedEntry};
use super::moment::Moment;

/// What a recording keeps about its regions.
pub struct RegionStarts {
    /// The step that starts each region.
    steps: Vec<usize>,
    /// The steps that pop a cell which has been popped before, and so add nothing to a size.
    repeats: Vec<usize>,
}

impl RegionStarts {
    pub fn new(log: &Log, index: &Index, steps: usize) -> Self {
        let is_repeat =
            |&step: &usize| index.first_touch(0, log.place(step).0).pop as usize != step;
        Self {
            steps: (1..=steps).filter(|&step| log.pushed_at(step) == step).collect(),
            repeats: (1..=steps).filter(is_repeat).collect(),
        }
    }
}

/// The regions at one moment. They are numbered from 1, in the order that they were found.
#[derive(Clone, Copy)]
pub struct Regions<'a> {
    moment: Moment<'a>,
    /// The steps that started those found so far.
    starts: &'a [usize],
    repeats: &'a [usize],
}

impl<'a> Moment<'a> {
    /// There are none unless an algorithm searches a problem that asks for its components.
    pub fn regions(self) -> Option<Regions<'a>> {
        let RegionStarts { steps, repeats } = self.recording().region_starts.as_ref()?;
        let starts = &steps[..steps.partition_point(|&start| start <= self.step())];
        Some(Regions { moment: self, starts, repeats })
    }
}

impl Regions<'_> {
    /// How many have been found, the one being searched included.
    pub fn count(self) -> usize {
        self.starts.len()
    }

    /// How many cells of each have been popped.
    pub fn sizes(self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        (0..self.count()).map(move |place| {
            let end = self.starts.get(place + 1).copied().unwrap_or(self.moment.step() + 1);
            self.cells_popped_in(self.starts[place]..end)
        })
    }

    /// The region of an entry that has been pushed.
    pub fn of(self, entry: RecordedEntry) -> u32 {
        self.at_step(entry.pushed_at)
    }

    /// The first region to reach the square of `2^level` cells a side that holds this cell. Level 0
    /// is the cell alone.
    #[inline]
    pub fn in_square(self, level: u32, cell: Cell) -> Option<u32> {
        let push = self.moment.recording().index.first_touch(level, cell).push as usize;
        (push <= self.moment.step()).then(|| self.at_step(push))
    }

    /// The cell at which the outer loop waits for the search that it started. Every cell before it
    /// in reading order has been looked at. There is none before the first step, or after the last.
    pub fn outer_loop(self) -> Option<Cell> {
        let start = self.starts.last().filter(|_| !self.moment.is_last())?;
        Some(self.moment.recording().log.place(*start).0)
    }

    fn at_step(self, step: usize) -> u32 {
        self.starts.partition_point(|&start| start <= step) as u32
    }

    fn cells_popped_in(self, steps: Range<usize>) -> usize {
        let repeats_before = |step: usize| self.repeats.partition_point(|&repeat| repeat < step);
        steps.len() - (repeats_before(steps.end) - repeats_before(steps.start))
    }
}
