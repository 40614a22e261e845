//! The entries that wait to be popped. It notes each pop and push, so that the algorithms need not.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, VecDeque};
use std::mem;

use super::step::Pushes;
use super::{End, Entry, Outcome, Step};
use crate::map::{Cell, Heading};

const SPARE_ROOM: usize = 1 << 16;

/// A deque and a heap, of which an algorithm uses one.
#[derive(Debug, Default)]
pub struct Frontier {
    deque: VecDeque<Entry>,
    heap: BinaryHeap<CheapestFirst>,
    pops: u32,
    popped: Option<Entry>,
    pushes: Pushes,
}

impl Frontier {
    #[inline]
    pub fn pop(&mut self) -> Option<(Cell, Option<Heading>, u32)> {
        let entry = self.take()?;
        // A deque keeps the room of its widest layer, while the recording goes on growing.
        if self.deque.capacity() > 2 * self.deque.len() + SPARE_ROOM {
            self.deque.shrink_to(self.deque.len() + self.deque.len() / 2);
        }
        self.pops += 1;
        self.popped = Some(entry);
        Some((entry.cell(), entry.heading(), entry.cost()))
    }

    #[inline(always)]
    pub fn push(&mut self, end: End, cell: Cell, heading: Option<Heading>, cost: u32) {
        let entry = Entry::new(cell, heading, cost, self.pops);
        match end {
            End::Front => self.deque.push_front(entry),
            End::Back => self.deque.push_back(entry),
            End::Heap => self.heap.push(CheapestFirst(entry)),
        }
        if self.pops > 0 {
            self.pushes.push((entry, end));
        }
    }

    /// The last pop and the pushes since, as a step.
    #[inline]
    pub fn close_step(&mut self, outcome: Outcome) -> Option<Step> {
        let (popped, pushes) = (self.popped.take()?, mem::take(&mut self.pushes));
        Some(Step { number: self.pops, popped, outcome, pushes })
    }

    /// Removes the next entry without making a step of it.
    #[inline]
    pub fn take(&mut self) -> Option<Entry> {
        self.deque.pop_front().or_else(|| self.heap.pop().map(|top| top.0))
    }

    pub fn pops(&self) -> usize {
        self.pops as usize
    }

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
