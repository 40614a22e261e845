//! A place on a grid.

use std::fmt;

use super::heading::Heading;

/// A place that a search can be in. On a grid, it is a cell's number in reading order, from 0.
pub type Node = u32;

/// A row and a column, both from 0. Cells sort in reading order.
///
/// ```
/// assert_eq!(mirrorbeam::map::Cell::new(1, 6).to_string(), "(1,6)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u32,
    col: u32,
}

impl Cell {
    /// The cell at this row and column. A number past `u32::MAX` becomes that, which is off every
    /// map.
    #[inline]
    pub fn new(row: usize, col: usize) -> Self {
        let narrow = |number: usize| u32::try_from(number).unwrap_or(u32::MAX);
        Self { row: narrow(row), col: narrow(col) }
    }

    /// The cell of a node, where rows are this wide.
    #[inline]
    pub(crate) fn of_node(node: Node, width: u32) -> Self {
        Self { row: node / width, col: node % width }
    }

    /// Counted from the top.
    #[inline]
    pub fn row(self) -> usize {
        self.row as usize
    }

    /// Counted from the left.
    #[inline]
    pub fn col(self) -> usize {
        self.col as usize
    }

    /// The way to a different cell in the same row or column.
    pub fn heading_to(self, other: Self) -> Option<Heading> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (other.row.cmp(&self.row), other.col.cmp(&self.col)) {
            (Less, Equal) => Some(Heading::Up),
            (Equal, Less) => Some(Heading::Left),
            (Greater, Equal) => Some(Heading::Down),
            (Equal, Greater) => Some(Heading::Right),
            _ => None,
        }
    }

    /// The cell so many rows down and columns to the right. It wraps round as `toward` does.
    #[inline]
    pub(crate) fn shifted(self, rows: i8, cols: i8) -> Self {
        let add = |place: u32, shift: i8| place.wrapping_add_signed(shift.into());
        Self { row: add(self.row, rows), col: add(self.col, cols) }
    }

    /// The next cell along. Past the top or the left it wraps round, to a cell that is off every map.
    #[inline]
    pub(crate) fn toward(self, heading: Heading) -> Self {
        let Self { row, col } = self;
        match heading {
            Heading::Up => Self { row: row.wrapping_sub(1), col },
            Heading::Left => Self { row, col: col.wrapping_sub(1) },
            Heading::Down => Self { row: row.saturating_add(1), col },
            Heading::Right => Self { row, col: col.saturating_add(1) },
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "({},{})", self.row, self.col)
    }
}
