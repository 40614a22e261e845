//! What the tests hold `break` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers: |text| vec![answer(text)],
    any_input: || grid(true, "", &["0", "0", "0", "1", "1"], &[]),
    seed_6087: "5 9/010110001/000011000/001000001/100000100/000000000/",
};

/// Tries each wall in turn.
fn answer(text: &str) -> Option<u32> {
    let board = Board::new(text);
    let without = |(row, col): Place| {
        let mut board = Board(board.0.clone());
        board.0[row as usize][col as usize] = b'0';
        let moves = board.distance((0, 0), b'1', |place| place == board.last());
        moves.filter(|_| board.at((0, 0)) == Some(b'0'))
    };
    board.find(b'1').into_iter().chain([(0, 0)]).filter_map(without).min().map(|moves| moves + 1)
}
