//! The search that gives true answers. It makes no steps to watch, so it is compiled for each space
//! with the moves inlined.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::answer::Findings;
use super::cost_table::{CostTable, PAGE, UNSEEN};
use super::space::{Edge, Space, Weights};
use super::state::State;

/// Pops in order of cost, up to the first goal: a BFS, a 0-1 BFS or Dijkstra's, as the weights need.
pub fn search<S: Space>(space: &S) -> Findings {
    // Here a state is its place in one flat table of costs.
    let layers = S::LAYERS.highest() + 1;
    let number = |state: State| state.node * layers + state.layer;
    let mut best: Vec<u32> = Vec::new();
    let mut deque: VecDeque<u32> = VecDeque::new();
    let mut heap: BinaryHeap<Reverse<(u32, u32)>> = BinaryHeap::new();
    let mut found = Findings::new(CostTable::new(layers));

    let (mut starts, mut last_start): (Vec<State>, _) = (space.starts().collect(), 0);
    loop {
        let mut reached = starts.len();
        for start in starts {
            *slot(&mut best, number(start)) = space.start_cost();
            deque.push_back(number(start));
        }
        while let Some(popped) = deque.pop_front().or_else(|| pop_cheapest(&mut heap, &best)) {
            let state = State { node: popped / layers, layer: popped % layers };
            let cost = best[popped as usize];
            if space.is_goal(state) {
                return Findings { goal_cost: Some(cost), ..found };
            }
            space.for_each_move(
                state,
                cost,
                #[inline(always)]
                |tried| {
                    let Ok(Edge { next, weight }) = tried.edge else { return };
                    let (price, known) = (cost + weight, slot(&mut best, number(next)));
                    if price < *known {
                        reached += usize::from(*known == UNSEEN);
                        *known = price;
                        match (space.weights(), weight) {
                            (Weights::Any, _) => heap.push(Reverse((price, number(next)))),
                            (_, 0) => deque.push_front(number(next)),
                            _ => deque.push_back(number(next)),
                        }
                    }
                },
            );
        }
        if let Some(size) = found.component_sizes.last_mut() {
            *size = reached;
        }
        let is_reached =
            |state| best.get(number(state) as usize).is_some_and(|&cost| cost != UNSEEN);
        let Some(start) = space.next_start(last_start, &is_reached) else {
            return Findings { best: CostTable::from_flat(layers, &best), ..found };
        };
        found.component_sizes.push(0);
        (starts, last_start) = (vec![start], start.node);
    }
}

/// Skips the entries that a cheaper one has overtaken.
fn pop_cheapest(heap: &mut BinaryHeap<Reverse<(u32, u32)>>, best: &[u32]) -> Option<u32> {
    let mut entries = std::iter::from_fn(|| heap.pop());
    entries.find_map(|Reverse((cost, state))| (cost == best[state as usize]).then_some(state))
}

/// The table grows to hold whatever is reached.
#[inline(always)]
fn slot(best: &mut Vec<u32>, state: u32) -> &mut u32 {
    if state as usize >= best.len() {
        std::hint::cold_path();
        best.resize((state as usize + 1).next_multiple_of(PAGE), UNSEEN);
    }
    &mut best[state as usize]
}
