//! What the tests hold `cave` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input,
    seed_6087: "5/6 1 0 3 7/9 3 7 8 0/3 3 8 9 4/2 1 2 2 0/0 3 4 3 7/0/",
};

fn answers(text: &str) -> Vec<Option<u32>> {
    let mut numbers = numbers(text).into_iter();
    let next_case = || {
        let side = numbers.next().filter(|&side| side > 0)?;
        let digits = Vec::from_iter(numbers.by_ref().take((side * side) as usize));
        let is_inside = |&(row, col): &Place| row.min(col) >= 0 && row.max(col) < side;
        let entering = |place: Place| (place, digits[(place.0 * side + place.1) as usize] as u32);
        let moves = |place| around(place).filter(is_inside).map(entering);
        let cost = cheapest((0, 0), moves, |place| place == (side - 1, side - 1));
        Some(cost.map(|cost| cost + digits[0] as u32))
    };
    std::iter::from_fn(next_case).collect()
}

fn any_input() -> BoxedStrategy<String> {
    let case = prop_oneof![square(" ", &["0", "1", "1", "4", "9"]), square(" ", &["1", "2", "8"])];
    prop::collection::vec(case, 1..4).prop_map(|cases| cases.concat() + "0\n").boxed()
}
