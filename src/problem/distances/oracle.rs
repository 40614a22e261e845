//! What the tests hold `distances` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input: || edge_list(0..=10, |nodes, edges, start| format!("{nodes} {edges}\n{start}\n")),
    seed_6087: "",
};

fn answers(text: &str) -> Vec<Option<u32>> {
    let numbers = numbers(text);
    (1..=numbers[0]).map(|node| cost_along(numbers[3..].as_chunks().0, numbers[2], node)).collect()
}
