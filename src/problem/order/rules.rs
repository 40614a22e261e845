//! The order in which a depth-first search visits the nodes of a graph, and then a breadth-first one.
//!
//! Both try the lowest neighbour first, and the depth-first order is that of recursion. A stack
//! that marks a node when it pushes it gives another.

use std::collections::VecDeque;
use std::sync::Arc;
use std::{fmt, mem};

use crate::Algorithm::{Bfs, Dfs, Recursion};
use crate::problem::common::*;

const FORMAT: Format = Format::Numbers { read, write };
const JUDGE: Judge = Judge::new(1..=1000, 2, 128);

pub const DEFINITION: Definition = Definition {
    promise: |parts| {
        edge_list::has_no_loop(parts) && (1..=10_000).contains(&parts.network.edges.len())
    },
    asks: Asks::Orders,
    algorithms: &[Recursion, Bfs, Dfs],
    wrong: &[Dfs],
    maps: bundle!("maps/order": "branches", "shortcut-edge", "two-islands"),
    ..edge_list::definition::<Order>("order", 1260, FORMAT, JUDGE, |parts| {
        Arc::new(Order::of(&parts))
    })
};

#[derive(Debug)]
struct Order {
    lists: Adjacency,
    start: Option<State>,
}

impl Space for Order {
    const ASKS_FOR_VISITS: bool = true;

    fn starts(&self) -> impl Iterator<Item = State> {
        self.start.into_iter()
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        self.lists.each_edge(from, visit);
    }

    /// The search that ran gives the line of its own kind, right or wrong. The other is the true one.
    fn answer(&self, found: &Findings) -> Answer {
        let line = |is_depth_first| {
            let visits = found.visits.as_ref().filter(|it| it.is_depth_first == is_depth_first);
            let nodes =
                visits.map_or_else(|| self.true_order(is_depth_first), |it| it.nodes.clone());
            nodes.into_iter().map(|node| Some(node + 1)).collect()
        };
        Answer(vec![line(true), line(false)])
    }
}

impl Order {
    fn of(parts: &Parts) -> Self {
        Self { lists: Adjacency::of(&parts.network).sorted(), start: parts.start() }
    }

    /// Whether a line lists the start, and then the other nodes that it reaches in any order.
    fn could_be_visits(&self, mut line: Vec<i64>) -> bool {
        let mut reached =
            Vec::from_iter(self.true_order(false).iter().map(|&node| i64::from(node) + 1));
        line[1..].sort_unstable();
        reached[1..].sort_unstable();
        line == reached
    }

    /// A stack goes as recursion does if it marks a node only when it pops it, and takes the
    /// neighbours from the highest down.
    fn true_order(&self, is_depth_first: bool) -> Vec<Node> {
        let mut waiting = VecDeque::from_iter(self.start.map(|start| start.node));
        let (mut is_visited, mut order) = (vec![false; self.lists.nodes()], Vec::new());
        while let Some(node) = waiting.pop_front() {
            if mem::replace(&mut is_visited[node as usize], true) {
                continue;
            }
            order.push(node);
            if is_depth_first {
                self.lists.neighbours(node).rev().for_each(|next| waiting.push_front(next));
            } else {
                waiting.extend(self.lists.neighbours(node));
            }
        }
        order
    }
}

/// `N M V`, where V is the start, and then M pairs.
fn read(numbers: &mut Numbers<'_>) -> Result<Parts, ReadError> {
    let [nodes, edges, start] = numbers.line([1..=MAX_NODES, 0..=MAX_EDGES, 1..=MAX_NODES])?;
    numbers.narrow(2, 1..=nodes)?;
    let parts = edge_list::read(numbers, [nodes, edges], EdgeRules::PAIRS)?;
    let parts = parts.starting_at(start as Node - 1);
    numbers.skip_answer(|lines: [_; 2]| {
        let order = Order::of(&parts);
        lines.into_iter().all(|line| order.could_be_visits(line))
    });
    Ok(parts)
}

fn write(parts: &Parts, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (nodes, edges) = (parts.network.nodes, parts.network.edges.len());
    writeln!(out, "{nodes} {edges} {}", edge_list::source_number(parts))?;
    edge_list::write(parts, EdgeRules::PAIRS, out)
}
