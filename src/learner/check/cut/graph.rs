//! The ways to make a graph smaller.

use std::cmp::Reverse;
use std::iter;
use std::ops::Range;

use mirrorbeam::problem::check::legal;
use mirrorbeam::problem::{ListedEdge, Network, Node, Parts, Puzzle};

use super::{Cut, SMALL_INPUT, pieces};

/// The number of nodes and edges together, and then the sum of the weights.
pub fn size(network: &Network) -> (usize, usize) {
    let weights = network.edges.iter().map(|edge| edge.weight as usize);
    (network.nodes + network.edges.len(), weights.sum())
}

/// These drop nodes or edges, merge the two ends of an edge, or lower weights.
pub fn cuts(network: &Network) -> Vec<Cut> {
    let (nodes, edges) = (network.nodes, network.edges.len());
    // Each comes with the share of the nodes or of the edges that it drops, in millionths.
    let mut drops: Vec<(u64, Cut)> = Vec::new();
    let share = |piece: &Range<usize>, all: usize| piece.len() as u64 * 1_000_000 / all as u64;
    for piece in pieces(nodes).filter(|piece| piece.len() < nodes) {
        drops.push((
            share(&piece, nodes),
            Box::new(move |graph| without_nodes(graph, graph.parts().clone(), &piece)),
        ));
    }
    for piece in pieces(edges) {
        drops.push((
            share(&piece, edges),
            Box::new(move |graph| without_edges(graph, piece.clone())),
        ));
    }
    drops.sort_by_key(|&(share, _)| Reverse(share));

    let mut cuts = Vec::from_iter(drops.into_iter().map(|(_, cut)| cut));
    let singles = 0..if edges <= SMALL_INPUT { edges } else { 0 };
    for place in singles.clone() {
        cuts.push(Box::new(move |graph| contracted(graph, place)));
    }
    let lowerings: [fn(u32) -> u32; 3] = [|_| 1, |weight| weight / 2, |weight| weight - 1];
    for piece in iter::once(0..edges).chain(singles.map(|place| place..place + 1)) {
        for lower in lowerings {
            let piece = piece.clone();
            cuts.push(Box::new(move |graph| lightened(graph, piece.clone(), lower)));
        }
    }
    cuts
}

fn without_edges(graph: &Puzzle, dropped: Range<usize>) -> Option<Puzzle> {
    let mut parts = graph.parts().clone();
    parts.network.edges.drain(dropped);
    legal(graph.problem(), parts)
}

/// Drops nodes from a copy of the graph's parts, and numbers the later ones afresh. An end on a
/// dropped node moves to the next that is kept.
fn without_nodes(graph: &Puzzle, mut parts: Parts, dropped: &Range<usize>) -> Option<Puzzle> {
    parts.network.remove_nodes(dropped.clone());
    let last = parts.network.nodes - 1;
    let renumbered = |node: Node| super::shifted(node as usize, dropped, last) as Node;
    let moved = |end| graph.parts().cell_of(renumbered(graph.parts().node_at(end)));
    (parts.source, parts.target) = (parts.source.map(moved), parts.target.map(moved));
    legal(graph.problem(), parts)
}

/// The higher end of an edge hands its other edges to the lower, and is dropped. That shortens a
/// path without breaking it.
fn contracted(graph: &Puzzle, place: usize) -> Option<Puzzle> {
    let mut parts = graph.parts().clone();
    let ListedEdge { from, to, .. } = parts.network.edges[place];
    let (kept, dropped) = (from != to).then_some((from.min(to), from.max(to)))?;
    let merged = |node| if node == dropped { kept } else { node };
    parts.network.edges.retain_mut(|edge| {
        (edge.from, edge.to) = (merged(edge.from), merged(edge.to));
        edge.from != edge.to
    });
    let moved = |end| graph.parts().cell_of(merged(graph.parts().node_at(end)));
    (parts.source, parts.target) = (parts.source.map(moved), parts.target.map(moved));
    without_nodes(graph, parts, &(dropped as usize..dropped as usize + 1))
}

/// Lowers each weight above 1 among these edges, if there is one.
fn lightened(graph: &Puzzle, edges: Range<usize>, lower: fn(u32) -> u32) -> Option<Puzzle> {
    let mut parts = graph.parts().clone();
    let heavy = parts.network.edges[edges].iter_mut().filter(|edge| edge.weight > 1);
    heavy.for_each(|edge| edge.weight = lower(edge.weight));
    (parts != *graph.parts()).then(|| legal(graph.problem(), parts))?
}
