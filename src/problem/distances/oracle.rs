//! What the tests hold `distances` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input: || edge_list(0..=10, |nodes, edges, start| format!("{nodes} {edges}\n{start}\n")),
    seed_6087: "45 57/1/10 1 8/2 3 10/2 11 7/2 12 2/3 4 6/3 12 7/5 15 1/7 16 5/9 18 4/10 11 9/10 20 5/11 12 1/12 21 8/13 22 6/14 15 5/15 16 5/24 15 4/16 17 9/16 25 2/18 17 9/18 26 7/18 27 2/20 28 3/20 21 2/29 20 6/21 22 8/22 23 9/22 31 1/24 23 4/24 25 9/33 24 2/25 33 2/25 26 5/26 27 4/26 35 1/28 29 1/28 37 10/38 29 4/30 40 10/31 32 5/31 40 6/31 41 1/32 33 9/32 41 1/41 33 5/33 34 5/34 35 8/34 43 8/35 44 6/38 37 7/38 39 7/39 40 7/40 41 2/41 42 7/42 43 7/43 44 7/44 45 4/",
};

fn answers(text: &str) -> Vec<Option<u32>> {
    let numbers = numbers(text);
    (1..=numbers[0]).map(|node| cost_along(numbers[3..].as_chunks().0, numbers[2], node)).collect()
}
