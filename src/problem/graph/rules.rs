//! The least cost through a graph of the user's own: to one node or, with no target, to each.
//!
//! Its nodes have any names, and its weights decide which search is the simplest that is right.

use std::fmt;
use std::sync::Arc;

use crate::Algorithm::{Bfs, Dfs, Recursion, VisitOnPush, ZeroOne};
use crate::problem::common::*;

const FORMAT: Format = Format::Own { symbols: &[], read, write };
/// No judge sets it, so these are the limits that `check` goes by.
const JUDGE: Judge = Judge::new(1..=20_000, 2, 256);

pub const DEFINITION: Definition = Definition {
    topic: Topic::YourOwn,
    ends: Ends::OptionalTarget,
    has_goal: true,
    edges: EdgeRules { weights: Some((0, MAX_WEIGHT)), one_way: false, may_choose_ways: true },
    line_label: |puzzle, line| match puzzle.target() {
        Some(_) => String::new(),
        None => format!("{} ", puzzle.parts().network.name(line as Node)),
    },
    algorithms: FOR_WEIGHTS,
    wrong: &[Bfs, ZeroOne, VisitOnPush, Dfs, Recursion],
    maps: bundle!("maps/graph": "towns", "rail", "one-way-streets", "handshakes"),
    adapt_generated: name_and_weigh,
    ..edge_list::definition::<AnyGraph>("graph", NO_JUDGE, FORMAT, JUDGE, |parts| {
        let weights = Weights::of(parts.network.edges.iter().map(|edge| edge.weight));
        Arc::new(AnyGraph { lists: Adjacency::of(&parts.network), weights, parts })
    })
};

#[derive(Debug)]
struct AnyGraph {
    parts: Arc<Parts>,
    lists: Adjacency,
    weights: Weights,
}

impl Space for AnyGraph {
    const WEIGHTS: Weights = Weights::Any;

    fn weights(&self) -> Weights {
        self.weights
    }

    fn starts(&self) -> impl Iterator<Item = State> {
        self.parts.start().into_iter()
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        self.lists.each_edge(from, visit);
    }

    fn is_goal(&self, state: State) -> bool {
        self.parts.is_target(state)
    }

    fn answer(&self, found: &Findings) -> Answer {
        match self.parts.target {
            Some(_) => found.goal_cost.into(),
            None => edge_list::each_cost(self.lists.nodes(), found),
        }
    }
}

fn read(bytes: &[u8], _wall: Option<char>) -> Result<Parts, ReadError> {
    let graph = crate::map::read_any_graph(bytes)?;
    let mut parts = Parts::of_network(graph.network).starting_at(graph.source.unwrap_or(0));
    parts.target = graph.target.map(|node| parts.cell_of(node));
    Ok(parts)
}

/// Learners' programs read this, so its words come in a fixed order, and each list after its length.
fn write(parts: &Parts, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let Network { names, edges, pins, .. } = &parts.network;
    let name = |node: Node| names[node as usize].as_str();
    writeln!(out, "nodes: {}", names.len())?;
    names.iter().try_for_each(|name| writeln!(out, "{name}"))?;
    writeln!(out, "edges: {}", edges.len())?;
    for edge in edges {
        let arrow = if edge.is_one_way { "->" } else { "--" };
        writeln!(out, "{} {arrow} {} {}", name(edge.from), name(edge.to), edge.weight)?;
    }
    for (label, end) in [("from", parts.source), ("to", parts.target)] {
        writeln!(out, "{label}: {}", end.map_or("*", |cell| name(parts.node_at(cell))))?;
    }
    names
        .iter()
        .zip(pins)
        .try_for_each(|(name, pin)| writeln!(out, "pin: {name} {} {}", pin.x, pin.y))
}

/// The nodes are called a to z, then aa, ab and so on, and the weights are from 1 to 9.
fn name_and_weigh(parts: &mut Parts, dice: &mut Dice) {
    *parts = edge_list::generated(parts, dice);
    parts.network.names = (0..parts.network.nodes).map(letters).collect();
    parts.network.edges.iter_mut().for_each(|edge| edge.weight = dice.within(1..10) as u32);
}

fn letters(number: usize) -> String {
    let last = char::from(b'a' + (number % 26) as u8);
    if number < 26 { last.into() } else { format!("{}{last}", letters(number / 26 - 1)) }
}
