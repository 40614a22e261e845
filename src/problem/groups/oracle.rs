//! What the tests hold `groups` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input: || edge_list(0..=0, |nodes, edges, _| format!("{nodes} {edges}\n")),
    seed_6087: "45 35/1 10/3 4/5 15/9 18/10 11/10 20/11 12/13 22/14 15/15 24/16 17/16 25/20 28/20 21/20 29/21 22/22 23/23 24/24 25/25 33/25 26/26 27/28 29/28 37/30 40/31 32/32 33/32 41/33 41/33 34/34 35/34 43/41 42/42 43/43 44/",
};

/// Counts the nodes that reach no lower one. Each component has just one.
fn answers(text: &str) -> Vec<Option<u32>> {
    let numbers = numbers(text);
    let edges = both_ways(&numbers[2..]);
    let is_lowest = |&node: &i32| (1..node).all(|lower| cost_along(&edges, node, lower).is_none());
    vec![Some((1..=numbers[0]).filter(is_lowest).count() as u32)]
}
