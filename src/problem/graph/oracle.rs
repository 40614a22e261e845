//! What the tests hold `graph` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input,
    seed_6087: "nodes: 45/a/b/c/d/e/f/g/h/i/j/k/l/m/n/o/p/q/r/s/t/u/v/w/x/y/z/aa/ab/ac/ad/ae/af/ag/ah/ai/aj/ak/al/am/an/ao/ap/aq/ar/as/edges: 57/a -- j 2/b -- c 7/b -- k 6/b -- l 9/c -- d 3/c -- l 6/e -- o 4/g -- p 2/i -- r 6/j -- k 5/j -- t 9/k -- l 6/l -- u 8/m -- v 1/n -- o 5/o -- p 4/o -- x 4/p -- q 4/p -- y 9/q -- r 8/r -- z 6/r -- aa 4/t -- ab 3/t -- u 1/t -- ac 7/u -- v 7/v -- w 8/v -- ae 5/w -- x 5/x -- y 5/x -- ag 4/y -- ag 4/y -- z 2/z -- aa 3/z -- ai 5/ab -- ac 8/ab -- ak 6/ac -- al 2/ad -- an 1/ae -- af 8/ae -- an 9/ae -- ao 6/af -- ag 4/af -- ao 1/ag -- ao 8/ag -- ah 3/ah -- ai 7/ah -- aq 2/ai -- ar 2/ak -- al 5/al -- am 6/am -- an 7/an -- ao 7/ao -- ap 8/ap -- aq 3/aq -- ar 1/ar -- as 1/from: a/to: */",
};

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
