//! A map being edited. Making a change gives its inverse, so undo and redo are one operation.

use std::mem;
use std::sync::Arc;

use mirrorbeam::map::{Cell, Map};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Laser {
    Source,
    Target,
}

impl Laser {
    pub fn cell_in(self, map: &Map) -> Cell {
        match self {
            Self::Source => map.source(),
            Self::Target => map.target(),
        }
    }
}

enum Change {
    /// Flips these cells between wall and open, and sets the ends.
    Cells {
        flips: Vec<Cell>,
        source: Cell,
        target: Cell,
    },
    Whole(Arc<Map>),
}

/// The inverses of the changes that one undo takes back, oldest first.
type Stroke = Vec<Change>;

pub struct History {
    map: Arc<Map>,
    open: Stroke,
    done: Vec<Stroke>,
    undone: Vec<Stroke>,
}

impl History {
    pub fn new(map: Arc<Map>) -> Self {
        Self { map, open: Vec::new(), done: Vec::new(), undone: Vec::new() }
    }

    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }

    /// How many strokes there are to undo.
    pub fn depth(&self) -> usize {
        self.done.len() + usize::from(!self.open.is_empty())
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && self.open.is_empty()
    }

    /// Builds or erases walls, going round the lasers.
    pub fn paint(&mut self, mut cells: Vec<Cell>, wall: bool) {
        let (grid, source, target) = (self.map.grid(), self.map.source(), self.map.target());
        cells.retain(|&cell| {
            grid.contains(cell) && grid.is_wall(cell) != wall && cell != source && cell != target
        });
        cells.sort_unstable();
        cells.dedup();
        if !cells.is_empty() {
            self.make(Change::Cells { flips: cells, source, target });
        }
    }

    /// Moves a laser, in place of any wall. It cannot go onto the other laser, which gives `false`.
    pub fn place(&mut self, laser: Laser, cell: Cell) -> bool {
        let (source, target) = match laser {
            Laser::Source => (cell, self.map.target()),
            Laser::Target => (self.map.source(), cell),
        };
        let allowed = source != target && self.map.grid().contains(cell);
        if allowed && (source, target) != (self.map.source(), self.map.target()) {
            let flips = if self.map.grid().is_wall(cell) { vec![cell] } else { Vec::new() };
            self.make(Change::Cells { flips, source, target });
        }
        allowed
    }

    pub fn replace(&mut self, map: Map) {
        if map != *self.map {
            self.make(Change::Whole(Arc::new(map)));
        }
    }

    /// Makes the changes since the last stroke into one.
    pub fn end_stroke(&mut self) {
        if !self.open.is_empty() {
            self.done.push(mem::take(&mut self.open));
            self.undone.clear();
        }
    }

    /// Takes back the changes since the last stroke, leaving no trace.
    pub fn cancel_stroke(&mut self) {
        let open = mem::take(&mut self.open);
        self.invert(open);
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        if let Some(stroke) = self.done.pop() {
            let redo = self.invert(stroke);
            self.undone.push(redo);
        }
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        if let Some(stroke) = self.undone.pop() {
            let undo = self.invert(stroke);
            self.done.push(undo);
        }
    }

    fn make(&mut self, change: Change) {
        let inverse = self.apply(change);
        // A long drag stays one change, so undoing it copies the grid once.
        if let (Some(Change::Cells { flips, .. }), Change::Cells { flips: more, .. }) =
            (self.open.last_mut(), &inverse)
        {
            flips.extend(more);
        } else {
            self.open.push(inverse);
        }
    }

    fn invert(&mut self, stroke: Stroke) -> Stroke {
        stroke.into_iter().rev().map(|change| self.apply(change)).collect()
    }

    fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Whole(map) => Change::Whole(mem::replace(&mut self.map, map)),
            Change::Cells { flips, source, target } => {
                let mut grid = self.map.grid().clone();
                flips.iter().for_each(|&cell| grid.set_wall(cell, !grid.is_wall(cell)));
                let map = Map::new(grid, source, target).expect("a change leaves its ends open");
                let old = mem::replace(&mut self.map, Arc::new(map));
                Change::Cells { flips, source: old.source(), target: old.target() }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::common::{any_map, seeded};
    use crate::edit::{self, Shape};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_edits_undo_to_the_first_map_and_redo_to_the_last(
            first in any_map(8),
            edits in prop::collection::vec((0..14u8, 0..9usize, 0..9usize), 0..40),
        ) {
            let mut history = History::new(Arc::new(first.clone()));
            for (kind, a, b) in edits {
                let (map, cell) = (history.map().clone(), Cell::new(a, b));
                match kind {
                    0 | 1 => history.paint(Shape::Line.cells(map.source(), cell), kind == 0),
                    2 => history.paint(Shape::Rectangle.cells(cell, map.target()), true),
                    3 | 4 => _ = history.place([Laser::Source, Laser::Target][a % 2], cell),
                    5 => history.replace([edit::rotated, edit::mirrored, edit::cleared, edit::swapped][a % 4](&map)),
                    6 => edit::resized(&map, a, b).into_iter().for_each(|map| history.replace(map)),
                    7 => history.undo(),
                    8 => history.redo(),
                    9 => history.cancel_stroke(),
                    _ => history.end_stroke(),
                }
            }
            let (last, depth) = (history.map().clone(), history.depth());
            (0..depth).for_each(|_| history.undo());
            prop_assert_eq!(&**history.map(), &first);
            (0..depth).for_each(|_| history.redo());
            prop_assert_eq!(history.map(), &last);
        }
    }
}
