//! Where the nodes of a graph go. Each component is spread out by its distances, untangled on a
//! lattice, and packed beside the others.
//!
//! Only whole numbers, the four operations and square roots are used, so every platform agrees.

use std::cmp::Reverse;

use mirrorbeam::map::{Network, Node, Pin};
use mirrorbeam::problem::Puzzle;

use super::Recent;
use super::untangle::untangled;
use crate::words::text::width;

/// Nobody could read a drawing of a larger graph.
const MOST_NODES: usize = 64;
const MOST_EDGES: usize = 200;
/// The least distance between two nodes on the lattice. A node can stand halfway between two rows.
pub const SPACING: i32 = 2;
/// Names of this many columns need their nodes further apart, so fewer stand in a row.
const WIDE_NAME: usize = 4;
/// How many layouts are remembered.
const REMEMBERED: usize = 8;

/// A place on the lattice: across, and down.
pub type Dot = [i32; 2];

/// All that a layout depends on. Directions, weights, repeats and loops make no difference.
#[derive(Clone, PartialEq, Eq)]
struct Skeleton {
    nodes: usize,
    links: Vec<[usize; 2]>,
    start: usize,
    has_wide_names: bool,
}

/// A connected part of a graph. Its nodes are numbered in the order of a BFS from the first.
pub struct Component {
    /// The number that each has in the whole graph.
    pub members: Vec<usize>,
    pub links: Vec<[usize; 2]>,
    /// The fewest links between each two nodes.
    pub hops: Vec<Vec<u32>>,
}

/// The place of each node in a frame that is about half as wide again as it is high: the graph's
/// own pins, or else a layout. There is none for a graph that is too large to draw.
pub fn pins(puzzle: &Puzzle) -> Option<Vec<Pin>> {
    thread_local!(static RECENT: Recent<Skeleton, Vec<Pin>> = Recent::keeping(REMEMBERED));

    let network = puzzle.network()?;
    if network.nodes > MOST_NODES || network.edges.len() > MOST_EDGES {
        return None;
    }
    if network.pins.len() == network.nodes {
        return Some(network.pins.clone());
    }
    let start = puzzle.source().map_or(0, |cell| puzzle.parts().node_at(cell));
    let skeleton = Skeleton::of(network, start);
    Some(RECENT.with(|recent| recent.get_or_make(skeleton, Skeleton::lay_out)))
}

impl Skeleton {
    fn of(network: &Network, start: Node) -> Self {
        let edges = network.edges.iter().filter(|edge| edge.from != edge.to);
        let ends = edges.map(|edge| [edge.from.min(edge.to), edge.from.max(edge.to)]);
        let mut links = Vec::from_iter(ends.map(|ends| ends.map(|node| node as usize)));
        links.sort_unstable();
        links.dedup();
        let has_wide_names = network.names.iter().any(|name| width(name) >= WIDE_NAME);
        Self { nodes: network.nodes, links, start: start as usize, has_wide_names }
    }

    fn lay_out(&self) -> Vec<Pin> {
        let components = self.components();
        let share = |part: &Component| part.members.len() as f64 / self.nodes as f64;
        let shape = |part| untangled(part, self.lattice_for(part), share(part));
        let shapes = Vec::from_iter(components.iter().map(shape));
        let (corners, size) = packed(&Vec::from_iter(shapes.iter().map(|dots| extent(dots))));
        // A few nodes stay near the middle, and are not pulled apart to the edges.
        let width = size[0].max(size[1]).max(2 * SPACING);
        let frame = [width, size[1].max((2 * width + 1) / 3)];
        let mut pins = vec![Pin { x: 0, y: 0 }; self.nodes];
        for ((component, dots), corner) in components.iter().zip(shapes).zip(corners) {
            for (&node, dot) in component.members.iter().zip(dots) {
                let [x, y] = [0, 1].map(|axis| {
                    let halves = 2 * (corner[axis] + dot[axis]) + frame[axis] - size[axis];
                    (halves * i32::from(Pin::SIDE) / (2 * frame[axis])) as u16
                });
                pins[node] = Pin { x, y };
            }
        }
        pins
    }

    /// The last dot of a lattice with about twice the room that a component needs.
    fn lattice_for(&self, component: &Component) -> Dot {
        let nodes = component.members.len() as f64;
        let gaps = |share: f64| (share * nodes).sqrt().round() as i32;
        let across = if self.has_wide_names { gaps(1.1) } else { gaps(1.5) };
        [SPACING * across, SPACING * gaps(0.7)]
    }

    /// That of the start comes first, and lone nodes come last.
    fn components(&self) -> Vec<Component> {
        let mut neighbours = vec![Vec::new(); self.nodes];
        for &[one, other] in &self.links {
            neighbours[one].push(other);
            neighbours[other].push(one);
        }
        let mut components = Vec::<Component>::new();
        for first in [self.start].into_iter().chain(0..self.nodes) {
            if components.iter().any(|found| found.members.contains(&first)) {
                continue;
            }
            let (members, _) = bfs(&neighbours, first);
            let place = |node: usize| members.iter().position(|&member| member == node);
            let links =
                self.links.iter().filter_map(|&[one, other]| Some([place(one)?, place(other)?]));
            let hops_from = |&from: &usize| {
                let (_, hops) = bfs(&neighbours, from);
                members.iter().map(|&member| hops[member]).collect()
            };
            let (links, hops) = (links.collect(), members.iter().map(hops_from).collect());
            components.push(Component { members, links, hops });
        }
        components[1..].sort_by_key(|component| Reverse(component.members.len().min(2)));
        components
    }
}

/// The nodes that one reaches, in order, and how far away each node is.
fn bfs(neighbours: &[Vec<usize>], from: usize) -> (Vec<usize>, Vec<u32>) {
    let (mut order, mut hops) = (vec![from], vec![u32::MAX; neighbours.len()]);
    hops[from] = 0;
    let mut popped = 0;
    while let Some(&node) = order.get(popped) {
        popped += 1;
        for &next in &neighbours[node] {
            if hops[next] == u32::MAX {
                hops[next] = hops[node] + 1;
                order.push(next);
            }
        }
    }
    (order, hops)
}

/// The furthest right and the furthest down.
pub fn extent(dots: &[Dot]) -> Dot {
    [0, 1].map(|axis| dots.iter().map(|dot| dot[axis]).max().unwrap_or(0))
}

/// Puts boxes in centred rows, at the width that lets them be drawn largest. Gives the corner of each, and
/// the size of the whole.
fn packed(sizes: &[Dot]) -> (Vec<Dot>, Dot) {
    let in_rows = |width: i32| {
        let mut rows = vec![Vec::new()];
        for &size in sizes {
            match rows.last_mut() {
                Some(row) if row.is_empty() || row_size(row)[0] + SPACING + size[0] <= width => {
                    row.push(size)
                }
                _ => rows.push(vec![size]),
            }
        }
        let widest = rows.iter().map(|row| row_size(row)[0]).max().unwrap_or(0);
        let (mut corners, mut top) = (Vec::new(), 0);
        for row in rows {
            let [width, height] = row_size(&row);
            let mut left = (widest - width) / 2;
            for size in row {
                corners.push([left, top + (height - size[1]) / 2]);
                left += size[0] + SPACING;
            }
            top += height + SPACING;
        }
        (corners, [widest, top - SPACING])
    };
    let room = |&(_, [width, height]): &(_, Dot)| ((2 * width).max(3 * height), width * height);
    (0..=row_size(sizes)[0]).map(in_rows).min_by_key(room).unwrap_or_default()
}

fn row_size(boxes: &[Dot]) -> Dot {
    [boxes.iter().map(|size| size[0] + SPACING).sum::<i32>() - SPACING, extent(boxes)[1]]
}
