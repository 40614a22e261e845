//! A map: a grid with its two lasers.

use std::fmt;

use super::cell::Cell;
use super::grid::Grid;

/// A grid, a source and a target. The two ends are always different open cells.
///
/// A map is parsed from any spelling that [`read`](super::read()) knows, and displayed in the
/// judge's format.
///
/// ```
/// use mirrorbeam::map::{Cell, Map};
///
/// let map: Map = "S . #\n. . E".parse()?;
/// assert_eq!(map.target(), Cell::new(1, 2));
/// assert_eq!(map.to_string(), "3 2\nC.*\n..C\n");
/// # Ok::<(), mirrorbeam::map::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    pub(super) grid: Grid,
    pub(super) source: Cell,
    pub(super) target: Cell,
}

/// Why a cell cannot hold a laser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EndError {
    /// The cell is outside the grid.
    #[error("{0} is off the map")]
    OffMap(Cell),
    /// The cell is a wall.
    #[error("{0} is a wall")]
    OnWall(Cell),
    /// Both ends are this cell.
    #[error("{0} cannot be both the source and the target")]
    SameCell(Cell),
}

impl Map {
    /// Puts two lasers on a grid.
    ///
    /// # Errors
    /// If an end is off the grid, on a wall or on the other end.
    pub fn new(grid: Grid, source: Cell, target: Cell) -> Result<Self, EndError> {
        for end in [source, target] {
            if !grid.contains(end) {
                return Err(EndError::OffMap(end));
            }
            if grid.is_wall(end) {
                return Err(EndError::OnWall(end));
            }
        }
        if source == target {
            return Err(EndError::SameCell(source));
        }
        Ok(Self { grid, source, target })
    }

    /// The walls.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where the beam starts.
    pub fn source(&self) -> Cell {
        self.source
    }

    /// Where the beam must arrive.
    pub fn target(&self) -> Cell {
        self.target
    }
}

/// The judge's format. It writes both ends as `C`, so whoever reads it takes the first as the
/// source; the fewest mirrors are the same either way.
impl fmt::Display for Map {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {}", self.grid.width(), self.grid.height())?;
        let mut line = String::new();
        for row in 0..self.grid.height() {
            let is_wall = |col| self.grid.is_wall(Cell::new(row, col));
            line.clear();
            line.extend((0..self.grid.width()).map(|col| if is_wall(col) { '*' } else { '.' }));
            for end in [self.source, self.target].into_iter().filter(|end| end.row() == row) {
                line.replace_range(end.col()..=end.col(), "C");
            }
            writeln!(out, "{line}")?;
        }
        Ok(())
    }
}
