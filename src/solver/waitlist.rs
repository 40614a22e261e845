//! Keeps what waits to be popped, each item with its cost.

use std::collections::{BTreeMap, VecDeque};

use super::rules::FrontierKind;
use super::step::End;

const MAX_SPARE_CAPACITY: usize = 1 << 16;

#[derive(Clone, Debug)]
pub enum Waitlist<T> {
    /// It pops at the front. A queue pushes only to the back, and a stack only to the front.
    Deque(VecDeque<(T, u32)>),
    /// It pops as a heap does, and keeps equal costs in the order that they were pushed.
    ByCost(BTreeMap<u32, VecDeque<T>>),
}

impl<T> Waitlist<T> {
    #[inline]
    pub fn new(kind: FrontierKind) -> Self {
        match kind {
            FrontierKind::Heap => Self::ByCost(BTreeMap::new()),
            _ => Self::Deque(VecDeque::new()),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, end: End, item: T, cost: u32) {
        match self {
            Self::Deque(deque) if end == End::Back => deque.push_back((item, cost)),
            Self::Deque(deque) => deque.push_front((item, cost)),
            Self::ByCost(queues) => queues.entry(cost).or_default().push_back(item),
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(T, u32)> {
        match self {
            Self::Deque(deque) => deque.pop_front(),
            Self::ByCost(queues) => {
                let mut cheapest = queues.first_entry()?;
                let popped = (cheapest.get_mut().pop_front()?, *cheapest.key());
                if cheapest.get().is_empty() {
                    cheapest.remove();
                }
                Some(popped)
            }
        }
    }

    /// A deque never shrinks by itself, and a growing recording needs the memory.
    #[inline]
    pub fn free_spare_memory(&mut self) {
        if let Self::Deque(deque) = self
            && deque.capacity() > 2 * deque.len() + MAX_SPARE_CAPACITY
        {
            deque.shrink_to(deque.len() + deque.len() / 2);
        }
    }
}
