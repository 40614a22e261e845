//! The order in which a depth-first search visits the nodes of a graph, and then a breadth-first one.
//!
//! Both try the lowest neighbour first, and the depth-first order is that of recursion.

use std::collections::VecDeque;
use std::sync::Arc;
use std::{fmt, mem};

use crate::problem::common::*;

const FORMAT: Format = Format::Numbers { read, write };
const JUDGE: Judge = Judge::new(1..=1000, 2, 128);

pub const DEFINITION: Definition = Definition {
    promise: |parts| {
        edge_list::has_no_loop(parts) && (1..=10_000).contains(&parts.network.edges.len())
    },
    algorithms: FOR_REACHING,
    maps: bundle!("maps/order": "branches", "shortcut-edge", "two-islands"),
    ..edge_list::definition::<Order>("order", 1260, FORMAT, JUDGE, |parts| {
        Arc::new(Order { lists: Adjacency::of(&parts.network).sorted(), start: parts.start() })
    })
};

#[derive(Debug)]
struct Order {
    lists: Adjacency,
    start: Option<State>,
}

impl Space for Order {
    fn starts(&self) -> impl Iterator<Item = State> {
        self.start.into_iter()
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        self.lists.each_edge(from, visit);
    }

    fn answer(&self, _found: &Findings) -> Answer {
        Answer(vec![self.visits(true), self.visits(false)])
    }
}

impl Order {
    fn visits(&self, is_depth_first: bool) -> Vec<Option<u32>> {
        let mut waiting = VecDeque::from_iter(self.start.map(|start| start.node));
        let (mut is_visited, mut order) = (vec![false; self.lists.nodes()], Vec::new());
        while let Some(node) = waiting.pop_front() {
            if !mem::replace(&mut is_visited[node as usize], true) {
                order.push(Some(node + 1));
                match is_depth_first {
                    true => {
                        self.lists.neighbours(node).rev().for_each(|next| waiting.push_front(next))
                    }
                    false => waiting.extend(self.lists.neighbours(node)),
                }
            }
        }
        order
    }
}

/// `N M V`, where V is the start, and then M pairs.
fn read(numbers: &mut Numbers<'_>) -> Result<Parts, ReadError> {
    let [nodes, edges, start] = numbers.line([1..=MAX_NODES, 0..=MAX_EDGES, 1..=MAX_NODES])?;
    numbers.narrow(2, 1..=nodes)?;
    Ok(edge_list::read(numbers, [nodes, edges], EdgeRules::PAIRS)?.starting_at(start as Node - 1))
}

fn write(parts: &Parts, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (nodes, edges) = (parts.network.nodes, parts.network.edges.len());
    writeln!(out, "{nodes} {edges} {}", edge_list::source_number(parts))?;
    edge_list::write(parts, EdgeRules::PAIRS, out)
}
