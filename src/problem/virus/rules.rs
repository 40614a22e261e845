//! How many computers a virus reaches from the first, given which pairs are connected.
//!
//! It is the BFS with no grid: a node's neighbours come from a list of edges. Any search that
//! reaches everything is right, since no cost is asked for.

use std::fmt;
use std::sync::Arc;

use crate::problem::common::*;

const FORMAT: Format = Format::Numbers { read, write };
const JUDGE: Judge = Judge::new(1..=100, 1, 128);

pub const DEFINITION: Definition = Definition {
    promise: |parts| edge_list::is_simple(parts),
    ends: Ends::FirstNode,
    asks: Asks::Count,
    algorithms: FOR_REACHING,
    wrong: &[],
    maps: bundle!("maps/virus": "office", "backwards-pairs", "unplugged"),
    ..edge_list::definition::<Virus>("virus", 2606, FORMAT, JUDGE, |parts| {
        Arc::new(Virus(Adjacency::of(&parts.network)))
    })
};

#[derive(Debug)]
struct Virus(Adjacency);

impl Space for Virus {
    fn starts(&self) -> impl Iterator<Item = State> {
        [State::at(0)].into_iter()
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        self.0.each_edge(from, visit);
    }

    /// The first computer is not counted.
    fn answer(&self, found: &Findings) -> Answer {
        Some(found.best.reached().count() as u32 - 1).into()
    }
}

/// The number of computers, the number of pairs, and then the pairs.
fn read(numbers: &mut Numbers<'_>) -> Result<Parts, ReadError> {
    let ([nodes], [edges]) = (numbers.line([1..=MAX_NODES])?, numbers.line([0..=MAX_EDGES])?);
    edge_list::read(numbers, [nodes, edges], EdgeRules::PAIRS)
}

fn write(parts: &Parts, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    writeln!(out, "{}\n{}", parts.network.nodes, parts.network.edges.len())?;
    edge_list::write(parts, EdgeRules::PAIRS, out)
}
