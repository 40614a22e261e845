//! The frontiers that learners use. Each pops equal costs in an order of its own.

use std::collections::VecDeque;

use mirrorbeam::map::Cell;

/// What a frontier holds. It is ordered like the tuple that learners push.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Queued {
    pub cost: usize,
    pub cell: Cell,
    /// The place of its heading in the order that they are tried.
    pub rank: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontier {
    Queue,
    Deque,
    /// Equal costs pop in the order that they were pushed, as in our own heap.
    FairHeap,
    /// Whole entries are compared, as tuples are in Python and C++.
    TupleHeap,
    /// Only costs are compared, and ties fall as in Java's `PriorityQueue`.
    JavaHeap,
}

impl Frontier {
    pub const ALL: [Self; 5] =
        [Self::Queue, Self::Deque, Self::FairHeap, Self::TupleHeap, Self::JavaHeap];

    pub fn push(self, waiting: &mut VecDeque<Queued>, entry: Queued, turns: bool) {
        let at = match self {
            Self::Deque if !turns => 0,
            Self::Queue | Self::Deque | Self::JavaHeap => waiting.len(),
            Self::FairHeap => waiting.partition_point(|other| other.cost <= entry.cost),
            Self::TupleHeap => waiting.partition_point(|other| *other <= entry),
        };
        waiting.insert(at, entry);
        if self == Self::JavaHeap {
            sift_up(waiting, at);
        }
    }

    pub fn pop(self, waiting: &mut VecDeque<Queued>) -> Option<Queued> {
        if self != Self::JavaHeap {
            return waiting.pop_front();
        }
        let cheapest = waiting.swap_remove_back(0);
        sift_down(waiting);
        cheapest
    }
}

fn sift_up(heap: &mut VecDeque<Queued>, mut at: usize) {
    while at > 0 && heap[at].cost < heap[(at - 1) / 2].cost {
        heap.swap(at, (at - 1) / 2);
        at = (at - 1) / 2;
    }
}

fn sift_down(heap: &mut VecDeque<Queued>) {
    let mut at = 0;
    loop {
        let children = 2 * at + 1..heap.len().min(2 * at + 3);
        match children.min_by_key(|&child| heap[child].cost) {
            Some(child) if heap[child].cost < heap[at].cost => {
                heap.swap(at, child);
                at = child;
            }
            _ => return,
        }
    }
}
