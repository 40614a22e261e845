//! What a frontier holds.

use std::fmt;

use crate::map::{Cell, Heading};

/// A state, the cost at which it was reached, and the step that pushed it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Entry {
    /// The row, the column and the heading, in 12, 12 and 3 bits: a frontier can hold three entries
    /// for every cell of the map.
    state: u32,
    cost: u32,
    pushed_at: u32,
}

impl Entry {
    #[inline]
    pub(super) fn new(cell: Cell, heading: Option<Heading>, cost: u32, pushed_at: u32) -> Self {
        let heading = heading.map_or(4, |heading| heading as usize);
        let state = (cell.row() << 15 | cell.col() << 3 | heading) as u32;
        Self { state, cost, pushed_at }
    }

    /// Where the beam is.
    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new(self.state as usize >> 15, self.state as usize >> 3 & 0xfff)
    }

    /// The way that the beam entered the cell. `bfs`, `rays` and a single start have none.
    #[inline]
    pub fn heading(self) -> Option<Heading> {
        match self.state & 7 {
            0 => Some(Heading::Up),
            1 => Some(Heading::Left),
            2 => Some(Heading::Down),
            3 => Some(Heading::Right),
            _ => None,
        }
    }

    /// Mirrors so far, or moves so far in [`Algorithm::Bfs`](super::Algorithm::Bfs).
    #[inline]
    pub fn cost(self) -> u32 {
        self.cost
    }

    /// The number of the step that pushed it, or 0 for a start. That step popped its parent.
    #[inline]
    pub fn pushed_at(self) -> usize {
        self.pushed_at as usize
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Entry")
            .field("cell", &self.cell())
            .field("heading", &self.heading())
            .field("cost", &self.cost)
            .field("pushed_at", &self.pushed_at)
            .finish()
    }
}
