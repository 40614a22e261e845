//! What the tests hold `blocks` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input: || square("", &["0", "1"]),
    seed_6087: "5/00010/01001/11000/11111/11100/",
};

fn answers(text: &str) -> Vec<Option<u32>> {
    let sizes = region_sizes(&Board::new(text).find(b'1'));
    [sizes.len()].into_iter().chain(sizes).map(|number| Some(number as u32)).collect()
}
