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

/// A line holds an edge, a node with none, or `from: NAME` or `to: NAME`.
fn read(bytes: &[u8]) -> Result<Parts, ReadError> {
    let (mut network, mut ends) = (Network::default(), [None; 2]);
    for line in String::from_utf8_lossy(bytes).lines() {
        let mut words: Vec<&str> = line.split_whitespace().collect();
        let is_one_way = words.get(1) == Some(&"->");
        words.retain(|&word| word != "->");
        let mut node = |name: &str| {
            network.node_called(name).unwrap_or_else(|| {
                network.names.push(name.to_owned());
                network.nodes += 1;
                network.nodes as Node - 1
            })
        };
        let (from, to, weight) = match words[..] {
            ["from:", name] => {
                ends[0] = Some(node(name));
                continue;
            }
            ["to:", name] => {
                ends[1] = Some(node(name));
                continue;
            }
            [name] => {
                node(name);
                continue;
            }
            [from, to] => (node(from), node(to), Some(1)),
            [from, to, weight] => (node(from), node(to), weight.parse().ok()),
            _ => continue,
        };
        let weight = weight.ok_or(crate::map::Cause::NoMap)?;
        network.edges.push(ListedEdge { from, to, weight, is_one_way });
    }
    if network.edges.is_empty() || network.names.iter().all(|name| name.parse::<u32>().is_ok()) {
        return Err(crate::map::Cause::NoMap.into());
    }
    let mut parts = Parts::of_network(network).starting_at(ends[0].unwrap_or(0));
    parts.target = ends[1].map(|node| parts.cell_of(node));
    Ok(parts)
}

fn write(parts: &Parts, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let network = &parts.network;
    (0..network.nodes as Node).try_for_each(|node| writeln!(out, "{}", network.name(node)))?;
    for edge in &network.edges {
        let arrow = if edge.is_one_way { " -> " } else { " " };
        writeln!(
            out,
            "{}{arrow}{} {}",
            network.name(edge.from),
            network.name(edge.to),
            edge.weight
        )?;
    }
    for (word, end) in [("from", parts.source), ("to", parts.target)] {
        end.iter()
            .try_for_each(|&end| writeln!(out, "{word}: {}", network.name(parts.node_at(end))))?;
    }
    Ok(())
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
