//! The part of a graph that is drawn: all of it, or one node with its neighbours.

use std::cmp::Reverse;

use mirrorbeam::map::{ListedEdge, Node, Pin};
use mirrorbeam::problem::Puzzle;

use super::{GraphScene, pins};

/// An excerpt draws this many of the edges between its centre and one neighbour.
const MOST_PARALLEL: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub nodes: Vec<(Node, Pin)>,
    /// Places in the network's list of edges. Both ends of each are among the nodes.
    pub edges: Vec<usize>,
    /// The node that an excerpt is about.
    pub centre: Option<Node>,
    /// How many of that node's edges had no room.
    pub left_out: usize,
}

impl Figure {
    /// There is none unless the puzzle is a graph that is small enough to lay out.
    pub fn whole(puzzle: &Puzzle) -> Option<Self> {
        let nodes = (0..).zip(pins(puzzle)?).collect();
        let edges = (0..puzzle.network()?.edges.len()).collect();
        Some(Self { nodes, edges, centre: None, left_out: 0 })
    }
}

/// Why a neighbour deserves a place in an excerpt. The best reason comes last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    LeadsIn,
    LeadsOut,
    Child,
    Parent,
}

/// All that touches one node. Ranking it takes time, so that is done once for several excerpts.
pub struct Neighbours {
    centre: Node,
    /// Each edge with its place in the network's list.
    touching: Vec<(usize, ListedEdge)>,
    /// The node at the other end of each, the most deserving first.
    ranked: Vec<(Node, Tie)>,
}

impl GraphScene<'_> {
    pub fn excerpt(&self, centre: Node, most_on_a_side: usize) -> Figure {
        self.neighbours(centre).excerpt(most_on_a_side)
    }

    pub fn neighbours(&self, centre: Node) -> Neighbours {
        let touching = Vec::from_iter(self.puzzle.edges_at(centre));
        let parent_of = |node| self.moment?.recording().parent(self.best_entry(node)?);
        let parent = parent_of(centre).map(|entry| entry.state.node);
        let mut neighbours = Vec::new();
        for (_, edge) in touching.iter().filter(|(_, edge)| edge.from != edge.to) {
            let other = if edge.from == centre { edge.to } else { edge.from };
            let tie = match edge.is_one_way && edge.to == centre {
                _ if parent == Some(other) => Tie::Parent,
                true => Tie::LeadsIn,
                _ if parent_of(other).is_some_and(|it| it.state.node == centre) => Tie::Child,
                _ => Tie::LeadsOut,
            };
            neighbours.push((other, tie));
        }
        neighbours.sort_by_key(|&(_, tie)| Reverse(tie));
        Neighbours { centre, touching, ranked: neighbours }
    }
}

impl Neighbours {
    /// The node between two columns of its neighbours. Its parent and the nodes that lead to it are
    /// on the left, and those that it leads to are on the right, as far as they fit.
    pub fn excerpt(&self, most_on_a_side: usize) -> Figure {
        let (centre, touching) = (self.centre, &self.touching);
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for &(node, tie) in &self.ranked {
            if left.len() == most_on_a_side && right.len() == most_on_a_side {
                break;
            }
            if left.contains(&node) || right.contains(&node) {
                continue;
            }
            if matches!(tie, Tie::LeadsOut | Tie::Child) && right.len() < most_on_a_side {
                right.push(node);
            } else if left.len() < most_on_a_side {
                left.push(node);
            }
        }
        let mut nodes = vec![(centre, Pin { x: Pin::SIDE / 2, y: Pin::SIDE / 2 })];
        nodes.extend(column(left, 0).chain(column(right, Pin::SIDE)));

        let between = |&(node, _): &(Node, Pin)| {
            let ends = [(centre, node), (node, centre)];
            let joining = touching.iter().filter(move |(_, it)| ends.contains(&(it.from, it.to)));
            // The lightest are those that a search can use.
            let mut places = Vec::from_iter(joining.map(|&(place, edge)| (edge.weight, place)));
            places.sort_unstable();
            places.into_iter().take(MOST_PARALLEL).map(|(_, place)| place)
        };
        let mut edges = Vec::from_iter(nodes.iter().flat_map(between));
        edges.sort_unstable();
        Figure { left_out: touching.len() - edges.len(), nodes, edges, centre: Some(centre) }
    }
}

/// Spreads nodes about the middle of a side, in the order of their numbers.
fn column(mut nodes: Vec<Node>, x: u16) -> impl Iterator<Item = (Node, Pin)> {
    nodes.sort_unstable();
    let (side, gaps) = (usize::from(Pin::SIDE), nodes.len().saturating_sub(1));
    let height = side.min(gaps * side / 2);
    let y = move |place: usize| (side - height) / 2 + place * height / gaps.max(1);
    nodes.into_iter().enumerate().map(move |(place, node)| (node, Pin { x, y: y(place) as u16 }))
}
