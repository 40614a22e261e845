//! What a frontier holds.

use std::fmt;

use super::state::State;
use crate::map::{Cell, Heading};

/// A state, the cost at which it was reached, and the step that pushed it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Entry {
    state: State,
    cost: u32,
    pushed_at: u32,
}

impl Entry {
    /// Puts an entry together again from what a recording kept of it.
    #[inline]
    #[doc(hidden)]
    pub fn new(state: State, cost: u32, pushed_at: u32) -> Self {
        Self { state, cost, pushed_at }
    }

    /// Its cell and its layer together.
    #[inline]
    #[doc(hidden)]
    pub fn state(self) -> State {
        self.state
    }

    /// Where the search is.
    #[inline]
    pub fn cell(self) -> Cell {
        self.state.cell()
    }

    /// The way that the beam entered the cell. Only the laser has headings, and there a single
    /// start has none, nor does a search that counts moves or rays.
    #[inline]
    pub fn heading(self) -> Option<Heading> {
        self.state.heading()
    }

    /// What tells it from the other states of its cell: its heading's place in [`Heading::ALL`], or
    /// the number of walls broken, or else 0.
    #[inline]
    pub fn layer(self) -> usize {
        self.state.layer()
    }

    /// The cost so far, such as mirrors or minutes. The BFS and its variants count moves instead.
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
            .field("layer", &self.layer())
            .field("cost", &self.cost)
            .field("pushed_at", &self.pushed_at)
            .finish()
    }
}
