//! Changes to a graph, each of which makes a whole new one.

use std::collections::HashSet;
use std::mem;

use mirrorbeam::problem::{EdgeRules, ListedEdge, Network, Node, Pin, Puzzle, PuzzleError};

use super::history::{Endpoint, ends_of};

/// An edge is known by its place in the network's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GraphEdit {
    /// Adds the last node. Its pin counts only if the others have theirs.
    AddNode(Pin),
    /// Removes its edges too, and each later node takes the number before its own.
    RemoveNode(Node),
    Rename(Node, String),
    Move(Node, Pin),
    SetEnd(Endpoint, Option<Node>),
    /// Adds the last edge, of weight 1.
    Join(Node, Node),
    RemoveEdge(usize),
    Weigh(usize, u32),
    /// Makes an edge lead to one of its ends, then from it, and then both ways if it can.
    Turn(usize, Node),
}

impl GraphEdit {
    /// The changed graph keeps this layout, so that no node jumps. One that is no different gains none.
    pub fn made_in(self, puzzle: &Puzzle, layout: Option<Vec<Pin>>) -> Result<Puzzle, PuzzleError> {
        let mut parts = puzzle.parts().clone();
        parts.network.pins = layout.unwrap_or(parts.network.pins);
        let (before, rules) = (parts.clone(), puzzle.problem().edges);
        let mut ends = ends_of(puzzle).map(|end| end.map(|cell| parts.node_at(cell)));
        let network = &mut parts.network;
        match self {
            Self::AddNode(pin) => add_node(network, pin),
            Self::RemoveNode(node) => {
                remove_node(network, node);
                ends = ends.map(|end| renumbered(end?, node));
                ends[Endpoint::Source as usize].get_or_insert(0);
            }
            Self::Rename(node, name) => network.names[node as usize] = name,
            Self::Move(node, pin) => network.pins[node as usize] = pin,
            Self::SetEnd(end, node) => ends[end as usize] = node,
            Self::Join(from, to) => {
                let is_one_way = are_new_edges_one_way(network, rules);
                network.edges.push(ListedEdge { is_one_way, ..ListedEdge::between(from, to) });
            }
            Self::RemoveEdge(place) => _ = network.edges.remove(place),
            Self::Weigh(place, weight) => network.edges[place].weight = weight,
            Self::Turn(place, end) => turn(&mut network.edges[place], end, rules),
        }
        [parts.source, parts.target] = ends.map(|end| end.map(|node| parts.cell_of(node)));
        if parts == before { Ok(puzzle.clone()) } else { puzzle.with_parts(parts) }
    }
}

fn add_node(network: &mut Network, pin: Pin) {
    network.nodes += 1;
    if !network.pins.is_empty() {
        network.pins.push(pin);
    }
    if !network.names.is_empty() {
        network.names.push(fresh_name(&network.names));
    }
}

fn remove_node(network: &mut Network, node: Node) {
    network.nodes -= 1;
    if !network.pins.is_empty() {
        network.pins.remove(node as usize);
    }
    if !network.names.is_empty() {
        network.names.remove(node as usize);
    }
    let kept = |edge: &ListedEdge| {
        let (from, to) = (renumbered(edge.from, node)?, renumbered(edge.to, node)?);
        Some(ListedEdge { from, to, ..*edge })
    };
    network.edges = network.edges.iter().filter_map(kept).collect();
}

/// A node's number once a node has been removed, unless it is that node.
fn renumbered(node: Node, removed: Node) -> Option<Node> {
    (node != removed).then(|| node - Node::from(node > removed))
}

/// Where each edge may choose, a new one is one-way if all the others are.
fn are_new_edges_one_way(network: &Network, rules: EdgeRules) -> bool {
    if rules.may_choose_ways && !network.edges.is_empty() {
        network.edges.iter().all(|edge| edge.is_one_way)
    } else {
        rules.one_way
    }
}

fn turn(edge: &mut ListedEdge, end: Node, rules: EdgeRules) {
    let is_one_way = !(rules.may_choose_ways && edge.is_one_way && edge.from == end);
    if edge.is_one_way || edge.to != end {
        mem::swap(&mut edge.from, &mut edge.to);
    }
    edge.is_one_way = is_one_way;
}

/// The first unused name of the same kind as the last: a number, a capital or a small letter.
fn fresh_name(names: &[String]) -> String {
    let letters = match names.last().and_then(|name| name.chars().next()) {
        Some('0'..='9') => None,
        Some('A'..='Z') => Some('A'..='Z'),
        _ => Some('a'..='z'),
    };
    let numbers = (1_usize..).map(|number| number.to_string());
    let mut candidates = letters.into_iter().flatten().map(String::from).chain(numbers);
    let taken: HashSet<&String> = names.iter().collect();
    candidates.find(|name| !taken.contains(name)).expect("the numbers never run out")
}
