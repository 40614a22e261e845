//! What the tests hold `knight` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle { answers, any_input, seed_6087: "1/5/0 0/1 2/" };

/// A knight's move is any whose sides multiply to 2.
fn answers(text: &str) -> Vec<Option<u32>> {
    let numbers = numbers(text);
    let answer = |&[side, row, col, goal_row, goal_col]: &[i32; 5]| {
        let moves = |from: Place| {
            let squares = (0..side * side).map(move |square| (square / side, square % side));
            let is_jump = move |to: &Place| ((to.0 - from.0) * (to.1 - from.1)).abs() == 2;
            squares.filter(is_jump).map(|to| (to, 1))
        };
        cheapest((row, col), moves, |place| place == (goal_row, goal_col))
    };
    numbers[1..].as_chunks().0.iter().map(answer).collect()
}

fn any_input() -> BoxedStrategy<String> {
    let case = (1..8).prop_flat_map(|side| {
        prop::array::uniform4(0..side)
            .prop_map(move |[a, b, c, d]| format!("{side}\n{a} {b}\n{c} {d}\n"))
    });
    prop::collection::vec(case, 1..4)
        .prop_map(|cases| format!("{}\n{}", cases.len(), cases.concat()))
        .boxed()
}
