//! What the tests hold `virus` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input: || edge_list(0..=0, |nodes, edges, _| format!("{nodes}\n{edges}\n")),
    seed_6087: "",
};

/// Asks of each other computer whether a route leads to it.
fn answers(text: &str) -> Vec<Option<u32>> {
    let numbers = numbers(text);
    let edges = both_ways(&numbers[2..]);
    vec![
        Some((2..=numbers[0]).filter(|&node| cost_along(&edges, 1, node).is_some()).count() as u32),
    ]
}
