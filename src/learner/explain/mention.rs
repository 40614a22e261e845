//! How a sentence names an entry, so that two entries of one cell can be told apart.

use std::fmt;

use mirrorbeam::map::Heading;
use mirrorbeam::problem::{Problem, Puzzle, State};

use super::point::Point;

/// A point, with its layer where the problem has layers and the recording shows which it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mention {
    pub point: Point,
    pub layer: Option<KnownLayer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnownLayer {
    Heading(Heading),
    /// Any other layer, in the words of its problem.
    Other(Problem, u32),
}

impl Mention {
    pub fn of(state: State, puzzle: &Puzzle) -> Self {
        let problem = puzzle.problem();
        let other =
            problem.layers().are_counted().then_some(KnownLayer::Other(problem, state.layer));
        let layer = puzzle.heading(state).map(KnownLayer::Heading).or(other);
        Self { point: Point::of(puzzle.cell(state), puzzle), layer }
    }
}

impl fmt::Display for Mention {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let point = self.point;
        out.write_str(&match self.layer {
            Some(KnownLayer::Heading(heading)) => {
                let way = tr!(&format!("way.{}", heading.name()));
                tr!("record.mention.heading", point = point, way = way)
            }
            Some(KnownLayer::Other(problem, layer)) => {
                let key = if layer == 0 { "layer.first" } else { "layer.later" };
                say!(problem, key, place = point, label = (problem.layers().label)(layer))
            }
            None => point.to_string(),
        })
    }
}
