//! What the tests hold `warp` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers: |text| vec![cost_on_line(text, 0)],
    any_input: || two_positions(),
    seed_6087: "0 40/",
};
