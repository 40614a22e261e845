//! Inputs in the judges' formats, written without the library.

use mirrorbeam::problem::{Problem, Puzzle};
use proptest::prelude::*;

use super::oracle;
use crate::common::case;

pub fn problem(name: &str) -> Problem {
    Problem::from_name(name).unwrap()
}

/// Reads an input, in which `/` may stand for a line break.
pub fn puzzle(name: &str, text: &str) -> Puzzle {
    let read = problem(name).read(text.replace('/', "\n").as_bytes());
    read.unwrap_or_else(|error| panic!("{name} {text:?}: {error}"))
}

/// Each row of the tables of cases: the problem, its input and what the judge expects.
pub fn cases() -> Vec<[String; 3]> {
    let tables = ["problems.tsv", "wider.tsv"].map(|file| String::from_utf8(case(file)).unwrap());
    let parse = |line: &str| {
        let fields = Vec::from_iter(line.split('\t').map(|field| field.replace('/', "\n")));
        [fields[0].clone(), fields[1].clone() + "\n", fields[2].clone()]
    };
    tables.iter().flat_map(|table| table.lines().skip(1)).map(parse).collect()
}

/// A small input of any problem. It need not keep the judge's promises.
pub fn any_input() -> impl Strategy<Value = (&'static str, String)> {
    prop::sample::select(Problem::ALL)
        .prop_flat_map(|problem| (Just(problem.name()), (oracle::of(problem.name()).any_input)()))
}

/// The same, of the problems whose input is a grid or a pair.
pub fn any_single_case() -> impl Strategy<Value = (&'static str, String)> {
    let names =
        ["maze", "line", "blocks", "ripen", "fire", "break", "keys", "dig", "warp", "laser"];
    prop::sample::select(names.to_vec())
        .prop_flat_map(|name| (Just(name), (oracle::of(name).any_input)()))
}
