//! What the tests hold `graph` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle { answers, any_input, seed_6087: "" };

const NAMES: &[&str] = &["a", "b", "c", "x1", "Y", "서울", "대전", "é"];

/// A node's number is its place among the names, in the order that they first stand.
fn answers(text: &str) -> Vec<Option<u32>> {
    let (mut names, mut edges, mut from, mut to) = (Vec::new(), Vec::new(), 0, None);
    for line in text.lines() {
        let mut number = |name| {
            names.extend((!names.contains(&name)).then_some(name));
            names.iter().position(|&listed| listed == name).unwrap() as i32
        };
        match Vec::from_iter(line.split(' ').filter(|&word| word != "->"))[..] {
            ["from:", name] => from = number(name),
            ["to:", name] => to = Some(number(name)),
            [one, other, ref weight @ ..] => {
                let weight = weight.first().map_or(1, |weight| weight.parse().unwrap());
                let (one, other) = (number(one), number(other));
                edges.push([one, other, weight]);
                edges.extend((!line.contains("->")).then_some([other, one, weight]));
            }
            _ => panic!("{line:?} is no edge"),
        }
    }
    let asked = to.map_or(0..names.len() as i32, |to| to..to + 1);
    asked.map(|node| cost_along(&edges, from, node)).collect()
}

/// The weights are of each kind in turn, and the ends are those of some edges.
fn any_input() -> BoxedStrategy<String> {
    let name = || prop::sample::select(NAMES);
    let edges =
        prop::sample::select(&[1..=1_u32, 0..=1, 0..=9][..]).prop_flat_map(move |weights| {
            prop::collection::vec(
                (name(), prop::sample::select(&[" ", " -> "][..]), name(), weights),
                1..12,
            )
        });
    let text = |(edges, has_target): (Vec<(&str, &str, &str, u32)>, bool)| {
        let lines =
            edges.iter().map(|(from, arrow, to, weight)| format!("{from}{arrow}{to} {weight}\n"));
        let target = has_target.then(|| format!("to: {}\n", edges[edges.len() - 1].2));
        lines.chain([format!("from: {}\n", edges[edges.len() / 2].0)]).chain(target).collect()
    };
    (edges, any::<bool>()).prop_map(text).boxed()
}
