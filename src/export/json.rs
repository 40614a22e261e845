//! The JSON of `solve` and `trace`. Fields may be added, but never changed or removed.

use std::io::{self, Write};

use mirrorbeam::map::{Cell, Heading};
use mirrorbeam::problem::{Problem, Puzzle};
use mirrorbeam::{Algorithm, Beam, CutOff, Entry, Search};
use serde::Serialize;

use crate::words::wording::Wording;

#[derive(Serialize)]
struct LaserSolution {
    mirrors: Option<u32>,
    source: Option<[usize; 2]>,
    target: Option<[usize; 2]>,
    path: Vec<[usize; 2]>,
    placed: Vec<Placed>,
}

#[derive(Serialize)]
struct Solution {
    problem: &'static str,
    answer: Option<u32>,
    path: Vec<Place>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Place {
    Position(usize),
    Cell([usize; 2]),
}

#[derive(Serialize)]
struct Placed {
    row: usize,
    col: usize,
    mirror: char,
}

#[derive(Serialize)]
pub(super) struct FirstLine {
    format: &'static str,
    version: u32,
    /// A laser trace has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<&'static str>,
    algo: &'static str,
    width: usize,
    height: usize,
    source: Option<Place>,
    target: Option<Place>,
}

impl FirstLine {
    pub(super) fn new(map: &Puzzle, algo: &'static str) -> Self {
        Self {
            format: "mirrorbeam-trace",
            version: 1,
            problem: (map.problem() != Problem::LASER).then(|| map.problem().name()),
            algo,
            width: map.grid().width(),
            height: map.grid().height(),
            source: map.source().map(|cell| place(map, cell)),
            target: map.target().map(|cell| place(map, cell)),
        }
    }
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
    #[serde(flatten)]
    detail: Detail,
    cost: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<&'static str>,
}

/// What an entry has besides its cell, which depends on the problem.
#[derive(Serialize)]
#[serde(untagged)]
enum Detail {
    Heading { heading: Option<&'static str> },
    Position { position: usize },
    Layer { layer: usize },
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Found {
    Mirrors(Option<u32>),
    Answer(Option<u32>),
}

#[derive(Serialize)]
struct LastLine {
    #[serde(flatten)]
    found: Found,
    steps: usize,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    cut_off: bool,
}

pub fn solution(
    out: &mut impl Write,
    map: &Puzzle,
    answer: Option<u32>,
    route: &[Cell],
) -> io::Result<()> {
    if map.problem() != Problem::LASER {
        let path = route.iter().map(|&cell| place(map, cell)).collect();
        return line(out, &Solution { problem: map.problem().name(), answer, path });
    }
    let beam = Beam::along(route.iter().copied());
    let placed = beam.iter().flat_map(Beam::placed);
    let solution = LaserSolution {
        mirrors: answer,
        source: map.source().map(pair),
        target: map.target().map(pair),
        path: route.iter().copied().map(pair).collect(),
        placed: placed
            .map(|(at, mirror)| Placed { row: at.row(), col: at.col(), mirror: mirror.symbol() })
            .collect(),
    };
    line(out, &solution)
}

/// Streams a search as JSON Lines, and gives what it found.
pub fn trace(
    out: &mut impl Write,
    map: &Puzzle,
    algorithm: Algorithm,
) -> io::Result<Result<Option<u32>, CutOff>> {
    let is_laser = map.problem() == Problem::LASER;
    line(out, &FirstLine::new(map, algorithm.name()))?;
    let mut search = Search::of(map, algorithm);
    // Where the costs count moves, the answer is found by following the route back.
    let needs_route = Wording::of_search(map.problem(), algorithm).counts_moves;
    let (mut steps, mut popped) = (0, Vec::new());
    while let Some(step) = search.advance() {
        steps = step.number();
        popped.extend(needs_route.then(|| step.popped()));
        let pushes = step.pushes().iter().map(|&(entry, end)| traced(map, entry, Some(end.name())));
        let (pop, outcome) = (traced(map, step.popped(), None), step.outcome().name());
        line(out, &StepLine { step: steps, pop, outcome, pushes: pushes.collect() })?;
    }
    let result = search.answer(&|number| popped[number - 1]).map(|answer| answer.number());
    let found = if is_laser { Found::Mirrors } else { Found::Answer }(result.unwrap_or_default());
    line(out, &LastLine { found, steps, cut_off: result.is_err() })?;
    Ok(result)
}

fn traced(map: &Puzzle, entry: Entry, end: Option<&'static str>) -> TracedEntry {
    let [row, col] = pair(entry.cell());
    let detail = match map.position(entry.cell()) {
        Some(position) => Detail::Position { position },
        None if map.problem().layers().are_headings => {
            Detail::Heading { heading: entry.heading().map(Heading::name) }
        }
        None => Detail::Layer { layer: entry.layer() },
    };
    TracedEntry { row, col, detail, cost: entry.cost(), end }
}

fn place(map: &Puzzle, cell: Cell) -> Place {
    map.position(cell).map_or(Place::Cell(pair(cell)), Place::Position)
}

fn pair(cell: Cell) -> [usize; 2] {
    [cell.row(), cell.col()]
}

pub(super) fn line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
