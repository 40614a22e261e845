//! What the tests hold `groups` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input: || edge_list(0..=0, |nodes, edges, _| format!("{nodes} {edges}\n")),
    seed_6087: "",
};

/// Counts the nodes that reach no lower one. Each component has just one.
fn answers(text: &str) -> Vec<Option<u32>> {
    let numbers = numbers(text);
    let edges = both_ways(&numbers[2..]);
    let is_lowest = |&node: &i32| (1..node).all(|lower| cost_along(&edges, node, lower).is_none());
    vec![Some((1..=numbers[0]).filter(is_lowest).count() as u32)]
}
