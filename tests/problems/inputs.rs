//! Inputs in the judges' formats, written without the library.

use mirrorbeam::problem::{Problem, Puzzle};
use proptest::prelude::*;

use crate::common::case;

pub fn problem(name: &str) -> Problem {
    Problem::from_name(name).unwrap()
}

/// Reads an input, in which `/` may stand for a line break.
pub fn puzzle(name: &str, text: &str) -> Puzzle {
    let read = problem(name).read(text.replace('/', "\n").as_bytes());
    read.unwrap_or_else(|error| panic!("{name} {text:?}: {error}"))
}

/// Each row of `problems.tsv`: the problem, its input and what the judge expects.
pub fn cases() -> Vec<[String; 3]> {
    let table = String::from_utf8(case("problems.tsv")).unwrap();
    let parse = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        [fields[0].to_owned(), fields[1].replace('/', "\n") + "\n", fields[2].to_owned()]
    };
    table.lines().skip(1).map(parse).collect()
}

/// A small input of any problem. It need not keep the judge's promises.
pub fn any_input() -> impl Strategy<Value = (&'static str, String)> {
    prop_oneof![
        grid("maze", true, "", &["1", "1", "1", "0"], &[]),
        grid("ripen", false, " ", &["0", "0", "0", "0", "0", "-1", "1"], &[]),
        grid("fire", true, "", &[".", ".", ".", ".", ".", ".", "#", "#", "#", "F"], &["J"]),
        grid("break", true, "", &["0", "0", "0", "1", "1"], &[]),
        grid("dig", false, "", &["0", "1"], &[]),
        grid("laser", false, "", &[".", ".", ".", "*"], &["C", "C"]),
        (prop::sample::select(&["line", "warp"]), 0..40, 0..40)
            .prop_map(|(name, from, to)| (name, format!("{from} {to}\n"))),
    ]
}

fn grid(
    name: &'static str,
    rows_first: bool,
    gap: &'static str,
    symbols: &'static [&'static str],
    ends: &'static [&'static str],
) -> impl Strategy<Value = (&'static str, String)> {
    (ends.len().max(1)..8, 1..8_usize).prop_flat_map(move |(width, height)| {
        let cells = prop::collection::vec(prop::sample::select(symbols), width * height);
        let places = prop::sample::subsequence(Vec::from_iter(0..width * height), ends.len());
        (cells, places).prop_map(move |(mut cells, places)| {
            places.into_iter().zip(ends).for_each(|(place, end)| cells[place] = end);
            let (first, second) = if rows_first { (height, width) } else { (width, height) };
            let rows: String = cells.chunks(width).map(|row| row.join(gap) + "\n").collect();
            (name, format!("{first} {second}\n{rows}"))
        })
    })
}
