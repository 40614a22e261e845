//! The JSON of `solve` and `trace`. Fields may be added, but never changed or removed.

use std::io::{self, Write};

use mirrorbeam::map::{Cell, Heading, Map};
use mirrorbeam::{Algorithm, Beam, CutOff, Entry, Search};
use serde::Serialize;

#[derive(Serialize)]
struct Solution {
    mirrors: Option<usize>,
    source: [usize; 2],
    target: [usize; 2],
    path: Vec<[usize; 2]>,
    placed: Vec<Placed>,
}

#[derive(Serialize)]
struct Placed {
    row: usize,
    col: usize,
    mirror: char,
}

#[derive(Serialize)]
struct FirstLine {
    format: &'static str,
    version: u32,
    algo: &'static str,
    width: usize,
    height: usize,
    source: [usize; 2],
    target: [usize; 2],
}

#[derive(Serialize)]
struct StepLine {
    step: usize,
    pop: TracedEntry,
    outcome: &'static str,
    pushes: Vec<TracedEntry>,
}

#[derive(Serialize)]
struct TracedEntry {
    row: usize,
    col: usize,
    heading: Option<&'static str>,
    cost: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<&'static str>,
}

#[derive(Serialize)]
struct LastLine {
    mirrors: Option<usize>,
    steps: usize,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    cut_off: bool,
}

pub fn solution(out: &mut impl Write, map: &Map, beam: Option<&Beam>) -> io::Result<()> {
    let placed = beam.into_iter().flat_map(Beam::placed);
    let placed =
        placed.map(|(at, it)| Placed { row: at.row(), col: at.col(), mirror: it.symbol() });
    let solution = Solution {
        mirrors: beam.map(Beam::mirrors),
        source: pair(map.source()),
        target: pair(map.target()),
        path: beam.into_iter().flat_map(Beam::path).map(pair).collect(),
        placed: placed.collect(),
    };
    line(out, &solution)
}

/// Streams a search as JSON Lines, and gives what it found.
pub fn trace(
    out: &mut impl Write,
    map: &Map,
    algorithm: Algorithm,
) -> io::Result<Result<Option<Beam>, CutOff>> {
    let first = FirstLine {
        format: "mirrorbeam-trace",
        version: 1,
        algo: algorithm.name(),
        width: map.grid().width(),
        height: map.grid().height(),
        source: pair(map.source()),
        target: pair(map.target()),
    };
    line(out, &first)?;
    let mut steps = 0;
    for step in Search::new(map, algorithm) {
        steps = step.number();
        let pushes = step.pushes().iter().map(|&(entry, end)| traced(entry, Some(end.name())));
        let (pop, outcome) = (traced(step.popped(), None), step.outcome().name());
        line(out, &StepLine { step: steps, pop, outcome, pushes: pushes.collect() })?;
    }
    let found = algorithm.solve(map);
    let mirrors = found.iter().flatten().next().map(Beam::mirrors);
    line(out, &LastLine { mirrors, steps, cut_off: found.is_err() })?;
    Ok(found)
}

fn traced(entry: Entry, end: Option<&'static str>) -> TracedEntry {
    let [row, col] = pair(entry.cell());
    TracedEntry { row, col, heading: entry.heading().map(Heading::name), cost: entry.cost(), end }
}

fn pair(cell: Cell) -> [usize; 2] {
    [cell.row(), cell.col()]
}

fn line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
