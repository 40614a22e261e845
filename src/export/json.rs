//! The JSON of `solve`, `trace` and `replay`. Fields may be added, but never changed or removed.
//!
//! A field of type `Omittable` is left out where it does not apply. Any other `Option` is written
//! as `null`.

use std::io::{self, Write};
use std::ops::Not;

use mirrorbeam::map::{Cell, Heading};
use mirrorbeam::problem::{Answer, Problem, Puzzle, Run};
use mirrorbeam::{Algorithm, Beam, CutOff, End, Entry, Search};
use serde::{Serialize, Serializer};

use crate::timeline::{Conclusion, Diagnosis, HeldEntry, Point, Transcript};

type Omittable<T> = Option<T>;

/// Which input a line is about.
#[derive(Serialize)]
struct Input {
    /// The default problem does not name itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Omittable<&'static str>,
    /// Counted from 1, if the input has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Omittable<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Found {
    Mirrors(Option<u32>),
    Answer(Option<u32>),
}

#[derive(Serialize)]
struct Ends {
    source: Option<Point>,
    target: Option<Point>,
}

#[derive(Serialize)]
struct Solution {
    #[serde(flatten)]
    input: Input,
    #[serde(flatten)]
    found: Found,
    #[serde(flatten)]
    ends: Omittable<Ends>,
    path: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    placed: Omittable<Vec<PlacedMirror>>,
}

#[derive(Serialize)]
struct PlacedMirror {
    row: usize,
    col: usize,
    mirror: char,
}

#[derive(Serialize)]
struct FirstLine<'a> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    input: Input,
    algo: &'static str,
    width: usize,
    height: usize,
    #[serde(flatten)]
    ends: Ends,
    #[serde(flatten)]
    program: Omittable<ProgramStart<'a>>,
}

#[derive(Serialize)]
struct ProgramStart<'a> {
    program: &'a str,
    fields: &'a str,
    starts: Vec<TracedEntry>,
}

#[derive(Serialize)]
struct StepLine {
    step: usize,
    pop: TracedEntry,
    /// Whether a program skipped an entry as stale cannot be seen.
    outcome: Option<&'static str>,
    pushes: Vec<TracedEntry>,
}

/// It has a position, a heading or a layer, whichever its problem has.
#[derive(Serialize)]
struct TracedEntry {
    row: Option<i64>,
    col: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Omittable<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heading: Omittable<Option<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layer: Omittable<Option<usize>>,
    cost: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Omittable<&'static str>,
}

#[derive(Serialize)]
struct LastLine {
    #[serde(flatten)]
    found: Found,
    steps: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    answered: Omittable<bool>,
    #[serde(skip_serializing_if = "Not::not")]
    cut_off: bool,
    #[serde(flatten)]
    program: Omittable<ProgramEnd>,
}

#[derive(Serialize)]
struct ProgramEnd {
    searches: usize,
    explanation: Option<Explained>,
}

/// `check` gives it in this form too.
#[derive(Serialize)]
pub struct Explained {
    kind: &'static str,
    step: usize,
    places: Vec<Point>,
    text: String,
}

/// One line, for the chosen case of a puzzle.
pub fn solution(
    out: &mut impl Write,
    puzzle: &Puzzle,
    answer: Option<u32>,
    route: &[Cell],
) -> io::Result<()> {
    let has_mirrors = puzzle.board().has_mirrors();
    let beam = Beam::along(route.iter().copied());
    let placed = beam.iter().flat_map(Beam::placed).map(|(at, mirror)| PlacedMirror {
        row: at.row(),
        col: at.col(),
        mirror: mirror.symbol(),
    });
    let solution = Solution {
        input: Input::of(puzzle),
        found: Found::of(puzzle, answer),
        ends: has_mirrors.then(|| Ends::of(puzzle)),
        path: route.iter().map(|&cell| Point::of(cell, puzzle)).collect(),
        placed: has_mirrors.then(|| placed.collect()),
    };
    line(out, &solution)
}

/// Streams an algorithm's search of the chosen case as JSON Lines, and gives what it found.
pub fn trace(
    out: &mut impl Write,
    puzzle: &Puzzle,
    algorithm: Algorithm,
) -> io::Result<Result<Answer, CutOff>> {
    let traced = |entry: Entry, end: Option<End>| {
        let (cell, layer) = (entry.cell(), entry.state().layer as usize);
        let point = Point::of(cell, puzzle);
        TracedEntry::new(puzzle, point, Some(cell), Some(layer), Some(entry.cost().into()), end)
    };
    line(out, &FirstLine::new(puzzle, algorithm.name(), None))?;
    let (mut run, mut steps) = (Run::new(Search::of(puzzle, algorithm)), 0);
    while let Some(step) = run.advance() {
        steps = step.number();
        let (pop, outcome) = (traced(step.popped(), None), Some(step.outcome().name()));
        let pushes = step.pushes().iter().map(|&(entry, end)| traced(entry, Some(end))).collect();
        line(out, &StepLine { step: steps, pop, outcome, pushes })?;
    }
    let answer = run.answer();
    let (found, cut_off) =
        (Found::of(puzzle, answer.as_ref().ok().and_then(Answer::number)), answer.is_err());
    line(out, &LastLine { found, steps, answered: None, cut_off, program: None })?;
    Ok(answer)
}

/// The same for a program's search, with `null` for what its entries do not tell.
pub fn replay(out: &mut impl Write, transcript: &Transcript) -> io::Result<()> {
    let Transcript { puzzle, name, fields, pops, conclusion, is_cut_off, .. } = transcript;
    let traced = |(HeldEntry { point, cell, layer, cost, .. }, end): (HeldEntry, End)| {
        TracedEntry::new(puzzle, point, cell, layer, cost, Some(end))
    };
    let pushes = |step: usize| transcript.pushed_at(step).map(traced).collect();
    let start = ProgramStart { program: name, fields, starts: pushes(0) };
    line(out, &FirstLine::new(puzzle, "program", Some(start)))?;
    for (&end, step) in pops.iter().zip(1..) {
        let pop = traced((transcript.entry(step), end));
        line(out, &StepLine { step, pop, outcome: None, pushes: pushes(step) })?;
    }
    let found = Found::of(puzzle, conclusion.number().map(|number| number as u32));
    let answered = Some(matches!(conclusion, Conclusion::Found(..) | Conclusion::NoRoute(_)));
    let explanation = transcript.diagnosis.as_ref().map(Explained::from);
    let program = Some(ProgramEnd { searches: transcript.searches, explanation });
    line(out, &LastLine { found, steps: pops.len(), answered, cut_off: *is_cut_off, program })
}

fn line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

impl<'a> FirstLine<'a> {
    fn new(puzzle: &Puzzle, algo: &'static str, program: Option<ProgramStart<'a>>) -> Self {
        let (input, ends) = (Input::of(puzzle), Ends::of(puzzle));
        let (width, height) = (puzzle.grid().width(), puzzle.grid().height());
        Self { format: "mirrorbeam-trace", version: 1, input, algo, width, height, ends, program }
    }
}

impl Input {
    fn of(puzzle: &Puzzle) -> Self {
        let problem = puzzle.problem();
        Self {
            problem: (problem != Problem::default()).then(|| problem.name()),
            case: (puzzle.cases().len() > 1).then(|| puzzle.chosen_case() + 1),
        }
    }
}

impl Found {
    fn of(puzzle: &Puzzle, answer: Option<u32>) -> Self {
        match puzzle.board().has_mirrors() {
            true => Self::Mirrors(answer),
            false => Self::Answer(answer),
        }
    }
}

impl Ends {
    fn of(puzzle: &Puzzle) -> Self {
        let place = |cell: Cell| Point::of(cell, puzzle);
        Self { source: puzzle.source().map(place), target: puzzle.target().map(place) }
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Grid { row, col } => [row, col].serialize(serializer),
            Self::Line(position) => position.serialize(serializer),
        }
    }
}

impl TracedEntry {
    fn new(
        puzzle: &Puzzle,
        point: Point,
        cell: Option<Cell>,
        layer: Option<usize>,
        cost: Option<i64>,
        end: Option<End>,
    ) -> Self {
        let (row, col) = cell.map(|cell| (cell.row() as i64, cell.col() as i64)).unzip();
        let end = end.map(End::name);
        let plain = Self { row, col, position: None, heading: None, layer: None, cost, end };
        let (row, col) = match point {
            Point::Line(position) => return Self { position: Some(position), ..plain },
            Point::Grid { row, col } => (Some(row), Some(col)),
        };
        let layers = puzzle.problem().layers;
        if layers.are_headings {
            let heading = layer.and_then(|layer| Heading::ALL.get(layer).copied());
            Self { row, col, heading: Some(heading.map(Heading::name)), ..plain }
        } else {
            Self { row, col, layer: Some(if layers.count == 1 { Some(0) } else { layer }), ..plain }
        }
    }
}

impl From<&Diagnosis> for Explained {
    fn from(Diagnosis { kind, step, points, sentence }: &Diagnosis) -> Self {
        Self { kind, step: *step, places: points.clone(), text: sentence.to_string() }
    }
}
