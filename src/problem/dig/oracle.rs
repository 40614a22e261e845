//! What the tests hold `dig` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers: |text| vec![answer(text)],
    any_input: || grid(false, "", &["0", "1"], &[]),
    seed_6087: "9 5/011110111/100111100/001100001/110001100/100001110/",
};

fn answer(text: &str) -> Option<u32> {
    let board = Board::new(text);
    let enter = |place| Some((place, u32::from(board.at(place)? == b'1')));
    let moves = |place| around(place).filter_map(enter);
    Some(enter((0, 0))?.1 + cheapest((0, 0), moves, |place| place == board.last())?)
}
