//! What the tests hold `laser` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers: |text| vec![answer(text)],
    any_input: || grid(false, "", &[".", ".", ".", "*"], &["C", "C"]),
    seed_6087: "9 5/*...**.**/.C.**..../*.....*../..*.....*/......C../",
};

fn answer(text: &str) -> Option<u32> {
    let board = Board::new(text);
    let ends = board.find(b'C');
    let moves = |(place, heading): (Place, Option<usize>)| {
        let is_open = |&(_, next): &(usize, Place)| matches!(board.at(next), Some(b'.' | b'C'));
        around(place).enumerate().filter(is_open).map(move |(way, next)| {
            ((next, Some(way)), u32::from(heading.is_some_and(|heading| heading != way)))
        })
    };
    cheapest((ends[0], None), moves, |(place, _)| place == ends[1])
}
