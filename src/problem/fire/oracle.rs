//! What the tests hold `fire` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers: |text| vec![answer(text)],
    any_input: || grid(true, "", &[".", ".", ".", ".", ".", ".", "#", "#", "#", "F"], &["J"]),
    seed_6087: "5 9/#...##.##/...##...F/#...J.#../..#.....#/........./",
};

/// Plays it out minute by minute, with the fire moving first.
fn answer(text: &str) -> Option<u32> {
    let mut board = Board::new(text);
    for minute in 1.. {
        let runners = board.find(b'J');
        if runners.iter().copied().flat_map(around).any(|place| board.at(place).is_none()) {
            return Some(minute);
        }
        let fires = board.find(b'F');
        for (places, symbol) in [(&fires, b'F'), (&runners, b'J')] {
            for (row, col) in places.iter().copied().flat_map(around) {
                if matches!(board.at((row, col)), Some(b'.' | b'J')) {
                    board.0[row as usize][col as usize] = symbol;
                }
            }
        }
        if board.find(b'J') == runners {
            break;
        }
    }
    None
}
