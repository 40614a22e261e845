//! What the tests hold `graph` to. Only `tests/problems` compiles this file.

use super::*;

pub const ORACLE: Oracle = Oracle {
    answers,
    any_input,
    seed_6087: "nodes: 45/a/b/c/d/e/f/g/h/i/j/k/l/m/n/o/p/q/r/s/t/u/v/w/x/y/z/aa/ab/ac/ad/ae/af/ag/ah/ai/aj/ak/al/am/an/ao/ap/aq/ar/as/edges: 65/a -- b 2/a -- j 7/b -- c 6/b -- k 9/b -- l 3/c -- d 6/c -- l 4/d -- e 2/e -- f 6/e -- o 5/f -- g 9/g -- h 6/g -- p 8/h -- i 1/i -- r 5/j -- k 4/j -- s 4/j -- t 4/k -- l 9/l -- u 8/m -- v 6/n -- o 4/o -- p 3/o -- x 1/p -- q 7/p -- y 7/q -- r 8/r -- z 5/r -- aa 5/s -- ab 5/t -- ab 4/t -- u 4/t -- ac 2/u -- v 3/v -- w 5/v -- ae 8/w -- x 6/x -- y 2/x -- ag 1/y -- ag 8/y -- z 9/z -- aa 6/z -- ai 4/ab -- ac 1/ab -- ak 8/ac -- al 3/ad -- an 7/ae -- af 2/ae -- an 2/ae -- ao 5/af -- ag 6/af -- ao 7/ag -- ao 7/ag -- ah 8/ah -- ai 3/ah -- aq 1/ai -- ar 1/ak -- al 4/al -- am 9/am -- an 8/an -- ao 1/ao -- ap 2/ap -- aq 7/aq -- ar 2/ar -- as 6/from: a/to: */",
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
