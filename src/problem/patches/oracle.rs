//! What the tests hold `patches` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input,
    seed_6087: "1/9 5 20/3 0/0 1/1 1/7 1/1 2/2 2/3 2/4 2/7 2/8 2/0 3/1 3/4 3/5 3/6 3/0 4/4 4/5 4/6 4/7 4/",
};

fn answers(text: &str) -> Vec<Option<u32>> {
    let mut numbers = numbers(text).into_iter().skip(1);
    let next_case = || {
        let cabbages = numbers.nth(2)?;
        let places = (0..cabbages).map(|_| (numbers.next().unwrap(), numbers.next().unwrap()));
        Some(Some(region_sizes(&Vec::from_iter(places)).len() as u32))
    };
    std::iter::from_fn(next_case).collect()
}

fn any_input() -> BoxedStrategy<String> {
    let case = (1..7, 1..7).prop_flat_map(|(width, height)| {
        prop::collection::btree_set((0..width, 0..height), 0..=(width * height) as usize / 2)
            .prop_map(move |places| {
                let lines: String = places.iter().map(|(x, y)| format!("{x} {y}\n")).collect();
                format!("{width} {height} {}\n{lines}", places.len())
            })
    });
    prop::collection::vec(case, 1..4)
        .prop_map(|cases| format!("{}\n{}", cases.len(), cases.concat()))
        .boxed()
}
