//! What to ask of a generator, and its refusals in the user's language.

use anyhow::{anyhow, ensure};
use mirrorbeam::map::{GenerateError, Kind};
use mirrorbeam::problem::{MAX_NODES, Moves, Node, Outline, Problem, Puzzle};

use super::edition::LARGEST_SIDE;
use super::read_error::too_many_cells;
use super::wanted::check_choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub problem: Problem,
    pub kind: Kind,
    pub size: (usize, usize),
    pub seed: u64,
    pub walls: Option<u8>,
    pub moves: Option<Moves>,
    /// Whether the last node is the target, where there need be none.
    pub has_target: bool,
}

/// A line has a position for each cell of its size, and this many are enough to follow.
pub const LINE_SIZE: (usize, usize) = (10, 6);
/// A graph has a node for each cell, and this many can be read at 80×24.
const GRAPH_SIZE: (usize, usize) = (5, 2);
/// Three slices of this size stand side by side there.
const SLICE_SIZE: (usize, usize) = (5, 5);

impl Recipe {
    /// At the usual size.
    pub fn new(problem: Problem, kind: Kind, seed: u64) -> Self {
        let size = match problem.board.outline {
            Outline::Line => LINE_SIZE,
            Outline::Graph => GRAPH_SIZE,
            Outline::Slices => SLICE_SIZE,
            Outline::Rectangle | Outline::Square => kind.default_size(),
        };
        Self { problem, kind, size, seed, walls: None, moves: None, has_target: false }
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
        check_choice("--moves", self.moves.is_some(), self.problem)?;
        let (kind, (width, height)) = (self.kind.name(), self.size);
        ensure!(width.max(height) <= LARGEST_SIDE, too_many_cells());
        let has_room = !self.problem.board.is_graph() || width * height <= MAX_NODES;
        ensure!(has_room, tr!("read.too_many_nodes", limit = MAX_NODES));
        let generated = self.problem.generate(self.kind, width, height, self.seed, self.walls);
        let puzzle = generated.map_err(|error| match error {
            GenerateError::TooSmall { min_width: width, min_height: height, .. } => {
                anyhow!(tr!("generate.too_small", kind = kind, width = width, height = height))
            }
            GenerateError::WallsOutOfRange { .. } => anyhow!(tr!("generate.walls_range")),
            GenerateError::WallsNotTaken { .. } => anyhow!(tr!("generate.no_walls", kind = kind)),
            GenerateError::TooLarge => anyhow!(too_many_cells()),
            _ => error.into(),
        })?;
        if self.moves.is_none() && !self.has_target {
            return Ok(puzzle);
        }
        let mut parts = puzzle.parts().clone();
        parts.moves = self.moves.unwrap_or_default();
        if self.has_target {
            parts.target = Some(parts.cell_of(parts.network.nodes as Node - 1));
        }
        Ok(puzzle.with_parts(parts)?)
    }
}
