//! The number of components of a graph.
//!
//! An outer loop goes through the nodes, and starts a search from each that no search has reached.

use std::fmt;
use std::sync::Arc;

use crate::problem::common::*;

const FORMAT: Format = Format::Numbers { read, write };
const JUDGE: Judge = Judge::new(1..=1000, 3, 512);

pub const DEFINITION: Definition = Definition {
    topic: Topic::Regions,
    promise: |parts| edge_list::is_simple(parts),
    ends: Ends::Neither,
    finds_components: true,
    asks: Asks::Count,
    algorithms: FOR_REACHING,
    wrong: &[],
    maps: bundle!("maps/groups": "friends", "loners", "triangles"),
    scattered_walls: Some(60),
    adapt_generated: |parts, dice| *parts = edge_list::scattered(parts, dice),
    ..edge_list::definition::<Groups>("groups", 11724, FORMAT, JUDGE, |parts| {
        Arc::new(Groups(Adjacency::of(&parts.network)))
    })
};

#[derive(Debug)]
struct Groups(Adjacency);

impl Space for Groups {
    /// The outer loop finds every start, the first one too.
    fn starts(&self) -> impl Iterator<Item = State> {
        std::iter::empty()
    }

    fn next_start(&self, from: Node, is_reached: &dyn Fn(State) -> bool) -> Option<State> {
        (from..self.0.nodes() as Node).map(State::at).find(|&state| !is_reached(state))
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        self.0.each_edge(from, visit);
    }

    fn answer(&self, found: &Findings) -> Answer {
        Some(found.component_sizes.len() as u32).into()
    }
}

/// `N M`, and then M pairs.
fn read(numbers: &mut Numbers<'_>) -> Result<Parts, ReadError> {
    let counts = numbers.line([1..=MAX_NODES, 0..=MAX_EDGES])?;
    edge_list::read(numbers, counts, EdgeRules::PAIRS)
}

fn write(parts: &Parts, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    writeln!(out, "{} {}", parts.network.nodes, parts.network.edges.len())?;
    edge_list::write(parts, EdgeRules::PAIRS, out)
}
