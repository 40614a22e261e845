//! The keys that a state holds, which decide how it sees the map.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Problem, Role, TileKind};

use crate::timeline::{Moment, RecordedEntry};

/// A layer, read as a set of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldKeys {
    pub layer: u32,
}

impl HeldKeys {
    /// Those of the state just popped. There are none to speak of if the problem has no keys, if a
    /// program keeps them out of sight, or if the search has ended without arriving.
    pub fn at(moment: Moment<'_>) -> Option<Self> {
        let recording = moment.recording();
        if !has_keys(recording.problem()) || recording.program().is_some_and(|it| !it.has_layers) {
            return None;
        }
        let step = if moment.is_last() { recording.winning_steps().next()? } else { moment.step() };
        Some(Self { layer: recording.popped(step).map_or(0, |entry| entry.state.layer) })
    }

    /// Whether a tile is one of these keys, or a door that one of them opens.
    pub fn fit(self, kind: TileKind) -> bool {
        matches!(kind.role, Role::Key(bit) | Role::Door(bit) if self.layer & 1 << bit != 0)
    }

    /// The entries with just these keys that have been pushed into a cell, in pop order.
    pub fn entries(self, moment: Moment<'_>, cell: Cell) -> impl Iterator<Item = RecordedEntry> {
        moment.entries(cell).filter(move |entry| entry.state.layer == self.layer)
    }

    /// Their tiles.
    pub fn kinds(self, problem: Problem) -> impl Iterator<Item = TileKind> {
        let keys = problem.tiles.iter().filter(|kind| matches!(kind.role, Role::Key(_)));
        keys.copied().filter(move |&key| self.fit(key))
    }
}

/// Whether its layers are sets of keys.
pub fn has_keys(problem: Problem) -> bool {
    problem.layers.are_counted() && problem.tile_with(Role::Key(0)).is_some()
}
