//! What the tests hold `keys` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input: || {
        grid(true, "", &[".", ".", ".", "#", "#", "a", "A", "A", "b", "B", "f", "F"], &["0", "1"])
    },
    seed_6087: "5 9/#...##.##/.0.##..../#a....#../..#A....#/......1../",
};

/// A state has a flag for each key.
fn answers(text: &str) -> Vec<Option<u32>> {
    let board = &Board::new(text);
    let moves = |(place, held): (Place, [bool; 6])| {
        around(place).filter_map(move |next| {
            let mut held = held;
            match board.at(next)? {
                b'#' => return None,
                door @ b'A'..=b'F' if !held[usize::from(door - b'A')] => return None,
                key @ b'a'..=b'f' => held[usize::from(key - b'a')] = true,
                _ => {}
            }
            Some(((next, held), 1))
        })
    };
    vec![cheapest((board.find(b'0')[0], [false; 6]), moves, |(place, _)| {
        board.at(place) == Some(b'1')
    })]
}
