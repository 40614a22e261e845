//! What one case of a puzzle is made of, before any problem has checked it.

use std::iter;

use super::Tile;
use crate::map::{Cell, EndError, Grid, Node, SizeError};
use crate::solver::State;

/// Tiles and ends, which [`Puzzle::new`](super::Puzzle::new) checks and puts together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parts {
    pub(crate) walls: Grid,
    /// The tile of each node that is no wall. It stays empty for as long as all of them are open.
    pub(super) tiles: Vec<u8>,
    /// Where the search starts, if that is one cell.
    pub source: Option<Cell>,
    /// Where it must arrive, if that is one cell.
    pub target: Option<Cell>,
}

/// Why some parts make no puzzle of a problem.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("the board must be square")]
    NotSquare,
    #[error(transparent)]
    End(#[from] EndError),
    #[error("an end is missing")]
    MissingEnd,
    #[error("a tile is not one of this problem's")]
    ForeignTile,
    #[error("a position is too large")]
    PositionTooLarge,
}

impl Parts {
    /// Walls and open cells, with no ends yet.
    pub fn new(walls: Grid) -> Self {
        Self { walls, tiles: Vec::new(), source: None, target: None }
    }

    /// The same, with both ends.
    pub fn between(walls: Grid, source: Cell, target: Cell) -> Self {
        Self { source: Some(source), target: Some(target), ..Self::new(walls) }
    }

    /// What a cell holds. Everything off the grid is a wall.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.walls.is_wall(cell) {
            return Tile::WALL;
        }
        self.tiles.get(self.walls.node(cell) as usize).copied().map_or(Tile::OPEN, Tile)
    }

    /// Paints a cell. One that is off the grid is left alone.
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.walls.set_wall(cell, tile == Tile::WALL);
        let byte = if tile == Tile::WALL { Tile::OPEN.0 } else { tile.0 };
        if self.walls.contains(cell) && (byte != Tile::OPEN.0 || !self.tiles.is_empty()) {
            self.tiles.resize(self.walls.width() * self.walls.height(), Tile::OPEN.0);
            self.tiles[self.walls.node(cell) as usize] = byte;
        }
    }

    /// The nodes that hold a tile which is neither open nor a wall, in reading order.
    pub(crate) fn nodes_with(&self, Tile(tile): Tile) -> impl Iterator<Item = Node> {
        let mut unread = self.tiles.iter();
        iter::from_fn(move || {
            unread.position(|&held| held == tile)?;
            Some((self.tiles.len() - unread.len() - 1) as Node)
        })
    }

    /// The source in layer 0, if there is one.
    pub(crate) fn start(&self) -> Option<State> {
        self.source.map(|source| State::at(self.walls.node(source)))
    }

    #[inline]
    pub(crate) fn is_target(&self, state: State) -> bool {
        self.target.is_some_and(|target| self.walls.node(target) == state.node)
    }

    /// The top left and the bottom right.
    pub(crate) fn corners(&self) -> (Cell, Cell) {
        (Cell::new(0, 0), Cell::new(self.walls.height() - 1, self.walls.width() - 1))
    }

    pub(crate) fn has_open_corners(&self) -> bool {
        let (first, last) = self.corners();
        !self.walls.is_wall(first) && !self.walls.is_wall(last)
    }
}
