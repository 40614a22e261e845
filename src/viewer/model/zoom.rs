//! How large a map is drawn. A square is what is drawn as one: a cell, or far out, several.

use mirrorbeam::map::Grid;
use ratatui::layout::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// A cell has room for text, in this many columns and half rows.
    Text { columns: usize, halves: usize },
    /// This many cells take this many half blocks, both down and across.
    Pixels { cells: usize, blocks: usize },
}

/// The columns and the half rows of a cell with text.
type CellSize = (usize, usize);

/// A small map grows until its cells have this many rows.
const TALLEST_CELL: usize = 13;
/// From this many rows, a cell is as wide as it is high, with a column in its middle.
const SHORTEST_LARGE_CELL: usize = 3;
/// The smaller cells, from the roomiest.
const SMALL_CELLS: [CellSize; 10] =
    [(6, 5), (5, 5), (5, 4), (4, 4), (3, 4), (4, 3), (3, 3), (4, 2), (3, 2), (2, 2)];
/// Those that zooming in and out stops at, and then the cells to a half block that it stops at.
const SMALL_STOPS: [CellSize; 5] = [(5, 4), (4, 4), (3, 4), (3, 2), (2, 2)];
const SCALES: [usize; 17] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128, 256, 512, 1024, 4096];
/// Equal squares look crisper than stretched ones, so they are used if they fill this much of the room.
const FULL_ENOUGH_PERCENT: usize = 85;

fn large_cell(rows: usize) -> CellSize {
    (2 * rows + 1, 2 * rows)
}

/// So many squares share so many cells, columns or half rows, as evenly as whole ones allow.
#[derive(Clone, Copy)]
pub struct Sharing {
    squares: usize,
    units: usize,
}

impl Sharing {
    #[inline]
    pub fn first_of(self, square: usize) -> usize {
        square * self.units / self.squares
    }

    #[inline]
    pub fn square_with(self, unit: usize) -> usize {
        ((unit + 1) * self.squares - 1) / self.units
    }
}

impl Zoom {
    fn text((columns, halves): CellSize) -> Self {
        Self::Text { columns, halves }
    }

    /// The columns and the whole rows that a cell has for text, which far out are none.
    pub fn text_room(self) -> (usize, usize) {
        if let Self::Text { columns, halves } = self { (columns, halves / 2) } else { (0, 0) }
    }

    pub fn has_text(self) -> bool {
        matches!(self, Self::Text { .. })
    }

    /// The most cells along the side of a square.
    pub fn scale(self) -> usize {
        if let Self::Pixels { cells, blocks } = self { cells.div_ceil(blocks) } else { 1 }
    }

    /// How the squares share the cells of a row or of a column.
    #[inline]
    pub fn cells(self) -> Sharing {
        match self {
            Self::Text { .. } => Sharing { squares: 1, units: 1 },
            Self::Pixels { cells, blocks } => Sharing { squares: cells.min(blocks), units: cells },
        }
    }

    /// How they share the half rows of the screen, and its columns.
    #[inline]
    pub fn halves_and_columns(self) -> [Sharing; 2] {
        match self {
            Self::Text { columns, halves } => {
                [halves, columns].map(|units| Sharing { squares: 1, units })
            }
            Self::Pixels { cells, blocks } => {
                [Sharing { squares: cells.min(blocks), units: blocks }; 2]
            }
        }
    }

    /// Whether another shows as much of each cell, though it may be a little smaller.
    pub fn is_as_detailed(self, other: Self) -> bool {
        let detail = |zoom: Self| (zoom.text_room().0.min(3), zoom.text_room().1, zoom.scale());
        detail(self) == detail(other)
    }

    /// The closest zoom that shows a whole grid.
    pub fn fitting(grid: &Grid, room: Rect) -> Self {
        let most_columns = usize::from(room.width) / grid.width();
        let most_halves = 2 * usize::from(room.height) / grid.height();
        let large = (SHORTEST_LARGE_CELL..=TALLEST_CELL).rev().map(large_cell);
        let fits = |&(columns, halves): &CellSize| columns <= most_columns && halves <= most_halves;
        let size = large.chain(SMALL_CELLS).find(fits);
        size.map_or_else(|| Self::fitting_pixels(grid, room), Self::text)
    }

    /// The same without text.
    pub fn fitting_pixels(grid: &Grid, room: Rect) -> Self {
        let (columns, halves) =
            (usize::from(room.width).max(1), usize::from(2 * room.height).max(1));
        let is_width_tighter = columns * grid.height() < halves * grid.width();
        let (cells, blocks) =
            if is_width_tighter { (grid.width(), columns) } else { (grid.height(), halves) };
        let scale = cells.div_ceil(blocks);
        if 100 * cells >= FULL_ENOUGH_PERCENT * scale * blocks {
            Self::Pixels { cells: scale, blocks: 1 }
        } else {
            Self::Pixels { cells, blocks }
        }
    }

    /// The zoom one stop closer or further out. The furthest leaves the map a few characters wide.
    pub fn next(self, is_closer: bool, grid: &Grid, room: Rect) -> Self {
        let whole = Self::fitting(grid, room);
        let rows = whole.text_room().1.max(SHORTEST_LARGE_CELL);
        let furthest = Self::fitting_pixels(grid, Rect::new(0, 0, 12, 6)).scale();
        let large = [rows + 4, rows + 2, rows].map(large_cell);
        let mut stops = Vec::from_iter(large.into_iter().chain(SMALL_STOPS).map(Self::text));
        let scales = SCALES.into_iter().take_while(|&scale| scale <= furthest);
        stops.extend(scales.map(|scale| Self::Pixels { cells: scale, blocks: 1 }));
        // A stop that is nearly the whole map's own would seem to do nothing.
        stops.retain(|stop| !(0.85..1.18).contains(&(stop.cell_area() / whole.cell_area())));
        stops.push(whole);
        let distance = |stop: &Self| stop.cell_area() - self.cell_area();
        stops.retain(|stop| if is_closer { distance(stop) > 0.0 } else { distance(stop) < 0.0 });
        let nearest =
            stops.into_iter().min_by(|a, b| distance(a).abs().total_cmp(&distance(b).abs()));
        nearest.unwrap_or(self)
    }

    /// In half blocks.
    pub fn cell_area(self) -> f64 {
        match self {
            Self::Text { columns, halves } => (columns * halves) as f64,
            Self::Pixels { cells, blocks } => (blocks as f64 / cells as f64).powi(2),
        }
    }
}
