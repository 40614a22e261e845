//! One case of an input: its parts, checked against its problem, and the space that they make.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{Ends, Parts, Problem, PuzzleError, Tile, number_line};
use crate::map::{Cell, EndError};
use crate::solver::AnySpace;

#[derive(Clone, Debug)]
pub struct Case {
    pub parts: Arc<Parts>,
    pub space: Arc<dyn AnySpace>,
}

impl Case {
    /// Ends that the problem does not let anyone move are set for it. A line takes only the
    /// positions of its two ends, and is wrapped afresh.
    pub fn new(problem: Problem, mut parts: Parts) -> Result<Self, PuzzleError> {
        let (ends, board, (first, last)) = (problem.ends, problem.board, parts.corners());
        let place = |end: Option<Cell>, moves: bool, corner: Cell| match end {
            _ if !moves => Ok((ends == Ends::Corners).then_some(corner)),
            None => Err(PuzzleError::MissingEnd),
            Some(cell) if !parts.walls.contains(cell) => Err(EndError::OffMap(cell).into()),
            Some(cell) if parts.tile(cell) == Tile::OPEN || board.is_line() => Ok(end),
            Some(cell) => Err(EndError::OnWall(cell).into()),
        };
        let source = place(parts.source, ends.source_moves(), first)?;
        (parts.source, parts.target) = (source, place(parts.target, ends.target_moves(), last)?);

        let (size, tiles) = ((parts.walls.width(), parts.walls.height()), problem.tiles.len());
        let highest_tile = parts.tiles.iter().copied().max().unwrap_or(0);
        let has_walls = || parts.walls.open_count() < size.0 * size.1;
        if board.is_line() {
            parts = number_line::wrapped_afresh(&parts)?;
        } else if usize::from(highest_tile) >= tiles || (tiles == 1 && has_walls()) {
            return Err(PuzzleError::ForeignTile);
        } else if board.fit(size.0, size.1) != size {
            return Err(PuzzleError::NotSquare);
        } else if ends == Ends::Interchangeable && source == parts.target {
            return Err(EndError::SameCell(source.unwrap_or(first)).into());
        } else if highest_tile == Tile::OPEN.0 {
            // Equal cases must have equal parts, however they were painted.
            parts.tiles = Vec::new();
        }
        let parts = Arc::new(parts);
        Ok(Self { space: (problem.space)(parts.clone()), parts })
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.parts.hash(hasher);
    }
}
