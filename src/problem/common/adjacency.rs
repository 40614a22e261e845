//! The adjacency lists of a graph: for each node, the edges that leave it.

use std::fmt;
use std::ops::Range;

use crate::map::{Network, Node, Way};
use crate::solver::{Edge, Move, State};

/// All the lists, laid end to end.
pub struct Adjacency {
    /// Where each node's list starts, and then where the last one ends.
    starts: Vec<u32>,
    /// The node that each edge enters, and its weight.
    edges: Vec<(Node, u32)>,
}

impl Adjacency {
    /// Each list is in the order of the input.
    pub fn of(network: &Network) -> Self {
        let mut starts = vec![0; network.nodes + 1];
        for edge in &network.edges {
            for (from, _) in edge.directions() {
                starts[from as usize + 1] += 1;
            }
        }
        (0..network.nodes).for_each(|node| starts[node + 1] += starts[node]);

        let (mut edges, mut next_free) =
            (vec![(0, 0); starts[network.nodes] as usize], starts.clone());
        for edge in &network.edges {
            for (from, to) in edge.directions() {
                edges[next_free[from as usize] as usize] = (to, edge.weight);
                next_free[from as usize] += 1;
            }
        }
        Self { starts, edges }
    }

    /// The same lists, each with its lowest node first.
    pub fn sorted(mut self) -> Self {
        for node in 0..self.nodes() as Node {
            let list = self.list_of(node);
            self.edges[list].sort_unstable();
        }
        self
    }

    pub fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    fn list_of(&self, node: Node) -> Range<usize> {
        self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize
    }

    /// The nodes that a node's edges enter.
    pub fn neighbours(&self, node: Node) -> impl DoubleEndedIterator<Item = Node> {
        self.edges[self.list_of(node)].iter().map(|&(to, _)| to)
    }

    /// Visits a move along each edge that leaves a state.
    #[inline(always)]
    pub fn each_edge(&self, from: State, mut visit: impl FnMut(Move)) {
        for (place, &(to, weight)) in (0..).zip(&self.edges[self.list_of(from.node)]) {
            let edge = Ok(Edge { next: State::at(to), weight });
            visit(Move { way: Way::along_edge(place, to), edge });
        }
    }
}

/// The lists only repeat the input.
impl fmt::Debug for Adjacency {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Adjacency").finish_non_exhaustive()
    }
}
