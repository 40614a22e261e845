//! How a sentence names an entry, so that two entries of one cell can be told apart.

use std::fmt;

use mirrorbeam::map::Heading;
use mirrorbeam::problem::{Problem, Puzzle, State};

use crate::timeline::Point;

#[derive(Clone, Copy)]
pub struct Mention {
    pub problem: Problem,
    pub point: Point,
    /// There is one if the problem has layers, and the recording shows which this is.
    pub layer: Option<u32>,
}

impl Mention {
    pub fn of(state: State, puzzle: &Puzzle) -> Self {
        let (problem, point) = (puzzle.problem(), Point::of(puzzle.cell(state), puzzle));
        let has_layer = puzzle.heading(state).is_some() || problem.layers.are_counted();
        Self { problem, point, layer: has_layer.then_some(state.layer) }
    }
}

impl fmt::Display for Mention {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { problem, point, layer } = *self;
        out.write_str(&match layer {
            Some(layer) if problem.layers.are_headings => {
                let way = tr!(&format!("way.{}", Heading::ALL[layer as usize].name()));
                tr!("record.mention.heading", point = point, way = way)
            }
            Some(layer) => {
                let key = if layer == 0 { "layer.first" } else { "layer.later" };
                say!(problem, key, place = point, label = (problem.layers.label)(layer))
            }
            None => point.to_string(),
        })
    }
}
