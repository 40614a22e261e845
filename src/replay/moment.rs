//! A search as it stood after some number of pops.

use mirrorbeam::map::{Cell, Heading};
use mirrorbeam::{Beam, Outcome};

use super::{Counters, Entry, Recording};

/// A view of a recording. Nothing here costs more than what it returns.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    recording: &'a Recording,
    step: usize,
}

/// Where a state that has been seen is in its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Queued,
    /// Popped by this very step.
    Popped,
    Settled,
}

/// A state that has been seen, by the entry that stands for it: the one just popped, or else the
/// cheapest so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub entry: Entry,
    pub phase: Phase,
    /// A cheaper arrival has made that entry worthless.
    pub stale: bool,
}

/// How far the search has got with a cell, or with a square of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Unseen,
    Queued,
    /// With the cost at which that happened.
    Settled(u32),
}

impl<'a> Moment<'a> {
    pub(super) fn new(recording: &'a Recording, step: usize) -> Self {
        Self { recording, step }
    }

    pub fn recording(self) -> &'a Recording {
        self.recording
    }

    pub fn step(self) -> usize {
        self.step
    }

    pub fn is_last(self) -> bool {
        self.step == self.recording.steps()
    }

    /// The moment one pop earlier.
    pub fn before(self) -> Self {
        Self { step: self.step.saturating_sub(1), ..self }
    }

    /// The entry that this step popped; none at step 0.
    pub fn popped(self) -> Option<Entry> {
        self.recording.popped(self.step)
    }

    pub fn outcome(self) -> Option<Outcome> {
        let cell = self.popped()?.cell;
        Some(match self.recording.tally.is_stale(self.step) {
            true => Outcome::Stale,
            false if cell == self.recording.map.target() => Outcome::Target,
            false => Outcome::Expanded,
        })
    }

    pub fn counters(self) -> Counters {
        self.recording.tally.at(self.step)
    }

    /// The entries that wait, in the order that they will pop.
    pub fn frontier(self) -> impl DoubleEndedIterator<Item = Entry> + 'a {
        self.recording.log.waiting(self.step)
    }

    /// How many of a deque's entries have the dearer of its two costs. They are the pushes to the
    /// back since the cheaper cost began to pop.
    pub fn dearer_entries(self) -> usize {
        let Some(front) = self.frontier().next() else { return 0 };
        let (layer_start, _) = self.recording.log.run(front.popped_at);
        let earlier = self.recording.tally.at(self.step.min(layer_start - 1));
        self.counters().back_pushes - earlier.back_pushes
    }

    /// The entries pushed into a cell so far, in pop order, less exact repeats.
    pub fn entries(self, cell: Cell) -> impl Iterator<Item = Entry> + 'a {
        let Recording { index, log, .. } = self.recording;
        let pushed = move |&number: &usize| log.place(number).1 as usize <= self.step;
        index.entries(cell).filter(pushed).map(|number| log.get(number))
    }

    /// What the algorithm's table holds for an arrival: by state or by cell, as it keeps costs.
    pub fn best(self, cell: Cell, heading: Option<Heading>) -> Option<u32> {
        let by_cell = !self.recording.algorithm.keeps_headings();
        let rivals = self.entries(cell).filter(|entry| by_cell || entry.heading == heading);
        rivals.map(|entry| entry.cost).min()
    }

    pub fn is_stale(self, entry: Entry) -> bool {
        self.best(entry.cell, entry.heading).is_some_and(|best| best < entry.cost)
    }

    /// The states of a cell that have been seen: one with no heading, then those of
    /// [`Heading::ALL`].
    pub fn states(self, cell: Cell) -> impl Iterator<Item = State> + 'a {
        let slot = |entry: Entry| entry.heading.map_or(0, |heading| heading as usize + 1);
        let mut cheapest: [Option<Entry>; 5] = [None; 5];
        for entry in self.entries(cell) {
            let kept = cheapest[slot(entry)].get_or_insert(entry);
            if entry.cost < kept.cost {
                *kept = entry;
            }
        }
        if self.step > 0 && self.recording.log.place(self.step).0 == cell {
            let popped = self.recording.log.get(self.step);
            cheapest[slot(popped)] = Some(popped);
        }
        cheapest.into_iter().flatten().map(move |entry| {
            let phase = match entry.popped_at.cmp(&self.step) {
                std::cmp::Ordering::Greater => Phase::Queued,
                std::cmp::Ordering::Equal => Phase::Popped,
                std::cmp::Ordering::Less => Phase::Settled,
            };
            State { entry, phase, stale: self.is_stale(entry) }
        })
    }

    /// The first entry of a cell to have been popped and not skipped as stale.
    pub fn settler(self, cell: Cell) -> Option<Entry> {
        let Recording { index, log, tally, .. } = self.recording;
        let mut popped = index.entries(cell).take_while(|&pop| pop <= self.step);
        popped.find(|&pop| !tally.is_stale(pop)).map(|pop| log.get(pop))
    }

    /// The furthest that any cell has got in the square of `2^level` cells a side that holds this
    /// one. Level 0 is the cell alone.
    #[inline]
    pub fn reach(self, level: u32, cell: Cell) -> Reach {
        let Recording { index, log, tally, .. } = self.recording;
        let firsts = index.firsts(level, cell);
        let mut first_pop = Some(firsts.pop as usize).filter(|&pop| pop <= self.step);
        if level == 0 && first_pop.is_some_and(|pop| tally.is_stale(pop)) {
            first_pop = self.settler(cell).map(|entry| entry.popped_at);
        }
        if let Some(pop) = first_pop {
            Reach::Settled(log.cost(pop))
        } else if firsts.push as usize <= self.step {
            Reach::Queued
        } else {
            Reach::Unseen
        }
    }

    /// The next step after this one that pops the cell.
    pub fn next_pop_of(self, cell: Cell) -> Option<usize> {
        let Recording { index, log, algorithm, .. } = self.recording;
        let mut later = self.step + 1..=self.recording.steps();
        if algorithm.push_rule() == mirrorbeam::PushRule::CheaperOrEqual {
            // The index leaves repeats out.
            return later.find(|&step| log.place(step).0 == cell);
        }
        index.entries(cell).find(|number| later.contains(number))
    }

    /// The beam so far, from the popped cell back to the source. Each cell is in line with the last.
    pub fn route(self) -> impl Iterator<Item = Cell> + 'a {
        self.recording.log.route(self.step)
    }

    /// The finished beam, at the last step.
    pub fn beam(self) -> Option<&'a Beam> {
        self.recording.beam().filter(|_| self.is_last())
    }
}
