//! What a square of several cells holds: how much wall, and how far the search got.

use mirrorbeam::map::{Cell, Grid};

use crate::timeline::{Moment, Reach};
use crate::viewer::model::camera::View;

/// A few shades of wall are calmer than many, and far fewer bytes to send.
pub const SHADES: u8 = 6;
/// Up to this scale every cell of a square is looked at.
const LARGEST_UNSAMPLED: usize = 4;
/// A frontier of up to this many entries is walked for each frame.
const THIN_FRONTIER: usize = 50_000;

/// Measures the walls of the squares of one view.
pub struct Walls<'a> {
    grid: &'a Grid,
    /// The rows and columns to look at, from a square's first cell.
    samples: Vec<(usize, usize)>,
}

impl<'a> Walls<'a> {
    /// A large square is sampled once in each row and each column, which no straight wall can slip
    /// between.
    pub fn new(grid: &'a Grid, scale: usize) -> Self {
        let samples = if scale <= LARGEST_UNSAMPLED {
            (0..scale * scale).map(|n| (n / scale, n % scale)).collect()
        } else {
            (0..scale).map(|n| (n, (5 * n + 2) % scale)).collect()
        };
        Self { grid, samples }
    }

    /// From 0 to [`SHADES`], for the square that starts at a cell. Any wall at all gets a shade.
    #[inline]
    pub fn shade(&self, first: Cell) -> u8 {
        let (mut walls, mut seen) = (0_u32, 0_u32);
        for &(down, across) in &self.samples {
            let cell = Cell::new(first.row() + down, first.col() + across);
            if self.grid.contains(cell) {
                walls += u32::from(self.grid.is_wall(cell));
                seen += 1;
            }
        }
        if walls == 0 { 0 } else { ((walls * u32::from(SHADES) + seen / 2) / seen).max(1) as u8 }
    }
}

/// The furthest that the search has got in the square that starts at a cell.
#[inline(always)]
pub fn reach(moment: Moment<'_>, view: &View, first: Cell) -> Reach {
    // The recording knows blocks whose side is a power of two. A square is one of those, or nine.
    let (scale, mut reach) = (view.zoom.scale(), Reach::Unseen);
    let level = scale.trailing_zeros();
    let parts = |start: usize, end: usize| start >> level..=(end.min(start + scale) - 1) >> level;
    for row in parts(first.row(), view.rows.end) {
        for col in parts(first.col(), view.cols.end) {
            match moment.reach(level, Cell::new(row << level, col << level)) {
                Reach::Unseen => {}
                Reach::Waiting => reach = Reach::Waiting,
                settled @ Reach::Settled(_) => return settled,
            }
        }
    }
    reach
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
