//! What the tests hold `distances` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input: || edge_list(0..=10, |nodes, edges, start| format!("{nodes} {edges}\n{start}\n")),
    seed_6087: "45 65/1/1 2 8/1 10 10/2 3 7/2 11 2/2 12 6/3 4 7/3 12 1/4 5 5/5 6 4/5 15 9/6 7 5/7 8 1/7 16 8/8 9 6/9 18 5/10 11 5/10 19 4/10 20 9/11 12 2/21 12 9/13 22 7/14 15 2/15 16 3/15 24 2/17 16 6/16 25 8/17 18 9/18 26 1/27 18 4/19 28 9/28 20 2/20 21 2/20 29 5/21 22 4/22 23 1/22 31 1/23 24 10/25 24 4/24 33 10/25 33 5/25 26 6/26 27 1/26 35 9/28 29 1/28 37 5/29 38 5/30 40 8/31 32 8/31 40 6/41 31 7/32 33 7/32 41 7/33 41 2/33 34 7/34 35 7/34 43 7/35 44 4/37 38 1/38 39 6/40 39 4/40 41 8/41 42 5/42 43 9/43 44 7/44 45 6/",
};

fn answers(text: &str) -> Vec<Option<u32>> {
    let numbers = numbers(text);
    (1..=numbers[0]).map(|node| cost_along(numbers[3..].as_chunks().0, numbers[2], node)).collect()
}
