//! What the tests hold `ripen-3d` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input,
    seed_6087: "9 5 3/-1 0 0 0 -1 -1 0 -1 -1/0 0 0 -1 -1 0 0 0 0/-1 0 0 0 0 0 -1 0 0/0 0 -1 0 0 0 0 0 -1/0 0 0 0 0 0 0 0 0/0 0 0 -1 -1 0 0 0 0/-1 0 0 0 0 0 -1 0 0/0 0 -1 0 0 0 0 0 -1/0 0 0 0 0 0 0 0 0/-1 0 0 0 -1 -1 0 -1 -1/-1 0 0 0 0 0 -1 0 0/1 0 -1 0 0 0 0 0 -1/0 0 0 0 0 0 0 0 0/-1 0 0 0 -1 -1 0 -1 -1/0 0 0 -1 -1 0 0 0 0/",
};

/// Each unripe tomato looks for the nearest ripe one. Two places touch if they are 1 apart.
fn answers(text: &str) -> Vec<Option<u32>> {
    let numbers = numbers(text);
    let (width, height, cells) = (numbers[0] as usize, numbers[1] as usize, &numbers[3..]);
    let axes = |place: usize| [place % width, place / width % height, place / width / height];
    let apart =
        |one, other| (0..3).map(|axis| axes(one)[axis].abs_diff(axes(other)[axis])).sum::<usize>();
    let moves = |place: usize| {
        let touching = (0..cells.len()).filter(|&next| cells[next] >= 0 && apart(place, next) == 1);
        Vec::from_iter(touching.map(|next| (next, 1)))
    };
    let days = |tomato| cheapest(tomato, moves, |place| cells[place] == 1);
    let mut unripe = (0..cells.len()).filter(|&place| cells[place] == 0);
    vec![unripe.try_fold(0, |most, tomato| Some(days(tomato)?.max(most)))]
}

/// Five slices and more take a second row on the grid.
fn any_input() -> BoxedStrategy<String> {
    let text = |(width, height, count): (usize, usize, usize)| {
        let symbol = prop::sample::select(&["0", "0", "0", "0", "0", "-1", "-1", "1"][..]);
        prop::collection::vec(symbol, width * height * count).prop_map(move |cells| {
            format!("{width} {height} {count}\n{}", rows_of(&cells, width, " "))
        })
    };
    (1..4_usize, 1..4_usize, 1..7_usize).prop_flat_map(text).boxed()
}
