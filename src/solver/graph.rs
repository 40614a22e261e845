//! A space as the algorithms see it: only its goal, and the edges out of a state.

use std::vec;

use super::{AnySpace, Edge, Layers, State};
use crate::map::Node;

/// A call with no more neighbours than this looks through them all again each time that it goes on.
const FEW_NEIGHBOURS: usize = 16;

#[derive(Debug)]
pub struct Graph<'a> {
    pub space: &'a dyn AnySpace,
    pub layers: Layers,
    /// Those that were last asked for. The one list serves every step.
    edges: Vec<Edge>,
    /// For the search by rays: whether a ray has crossed a node along its row, and along its column.
    pub crossed: Vec<[bool; 2]>,
    /// For recursion: each call with many neighbours that has not returned, and those that it has
    /// yet to try. The innermost is the last.
    long_loops: Vec<(State, vec::IntoIter<State>)>,
}

impl<'a> Graph<'a> {
    pub fn new(space: &'a dyn AnySpace) -> Self {
        let (edges, crossed, long_loops) = Default::default();
        Self { space, layers: space.layers(), edges, crossed, long_loops }
    }

    #[inline]
    pub fn is_goal(&self, state: State) -> bool {
        self.space.is_goal(state)
    }

    /// The edges out of a state that was reached at this cost, in the order to try them.
    #[inline]
    pub fn edges(&mut self, from: State, cost: u32) -> impl ExactSizeIterator<Item = Edge> {
        self.space.fill_edges(from, cost, &mut self.edges);
        self.edges.iter().copied()
    }

    /// Where those edges lead, for a search that ignores weights.
    #[inline]
    pub fn neighbours(&mut self, from: State, cost: u32) -> impl ExactSizeIterator<Item = State> {
        let layers = self.layers;
        self.edges(from, cost).map(move |edge| without_heading(layers, edge.next))
    }

    /// Goes on with a call's loop over its neighbours, as far as one that is new. Each that it has
    /// passed before must no longer be new.
    pub fn next_neighbour(
        &mut self,
        from: State,
        cost: u32,
        is_new: impl Fn(State) -> bool,
    ) -> Option<State> {
        let mut untried = match self.long_loops.pop_if(|(call, _)| *call == from) {
            Some((_, untried)) => untried,
            None => {
                let neighbours = self.neighbours(from, cost);
                if neighbours.len() <= FEW_NEIGHBOURS {
                    return neighbours.into_iter().find(|&next| is_new(next));
                }
                Vec::from_iter(neighbours).into_iter()
            }
        };
        let next = untried.find(|&next| is_new(next))?;
        self.long_loops.push((from, untried));
        Some(next)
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
