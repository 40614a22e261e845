//! What the tests hold `maze` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers: |text| vec![answer(text)],
    any_input: || grid(true, "", &["1", "1", "1", "0"], &[]),
    seed_6087: "5 9/111100100/111001111/011111011/110111110/111111111/",
};

fn answer(text: &str) -> Option<u32> {
    let board = Board::new(text);
    let moves = board.distance((0, 0), b'0', |place| place == board.last())?;
    (board.at((0, 0)) == Some(b'1')).then_some(moves + 1)
}
