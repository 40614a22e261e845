//! The JSON of `replay`: a trace, with `null` for what a program's entries do not tell.
//! Fields may be added, but never changed or removed.

use std::io::{self, Write};

use mirrorbeam::End;
use mirrorbeam::map::Heading;
use mirrorbeam::problem::{Layers, Problem, Puzzle};
use serde::Serialize;

use super::json::{FirstLine, Found, line};
use crate::learner::explain::{Entry, Explanation, Point, Printed, ProgramRun, Push};

#[derive(Serialize)]
struct Opening<'a> {
    #[serde(flatten)]
    trace: FirstLine,
    program: &'a str,
    fields: String,
    starts: Vec<TracedEntry>,
}

#[derive(Serialize)]
struct StepLine {
    step: usize,
    pop: TracedEntry,
    /// Whether a program skipped an entry as stale cannot be seen.
    outcome: (),
    pushes: Vec<TracedEntry>,
}

#[derive(Serialize)]
struct TracedEntry {
    row: Option<i64>,
    col: Option<i64>,
    #[serde(flatten)]
    detail: Detail,
    cost: Option<i64>,
    end: &'static str,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail {
    Heading { heading: Option<&'static str> },
    Position { position: i64 },
    Layer { layer: Option<usize> },
}

#[derive(Serialize)]
struct LastLine {
    #[serde(flatten)]
    found: Found,
    steps: usize,
    answered: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    cut_off: bool,
    searches: usize,
    explanation: Option<Explained>,
}

/// `check` gives it in this form too.
#[derive(Serialize)]
pub struct Explained {
    kind: &'static str,
    step: usize,
    places: Vec<Place>,
    text: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Place {
    Position(i64),
    Cell([i64; 2]),
}

impl From<&Explanation> for Explained {
    fn from(explanation: &Explanation) -> Self {
        let place = |point: Point| match point {
            Point::Grid { row, col } => Place::Cell([row, col]),
            Point::Line(position) => Place::Position(position),
        };
        Self {
            kind: explanation.name(),
            step: explanation.step(),
            places: explanation.points().into_iter().map(place).collect(),
            text: explanation.to_string(),
        }
    }
}

pub fn trace(out: &mut impl Write, run: &ProgramRun) -> io::Result<()> {
    let (search, map) = (&run.search, &run.search.puzzle);
    let pushed =
        |pushes: &[Push]| pushes.iter().map(|push| traced(map, push.entry, push.end)).collect();
    let opening = Opening {
        trace: FirstLine::new(map, "program"),
        program: &run.name,
        fields: run.fields.to_string(),
        starts: pushed(&search.starts),
    };
    line(out, &opening)?;
    for (taken, step) in search.steps.iter().zip(1..) {
        let pop = traced(map, taken.popped, taken.end);
        line(out, &StepLine { step, pop, outcome: (), pushes: pushed(&taken.pushes) })?;
    }
    let answer = if let Printed::Answer(answer) = run.printed { Some(answer) } else { None };
    let found = if map.problem() == Problem::LASER { Found::Mirrors } else { Found::Answer };
    let last = LastLine {
        found: found(answer.flatten()),
        steps: search.steps.len(),
        answered: answer.is_some(),
        cut_off: search.is_cut_off,
        searches: search.searches,
        explanation: run.explanation.as_ref().map(Explained::from),
    };
    line(out, &last)
}

fn traced(map: &Puzzle, entry: Entry, end: End) -> TracedEntry {
    let (row, col) = match entry.point {
        Point::Grid { row, col } => (Some(row), Some(col)),
        Point::Line(_) => entry.cell.map(|cell| (cell.row() as i64, cell.col() as i64)).unzip(),
    };
    let detail = match (entry.point, map.problem().layers()) {
        (Point::Line(position), _) => Detail::Position { position },
        (_, Layers { are_headings: true, .. }) => {
            Detail::Heading { heading: entry.layer.map(|layer| Heading::ALL[layer].name()) }
        }
        (_, Layers { count: 1, .. }) => Detail::Layer { layer: Some(0) },
        _ => Detail::Layer { layer: entry.layer },
    };
    TracedEntry { row, col, detail, cost: entry.cost, end: end.name() }
}
