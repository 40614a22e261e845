//! What the tests hold `grid` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input,
    seed_6087: "5 9/#46.##.##/...##.6../#...5.#2./..#....5#/...5...79/from: 1 1/to: 4 6/moves: 4/",
};

/// A move is known by the square of its length.
fn answers(text: &str) -> Vec<Option<u32>> {
    let (rows, moves) = text.split_once("moves: ").unwrap_or((text, "4"));
    let lengths = match moves.trim() {
        "4" => 1..=1,
        "8" => 1..=2,
        _ => 5..=5,
    };
    let board = Board::new(rows);
    let weight = |place: Place| match board.at(place)? {
        b'#' => None,
        symbol => Some((place, char::from(symbol).to_digit(10).unwrap_or(1))),
    };
    let moves = |(row, col): Place| {
        let shifts = (0..25).map(|shift| (shift / 5 - 2, shift % 5 - 2));
        let allowed = shifts.filter(|(rows, cols)| lengths.contains(&(rows * rows + cols * cols)));
        Vec::from_iter(allowed.filter_map(|(rows, cols)| weight((row + rows, col + cols))))
    };
    vec![cheapest(board.find(b'S')[0], moves, |place| board.at(place) == Some(b'E'))]
}

fn any_input() -> BoxedStrategy<String> {
    let rows = prop_oneof![
        grid(true, "", &[".", ".", "#"], &["S", "E"]),
        grid(true, "", &[".", ".", "0", "#"], &["S", "E"]),
        grid(true, "", &[".", "1", "2", "5", "9", "#"], &["S", "E"]),
        grid(true, "", &[".", "0", "3", "9", "#"], &["S", "E"]),
    ];
    let moves = prop::sample::select(&["", "", "moves: 8\n", "moves: knight\n"][..]);
    (rows, moves).prop_map(|(rows, moves)| rows + moves).boxed()
}
