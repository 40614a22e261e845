//! The least cost from one node to each node, along one-way edges with weights.
//!
//! The first arrival at a node need not be the cheapest, so it takes Dijkstra's heap.

use std::fmt;
use std::sync::Arc;

use crate::Algorithm::{Bfs, Dfs, Recursion, VisitOnPush};
use crate::problem::common::*;

const FORMAT: Format = Format::Numbers { read, write };
const JUDGE: Judge = Judge::new(1..=20_000, 1, 256);
const EDGES: EdgeRules =
    EdgeRules { weights: Some((1, 10)), one_way: true, may_choose_ways: false };

pub const DEFINITION: Definition = Definition {
    topic: Topic::Weights,
    promise: |parts| {
        let edges = &parts.network.edges;
        let is_light = |edge: &ListedEdge| (1..=10).contains(&edge.weight);
        edge_list::has_no_loop(parts)
            && (1..=300_000).contains(&edges.len())
            && edges.iter().all(is_light)
    },
    no_answer: "INF",
    edges: EDGES,
    asks: Asks::EachCost,
    algorithms: FOR_WEIGHTS,
    wrong: &[Bfs, VisitOnPush, Dfs, Recursion],
    maps: bundle!("maps/distances": "one-way", "second-thoughts", "twin-edges"),
    adapt_generated: weigh_and_point,
    ..edge_list::definition::<Distances>("distances", 1753, FORMAT, JUDGE, |parts| {
        Arc::new(Distances { lists: Adjacency::of(&parts.network), start: parts.start() })
    })
};

#[derive(Debug)]
struct Distances {
    lists: Adjacency,
    start: Option<State>,
}

impl Space for Distances {
    const WEIGHTS: Weights = Weights::Any;

    fn starts(&self) -> impl Iterator<Item = State> {
        self.start.into_iter()
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        self.lists.each_edge(from, visit);
    }

    fn answer(&self, found: &Findings) -> Answer {
        edge_list::each_cost(self.lists.nodes(), found)
    }
}

/// `V E`, the start, and then E lines of two nodes and a weight.
fn read(numbers: &mut Numbers<'_>) -> Result<Parts, ReadError> {
    let [nodes, edges] = numbers.line([1..=MAX_NODES, 0..=MAX_EDGES])?;
    let [start] = numbers.line([1..=nodes])?;
    Ok(edge_list::read(numbers, [nodes, edges], EDGES)?.starting_at(start as Node - 1))
}

fn write(parts: &Parts, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (nodes, edges) = (parts.network.nodes, parts.network.edges.len());
    writeln!(out, "{nodes} {edges}\n{}", edge_list::source_number(parts))?;
    edge_list::write(parts, EDGES, out)
}

/// Most edges point away from the first node, as all on the rim do, so that it reaches many others.
fn weigh_and_point(parts: &mut Parts, dice: &mut Dice) {
    let cells = parts.walls.clone();
    *parts = edge_list::generated(parts, dice);
    for edge in &mut parts.network.edges {
        let may_turn = !edge_list::is_on_rim(cells.cell(edge.from), cells.cell(edge.to));
        let (from, to) = if dice.below(5) == 0 && may_turn {
            (edge.to, edge.from)
        } else {
            (edge.from, edge.to)
        };
        *edge = ListedEdge { from, to, weight: dice.within(1..11) as u32, is_one_way: true };
    }
}
