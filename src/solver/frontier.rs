//! The entries that wait to be popped.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::entry::Entry;
use super::rules::FrontierKind;
use super::state::State;
use super::step::End;

const MAX_SPARE_CAPACITY: usize = 1 << 16;
/// The heap orders this many pushes of one step. Only starts are more, and they sort by state.
const TURNS: u32 = 4;

#[derive(Debug)]
pub enum Frontier {
    /// It pops at the front. A queue pushes only to the back, and a stack only to the front.
    Deque(VecDeque<Entry>),
    /// A cost, then a turn that says which was pushed first, then a state.
    Heap(BinaryHeap<Reverse<(u32, u32, State)>>),
}

impl Frontier {
    pub fn new(kind: FrontierKind) -> Self {
        match kind {
            FrontierKind::Heap => Self::Heap(BinaryHeap::new()),
            _ => Self::Deque(VecDeque::new()),
        }
    }

    /// `earlier` is how many entries the same step has pushed before this one.
    #[inline(always)]
    pub fn push(&mut self, end: End, entry: Entry, earlier: usize) {
        match self {
            Self::Deque(deque) if end == End::Back => deque.push_back(entry),
            Self::Deque(deque) => deque.push_front(entry),
            Self::Heap(heap) => {
                let turn = entry.pushed_at() as u32 * TURNS + (earlier as u32).min(TURNS - 1);
                heap.push(Reverse((entry.cost(), turn, entry.state())));
            }
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry> {
        match self {
            Self::Deque(deque) => {
                // A deque never shrinks by itself, and a growing recording needs the memory.
                if deque.capacity() > 2 * deque.len() + MAX_SPARE_CAPACITY {
                    deque.shrink_to(deque.len() + deque.len() / 2);
                }
                deque.pop_front()
            }
            Self::Heap(heap) => {
                let Reverse((cost, turn, state)) = heap.pop()?;
                Some(Entry::new(state, cost, turn / TURNS))
            }
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        match self {
            Self::Deque(deque) => deque.len(),
            Self::Heap(heap) => heap.len(),
        }
    }
}
