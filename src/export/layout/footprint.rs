//! The footprint of a board: the room that it takes, and how large its cells can be in a given room.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;

const LARGEST_CELL: f32 = 96.0;
const LARGEST_POSITION: f32 = 52.0;
/// Smaller cells show a colour and no cost.
const SMALLEST_NUMBERED_CELL: f32 = 15.0;
const SMALLEST_CELL_WITH_TWO_COSTS: f32 = 21.0;
/// A map of one row or column is stretched across to this, so that it can be seen.
const THINNEST_BOARD: f32 = 12.0;
const THINNEST_LINE: f32 = 38.0;

#[derive(Clone, Copy)]
pub struct Footprint {
    /// The number of columns and of rows. A number line is drawn straight, as one row.
    pub across: f32,
    pub down: f32,
    /// A cell can show one cost for the first layer, and one for a later layer.
    pub has_two_costs: bool,
    pub is_line: bool,
}

impl Footprint {
    pub fn of(puzzle: &Puzzle) -> Self {
        let grid = puzzle.grid();
        let last_row = (0..grid.width()).map(|col| Cell::new(grid.height() - 1, col));
        let last = last_row.filter_map(|cell| puzzle.position(cell)).max();
        let shape = last.map_or([grid.width(), grid.height()], |last| [last + 1, 1]);
        let [across, down] = shape.map(|cells| cells as f32);
        let has_two_costs = puzzle.problem().layers.are_counted();
        Self { across, down, has_two_costs, is_line: last.is_some() }
    }

    /// The columns and rows as whole numbers.
    pub fn shape(self) -> [usize; 2] {
        [self.across as usize, self.down as usize]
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
        if self.has_two_costs { SMALLEST_CELL_WITH_TWO_COSTS } else { SMALLEST_NUMBERED_CELL }
    }

    pub fn ruler_width(self) -> f32 {
        if self.is_line { 0.0 } else { 10.0 + 6.0 * (self.down - 1.0).to_string().len() as f32 }
    }
}
