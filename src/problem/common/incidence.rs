//! Finds the edges that touch a node, without reading the whole list.

use crate::map::{ListedEdge, Network, Node};

/// For each node, the places of its edges in the network's list, whichever way they lead.
#[derive(Debug)]
pub struct Incidence {
    /// Where each node's places start, and then where the last node's end.
    starts: Vec<u32>,
    places: Vec<u32>,
}

impl Incidence {
    pub fn of(network: &Network) -> Self {
        let ends = |&ListedEdge { from, to, .. }: &ListedEdge| {
            [from as usize, to as usize].into_iter().take(1 + usize::from(to != from))
        };
        let mut starts = vec![0; network.nodes + 1];
        for edge in &network.edges {
            for node in ends(edge) {
                starts[node + 1] += 1;
            }
        }
        (0..network.nodes).for_each(|node| starts[node + 1] += starts[node]);

        let (mut places, mut next_free) = (vec![0; starts[network.nodes] as usize], starts.clone());
        for (place, edge) in (0..).zip(&network.edges) {
            for node in ends(edge) {
                places[next_free[node] as usize] = place;
                next_free[node] += 1;
            }
        }
        Self { starts, places }
    }

    /// A number that is no node's has none.
    pub fn places_at(&self, node: Node) -> &[u32] {
        match self.starts.get(node as usize..node as usize + 2) {
            Some(&[start, end]) => &self.places[start as usize..end as usize],
            _ => &[],
        }
    }
}
