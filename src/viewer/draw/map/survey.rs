//! What a square of several cells holds: what ground, and how far the search got.

use std::ops::RangeInclusive;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Outline, Puzzle, Slices};

use super::halves::Pixel;
use crate::scene::{Ground, has_weighted_cells};
use crate::timeline::{Moment, Reach, Regions};
use crate::viewer::model::camera::View;

/// A few shades of wall are calmer than many, and far fewer bytes to send.
pub const SHADES: u8 = 6;
/// Up to this scale every cell of a square is looked at.
const LARGEST_UNSAMPLED: usize = 4;
/// A frontier of up to this many entries is walked for each frame.
const THIN_FRONTIER: usize = 50_000;

/// Slices of this many squares a side can spare one for the gap between them.
const SMALLEST_PARTED_SLICE: usize = 4;

/// The ground of one square.
#[derive(Clone, Copy)]
pub struct Terrain {
    /// How much of it is wall, from 0 to [`SHADES`]. Any wall at all gets a shade.
    pub walls: u8,
    /// What the rest shows until the search gets there.
    pub ground: Pixel,
}

/// Measures the ground of the squares of one view.
pub struct Surveyor<'a> {
    puzzle: &'a Puzzle,
    scale: usize,
    /// The rows and columns to look at, from a square's first cell.
    samples: Vec<(usize, usize)>,
    /// The size of the box, if the board is one.
    slices: Option<Slices>,
    /// There is only wall and floor, which is quick to measure.
    is_plain: bool,
}

impl<'a> Surveyor<'a> {
    /// A large square is sampled once in each row and each column, which no straight wall can slip
    /// between.
    pub fn new(puzzle: &'a Puzzle, scale: usize) -> Self {
        let samples = if scale <= LARGEST_UNSAMPLED {
            (0..scale * scale).map(|n| (n / scale, n % scale)).collect()
        } else {
            (0..scale).map(|n| (n, (5 * n + 2) % scale)).collect()
        };
        let slices = (puzzle.board().outline == Outline::Slices).then(|| puzzle.parts().slices());
        let is_plain =
            slices.is_none() && !puzzle.problem().finds_components && !has_weighted_cells(puzzle);
        Self { puzzle, scale, samples, slices, is_plain }
    }

    /// For the square that starts at a cell.
    #[inline]
    pub fn terrain(&self, first: Cell) -> Terrain {
        if !self.is_plain {
            return self.varied_terrain(first);
        }
        let (grid, mut walls, mut seen) = (self.puzzle.grid(), 0, 0);
        for cell in self.cells(first) {
            walls += u32::from(grid.is_wall(cell));
            seen += 1;
        }
        Terrain { walls: wall_shade(walls, seen), ground: Pixel::Unseen }
    }

    fn varied_terrain(&self, first: Cell) -> Terrain {
        let (mut walls, mut weights, mut sought, mut seen) = (0, 0, 0, 0);
        for cell in self.cells(first) {
            match Ground::of(self.puzzle, cell) {
                Ground::Gap => continue,
                Ground::Wall => walls += 1,
                Ground::Weighted(weight) => weights += weight,
                Ground::Sought => sought += 1,
                Ground::Floor | Ground::Bare => {}
            }
            seen += 1;
        }
        let ground = match self.slices {
            _ if seen == 0 => Pixel::Gap,
            Some(slices) => self.ground_of_box(slices, first),
            None if 2 * sought >= seen => Pixel::Sought,
            None if weights == 0 => Pixel::Unseen,
            None => Pixel::Weighted(weights / (seen - walls)),
        };
        let walls = if ground == Pixel::Gap { 0 } else { wall_shade(walls, seen) };
        Terrain { walls, ground }
    }

    /// Slices that are too small to have gaps between them form a chequerboard.
    fn ground_of_box(&self, Slices { width, height, .. }: Slices, first: Cell) -> Pixel {
        let axes = [(first.row(), height), (first.col(), width)];
        if self.scale == 1 || width.min(height) / self.scale >= SMALLEST_PARTED_SLICE {
            let holds_gap = axes.iter().any(|(at, side)| at % (side + 1) + self.scale > *side);
            return if holds_gap { Pixel::Gap } else { Pixel::Slice };
        }
        let [down, across] = axes.map(|(at, side)| (at + self.scale / 2) / (side + 1));
        if (down + across).is_multiple_of(2) { Pixel::Slice } else { Pixel::Unseen }
    }

    #[inline]
    fn cells(&self, first: Cell) -> impl Iterator<Item = Cell> {
        let grid = self.puzzle.grid();
        let cell = move |&(down, across)| Cell::new(first.row() + down, first.col() + across);
        self.samples.iter().map(cell).filter(|&cell| grid.contains(cell))
    }
}

#[inline]
fn wall_shade(walls: u32, cells: u32) -> u8 {
    if walls == 0 { 0 } else { ((walls * u32::from(SHADES) + cells / 2) / cells).max(1) as u8 }
}

/// The furthest that the search has got in the square that starts at a cell.
#[inline(always)]
pub fn reach(moment: Moment<'_>, view: &View, first: Cell) -> Reach {
    let (level, mut reach) = (view.zoom.scale().trailing_zeros(), Reach::Unseen);
    let [rows, cols] = blocks(view, first);
    for row in rows {
        for col in cols.clone() {
            match moment.reach(level, Cell::new(row << level, col << level)) {
                Reach::Unseen => {}
                Reach::Waiting => reach = Reach::Waiting,
                settled @ Reach::Settled(_) => return settled,
            }
        }
    }
    reach
}

/// A region that has reached the square that starts at a cell.
pub fn region(regions: Regions<'_>, view: &View, first: Cell) -> Option<u32> {
    let (level, [mut rows, cols]) = (view.zoom.scale().trailing_zeros(), blocks(view, first));
    let in_block =
        |row: usize, col: usize| regions.in_square(level, Cell::new(row << level, col << level));
    rows.find_map(|row| cols.clone().find_map(|col| in_block(row, col)))
}

/// The recording knows blocks whose side is a power of two. A square is one of those, or nine, and
/// these are their rows and their columns.
#[inline(always)]
fn blocks(view: &View, first: Cell) -> [RangeInclusive<usize>; 2] {
    let (scale, level) = (view.zoom.scale(), view.zoom.scale().trailing_zeros());
    let parts = |start: usize, end: usize| start >> level..=(end.min(start + scale) - 1) >> level;
    [parts(first.row(), view.rows.end), parts(first.col(), view.cols.end)]
}

/// The waiting cells in view, if there are few. They would otherwise be lost in squares that also hold
/// a settled cell; a thick frontier shows without help.
pub fn thin_frontier(moment: Moment<'_>, view: &View) -> impl Iterator<Item = Cell> {
    let is_thin = view.zoom.scale() > 1 && moment.counters().frontier() <= THIN_FRONTIER;
    let entries = is_thin.then(|| moment.frontier()).into_iter().flatten();
    let on_map = entries.filter(move |entry| moment.recording().is_on_map(entry.popped_at));
    let in_view = on_map.map(|entry| entry.cell).filter(|&cell| view.square_of(cell).is_some());
    in_view.filter(move |&cell| moment.reach(0, cell) == Reach::Waiting)
}
