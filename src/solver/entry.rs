//! What a frontier holds.

use std::fmt;

use super::{Layers, Numbering, PackedState, State};
use crate::map::{Cell, Heading};

/// A state, the cost at which it was reached, and the step that pushed it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Entry {
    pub(super) numbering: Numbering,
    pub(super) packed: PackedState,
    pub(super) cost: u32,
    pub(super) pushed_at: u32,
}

impl Entry {
    /// Puts an entry together again from what a recording kept of it.
    #[inline]
    #[doc(hidden)]
    pub fn new(numbering: Numbering, state: State, cost: u32, pushed_at: u32) -> Self {
        Self { numbering, packed: numbering.pack(state), cost, pushed_at }
    }

    /// Its node and its layer.
    #[inline]
    #[doc(hidden)]
    pub fn state(self) -> State {
        self.numbering.unpack(self.packed)
    }

    /// The same, in four bytes.
    #[inline]
    #[doc(hidden)]
    pub fn packed_state(self) -> PackedState {
        self.packed
    }

    /// Where the search is.
    #[inline]
    pub fn cell(self) -> Cell {
        self.numbering.cell(self.state())
    }

    /// The way that the beam entered the cell. Only the laser has headings, and there a single
    /// start has none, nor does a search that counts moves or rays.
    #[inline]
    pub fn heading(self) -> Option<Heading> {
        Layers { are_headings: self.numbering.has_headings, ..Layers::ONE }.heading(self.state())
    }

    /// What tells it from the other states of its cell: its heading's place in [`Heading::ALL`], or
    /// else its problem's own layer, such as the number of walls broken.
    #[inline]
    pub fn layer(self) -> usize {
        let layer = self.state().layer;
        (if self.numbering.has_headings { layer % Layers::NO_HEADING } else { layer }) as usize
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
