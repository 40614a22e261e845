//! How a sentence names an entry, so that two entries of one cell can be told apart.

use std::fmt;

use mirrorbeam::map::Heading;
use mirrorbeam::problem::{Layers, Puzzle, State};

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
    Unbroken,
    Broken,
}

impl Mention {
    pub fn of(state: State, puzzle: &Puzzle) -> Self {
        let layer = match (puzzle.problem().layers(), state.layer()) {
            (Layers::WallsBroken, 0) => Some(KnownLayer::Unbroken),
            (Layers::WallsBroken, _) => Some(KnownLayer::Broken),
            _ => state.heading().map(KnownLayer::Heading),
        };
        Self { point: Point::of(state.cell(), puzzle), layer }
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
            Some(KnownLayer::Unbroken) => tr!("record.mention.unbroken", point = point),
            Some(KnownLayer::Broken) => tr!("record.mention.broken", point = point),
            None => point.to_string(),
        })
    }
}
