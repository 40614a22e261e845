//! A space as the algorithms see it: only its goal, and the edges out of a state.

use super::{AnySpace, Edge, Layers, State};
use crate::map::Node;

#[derive(Debug)]
pub struct Graph<'a> {
    pub space: &'a dyn AnySpace,
    pub layers: Layers,
    /// Those that were last asked for. The one list serves every step.
    edges: Vec<Edge>,
    /// For the search by rays: whether a ray has crossed a node along its row, and along its column.
    pub crossed: Vec<[bool; 2]>,
}

impl<'a> Graph<'a> {
    pub fn new(space: &'a dyn AnySpace) -> Self {
        Self { space, layers: space.layers(), edges: Vec::new(), crossed: Vec::new() }
    }

    #[inline]
    pub fn is_goal(&self, state: State) -> bool {
        self.space.is_goal(state)
    }

    /// The edges out of a state that was reached at this cost, in the order to try them.
    #[inline]
    pub fn edges(&mut self, from: State, cost: u32) -> impl Iterator<Item = Edge> {
        self.space.fill_edges(from, cost, &mut self.edges);
        self.edges.iter().copied()
    }

    /// Where those edges lead, for a search that ignores weights.
    #[inline]
    pub fn neighbours(&mut self, from: State, cost: u32) -> impl Iterator<Item = State> {
        let layers = self.layers;
        self.edges(from, cost).map(move |edge| without_heading(layers, edge.next))
    }

    /// What the problem charges for a route through these nodes, each reached by the first edge to it.
    pub fn cost_of(&mut self, route: &[Node]) -> u32 {
        let mut cost = self.space.start_cost();
        let start = self.space.starts().find(|start| Some(&start.node) == route.first());
        let Some(mut state) = start else { return cost };
        for &node in &route[1..] {
            let onward = self.edges(state, cost).find(|edge| edge.next.node == node);
            let Some(Edge { next, weight }) = onward else { break };
            (state, cost) = (next, cost + weight);
        }
        cost
    }
}

/// A heading only decides weights, so a search that ignores them forgets it.
#[inline]
pub fn without_heading(layers: Layers, state: State) -> State {
    if layers.are_headings { layers.plain(state.node) } else { state }
}
