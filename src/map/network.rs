//! The nodes and edges of a graph, as its input lists them.

use std::borrow::Cow;
use std::ops::Range;

use super::cell::Node;
use super::name::node_name;

/// The most nodes that a graph can have.
pub const MAX_NODES: usize = 100_000;
/// The most edges.
pub const MAX_EDGES: usize = 500_000;
/// The highest weight of one edge.
pub const MAX_WEIGHT: u32 = 1_000_000;
/// The most that a route may be able to cost, since costs have 32 bits.
pub const MAX_ROUTE_COST: u64 = 4_000_000_000;

/// Nodes are numbered from 0. An edge may be repeated, or join a node to itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Network {
    /// How many nodes there are.
    pub nodes: usize,
    /// The name of each node. With none, they are called 1, 2, 3 and so on, as a judge calls them.
    pub names: Vec<String>,
    /// In the order of the input, which is the order in which a search tries them.
    pub edges: Vec<ListedEdge>,
    /// Where the user has put each node. With none, the nodes are laid out when they are drawn.
    pub pins: Vec<Pin>,
}

/// A place in the drawing of a graph, from 0 to [`Pin::SIDE`] along each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pin {
    /// From the left.
    pub x: u16,
    /// From the top.
    pub y: u16,
}

impl Pin {
    /// The right edge of the drawing, and its bottom.
    pub const SIDE: u16 = 1000;

    /// The pin at this place, unless that is outside the drawing.
    pub fn within_drawing(x: usize, y: usize) -> Option<Self> {
        (x.max(y) <= Self::SIDE.into()).then_some(Self { x: x as u16, y: y as u16 })
    }
}

/// One line of an edge list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ListedEdge {
    /// The node that is written first.
    pub from: Node,
    /// The other.
    pub to: Node,
    /// It is 1 where none is written.
    pub weight: u32,
    /// Whether it leads only from the first to the second.
    pub is_one_way: bool,
}

impl ListedEdge {
    /// An edge of weight 1 that leads both ways.
    pub fn between(from: Node, to: Node) -> Self {
        Self { from, to, weight: 1, is_one_way: false }
    }

    /// Each way that it leads, as the node that it leaves and the node that it enters.
    #[inline]
    pub fn directions(self) -> impl Iterator<Item = (Node, Node)> {
        let leads_back = !self.is_one_way && self.from != self.to;
        [(self.from, self.to), (self.to, self.from)].into_iter().take(1 + usize::from(leads_back))
    }
}

impl Network {
    /// Nodes that are called by their numbers.
    pub fn numbered(nodes: usize, edges: Vec<ListedEdge>) -> Self {
        Self { nodes, edges, ..Self::default() }
    }

    /// What the input calls a node.
    pub fn name(&self, node: Node) -> Cow<'_, str> {
        self.names.get(node as usize).map_or_else(|| (node + 1).to_string().into(), Cow::from)
    }

    /// The node that is called this, in any spelling that is [kept](node_name) the same.
    pub fn node_called(&self, name: &str) -> Option<Node> {
        let name = node_name(name)?;
        (0..self.nodes as Node).find(|&node| self.name(node) == name)
    }

    /// Removes these nodes with their names, pins and edges. The later nodes move down to fill the gap.
    pub fn remove_nodes(&mut self, removed: Range<usize>) {
        self.nodes -= removed.len();
        if !self.names.is_empty() {
            self.names.drain(removed.clone());
        }
        if !self.pins.is_empty() {
            self.pins.drain(removed.clone());
        }
        let is_kept = |node: Node| !removed.contains(&(node as usize));
        self.edges.retain(|edge| is_kept(edge.from) && is_kept(edge.to));
        let ends = self.edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]);
        for end in ends.filter(|end| **end as usize >= removed.end) {
            *end -= removed.len() as Node;
        }
    }

    /// No route that passes each node once costs more than this: it leaves each by one edge at most.
    pub fn highest_route_cost(&self) -> u64 {
        let mut heaviest = vec![0; self.nodes];
        for edge in &self.edges {
            for (from, _) in edge.directions() {
                heaviest[from as usize] = edge.weight.max(heaviest[from as usize]);
            }
        }
        heaviest.into_iter().map(u64::from).sum()
    }
}
