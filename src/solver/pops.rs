//! What can be read from the entries that a search has popped: routes, their costs and the order of
//! visits. An entry's parent is the one popped by the step that pushed it.

use std::{iter, mem};

use super::{CostTable, Edge, Entry, Graph, UNSEEN};
use crate::map::Node;

#[derive(Clone, Copy)]
pub struct Pops<'a> {
    pub steps: usize,
    /// The entry that a step popped.
    pub popped_at: &'a dyn Fn(usize) -> Entry,
}

impl Pops<'_> {
    /// A search that starts again pushes its new start in the very step that pops it.
    fn parent(self, entry: Entry) -> Option<Entry> {
        let pusher = (entry.pushed_at() > 0).then(|| (self.popped_at)(entry.pushed_at()));
        pusher.filter(|&pusher| pusher != entry)
    }

    /// An entry's ancestors from a start on, and then the entry itself.
    pub fn route_to(self, last: Entry) -> Vec<Entry> {
        let mut route = Vec::from_iter(iter::successors(Some(last), |&entry| self.parent(entry)));
        // Recursion pushes a call again each time that it makes another.
        route.dedup_by_key(|entry| entry.state());
        route.reverse();
        route
    }

    /// The first entry of each node, in the order of their pops.
    fn first_of_each_node(self) -> impl Iterator<Item = Entry> {
        let mut is_visited = Vec::new();
        (1..=self.steps).map(self.popped_at).filter(move |entry| {
            let node = entry.state().node as usize;
            is_visited.resize(is_visited.len().max(node + 1), false);
            !mem::replace(&mut is_visited[node], true)
        })
    }

    /// The nodes, in the order that they were first popped.
    pub fn visits(self) -> Vec<Node> {
        self.first_of_each_node().map(|entry| entry.state().node).collect()
    }

    /// What the problem charges for the route to each node, where a node has one state. As in
    /// [`Graph::cost_of`], a node is reached by the first edge to it from its parent.
    pub fn route_costs(self, graph: &mut Graph<'_>) -> CostTable {
        let (mut parents, mut costs) = (CostTable::new(1), CostTable::new(1));
        for entry in self.first_of_each_node() {
            match self.parent(entry) {
                Some(parent) => parents[entry.state()] = parent.state().node,
                None => costs[entry.state()] = graph.space.start_cost(),
            }
        }
        for from in self.first_of_each_node().map(Entry::state) {
            let cost = costs[from];
            for Edge { next, weight } in graph.edges(from, cost) {
                if parents[next] == from.node && costs[next] == UNSEEN {
                    costs[next] = cost + weight;
                }
            }
        }
        costs
    }
}
