//! The entries that wait. Its pops and pushes are noted as steps, so the algorithms need not note them.

use std::collections::{BTreeMap, VecDeque};
use std::iter;

use super::entry::Entry;
use super::rules::FrontierKind;
use super::state::{Numbering, PackedState, State};
use super::step::{End, Outcome, Step};

const MAX_SPARE_CAPACITY: usize = 1 << 16;

/// An entry's state, its cost and the number of the step that pushed it.
type Waiting = (PackedState, u32, u32);

/// An entry's place in a heap. The lowest total pops first, and of equal totals the one that is
/// estimated to be nearest the goal.
#[inline(always)]
fn rank(cost: u32, estimate: u32) -> u64 {
    u64::from(cost + estimate) << u32::BITS | u64::from(estimate)
}

#[derive(Clone, Debug)]
pub struct Frontier {
    numbering: Numbering,
    is_heap: bool,
    /// It pops at the front. A queue pushes only to the back, and a stack only to the front.
    deque: VecDeque<Waiting>,
    /// A heap is a queue for each [`rank`], so that equal ones pop in the order of their pushes.
    queues_by_rank: BTreeMap<u64, VecDeque<Waiting>>,
    len: usize,
    /// The last pop, and the pushes since. Each step is written over the one before.
    pub step: Step,
}

impl Frontier {
    pub fn new(kind: FrontierKind, numbering: Numbering) -> Self {
        // Step 0 pops nothing, and is never shown.
        let popped = Entry::new(numbering, State::at(0), 0, 0);
        let step = Step { number: 0, popped, outcome: Outcome::Expanded, pushes: Vec::new() };
        let (deque, queues_by_rank) = Default::default();
        Self { numbering, is_heap: kind == FrontierKind::Heap, deque, queues_by_rank, len: 0, step }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(State, u32)> {
        // A deque never shrinks by itself, and a growing recording needs the memory.
        if self.deque.capacity() > 2 * self.deque.len() + MAX_SPARE_CAPACITY {
            self.deque.shrink_to(self.deque.len() + self.deque.len() / 2);
        }
        let (packed, cost, pushed_at) =
            if self.is_heap { self.pop_cheapest()? } else { self.deque.pop_front()? };
        self.len -= 1;
        self.step.number += 1;
        self.step.popped = Entry { numbering: self.numbering, packed, cost, pushed_at };
        self.step.pushes.clear();
        Some((self.numbering.unpack(packed), cost))
    }

    fn pop_cheapest(&mut self) -> Option<Waiting> {
        let mut cheapest = self.queues_by_rank.first_entry()?;
        let popped = cheapest.get_mut().pop_front();
        if cheapest.get().is_empty() {
            cheapest.remove();
        }
        popped
    }

    #[inline(always)]
    pub fn push(&mut self, end: End, state: State, cost: u32) {
        let entry = Entry::new(self.numbering, state, cost, self.step.number);
        self.add(end, entry);
        self.step.pushes.push((entry, end));
    }

    /// Pushes onto a heap, to wait by its cost plus an estimate of what is still to pay.
    pub fn push_by_total(&mut self, state: State, cost: u32, estimate: u32) {
        let entry = Entry::new(self.numbering, state, cost, self.step.number);
        let queue = self.queues_by_rank.entry(rank(cost, estimate)).or_default();
        queue.push_back((entry.packed, cost, entry.pushed_at));
        self.len += 1;
        self.step.pushes.push((entry, End::Heap));
    }

    /// Adds an entry that no step is to list among its pushes, such as a start.
    #[inline(always)]
    pub fn add(&mut self, end: End, entry: Entry) {
        let waiting = (entry.packed, entry.cost, entry.pushed_at);
        match end {
            _ if self.is_heap => {
                self.queues_by_rank.entry(rank(entry.cost, 0)).or_default().push_back(waiting)
            }
            End::Front | End::Top => self.deque.push_front(waiting),
            End::Back | End::Heap => self.deque.push_back(waiting),
        }
        self.len += 1;
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// The entries, in the order that they would pop.
    pub fn into_entries(mut self) -> impl Iterator<Item = Entry> {
        iter::from_fn(move || {
            // Nothing more is pushed, so the deque can give its memory up as fast as it empties.
            if self.deque.capacity() > self.len + self.len / 16 + MAX_SPARE_CAPACITY {
                self.deque.shrink_to_fit();
            }
            self.pop().map(|_| self.step.popped)
        })
    }
}
