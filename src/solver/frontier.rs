//! The entries that wait. Its pops and pushes are noted as steps, so the algorithms need not note them.

use std::iter;

use super::entry::Entry;
use super::rules::FrontierKind;
use super::state::{Numbering, PackedState, State};
use super::step::{End, Outcome, Step};
use super::waitlist::Waitlist;

#[derive(Clone, Debug)]
pub struct Frontier {
    numbering: Numbering,
    /// Each state with the number of the step that pushed it.
    waiting: Waitlist<(PackedState, u32)>,
    len: usize,
    /// The last pop, and the pushes since. Each step is written over the one before.
    pub step: Step,
}

impl Frontier {
    pub fn new(kind: FrontierKind, numbering: Numbering) -> Self {
        // Step 0 pops nothing, and is never shown.
        let popped = Entry::new(numbering, State::at(0), 0, 0);
        let step = Step { number: 0, popped, outcome: Outcome::Expanded, pushes: Vec::new() };
        Self { numbering, waiting: Waitlist::new(kind), len: 0, step }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(State, u32)> {
        self.waiting.free_spare_memory();
        let ((packed, pushed_at), cost) = self.waiting.pop()?;
        self.len -= 1;
        self.step.number += 1;
        self.step.popped = Entry { numbering: self.numbering, packed, cost, pushed_at };
        self.step.pushes.clear();
        Some((self.numbering.unpack(packed), cost))
    }

    #[inline(always)]
    pub fn push(&mut self, end: End, state: State, cost: u32) {
        let entry = Entry::new(self.numbering, state, cost, self.step.number);
        self.add(end, entry);
        self.step.pushes.push((entry, end));
    }

    /// Adds an entry that no step is to list among its pushes, such as a start.
    #[inline(always)]
    pub fn add(&mut self, end: End, entry: Entry) {
        self.waiting.push(end, (entry.packed, entry.pushed_at), entry.cost);
        self.len += 1;
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The entries, in the order that they would pop.
    pub fn into_entries(mut self) -> impl Iterator<Item = Entry> {
        iter::from_fn(move || self.pop().map(|_| self.step.popped))
    }
}
