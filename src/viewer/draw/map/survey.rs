//! What a square of several cells holds: what ground, and how far the search got.

use std::ops::{Range, RangeInclusive};

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Outline, Puzzle, Slices};

use super::halves::Pixel;
use crate::scene::{Ground, has_weighted_cells};
use crate::timeline::{Moment, Reach, Regions};
use crate::viewer::model::camera::View;
use crate::viewer::model::zoom::Zoom;

/// A few shades of wall are calmer than many, and far fewer bytes to send.
pub const SHADES: u8 = 6;
/// Up to this scale every cell of a square is looked at.
const LARGEST_UNSAMPLED: usize = 4;
/// A frontier of up to this many entries is walked for each frame.
const THIN_FRONTIER: usize = 50_000;
/// It is a prime that is larger than any square's side, so stepping by it visits every column.
const SAMPLE_STRIDE: usize = 7919;

/// Slices of this many squares a side can spare one for the gap between them.
const SMALLEST_PARTED_SLICE: usize = 4;

/// The rows and the columns of a square.
pub type Square = [Range<usize>; 2];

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
            (0..scale).map(|n| (n, n * SAMPLE_STRIDE % scale)).collect()
        };
        let slices = (puzzle.board().outline == Outline::Slices).then(|| puzzle.parts().slices());
        let is_plain =
            slices.is_none() && !puzzle.problem().finds_components && !has_weighted_cells(puzzle);
        Self { puzzle, scale, samples, slices, is_plain }
    }

    #[inline]
    pub fn terrain(&self, square: &Square) -> Terrain {
        if !self.is_plain {
            return self.varied_terrain(square);
        }
        let (grid, mut walls, mut seen) = (self.puzzle.grid(), 0, 0);
        for cell in self.cells(square) {
            walls += u32::from(grid.is_wall(cell));
            seen += 1;
        }
        Terrain { walls: wall_shade(walls, seen), ground: Pixel::Unseen }
    }

    fn varied_terrain(&self, square: &Square) -> Terrain {
        let (mut walls, mut weights, mut sought, mut seen) = (0, 0, 0, 0);
        for cell in self.cells(square) {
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
            Some(slices) => self.ground_of_box(slices, square),
            None if 2 * sought >= seen => Pixel::Sought,
            None if weights == 0 => Pixel::Unseen,
            None => Pixel::Weighted(weights / (seen - walls)),
        };
        let walls = if ground == Pixel::Gap { 0 } else { wall_shade(walls, seen) };
        Terrain { walls, ground }
    }

    /// Slices that are too small to have gaps between them form a chequerboard.
    fn ground_of_box(&self, Slices { width, height, .. }: Slices, [rows, cols]: &Square) -> Pixel {
        let axes = [(rows, height), (cols, width)];
        if self.scale == 1 || width.min(height) / self.scale >= SMALLEST_PARTED_SLICE {
            let holds_gap =
                axes.iter().any(|(span, side)| span.start % (side + 1) + span.len() > *side);
            return if holds_gap { Pixel::Gap } else { Pixel::Slice };
        }
        let [down, across] = axes.map(|(span, side)| span.start.midpoint(span.end) / (side + 1));
        if (down + across).is_multiple_of(2) { Pixel::Slice } else { Pixel::Unseen }
    }

    /// A square that is smaller than the scale has its last row or column looked at again.
    #[inline]
    fn cells(&self, [rows, cols]: &Square) -> impl Iterator<Item = Cell> {
        let within = |span: &Range<usize>, offset: usize| (span.start + offset).min(span.end - 1);
        self.samples
            .iter()
            .map(move |&(down, across)| Cell::new(within(rows, down), within(cols, across)))
    }
}

#[inline]
fn wall_shade(walls: u32, cells: u32) -> u8 {
    if walls == 0 { 0 } else { ((walls * u32::from(SHADES) + cells / 2) / cells).max(1) as u8 }
}

/// The furthest that the search has got in a square.
#[inline(always)]
pub fn reach(moment: Moment<'_>, view: &View, square: &Square) -> Reach {
    let ((level, [rows, cols]), mut reach) = (blocks(view.zoom, square), Reach::Unseen);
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

/// A region that has reached a square.
pub fn region(regions: Regions<'_>, view: &View, square: &Square) -> Option<u32> {
    let (level, [mut rows, cols]) = blocks(view.zoom, square);
    let in_block =
        |row: usize, col: usize| regions.in_square(level, Cell::new(row << level, col << level));
    rows.find_map(|row| cols.clone().find_map(|col| in_block(row, col)))
}

/// The recording knows blocks of `2^level` cells a side. A square is one of those, or else stands for
/// the smaller ones that start in it. Gives that level, and their rows and their columns.
#[inline(always)]
fn blocks(zoom: Zoom, square: &Square) -> (u32, [RangeInclusive<usize>; 2]) {
    let level = match zoom {
        Zoom::Pixels { cells: scale, blocks: 1 } if scale.is_power_of_two() => scale.ilog2(),
        _ => (zoom.scale() / 2).max(1).ilog2(),
    };
    let starting_in = |span: &Range<usize>| {
        let last = (span.end - 1) >> level;
        span.start.div_ceil(1 << level).min(last)..=last
    };
    (level, square.each_ref().map(starting_in))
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
