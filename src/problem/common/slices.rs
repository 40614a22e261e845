//! A box with several floors, laid out on one grid as slices side by side.

use crate::map::{Cell, Grid, MAX_SIDE, SizeError};

/// This many slices stand in one row. More make a square of rows.
const MOST_IN_ONE_ROW: usize = 4;

/// The size of a box. On its grid, a gap of one cell parts each slice from the next, and whatever is
/// in no slice is a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slices {
    /// The columns of one slice.
    pub width: usize,
    /// Its rows.
    pub height: usize,
    /// How many slices there are.
    pub count: usize,
}

impl Slices {
    /// How many stand side by side.
    #[inline]
    pub fn across(self) -> usize {
        let square = (self.count - 1).isqrt() + 1;
        let fitting = ((MAX_SIDE + 1) / (self.width + 1)).max(1);
        square.max(self.count.min(MOST_IN_ONE_ROW)).min(fitting)
    }

    /// The grid of a box with no walls in it.
    ///
    /// # Errors
    /// If the box is empty, or too large for a grid.
    pub fn grid(self) -> Result<Grid, SizeError> {
        if [self.width, self.height, self.count].contains(&0) {
            return Err(SizeError);
        }
        let (across, down) = (self.across(), self.count.div_ceil(self.across()));
        let mut grid = Grid::new(across * (self.width + 1) - 1, down * (self.height + 1) - 1)?;
        let width = grid.width();
        for row in 0..grid.height() {
            let is_gap = row % (self.height + 1) == self.height;
            let slices = (self.count - row / (self.height + 1) * across).min(across);
            let filled = if is_gap { 0 } else { slices * (self.width + 1) - 1 };
            let gaps = (self.width..filled).step_by(self.width + 1);
            gaps.chain(filled..width).for_each(|col| grid.set_wall(Cell::new(row, col), true));
        }
        Ok(grid)
    }

    /// Where a cell of one slice lies on the grid.
    #[inline]
    pub fn cell(self, slice: usize, within: Cell) -> Cell {
        let (down, across) = (slice / self.across(), slice % self.across());
        Cell::new(down * (self.height + 1) + within.row(), across * (self.width + 1) + within.col())
    }

    /// The slice that holds a cell of the grid, and the cell within that slice.
    #[inline]
    pub fn locate(self, cell: Cell) -> Option<(usize, Cell)> {
        let (down, across) = (cell.row() / (self.height + 1), cell.col() / (self.width + 1));
        let within = Cell::new(cell.row() % (self.height + 1), cell.col() % (self.width + 1));
        let slice = down * self.across() + across;
        let is_in_box = across < self.across() && slice < self.count;
        (is_in_box && within.row() < self.height && within.col() < self.width)
            .then_some((slice, within))
    }

    /// Every cell of the box, in the order of its input: slice by slice, each in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let rows =
            (0..self.count).flat_map(move |slice| (0..self.height).map(move |row| (slice, row)));
        rows.flat_map(move |(slice, row)| {
            let first = self.cell(slice, Cell::new(row, 0));
            (0..self.width).map(move |col| Cell::new(first.row(), first.col() + col))
        })
    }
}
