//! What a puzzle is made of, before any problem has checked it.

use crate::map::{Cell, EndError, Grid, SizeError};

/// The largest start or target on a number line.
pub const MAX_POSITION: usize = 100_000;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Floor, or an unripe tomato.
    Open,
    /// A wall, or a place in the box with no tomato.
    Wall,
    /// A tomato that is ripe from the start.
    Ripe,
    /// A cell that burns from the start.
    Fire,
}

/// Tiles and ends, which [`Puzzle::new`](super::Puzzle::new) checks and puts together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parts {
    pub(super) walls: Grid,
    /// This and the next are sets of cells, each kept as the walls of a grid.
    pub(super) ripe: Grid,
    pub(super) fire: Grid,
    /// Where the search starts, if that is one cell.
    pub source: Option<Cell>,
    /// Where it must arrive, if that is one cell.
    pub target: Option<Cell>,
}

/// Why some parts make no puzzle of a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The grid is too small or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// An end is off the grid, on a wall, or on the other end.
    #[error(transparent)]
    End(#[from] EndError),
    /// The problem needs an end that was not given.
    #[error("an end is missing")]
    MissingEnd,
    /// The runner would start in this burning cell.
    #[error("{0} is on fire")]
    OnFire(Cell),
    /// The problem has no such tile.
    #[error("this problem has no {0:?} tile")]
    ForeignTile(Tile),
    /// A position is past [`MAX_POSITION`].
    #[error("a position is at most {MAX_POSITION}")]
    PositionTooLarge,
}

impl Parts {
    /// Walls and open cells, with no ends yet.
    pub fn new(walls: Grid) -> Self {
        Self { ripe: walls.cleared(), fire: walls.cleared(), walls, source: None, target: None }
    }

    /// What a cell holds. Everything off the grid is a wall.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.sets().into_iter().find(|(_, set)| set.is_wall(cell)).map_or(Tile::Open, |set| set.0)
    }

    /// Paints a cell. One that is off the grid is left alone.
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.walls.set_wall(cell, tile == Tile::Wall);
        self.ripe.set_wall(cell, tile == Tile::Ripe);
        self.fire.set_wall(cell, tile == Tile::Fire);
    }

    /// The cells of each tile but the open one.
    pub(super) fn sets(&self) -> [(Tile, &Grid); 3] {
        [(Tile::Wall, &self.walls), (Tile::Ripe, &self.ripe), (Tile::Fire, &self.fire)]
    }

    /// The top left and the bottom right.
    pub(super) fn corners(&self) -> (Cell, Cell) {
        (Cell::new(0, 0), Cell::new(self.walls.height() - 1, self.walls.width() - 1))
    }

    pub(super) fn has_open_corners(&self) -> bool {
        let (first, last) = self.corners();
        !self.walls.is_wall(first) && !self.walls.is_wall(last)
    }

    pub(super) fn ends(&self) -> Result<(Cell, Cell), PuzzleError> {
        self.source.zip(self.target).ok_or(PuzzleError::MissingEnd)
    }
}
