//! A number line, wrapped into rows so that each position is a cell of a grid.

use super::parts::{MAX_POSITION, Parts, PuzzleError};
use crate::map::{Cell, EndError, Grid};
use crate::solver::{Blocked, Move, State, Way, Ways};

/// A line takes the first of these widths that leaves it at most twice as high as it is wide.
const WIDTHS: [usize; 6] = [10, 20, 50, 100, 200, 300];

/// A move on a line.
#[derive(Clone, Copy)]
pub enum Jump {
    Minus,
    Plus,
    Double,
}

impl Ways for Jump {
    #[inline(always)]
    fn all() -> impl Iterator<Item = Self> {
        [Self::Minus, Self::Plus, Self::Double].into_iter()
    }

    fn into_way(self) -> Way {
        match self {
            Self::Minus => Way::Minus,
            Self::Plus => Way::Plus,
            Self::Double => Way::Double,
        }
    }
}

#[derive(Debug)]
pub struct NumberLine {
    /// The cells after the last position are walls.
    pub grid: Grid,
    pub source: State,
    pub target: State,
    last: usize,
}

impl NumberLine {
    /// A route never needs to go more than one past the larger end, so the line stops there.
    pub fn between(from: usize, to: usize) -> Result<Self, PuzzleError> {
        if from.max(to) > MAX_POSITION {
            return Err(PuzzleError::PositionTooLarge);
        }
        let last = from.max(to) + 1;
        let width = WIDTHS.into_iter().find(|width| last < 2 * width * width).unwrap_or(1);
        let mut grid = Grid::new(width, last / width + 1)?;
        (last % width + 1..width).for_each(|col| grid.set_wall(Cell::new(last / width, col), true));
        let [source, target] = [from, to].map(|end| State::at(cell_at(&grid, end)));
        Ok(Self { grid, source, target, last })
    }

    /// The line between two cells of any grid, each standing for its place in reading order.
    pub fn of(parts: &Parts) -> Result<Self, PuzzleError> {
        let (source, target) = parts.ends()?;
        match [source, target].into_iter().find(|&end| !parts.walls.contains(end)) {
            Some(end) => Err(EndError::OffMap(end).into()),
            None => Self::between(position(&parts.walls, source), position(&parts.walls, target)),
        }
    }

    pub fn into_parts(self) -> Parts {
        let (source, target) = (Some(self.source.cell()), Some(self.target.cell()));
        Parts { source, target, ..Parts::new(self.grid) }
    }

    #[inline]
    pub fn position(&self, state: State) -> usize {
        position(&self.grid, state.cell())
    }

    /// The move to a position, unless that is off the line.
    #[inline]
    pub fn move_to(&self, position: Option<usize>, toll: u32) -> Move {
        let position = position.filter(|&position| position <= self.last).ok_or(Blocked::Edge)?;
        Ok((State::at(cell_at(&self.grid, position)), toll))
    }
}

#[inline]
pub fn position(grid: &Grid, cell: Cell) -> usize {
    cell.row() * grid.width() + cell.col()
}

#[inline]
pub fn cell_at(grid: &Grid, position: usize) -> Cell {
    Cell::new(position / grid.width(), position % grid.width())
}
