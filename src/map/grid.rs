//! The walls of a map, one bit per cell.

use super::cell::{Cell, Node};
use super::heading::Heading;

/// The most rows, and the most columns, that a grid can have.
pub const MAX_SIDE: usize = 4096;

/// A rectangle of open cells and walls.
///
/// ```
/// use mirrorbeam::map::{Cell, Grid, Heading};
///
/// let mut grid = Grid::new(3, 2)?;
/// grid.set_wall(Cell::new(0, 1), true);
/// assert_eq!(grid.advance(Cell::new(0, 0), Heading::Right), None);
/// assert_eq!(grid.advance(Cell::new(0, 0), Heading::Down), Some(Cell::new(1, 0)));
/// # Ok::<(), mirrorbeam::map::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    width: usize,
    height: usize,
    /// Each row starts on a new word, and the bits past its last column are zero.
    walls: Vec<u64>,
}

/// A width or a height outside 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a map is from 1×1 to {MAX_SIDE}×{MAX_SIDE} cells")]
#[non_exhaustive]
pub struct SizeError;

impl Grid {
    /// A grid with no walls.
    ///
    /// # Errors
    /// If a side is 0 or more than [`MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if !(1..=MAX_SIDE).contains(&width) || !(1..=MAX_SIDE).contains(&height) {
            return Err(SizeError);
        }
        let walls = vec![0; width.div_ceil(64) * height];
        Ok(Self { width, height, walls })
    }

    /// A grid that is all walls.
    pub(crate) fn walled(width: usize, height: usize) -> Result<Self, SizeError> {
        let open = Self::new(width, height)?;
        Ok(Self { walls: (0..height).flat_map(|row| open.open_words(row)).collect(), ..open })
    }

    /// A grid from a reader's rows, laid end to end. The reader has checked their size.
    pub(super) fn from_cells(width: usize, cells: &[u8], is_wall: impl Fn(u8) -> bool) -> Self {
        let height = cells.len() / width;
        let mut walls = Vec::with_capacity(width.div_ceil(64) * height);
        for run in cells.chunks(width).flat_map(|row| row.chunks(64)) {
            let mut flags = [0; 64];
            flags.iter_mut().zip(run).for_each(|(flag, &cell)| *flag = u8::from(is_wall(cell)));
            // The product gathers the lowest bits of eight bytes in its top byte.
            let byte = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            walls.push(flags.as_chunks().0.iter().rfold(0, |bits, &eight| bits << 8 | byte(eight)));
        }
        Self { width, height, walls }
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Cell::new(row, col)))
    }

    /// Whether the cell is on the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row() < self.height && cell.col() < self.width
    }

    /// Whether the cell stops a beam, as everything off the grid does.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.contains(cell) || self.walls[self.word(cell)] >> (cell.col() % 64) & 1 == 1
    }

    /// Builds or removes a wall. A cell off the grid is left alone.
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        if self.contains(cell) && self.is_wall(cell) != wall {
            let word = self.word(cell);
            self.walls[word] ^= 1 << (cell.col() % 64);
        }
    }

    /// The next cell along, if it is on the grid.
    #[inline]
    pub fn neighbour(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        Some(cell.toward(heading)).filter(|&next| self.contains(next))
    }

    /// The next cell along, if a beam can enter it.
    #[inline]
    pub fn advance(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        Some(cell.toward(heading)).filter(|&next| !self.is_wall(next))
    }

    /// The node of a cell that is on the grid.
    #[inline]
    pub(crate) fn node(&self, cell: Cell) -> Node {
        (cell.row() * self.width + cell.col()) as Node
    }

    /// The cell of a node.
    #[inline]
    pub(crate) fn cell(&self, node: Node) -> Cell {
        Cell::of_node(node, self.width as u32)
    }

    /// How many cells are open.
    pub(crate) fn open_count(&self) -> usize {
        let walls: usize = self.walls.iter().map(|word| word.count_ones() as usize).sum();
        self.width * self.height - walls
    }

    /// The open cells of a row, 64 to a word, from the lowest bit up.
    pub(crate) fn open_words(&self, row: usize) -> impl Iterator<Item = u64> {
        let words = &self.walls[self.word(Cell::new(row, 0))..];
        let firsts = (0..self.width).step_by(64);
        words.iter().zip(firsts).map(|(walls, first)| {
            let past_the_edge = (first + 64).saturating_sub(self.width);
            !walls & u64::MAX >> past_the_edge
        })
    }

    #[inline]
    fn word(&self, cell: Cell) -> usize {
        cell.row() * ((self.width + 63) >> 6) + cell.col() / 64
    }
}
