//! Changes to a graph, each of which gives its inverse.

use std::collections::HashSet;
use std::mem;

use mirrorbeam::problem::{EdgeRules, ListedEdge, Network, Node, Parts, Pin, Puzzle, PuzzleError};

use super::history::Endpoint;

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
    // The rest are the inverses of those.
    RestoreNode(Box<RemovedNode>),
    InsertEdge(usize, ListedEdge),
    SetEdge(usize, ListedEdge),
}

/// All that was lost with a node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RemovedNode {
    node: Node,
    name: Option<String>,
    pin: Option<Pin>,
    /// Each with the place that it had in the list, in that order.
    edges: Vec<(usize, ListedEdge)>,
    /// The source and the target as they were.
    ends: [Option<Node>; 2],
}

pub struct EditedGraph {
    pub(super) puzzle: Puzzle,
    /// There is none if the graph has also gained its pins. Only a small graph does.
    pub(super) inverse: Option<GraphEdit>,
}

impl GraphEdit {
    /// The nodes are pinned to this layout, so that none jumps. An edit that changes nothing pins nothing.
    pub fn made_in(
        self,
        puzzle: &Puzzle,
        layout: Option<Vec<Pin>>,
    ) -> Result<EditedGraph, PuzzleError> {
        let mut parts = puzzle.parts().clone();
        let new_pins = layout.filter(|layout| *layout != parts.network.pins);
        let gains_pins = new_pins.is_some();
        parts.network.pins = new_pins.unwrap_or(parts.network.pins);
        let inverse = self.clone().apply(&mut parts, puzzle.problem().edges);
        let changes_nothing = match inverse {
            Self::SetEdge(place, old) => parts.network.edges[place] == old,
            _ => inverse == self,
        };
        let puzzle = if changes_nothing { puzzle.clone() } else { puzzle.with_parts(parts)? };
        Ok(EditedGraph { puzzle, inverse: (!gains_pins).then_some(inverse) })
    }

    /// Makes the edit, and gives the one that takes it back.
    pub(super) fn apply(self, parts: &mut Parts, rules: EdgeRules) -> Self {
        let mut ends = [parts.source, parts.target].map(|end| end.map(|cell| parts.node_at(cell)));
        let network = &mut parts.network;
        let mut set_edge = |place: usize, edge: &dyn Fn(ListedEdge) -> ListedEdge| {
            let old = network.edges[place];
            network.edges[place] = edge(old);
            Self::SetEdge(place, old)
        };
        let inverse = match self {
            Self::Weigh(place, weight) => set_edge(place, &|old| ListedEdge { weight, ..old }),
            Self::Turn(place, end) => set_edge(place, &|old| turned(old, end, rules)),
            Self::SetEdge(place, edge) => set_edge(place, &|_| edge),
            Self::Join(from, to) => {
                let is_one_way = are_new_edges_one_way(network, rules);
                network.edges.push(ListedEdge { is_one_way, ..ListedEdge::between(from, to) });
                Self::RemoveEdge(network.edges.len() - 1)
            }
            Self::RemoveEdge(place) => Self::InsertEdge(place, network.edges.remove(place)),
            Self::InsertEdge(place, edge) => {
                network.edges.insert(place, edge);
                Self::RemoveEdge(place)
            }
            Self::AddNode(pin) => {
                add_node(network, pin);
                Self::RemoveNode(network.nodes as Node - 1)
            }
            Self::RemoveNode(node) => {
                let removed = remove_node(network, node, ends);
                ends = ends.map(|end| renumbered(end?, node));
                ends[Endpoint::Source as usize].get_or_insert(0);
                Self::RestoreNode(Box::new(removed))
            }
            Self::RestoreNode(removed) => {
                let node = removed.node;
                ends = removed.ends;
                restore_node(network, *removed);
                Self::RemoveNode(node)
            }
            Self::Rename(node, name) => {
                Self::Rename(node, mem::replace(&mut network.names[node as usize], name))
            }
            Self::Move(node, pin) => {
                Self::Move(node, mem::replace(&mut network.pins[node as usize], pin))
            }
            Self::SetEnd(end, node) => {
                Self::SetEnd(end, mem::replace(&mut ends[end as usize], node))
            }
        };
        [parts.source, parts.target] = ends.map(|end| end.map(|node| parts.cell_of(node)));
        inverse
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

fn remove_node(network: &mut Network, node: Node, ends: [Option<Node>; 2]) -> RemovedNode {
    let place = node as usize;
    let (name, pin) = (network.names.get(place).cloned(), network.pins.get(place).copied());
    let listed = network.edges.iter().copied().enumerate();
    let edges = listed.filter(|(_, edge)| edge.from == node || edge.to == node).collect();
    network.remove_nodes(place..place + 1);
    RemovedNode { node, name, pin, edges, ends }
}

fn restore_node(network: &mut Network, RemovedNode { node, name, pin, edges, .. }: RemovedNode) {
    network.nodes += 1;
    name.into_iter().for_each(|name| network.names.insert(node as usize, name));
    pin.into_iter().for_each(|pin| network.pins.insert(node as usize, pin));
    let as_before = |other: Node| other + Node::from(other >= node);
    let mut kept = mem::take(&mut network.edges).into_iter().map(|edge| ListedEdge {
        from: as_before(edge.from),
        to: as_before(edge.to),
        ..edge
    });
    for (place, edge) in edges {
        network.edges.extend(kept.by_ref().take(place - network.edges.len()));
        network.edges.push(edge);
    }
    network.edges.extend(kept);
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

fn turned(edge: ListedEdge, end: Node, rules: EdgeRules) -> ListedEdge {
    let other = if edge.from == end { edge.to } else { edge.from };
    let inward = ListedEdge { from: other, to: end, is_one_way: true, ..edge };
    let outward = ListedEdge { from: end, to: other, ..inward };
    match (edge.is_one_way, edge.from == end) {
        (false, _) => inward,
        (true, false) => outward,
        (true, true) if rules.may_choose_ways => ListedEdge { is_one_way: false, ..inward },
        (true, true) => inward,
    }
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
