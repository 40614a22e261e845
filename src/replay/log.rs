//! Every entry of a search, in pop order, at 8 bytes each.

use std::iter;

use mirrorbeam::map::{Cell, Heading};

/// Entries are scanned for the frontier in blocks of this many.
const BLOCK: usize = 256;

/// An entry, with its whole life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub cell: Cell,
    pub heading: Option<Heading>,
    pub cost: u32,
    /// 0 for a start.
    pub pushed_at: usize,
    /// Past the last step if the search ended first. No two entries share it.
    pub popped_at: usize,
}

#[derive(Clone, Copy)]
struct Packed {
    /// The row, the column and the heading, in 12, 12 and 3 bits.
    state: u32,
    pushed_at: u32,
}

impl Packed {
    fn cell(self) -> Cell {
        Cell::new(self.state as usize >> 15, self.state as usize >> 3 & 0xfff)
    }
}

/// Entries are numbered from 1, by the step that pops them.
#[derive(Default)]
pub struct Log {
    entries: Vec<Packed>,
    /// Where each run of equal costs starts, and its cost.
    runs: Vec<(u32, u32)>,
    blocks: Vec<Block>,
}

struct Block {
    earliest_push: u32,
    /// How many runs start before it, which narrows the search for an entry's own.
    runs_before: u32,
}

impl Log {
    #[inline]
    pub fn push(&mut self, entry: mirrorbeam::Entry) {
        let (cell, pushed_at) = (entry.cell(), entry.pushed_at() as u32);
        let runs_before = self.runs.len() as u32;
        match self.blocks.get_mut(self.entries.len() / BLOCK) {
            Some(block) => block.earliest_push = pushed_at.min(block.earliest_push),
            None => self.blocks.push(Block { earliest_push: pushed_at, runs_before }),
        }
        let heading = entry.heading().map_or(4, |heading| heading as usize);
        let state = (cell.row() << 15 | cell.col() << 3 | heading) as u32;
        self.entries.push(Packed { state, pushed_at });
        if self.runs.last().is_none_or(|&(_, cost)| cost != entry.cost()) {
            self.runs.push((self.entries.len() as u32, entry.cost()));
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, number: usize) -> Entry {
        let packed = self.entries[number - 1];
        Entry {
            cell: packed.cell(),
            heading: Heading::ALL.get(packed.state as usize & 7).copied(),
            cost: self.cost(number),
            pushed_at: packed.pushed_at as usize,
            popped_at: number,
        }
    }

    pub fn cost(&self, number: usize) -> u32 {
        self.run(number).1
    }

    /// The first entry of the run of equal costs that this one is in, and that cost.
    pub fn run(&self, number: usize) -> (usize, u32) {
        let runs_before = |block: usize| {
            self.blocks.get(block).map_or(self.runs.len(), |block| block.runs_before as usize)
        };
        let block = (number - 1) / BLOCK;
        let nearby = &self.runs[runs_before(block)..runs_before(block + 1)];
        let after = runs_before(block) + nearby.partition_point(|run| run.0 as usize <= number);
        let (start, cost) = self.runs[after - 1];
        (start as usize, cost)
    }

    /// An entry's cell and the step that pushed it, without the search for its cost.
    #[inline]
    pub fn place(&self, number: usize) -> (Cell, u32) {
        let packed = self.entries[number - 1];
        (packed.cell(), packed.pushed_at)
    }

    /// An entry's number, its parent's, and so on back to a start.
    pub fn lineage(&self, number: usize) -> impl Iterator<Item = usize> {
        let real = |number: usize| (number > 0).then_some(number);
        iter::successors(real(number), move |&child| real(self.place(child).1 as usize))
    }

    /// The cells of that lineage.
    pub fn route(&self, number: usize) -> impl Iterator<Item = Cell> {
        self.lineage(number).map(|number| self.place(number).0)
    }

    /// The entries that wait after a step, in pop order.
    pub fn waiting(&self, step: usize) -> impl DoubleEndedIterator<Item = Entry> {
        (step / BLOCK..self.blocks.len())
            .filter(move |&block| self.blocks[block].earliest_push as usize <= step)
            .flat_map(move |block| (block * BLOCK).max(step)..self.len().min((block + 1) * BLOCK))
            .filter(move |&at| self.entries[at].pushed_at as usize <= step)
            .map(|at| self.get(at + 1))
    }
}
