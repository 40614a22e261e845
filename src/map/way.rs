//! The kinds of move that lead from one cell to another.

use super::cell::Cell;
use super::grid::Grid;
use super::heading::Heading;

/// One of a problem's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Way {
    /// Its words are the message `way.NAME`.
    pub name: &'static str,
    /// Where it leads.
    pub shift: Shift,
}

/// How a move changes the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shift {
    /// On a grid: by this many rows down, and this many columns to the right.
    OnGrid(i8, i8),
    /// On a number line: from x to `times` × x + `plus`.
    #[allow(missing_docs, reason = "the variant describes both fields")]
    OnLine { times: u8, plus: i8 },
}

impl Way {
    /// To the four neighbours, in the order of [`Heading::ALL`].
    pub const FOUR: [Self; 4] = [
        Self::on_grid("up", -1, 0),
        Self::on_grid("left", 0, -1),
        Self::on_grid("down", 1, 0),
        Self::on_grid("right", 0, 1),
    ];

    pub(crate) const fn on_grid(name: &'static str, rows: i8, cols: i8) -> Self {
        Self { name, shift: Shift::OnGrid(rows, cols) }
    }

    pub(crate) const fn on_line(name: &'static str, times: u8, plus: i8) -> Self {
        Self { name, shift: Shift::OnLine { times, plus } }
    }

    /// Its heading, if it goes to one of the four neighbours.
    #[inline]
    pub fn heading(self) -> Option<Heading> {
        Heading::ALL.into_iter().find(|heading| heading.way().shift == self.shift)
    }

    /// The cell that it leads to from this one, unless that is off the grid.
    #[inline(always)]
    pub fn leads_to(self, cell: Cell, grid: &Grid) -> Option<Cell> {
        match self.shift {
            Shift::OnGrid(rows, cols) => {
                Some(cell.shifted(rows, cols)).filter(|&to| grid.contains(to))
            }
            Shift::OnLine { times, plus } => {
                let to = (grid.node(cell) * u32::from(times)).checked_add_signed(plus.into())?;
                Some(grid.cell(to)).filter(|&to| !grid.is_wall(to))
            }
        }
    }
}

impl Heading {
    /// The move to the neighbour that way.
    #[doc(hidden)]
    #[inline]
    pub fn way(self) -> Way {
        Way::FOUR[self as usize]
    }
}
