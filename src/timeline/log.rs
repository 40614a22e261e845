//! Every entry of a search, in pop order, at 8 bytes each.

use std::iter;
use std::ops::Range;

use mirrorbeam::Entry;
use mirrorbeam::map::{Cell, Heading};
use mirrorbeam::problem::{Numbering, PackedState, Puzzle, State};

use super::calls::Calls;

/// Entries are scanned for the frontier in blocks of this many.
const BLOCK: usize = 256;

/// An entry, with the steps that push and pop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordedEntry {
    pub state: State,
    /// The state's cell and heading.
    pub cell: Cell,
    pub heading: Option<Heading>,
    pub cost: u32,
    /// 0 for a start, or the step that pops it if the search started again there.
    pub pushed_at: usize,
    /// Past the last step if the search ended first. No two entries share it.
    pub popped_at: usize,
}

impl RecordedEntry {
    pub fn new(entry: Entry, popped_at: usize) -> Self {
        let (state, cell, heading) = (entry.state(), entry.cell(), entry.heading());
        Self { state, cell, heading, cost: entry.cost(), pushed_at: entry.pushed_at(), popped_at }
    }

    #[inline]
    pub fn entry(self, puzzle: &Puzzle) -> Entry {
        Entry::new(puzzle.numbering(), self.state, self.cost, self.pushed_at as u32)
    }

    /// The step that popped its parent. A start has none.
    pub fn parent_step(self) -> Option<usize> {
        parent_step(self.pushed_at, self.popped_at)
    }
}

#[inline]
fn parent_step(pushed_at: usize, popped_at: usize) -> Option<usize> {
    (1..popped_at).contains(&pushed_at).then_some(pushed_at)
}

#[derive(Clone, Copy)]
struct Packed {
    state: PackedState,
    pushed_at: u32,
}

/// Entries are numbered from 1, by the step that pops them.
pub struct Log {
    numbering: Numbering,
    entries: Vec<Packed>,
    /// Where each run of equal costs starts, and its cost.
    runs: Vec<(u32, u32)>,
    blocks: Vec<Block>,
    /// Only a recursion has them, once all of its entries are here.
    pub calls: Option<Calls>,
}

struct Block {
    earliest_push: u32,
    /// How many runs start before it, which narrows the search for an entry's own.
    runs_before: u32,
}

impl Log {
    pub fn new(numbering: Numbering) -> Self {
        Self { numbering, entries: Vec::new(), runs: Vec::new(), blocks: Vec::new(), calls: None }
    }

    #[inline]
    pub fn push(&mut self, entry: Entry) {
        let (state, pushed_at) = (entry.packed_state(), entry.pushed_at() as u32);
        let runs_before = self.runs.len() as u32;
        match self.blocks.get_mut(self.entries.len() / BLOCK) {
            Some(block) => block.earliest_push = pushed_at.min(block.earliest_push),
            None => self.blocks.push(Block { earliest_push: pushed_at, runs_before }),
        }
        self.entries.push(Packed { state, pushed_at });
        if self.runs.last().is_none_or(|&(_, cost)| cost != entry.cost()) {
            self.runs.push((self.entries.len() as u32, entry.cost()));
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    pub fn get(&self, number: usize) -> RecordedEntry {
        RecordedEntry::new(self.entry(number), number)
    }

    #[inline]
    pub fn entry(&self, number: usize) -> Entry {
        let Packed { state, pushed_at } = self.entries[number - 1];
        Entry::new(self.numbering, self.numbering.unpack(state), self.cost(number), pushed_at)
    }

    #[inline]
    pub fn cost(&self, number: usize) -> u32 {
        self.runs[self.run_holding(number)].1
    }

    /// The numbers of the unbroken run of entries that cost the same as this one.
    pub fn run(&self, number: usize) -> Range<usize> {
        let place = self.run_holding(number);
        let end = self.runs.get(place + 1).map_or(self.len() + 1, |next| next.0 as usize);
        self.runs[place].0 as usize..end
    }

    /// The numbers of the entries that cost more than any before them.
    pub fn cost_starts(&self) -> Vec<usize> {
        let mut rising = self.runs.clone();
        rising.dedup_by(|(_, cost), (_, highest)| cost <= highest);
        rising.into_iter().map(|(first, _)| first as usize).collect()
    }

    /// Whether an entry costs less than the one before it, other than where the search starts again.
    pub fn has_cost_fallen(&self) -> bool {
        self.runs.iter().zip(self.runs.iter().skip(1)).any(|(&(_, before), &(first, cost))| {
            cost < before && self.pushed_at(first as usize) != first as usize
        })
    }

    /// The place in `runs` of the run that holds an entry.
    #[inline]
    fn run_holding(&self, number: usize) -> usize {
        let runs_before = |block: usize| {
            self.blocks.get(block).map_or(self.runs.len(), |block| block.runs_before as usize)
        };
        let block = (number - 1) / BLOCK;
        let nearby = &self.runs[runs_before(block)..runs_before(block + 1)];
        runs_before(block) + nearby.partition_point(|run| run.0 as usize <= number) - 1
    }

    /// An entry's cell and the step that pushed it, without the search for its cost.
    #[inline]
    pub fn place(&self, number: usize) -> (Cell, u32) {
        let packed = self.entries[number - 1];
        (self.numbering.cell(self.numbering.unpack(packed.state)), packed.pushed_at)
    }

    #[inline]
    pub fn pushed_at(&self, number: usize) -> usize {
        self.entries[number - 1].pushed_at as usize
    }

    #[inline]
    pub fn packed_state(&self, number: usize) -> PackedState {
        self.entries[number - 1].state
    }

    /// The step that popped an entry's parent. A start has none.
    #[inline]
    pub fn parent(&self, number: usize) -> Option<usize> {
        let first = self.calls.as_ref().map_or(number, |calls| calls.beginning(number));
        parent_step(self.pushed_at(first), first)
    }

    /// The last step that pops an entry. Only a call is popped more than once.
    #[inline]
    pub fn last_pop(&self, number: usize) -> usize {
        self.calls.as_ref().map_or(number, |calls| calls.end(number))
    }

    /// An entry's number, its parent's, and so on back to a start.
    pub fn lineage(&self, number: usize) -> impl Iterator<Item = usize> {
        iter::successors((number > 0).then_some(number), |&child| self.parent(child))
    }

    /// Those of these entries that were pushed by a step, in pop order.
    pub fn pushed_by(
        &self,
        step: usize,
        numbers: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = RecordedEntry> + use<'_> {
        let (start, end) = (numbers.start - 1, numbers.end - 1);
        (start / BLOCK..end.div_ceil(BLOCK))
            .filter(move |&block| self.blocks[block].earliest_push as usize <= step)
            .flat_map(move |block| (block * BLOCK).max(start)..end.min((block + 1) * BLOCK))
            .filter(move |&at| self.entries[at].pushed_at as usize <= step)
            .map(|at| self.get(at + 1))
    }
}
