//! What to ask of a generator, and its refusals in the user's language.

use anyhow::{anyhow, ensure};
use mirrorbeam::map::{GenerateError, Kind};
use mirrorbeam::problem::{Problem, Puzzle};

use super::edition::LARGEST_SIDE;
use super::read_error::too_many_cells;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub problem: Problem,
    pub kind: Kind,
    pub size: (usize, usize),
    pub seed: u64,
    pub walls: Option<u8>,
}

/// A line has a position for each cell of its size, and this many are enough to follow.
pub const LINE_SIZE: (usize, usize) = (10, 6);

impl Recipe {
    /// At the usual size.
    pub fn new(problem: Problem, kind: Kind, seed: u64) -> Self {
        let size = if problem.board.is_line() { LINE_SIZE } else { kind.default_size() };
        Self { problem, kind, size, seed, walls: None }
    }

    /// Reads `30x15`, or the same two numbers split in another usual way.
    pub fn parse_size(text: &str) -> Option<(usize, usize)> {
        let mut sides = text.split(['x', 'X', '×', 'ㅌ', ',', ' ']).filter(|side| !side.is_empty());
        let size = (sides.next()?.parse().ok()?, sides.next()?.parse().ok()?);
        sides.next().is_none().then_some(size)
    }

    pub fn name(self) -> String {
        format!("{}-{}", self.kind.name(), self.seed)
    }

    pub fn generate(self) -> anyhow::Result<Puzzle> {
        let (kind, (width, height)) = (self.kind.name(), self.size);
        ensure!(width.max(height) <= LARGEST_SIDE, too_many_cells());
        let generated = self.problem.generate(self.kind, width, height, self.seed, self.walls);
        generated.map_err(|error| match error {
            GenerateError::TooSmall { min_width: width, min_height: height, .. } => {
                anyhow!(tr!("generate.too_small", kind = kind, width = width, height = height))
            }
            GenerateError::WallsOutOfRange { .. } => anyhow!(tr!("generate.walls_range")),
            GenerateError::WallsNotTaken { .. } => anyhow!(tr!("generate.no_walls", kind = kind)),
            GenerateError::TooLarge => anyhow!(too_many_cells()),
            _ => error.into(),
        })
    }
}
