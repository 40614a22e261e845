//! A grid cut into tiles, and what the search has lit on each: one byte a cell.

use super::tile::{self, Cells, SIDE};
use super::wave::{Axis, Wave};
use crate::map::{Cell, Grid, Heading};

/// A tile's index on the board.
pub type Place = u32;

/// Some of the cells of one tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Patch {
    pub place: Place,
    pub cells: Cells,
}

impl Patch {
    /// Its cells, and those that they reach on this tile by going either way through open ones.
    pub fn spread(self, axis: Axis, open: Cells) -> Self {
        let [back, forth] = axis.headings();
        Self {
            cells: tile::fly(self.cells, back, open) | tile::fly(self.cells, forth, open),
            ..self
        }
    }

    /// Its first cell that is among these.
    pub fn one_of(self, cells: Cells) -> Option<Self> {
        let shared = self.cells & cells;
        (shared != 0).then(|| Self { cells: 1 << shared.trailing_zeros(), ..self })
    }
}

/// A tile's share of the runs along one axis.
#[derive(Clone, Copy)]
struct Runs {
    /// Not reached yet. A run of one cell leads nowhere, so it is left out from the start.
    dark: Cells,
    /// Reached, by the phase of their cost.
    lit: [Cells; 3],
}

/// Tiles of solid wall lie above, below and between the rows of tiles, so light never leaves.
pub struct Board {
    /// From a tile to the one below.
    stride: Place,
    tiles: Vec<[Runs; 2]>,
}

impl Board {
    pub fn new(grid: &Grid) -> Self {
        let stride = grid.width().div_ceil(SIDE) + 1;
        let mut board = Self { stride: stride as Place, tiles: Vec::new() };
        let tiles = open_tiles(grid, stride);
        let open = |place| tiles.get(place as usize).copied().map_or(0, Cells::from_le_bytes);
        let after_open = |place, way: Heading| {
            let behind = board.beside(place, way.opposite());
            tile::step(open(place), way) | tile::spill(open(behind), way)
        };
        let runs = |place, axis: Axis| {
            let [back, forth] = axis.headings();
            let joined = after_open(place, back) | after_open(place, forth);
            Runs { dark: open(place) & joined, lit: [0; 3] }
        };
        board.tiles = (0..tiles.len() as Place)
            .map(|place| [runs(place, Axis::Row), runs(place, Axis::Column)])
            .collect();
        board
    }

    pub fn patch(&self, cell: Cell) -> Patch {
        let place = (cell.row() / SIDE + 1) * self.stride as usize + cell.col() / SIDE;
        Patch { place: place as Place, cells: 1 << (cell.row() % SIDE * SIDE + cell.col() % SIDE) }
    }

    /// The first cell of a patch.
    pub fn cell(&self, patch: Patch) -> Cell {
        let (row, col) = (patch.place / self.stride - 1, patch.place % self.stride);
        let bit = patch.cells.trailing_zeros() as usize;
        Cell::new(row as usize * SIDE + bit / SIDE, col as usize * SIDE + bit % SIDE)
    }

    pub fn dark(&self, place: Place, axis: Axis) -> Cells {
        self.tiles[place as usize][axis as usize].dark
    }

    /// What this wave has lit, and the earlier waves of its axis and phase.
    pub fn lit(&self, place: Place, wave: Wave) -> Cells {
        self.tiles[place as usize][wave.axis as usize].lit[wave.phase as usize]
    }

    /// Where a mirror would send the previous wave into a dark run of this one.
    pub fn turns(&self, place: Place, wave: Wave) -> Cells {
        self.lit(place, wave.previous()) & self.dark(place, wave.axis)
    }

    pub fn light(&mut self, patch: Patch, wave: Wave) {
        let runs = &mut self.tiles[patch.place as usize][wave.axis as usize];
        runs.dark &= !patch.cells;
        runs.lit[wave.phase as usize] |= patch.cells;
    }

    /// Lets a first wave start at a laser, as if the laser were a mirror of a wave before it.
    pub fn seed(&mut self, laser: Patch, first: Wave) {
        let Wave { axis, phase } = first.previous();
        self.tiles[laser.place as usize][axis as usize].lit[phase as usize] |= laser.cells;
    }

    /// What the light that leaves a patch reaches on the next tile, if any gets in.
    #[inline(always)]
    pub fn onward(
        &self,
        from: Patch,
        way: Heading,
        open: impl Fn(Place) -> Cells,
    ) -> Option<Patch> {
        let place = self.beside(from.place, way);
        let open = open(place);
        let entering = tile::spill(from.cells, way) & open;
        (entering != 0).then(|| Patch { place, cells: tile::fly(entering, way, open) })
    }

    fn beside(&self, place: Place, way: Heading) -> Place {
        match way {
            Heading::Up => place.wrapping_sub(self.stride),
            Heading::Left => place.wrapping_sub(1),
            Heading::Down => place + self.stride,
            Heading::Right => place + 1,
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
