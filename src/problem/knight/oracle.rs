//! What the tests hold `knight` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle { answers, any_input, seed_6087: "1/5/0 0/1 2/" };

/// A knight's move is any whose sides multiply to 2.
fn answers(text: &str) -> Vec<Option<u32>> {
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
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

#[test]
fn each_case_gets_its_own_answer() {
    for (text, expected) in [
        ("1/5/2 3/2 3", "0"),
        ("1/4/0 0/1 1", "4"),
        ("1/3/0 0/1 1", "-1"),
        ("2/4/0 0/0 3/6/0 0/0 3", "5/3"),
        ("2/6/0 0/1 2/6/5 5/0 0", "1/4"),
    ] {
        let input = crate::problems::inputs::puzzle("knight", text);
        assert_eq!(input.output(&input.answer()).replace('\n', "/"), expected, "{text}");
    }
}
