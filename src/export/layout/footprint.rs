//! The footprint of a board: the room that it takes, and how large its cells can be in a given room.

use mirrorbeam::problem::Puzzle;

use super::jumps;
use super::placement::shape_of;

const LARGEST_CELL: f32 = 96.0;
const LARGEST_POSITION: f32 = 52.0;
/// Smaller cells show a colour and no cost.
const SMALLEST_NUMBERED_CELL: f32 = 15.0;
const SMALLEST_CELL_WITH_TWO_COSTS: f32 = 21.0;
/// A map of one row or column is stretched across to this, so that it can be seen.
const THINNEST_BOARD: f32 = 12.0;
const THINNEST_LINE: f32 = 38.0;
const RULER_HEIGHT: f32 = 18.0;

#[derive(Clone, Copy)]
pub struct Footprint {
    /// The number of columns and of rows.
    pub across: f32,
    pub down: f32,
    /// Two where a wall may be broken: one cost with it whole, and one with it broken.
    pub costs_per_cell: usize,
    is_line: bool,
}

impl Footprint {
    pub fn of(map: &Puzzle) -> Self {
        let [across, down] = shape_of(map).map(|cells| cells as f32);
        let costs_per_cell = if map.problem().layers().are_counted() { 2 } else { 1 };
        Self { across, down, costs_per_cell, is_line: map.problem().board().is_line() }
    }

    /// The side of the largest cell that fits. The width must hold the numbers of the rows too.
    pub fn cell_within(self, width: f32, height: f32) -> f32 {
        let largest = if self.is_line { LARGEST_POSITION } else { LARGEST_CELL };
        ((width - self.ruler_width()) / self.across).min(height / self.down).min(largest)
    }

    /// The width and the height of the cells together.
    pub fn size(self, cell: f32) -> [f32; 2] {
        let thinnest = if self.is_line { THINNEST_LINE } else { THINNEST_BOARD };
        [self.across, self.down].map(|cells| (cells * cell).max(thinnest))
    }

    pub fn smallest_numbered_cell(self) -> f32 {
        if self.costs_per_cell > 1 { SMALLEST_CELL_WITH_TWO_COSTS } else { SMALLEST_NUMBERED_CELL }
    }

    pub fn ruler_width(self) -> f32 {
        if self.is_line { 0.0 } else { 10.0 + 6.0 * (self.down - 1.0).to_string().len() as f32 }
    }

    pub fn room_above(self) -> f32 {
        RULER_HEIGHT + if self.is_line { jumps::ABOVE } else { 0.0 }
    }

    pub fn room_below(self, cell: f32) -> f32 {
        if self.is_line { jumps::room_below(cell) } else { 0.0 }
    }
}
