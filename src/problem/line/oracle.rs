//! What the tests hold `line` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers: |text| vec![answer(text)],
    any_input: || two_positions(),
    seed_6087: "0 40/",
};

fn answer(text: &str) -> Option<u32> {
    cost_on_line(text, 1)
}
