//! What the tests hold `ripen` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers: |text| vec![answer(text)],
    any_input: || grid(false, " ", &["0", "0", "0", "0", "0", "-1", "1"], &[]),
    seed_6087: "9 5/-1 0 0 0 -1 -1 0 -1 -1/0 1 0 -1 -1 0 0 0 0/-1 1 0 0 0 0 -1 0 0/0 0 -1 0 0 0 0 0 -1/0 0 0 0 0 0 0 0 0/",
};

/// Each unripe tomato looks for the nearest ripe one.
fn answer(text: &str) -> Option<u32> {
    let board = Board::new(&text.replace("-1", "x").replace(' ', ""));
    let days = |tomato| board.distance(tomato, b'x', |place| board.at(place) == Some(b'1'));
    board.find(b'0').into_iter().try_fold(0, |most, tomato| Some(days(tomato)?.max(most)))
}
