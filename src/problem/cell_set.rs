//! A set of cells out of which a quick BFS takes one wave at a time.

use std::mem;

use crate::map::{Cell, Grid};

/// The index of a cell. It is the same in every set of one grid.
pub type Place = u32;

/// A grid's rows laid end to end. A border that is never in the set stops a wave at the edge.
#[derive(Clone)]
pub struct CellSet {
    stride: usize,
    members: Vec<bool>,
    /// The memory of the wave before, to use again.
    spare: Vec<Place>,
}

impl CellSet {
    pub fn open(grid: &Grid) -> Self {
        Self::from_words(grid, |open| open)
    }

    pub fn walls(grid: &Grid) -> Self {
        Self::from_words(grid, |open| !open)
    }

    /// The cells in the first or last row or column.
    pub fn edge(grid: &Grid) -> Self {
        let (mut set, width, height) = (Self::empty(grid), grid.width(), grid.height());
        let across = (0..width).flat_map(|col| [(0, col), (height - 1, col)]);
        for (row, col) in across.chain((0..height).flat_map(|row| [(row, 0), (row, width - 1)])) {
            let place = set.place(Cell::new(row, col));
            set.members[place as usize] = true;
        }
        set
    }

    fn empty(grid: &Grid) -> Self {
        let stride = grid.width() + 1;
        Self { stride, members: vec![false; stride * (grid.height() + 2)], spare: Vec::new() }
    }

    fn from_words(grid: &Grid, members_of: impl Fn(u64) -> u64) -> Self {
        let mut set = Self::empty(grid);
        for row in 0..grid.height() {
            let members = &mut set.members[(row + 1) * set.stride..][..grid.width()];
            for (members, word) in members.chunks_mut(64).zip(grid.open_words(row)) {
                let bytes = members_of(word).to_le_bytes();
                let bits = bytes.map(|byte| BITS[usize::from(byte)]);
                members.copy_from_slice(&bits.as_flattened()[..members.len()]);
            }
        }
        set
    }

    pub fn place(&self, cell: Cell) -> Place {
        ((cell.row() + 1) * self.stride + cell.col()) as Place
    }

    pub fn contains(&self, place: Place) -> bool {
        self.members[place as usize]
    }

    pub fn is_empty(&self) -> bool {
        !self.members.contains(&true)
    }

    /// Takes these cells out, as a first wave.
    pub fn take(&mut self, cells: impl IntoIterator<Item = Cell>) -> Vec<Place> {
        let wave: Vec<_> = cells.into_iter().map(|cell| self.place(cell)).collect();
        wave.iter().for_each(|&place| self.members[place as usize] = false);
        wave
    }

    /// Takes out the cells that lie next to a wave, and adds them to `taken`.
    #[inline(always)]
    pub fn take_around(&mut self, wave: &[Place], taken: &mut Vec<Place>) {
        let (stride, members) = (self.stride as Place, &mut self.members[..]);
        let mut count = taken.len();
        taken.resize(count + 4 * wave.len(), 0);
        let slots = &mut taken[..];
        for &place in wave {
            for next in [place - stride, place - 1, place + stride, place + 1] {
                // Writing every neighbour and counting only the members saves a branch.
                slots[count] = next;
                count += usize::from(mem::take(&mut members[next as usize]));
            }
        }
        taken.truncate(count);
    }

    /// Replaces a wave by the next.
    pub fn advance(&mut self, wave: &mut Vec<Place>) {
        let mut next = mem::take(&mut self.spare);
        next.clear();
        self.take_around(wave, &mut next);
        self.spare = mem::replace(wave, next);
    }
}

/// The bits of each byte, from the lowest up.
static BITS: [[bool; 8]; 256] = {
    let (mut bits, mut at) = ([[false; 8]; 256], 0);
    while at < 256 * 8 {
        bits[at / 8][at % 8] = (at / 8) >> (at % 8) & 1 == 1;
        at += 1;
    }
    bits
};
