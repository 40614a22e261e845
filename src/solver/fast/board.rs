//! A grid cut into tiles, and what the search has lit on each: one byte a cell.

use super::tile::{self, Cells, SIDE};
use super::wave::{Axis, Wave};
use crate::map::{Cell, Grid, Heading};

/// A tile's index on the board.
pub type TileIndex = u32;

/// Some of the cells of one tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Patch {
    pub index: TileIndex,
    pub cells: Cells,
}

impl Patch {
    /// Its cells, and those that they reach on this tile by going either way through open ones.
    #[inline(always)]
    pub fn spread(self, axis: Axis, open: Cells) -> Self {
        let [back, forth] = axis.headings();
        Self {
            cells: tile::slide(self.cells, back, open) | tile::slide(self.cells, forth, open),
            ..self
        }
    }

    /// Its first cell that is among these.
    pub fn one_of(self, cells: Cells) -> Option<Self> {
        let shared = self.cells & cells;
        (shared != 0).then(|| Self { cells: 1 << shared.trailing_zeros(), ..self })
    }
}

/// The parts of the runs along one axis that lie on one tile.
#[derive(Clone, Copy)]
struct Runs {
    /// The cells not reached yet. A run of one cell leads nowhere, so it is left out from the start.
    dark: Cells,
    /// The cells reached, by the phase of their cost.
    lit: [Cells; 3],
}

/// Tiles of solid wall lie above, below and between the rows of tiles, so light never leaves.
pub struct Board {
    /// The distance from a tile to the one below.
    stride: TileIndex,
    tiles: Vec<[Runs; 2]>,
}

impl Board {
    pub fn new(grid: &Grid) -> Self {
        let stride = grid.width().div_ceil(SIDE) + 1;
        let mut board = Self { stride: stride as TileIndex, tiles: Vec::new() };
        let tiles = open_tiles(grid, stride);
        let open = |index| tiles.get(index as usize).copied().map_or(0, Cells::from_le_bytes);
        let after_open = |index, way: Heading| {
            let behind = board.neighbour(index, way.opposite());
            tile::step_within(open(index), way) | tile::step_across(open(behind), way)
        };
        let runs = |index, axis: Axis| {
            let [back, forth] = axis.headings();
            let joined = after_open(index, back) | after_open(index, forth);
            Runs { dark: open(index) & joined, lit: [0; 3] }
        };
        board.tiles = (0..tiles.len() as TileIndex)
            .map(|index| [runs(index, Axis::Row), runs(index, Axis::Column)])
            .collect();
        board
    }

    pub fn patch(&self, cell: Cell) -> Patch {
        let index = (cell.row() / SIDE + 1) * self.stride as usize + cell.col() / SIDE;
        Patch {
            index: index as TileIndex,
            cells: 1 << (cell.row() % SIDE * SIDE + cell.col() % SIDE),
        }
    }

    /// The first cell of a patch.
    pub fn cell(&self, patch: Patch) -> Cell {
        let (row, col) = (patch.index / self.stride - 1, patch.index % self.stride);
        let bit = patch.cells.trailing_zeros() as usize;
        Cell::new(row as usize * SIDE + bit / SIDE, col as usize * SIDE + bit % SIDE)
    }

    #[inline]
    pub fn dark(&self, index: TileIndex, axis: Axis) -> Cells {
        self.tiles[index as usize][axis as usize].dark
    }

    /// What this wave has lit, and the earlier waves of its axis and phase.
    #[inline]
    pub fn lit(&self, index: TileIndex, wave: Wave) -> Cells {
        self.tiles[index as usize][wave.axis as usize].lit[wave.phase as usize]
    }

    /// Where a mirror would send the previous wave into a dark run of this one.
    #[inline(always)]
    pub fn turns(&self, index: TileIndex, wave: Wave) -> Cells {
        self.lit(index, wave.previous()) & self.dark(index, wave.axis)
    }

    #[inline(always)]
    pub fn light(&mut self, patch: Patch, wave: Wave) {
        let runs = &mut self.tiles[patch.index as usize][wave.axis as usize];
        runs.dark &= !patch.cells;
        runs.lit[wave.phase as usize] |= patch.cells;
    }

    /// Lets a first wave start at a laser, as if the laser were a mirror of a wave before it.
    pub fn start_at(&mut self, laser: Patch, first: Wave) {
        let Wave { axis, phase } = first.previous();
        self.tiles[laser.index as usize][axis as usize].lit[phase as usize] |= laser.cells;
    }

    /// What the light that leaves a patch reaches on the next tile, if any gets in.
    #[inline(always)]
    pub fn onto_next_tile(
        &self,
        from: Patch,
        way: Heading,
        open: impl Fn(TileIndex) -> Cells,
    ) -> Option<Patch> {
        let index = self.neighbour(from.index, way);
        let open = open(index);
        let entering = tile::step_across(from.cells, way) & open;
        (entering != 0).then(|| Patch { index, cells: tile::slide(entering, way, open) })
    }

    #[inline(always)]
    fn neighbour(&self, index: TileIndex, way: Heading) -> TileIndex {
        match way {
            Heading::Up => index.wrapping_sub(self.stride),
            Heading::Left => index.wrapping_sub(1),
            Heading::Down => index + self.stride,
            Heading::Right => index + 1,
        }
    }
}

/// The open cells of each tile, a byte for each of its rows.
fn open_tiles(grid: &Grid, stride: usize) -> Vec<[u8; SIDE]> {
    let mut tiles = vec![[0; SIDE]; stride * (grid.height().div_ceil(SIDE) + 2)];
    for row in 0..grid.height() {
        let band = &mut tiles[(row / SIDE + 1) * stride..][..stride];
        for (group, word) in band.chunks_mut(size_of::<u64>()).zip(grid.open_words(row)) {
            for (tile, byte) in group.iter_mut().zip(word.to_le_bytes()) {
                tile[row % SIDE] = byte;
            }
        }
    }
    tiles
}
