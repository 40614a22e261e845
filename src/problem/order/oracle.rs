//! What the tests hold `order` to. Only `tests/problems` compiles this file.

use pathfinding::prelude::bfs_reach;

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input: || edge_list(0..=0, |nodes, edges, start| format!("{nodes} {edges} {start}\n")),
    seed_6087: "",
};

fn answers(text: &str) -> Vec<Option<u32>> {
    let numbers = numbers(text);
    let (mut edges, start, mut order) = (both_ways(&numbers[3..]), numbers[2], Vec::new());
    edges.sort_unstable();
    let neighbours = |node: &i32| Vec::from_iter(leaving(&edges, *node).map(|(next, _)| next));
    visit(start, &neighbours, &mut order);
    order.extend(bfs_reach(start, neighbours));
    order.into_iter().map(|node| Some(node as u32)).collect()
}

fn visit(node: i32, neighbours: &impl Fn(&i32) -> Vec<i32>, order: &mut Vec<i32>) {
    if !order.contains(&node) {
        order.push(node);
        neighbours(&node).into_iter().for_each(|next| visit(next, neighbours, order));
    }
}
