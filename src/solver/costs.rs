//! The cost of every state, with no steps to watch.

use std::collections::VecDeque;

use super::best::{CostTable, UNSEEN};
use super::space::Space;
use super::state::State;

/// The least cost of every state, in a space with no free moves.
pub fn costs<S: Space>(space: &S) -> CostTable {
    let mut costs = CostTable::new(space.grid(), S::LAYERS.count(), false);
    let mut queue: VecDeque<State> = space.starts().collect();
    queue.iter().for_each(|&start| costs[start] = space.start_cost());
    while let Some(state) = queue.pop_front() {
        let cost = costs[state];
        for way in space.ways() {
            let Ok(next) = space.neighbour(state, cost, way) else { continue };
            if costs[next] == UNSEEN {
                costs[next] = cost + 1;
                queue.push_back(next);
            }
        }
    }
    costs
}
