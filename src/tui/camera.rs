//! Which part of the map is on screen, and how large.

use std::ops::Range;

use mirrorbeam::map::{Cell, Grid};
use ratatui::layout::{Position, Rect};

use super::command::Way;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Four costs a cell, in this many rows.
    Compass(usize),
    /// Four arrows and the best cost, in this many columns.
    Arrows(usize),
    /// Two columns a cell.
    Pairs,
    /// A half block for each square of this many cells a side.
    Pixels(usize),
}

/// From the closest to the furthest.
const ZOOMS: [Zoom; 22] = {
    use Zoom::{Arrows, Compass, Pairs, Pixels as P};
    [
        Compass(5),
        Compass(3),
        Arrows(5),
        Arrows(4),
        Pairs,
        P(1),
        P(2),
        P(3),
        P(4),
        P(6),
        P(8),
        P(12),
        P(16),
        P(24),
        P(32),
        P(48),
        P(64),
        P(128),
        P(256),
        P(512),
        P(1024),
        P(4096),
    ]
};

impl Zoom {
    /// The columns and the half rows of one tile, which is a cell or a square of cells.
    pub fn tile(self) -> (usize, usize) {
        match self {
            Self::Compass(rows) => (2 * rows + 1, 2 * rows),
            Self::Arrows(columns) => (columns, 4),
            Self::Pairs => (2, 2),
            Self::Pixels(_) => (1, 1),
        }
    }

    /// The cells along the side of a tile.
    pub fn scale(self) -> usize {
        if let Self::Pixels(scale) = self { scale } else { 1 }
    }

    /// The columns and rows that a whole grid takes.
    fn extent(self, grid: &Grid) -> (usize, usize) {
        let ((columns, halves), scale) = (self.tile(), self.scale());
        (
            grid.width().div_ceil(scale) * columns,
            (grid.height().div_ceil(scale) * halves).div_ceil(2),
        )
    }

    /// The closest zoom that shows a whole grid.
    pub fn fitting(grid: &Grid, room: Rect) -> Self {
        ZOOMS.into_iter().find(|zoom| zoom.fits(grid, room)).unwrap_or(ZOOMS[ZOOMS.len() - 1])
    }

    /// The same, among the zooms that need no text.
    pub fn fitting_pixels(grid: &Grid, room: Rect) -> Self {
        Some(Self::fitting(grid, room)).filter(|zoom| zoom.scale() > 1).unwrap_or(Self::Pixels(1))
    }

    fn fits(self, grid: &Grid, room: Rect) -> bool {
        let (columns, rows) = self.extent(grid);
        columns <= room.width.into() && rows <= room.height.into()
    }

    /// One closer or one further, until the map is a speck.
    pub fn next(self, way: Way, grid: &Grid) -> Self {
        let place = ZOOMS.iter().position(|&zoom| zoom == self).unwrap_or(0);
        match way {
            Way::On => ZOOMS[place.saturating_sub(1)],
            Way::Back if self.tile().0 == 1 && self.fits(grid, Rect::new(0, 0, 12, 6)) => self,
            Way::Back => ZOOMS[(place + 1).min(ZOOMS.len() - 1)],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// There is none while the whole map is kept in view.
    pub zoom: Option<Zoom>,
    pub centre: Cell,
}

impl Camera {
    pub fn whole_map() -> Self {
        Self { zoom: None, centre: Cell::new(0, 0) }
    }

    pub fn view(self, grid: &Grid, room: Rect) -> View {
        View::new(grid, self.zoom.unwrap_or_else(|| Zoom::fitting(grid, room)), self.centre, room)
    }
}

/// A window on a grid, placed on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub zoom: Zoom,
    pub area: Rect,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl View {
    /// As much of the grid as the room holds, about a centre, and in the middle of the room.
    pub fn new(grid: &Grid, zoom: Zoom, centre: Cell, room: Rect) -> Self {
        let ((columns, halves), scale) = (zoom.tile(), zoom.scale());
        let window = |centre: usize, cells: usize, room: usize| {
            let tiles = room.min(cells.div_ceil(scale));
            let first =
                (centre / scale).saturating_sub(tiles / 2).min(cells.div_ceil(scale) - tiles);
            (first * scale..cells.min((first + tiles) * scale), tiles)
        };
        let (rows, down) =
            window(centre.row(), grid.height(), 2 * usize::from(room.height) / halves);
        let (cols, across) = window(centre.col(), grid.width(), usize::from(room.width) / columns);
        let (width, height) = ((across * columns) as u16, (down * halves).div_ceil(2) as u16);
        let area = Rect::new(
            room.x + (room.width - width) / 2,
            room.y + (room.height - height) / 2,
            width,
            height,
        );
        Self { zoom, area, rows, cols }
    }

    pub fn shows_all(&self, grid: &Grid) -> bool {
        self.rows.len() == grid.height() && self.cols.len() == grid.width()
    }

    pub fn centre(&self) -> Cell {
        Cell::new(self.rows.start + self.rows.len() / 2, self.cols.start + self.cols.len() / 2)
    }

    /// How many tiles there are down and across.
    pub fn tiles(&self) -> (usize, usize) {
        (self.rows.len().div_ceil(self.zoom.scale()), self.cols.len().div_ceil(self.zoom.scale()))
    }

    /// The tile that shows a cell, as its place down and across.
    pub fn tile_of(&self, cell: Cell) -> Option<(usize, usize)> {
        let scale = self.zoom.scale();
        (self.rows.contains(&cell.row()) && self.cols.contains(&cell.col())).then(|| {
            ((cell.row() - self.rows.start) / scale, (cell.col() - self.cols.start) / scale)
        })
    }

    /// The first cell of a tile.
    pub fn cell_of(&self, (down, across): (usize, usize)) -> Cell {
        let scale = self.zoom.scale();
        Cell::new(self.rows.start + down * scale, self.cols.start + across * scale)
    }

    /// The characters that show a tile.
    pub fn area_of(&self, (down, across): (usize, usize)) -> Rect {
        let (columns, halves) = self.zoom.tile();
        let (x, y) =
            (self.area.x + (across * columns) as u16, self.area.y + (down * halves / 2) as u16);
        Rect::new(x, y, columns as u16, halves.div_ceil(2) as u16)
    }

    /// The first cell under a point of the screen, or under the nearest point of the view.
    pub fn cell_at(&self, point: Position) -> Cell {
        let ((columns, halves), (down, across)) = (self.zoom.tile(), self.tiles());
        let (x, y) = (point.x.saturating_sub(self.area.x), point.y.saturating_sub(self.area.y));
        let tile = (2 * usize::from(y) / halves, usize::from(x) / columns);
        self.cell_of((tile.0.min(down.saturating_sub(1)), tile.1.min(across.saturating_sub(1))))
    }

    /// The cells in view that share a character with this one, in reading order.
    pub fn sharing_character(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let span = |range: &Range<usize>, at: usize, cells: usize| {
            let first = range.start + at.saturating_sub(range.start) / cells * cells;
            first..range.end.min(first + cells)
        };
        let (scale, halves) = (self.zoom.scale(), self.zoom.tile().1);
        let rows = span(&self.rows, cell.row(), if halves == 1 { 2 * scale } else { 1 });
        let cols = span(&self.cols, cell.col(), scale);
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// Whether a cell is in view with a tile to spare on each side that has more map.
    pub fn holds_well(&self, grid: &Grid, cell: Cell) -> bool {
        let holds = |range: &Range<usize>, cells: usize, at: usize| {
            let margin = if range.len() > 4 * self.zoom.scale() { self.zoom.scale() } else { 0 };
            (range.start == 0 || at >= range.start + margin)
                && (range.end == cells || at + margin < range.end)
        };
        holds(&self.rows, grid.height(), cell.row()) && holds(&self.cols, grid.width(), cell.col())
    }
}
