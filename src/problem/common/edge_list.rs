//! What the problems on a graph share: their facts, a judge's lines of edges, and generated graphs.

use std::fmt;
use std::sync::Arc;

use super::{Board, Definition, EdgeRules, Ends, Format, Judge, Outline, Parts};
use super::{RouteStyle, TileKind, Topic};
use crate::map::{Cell, Dice, Grid, ListedEdge, MAX_NODES, MAX_WEIGHT, Network, Node};
use crate::map::{Numbers, ReadError};
use crate::solver::{Answer, AnySpace, Findings, Space, State, UNSEEN};

/// The usual facts: edges of weight 1 that lead both ways, and a search from one node with no goal.
pub const fn definition<S: Space>(
    name: &'static str,
    number: u32,
    format: Format,
    judge: Judge,
    space: fn(Arc<Parts>) -> Arc<dyn AnySpace>,
) -> Definition {
    Definition {
        topic: Topic::EdgeLists,
        board: Board { outline: Outline::Graph, route: RouteStyle::Hops },
        tiles: &[TileKind::FLOOR],
        ends: Ends::Source,
        ways: &[],
        has_goal: false,
        scattered_walls: Some(30),
        adapt_generated: |parts, dice| *parts = generated(parts, dice),
        ..Definition::of::<S>(name, number, format, judge, space)
    }
}

/// Reads a line for each edge, whose nodes are numbered from 1.
pub fn read(
    numbers: &mut Numbers<'_>,
    [nodes, edges]: [usize; 2],
    rules: EdgeRules,
) -> Result<Parts, ReadError> {
    let mut listed = Vec::with_capacity(edges);
    for _ in 0..edges {
        let [from, to, weight] = if rules.weights.is_some() {
            numbers.line([1..=nodes, 1..=nodes, 0..=MAX_WEIGHT as usize])?
        } else {
            numbers.line([1..=nodes, 1..=nodes]).map(|[from, to]| [from, to, 1])?
        };
        let edge = ListedEdge::between(from as Node - 1, to as Node - 1);
        listed.push(ListedEdge { weight: weight as u32, is_one_way: rules.one_way, ..edge });
    }
    Ok(Parts::of_network(Network::numbered(nodes, listed)))
}

pub fn write(parts: &Parts, rules: EdgeRules, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    parts.network.edges.iter().try_for_each(|edge| match rules.weights {
        Some(_) => writeln!(out, "{} {} {}", edge.from + 1, edge.to + 1, edge.weight),
        None => writeln!(out, "{} {}", edge.from + 1, edge.to + 1),
    })
}

/// The source, as a judge numbers it.
pub fn source_number(parts: &Parts) -> Node {
    parts.start().map_or(1, |start| start.node + 1)
}

/// Whether no edge joins a node to itself.
pub fn has_no_loop(parts: &Parts) -> bool {
    parts.network.edges.iter().all(|edge| edge.from != edge.to)
}

/// Whether no two edges join the same two nodes either.
pub fn is_simple(parts: &Parts) -> bool {
    let edges = parts.network.edges.iter();
    let mut pairs =
        Vec::from_iter(edges.map(|edge| (edge.from.min(edge.to), edge.from.max(edge.to))));
    pairs.sort_unstable();
    has_no_loop(parts) && pairs.array_windows().all(|[one, next]| one != next)
}

/// A line for each node, with its cost if it was reached.
pub fn each_cost(nodes: usize, found: &Findings) -> Answer {
    let cost = |node| Some(found.best[State::at(node)]).filter(|&cost| cost != UNSEEN);
    Answer((0..nodes as Node).map(|node| vec![cost(node)]).collect())
}

/// A node for each generated cell, and edges only between cells that touch, so that it can be drawn
/// with no crossing. A cell that is a wall loses most of its edges, and any other keeps most.
pub fn scattered(cells: &Parts, dice: &mut Dice) -> Parts {
    lattice(&cells.walls, dice, |_, _| false)
}

/// The same, but with every edge [on the rim](is_on_rim), so that the first node is never shut in.
pub fn generated(cells: &Parts, dice: &mut Dice) -> Parts {
    lattice(&cells.walls, dice, is_on_rim)
}

/// Whether two cells are both in the top row, or both in the left column.
pub fn is_on_rim(one: Cell, other: Cell) -> bool {
    one.row() + other.row() == 0 || one.col() + other.col() == 0
}

fn lattice(grid: &Grid, dice: &mut Dice, is_always_kept: fn(Cell, Cell) -> bool) -> Parts {
    let nodes = (grid.width() * grid.height()).min(MAX_NODES);
    let mut edges = Vec::new();
    for cell in grid.cells().take(nodes) {
        let (right, below) = (cell.shifted(0, 1), cell.shifted(1, 0));
        let diagonal = *dice.pick(&[(cell, cell.shifted(1, 1)), (right, below)]);
        for ((one, other), percent) in [((cell, right), 90), ((cell, below), 90), (diagonal, 40)] {
            let is_node = |end: Cell| grid.contains(end) && (grid.node(end) as usize) < nodes;
            let percent =
                if grid.is_wall(one) || grid.is_wall(other) { percent / 3 } else { percent };
            if is_node(one)
                && is_node(other)
                && (dice.below(100) < percent || is_always_kept(one, other))
            {
                edges.push(ListedEdge::between(grid.node(one), grid.node(other)));
            }
        }
    }
    Parts::of_network(Network::numbered(nodes, edges))
}
