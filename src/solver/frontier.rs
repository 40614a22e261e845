//! The entries that wait to be popped. It notes each pop and push, so that the algorithms need not.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, VecDeque};

use super::{End, Entry, Outcome, Step};
use crate::map::{Cell, Heading};

const SPARE_ROOM: usize = 1 << 16;

/// A deque and a heap, of which an algorithm uses one.
#[derive(Debug)]
pub struct Frontier {
    deque: VecDeque<Entry>,
    heap: BinaryHeap<CheapestFirst>,
    /// The last pop, and the pushes since. Each step is written over the one before.
    step: Step,
}

impl Frontier {
    pub fn new(source: Cell) -> Self {
        let popped = Entry::new(source, None, 0, 0);
        let step = Step { number: 0, popped, outcome: Outcome::Expanded, pushes: Vec::new() };
        Self { deque: VecDeque::new(), heap: BinaryHeap::new(), step }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(Cell, Option<Heading>, u32)> {
        let entry = self.take()?;
        // A deque keeps the room of its widest layer, while the recording goes on growing.
        if self.deque.capacity() > 2 * self.deque.len() + SPARE_ROOM {
            self.deque.shrink_to(self.deque.len() + self.deque.len() / 2);
        }
        self.step.number += 1;
        self.step.popped = entry;
        self.step.pushes.clear();
        Some((entry.cell(), entry.heading(), entry.cost()))
    }

    /// Kept out of line, so that the compiler unrolls the loop over headings that calls it.
    #[inline(never)]
    pub fn push(&mut self, end: End, cell: Cell, heading: Option<Heading>, cost: u32) {
        let entry = Entry::new(cell, heading, cost, self.step.number);
        match end {
            End::Front => self.deque.push_front(entry),
            End::Back => self.deque.push_back(entry),
            End::Heap => self.heap.push(CheapestFirst(entry)),
        }
        self.step.pushes.push((entry, end));
    }

    /// The last pop and the pushes since, as a step.
    #[inline]
    pub fn close_step(&mut self, outcome: Outcome) -> &Step {
        self.step.outcome = outcome;
        &self.step
    }

    /// Removes the next entry without making a step of it.
    #[inline]
    pub fn take(&mut self) -> Option<Entry> {
        self.deque.pop_front().or_else(|| self.heap.pop().map(|top| top.0))
    }

    #[inline]
    pub fn pops(&self) -> usize {
        self.step.number()
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.deque.len() + self.heap.len()
    }
}

/// Equal costs pop in the order that they were pushed: by step, and within a step by heading.
#[derive(Debug, PartialEq, Eq)]
struct CheapestFirst(Entry);

impl Ord for CheapestFirst {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |entry: Entry| (entry.cost(), entry.pushed_at(), entry.heading());
        key(other.0).cmp(&key(self.0))
    }
}

impl PartialOrd for CheapestFirst {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
