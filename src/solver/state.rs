//! Where a search is: a cell, and whatever else its next move depends on.

use std::fmt;

use crate::map::{Cell, Heading};

/// The tags below this one are headings.
const PLAIN: u32 = 4;
const WALL_BROKEN: u32 = 5;

/// A cell and a layer, in four bytes. States sort in the reading order of their cells.
///
/// ```
/// use mirrorbeam::map::{Cell, Heading};
/// use mirrorbeam::problem::Problem;
///
/// let state = Problem::LASER.blank(3, 3)?.state(Cell::new(1, 2), Some(3)).unwrap();
/// assert_eq!((state.layer(), state.heading()), (3, Some(Heading::Right)));
/// # Ok::<(), mirrorbeam::problem::PuzzleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(
    /// The row, the column and a tag, in 12, 12 and 3 bits. The tag's low two bits are the layer.
    u32,
);

impl State {
    /// A cell of a grid, with no heading and no wall broken.
    #[inline]
    pub(crate) fn at(cell: Cell) -> Self {
        Self((cell.row() << 15 | cell.col() << 3) as u32 | PLAIN)
    }

    #[inline]
    pub(crate) fn facing(self, heading: Heading) -> Self {
        Self(self.0 & !7 | heading as u32)
    }

    #[inline]
    pub(crate) fn with_wall_broken(self) -> Self {
        Self(self.0 & !7 | WALL_BROKEN)
    }

    /// The same cell, with no heading and no wall broken.
    #[inline]
    pub(crate) fn plain(self) -> Self {
        Self(self.0 & !7 | PLAIN)
    }

    /// Its cell.
    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new(self.0 as usize >> 15, self.0 as usize >> 3 & 0xfff)
    }

    /// The way that a beam entered the cell, if the state remembers that.
    #[inline]
    pub fn heading(self) -> Option<Heading> {
        match self.0 & 7 {
            0 => Some(Heading::Up),
            1 => Some(Heading::Left),
            2 => Some(Heading::Down),
            3 => Some(Heading::Right),
            _ => None,
        }
    }

    /// Its heading's place in [`Heading::ALL`], or the number of walls broken, or else 0.
    #[inline]
    pub fn layer(self) -> usize {
        self.0 as usize & 3
    }
}

impl fmt::Debug for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("State")
            .field("cell", &self.cell())
            .field("heading", &self.heading())
            .field("layer", &self.layer())
            .finish()
    }
}
