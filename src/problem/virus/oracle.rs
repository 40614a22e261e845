//! What the tests hold `virus` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input: || edge_list(0..=0, |nodes, edges, _| format!("{nodes}\n{edges}\n")),
    seed_6087: "45/65/1 2/1 10/2 3/2 11/2 12/3 4/3 12/4 5/5 6/5 15/6 7/7 8/7 16/8 9/9 18/10 11/10 19/10 20/11 12/12 21/13 22/14 15/15 16/15 24/16 17/16 25/17 18/18 26/18 27/19 28/20 28/20 21/20 29/21 22/22 23/22 31/23 24/24 25/24 33/25 33/25 26/26 27/26 35/28 29/28 37/29 38/30 40/31 32/31 40/31 41/32 33/32 41/33 41/33 34/34 35/34 43/35 44/37 38/38 39/39 40/40 41/41 42/42 43/43 44/44 45/",
};

/// Asks of each other computer whether a route leads to it.
fn answers(text: &str) -> Vec<Option<u32>> {
    let numbers = numbers(text);
    let edges = both_ways(&numbers[2..]);
    vec![
        Some((2..=numbers[0]).filter(|&node| cost_along(&edges, 1, node).is_some()).count() as u32),
    ]
}
