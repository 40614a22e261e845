//! Which part of the map is on screen, and how large.

use std::ops::Range;

use mirrorbeam::map::{Cell, Grid};
use ratatui::layout::{Position, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// A cost for each heading of a cell, in this many rows.
    Compass(usize),
    /// One cost a cell, in this many columns and rows.
    Text(usize, usize),
    /// A half block for each square of this many cells a side.
    Pixels(usize),
}

/// A small map grows until its cells have this many rows, and a compass needs this many.
const TALLEST_CELL: usize = 13;
const SHORTEST_COMPASS: usize = 3;
const SMALL_CELLS: [Zoom; 5] =
    [Zoom::Text(5, 2), Zoom::Text(4, 2), Zoom::Text(3, 2), Zoom::Text(3, 1), Zoom::Text(2, 1)];
const SCALES: [usize; 17] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128, 256, 512, 1024, 4096];

impl Zoom {
    /// The columns and the half rows of one square, which is a cell or a square of cells.
    pub fn square_size(self) -> (usize, usize) {
        match self {
            Self::Compass(rows) => (2 * rows + 1, 2 * rows),
            Self::Text(columns, rows) => (columns, 2 * rows),
            Self::Pixels(_) => (1, 1),
        }
    }

    pub fn has_text(self) -> bool {
        !matches!(self, Self::Pixels(_))
    }

    /// The cells along the side of a square.
    pub fn scale(self) -> usize {
        if let Self::Pixels(scale) = self { scale } else { 1 }
    }

    /// The closest zoom that shows a whole grid.
    pub fn fitting(grid: &Grid, room: Rect) -> Self {
        let large =
            (SHORTEST_COMPASS..=TALLEST_CELL).rev().map(|rows| Self::Text(2 * rows + 1, rows));
        let text = large.chain(SMALL_CELLS).find(|zoom| zoom.fits(grid, room));
        text.unwrap_or_else(|| Self::fitting_pixels(grid, room))
    }

    /// The closest zoom without text that shows a whole grid.
    pub fn fitting_pixels(grid: &Grid, room: Rect) -> Self {
        let mut zooms = SCALES.into_iter().map(Self::Pixels);
        zooms.find(|zoom| zoom.fits(grid, room)).unwrap_or(Self::Pixels(SCALES[SCALES.len() - 1]))
    }

    fn fits(self, grid: &Grid, room: Rect) -> bool {
        let ((columns, halves), scale) = (self.square_size(), self.scale());
        grid.width().div_ceil(scale) * columns <= room.width.into()
            && grid.height().div_ceil(scale) * halves <= 2 * usize::from(room.height)
    }

    /// The rows of a cell, if it is large enough to be a compass.
    fn compass_rows(self) -> Option<usize> {
        Some(self.square_size().1 / 2).filter(|&rows| rows >= SHORTEST_COMPASS)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// There is none while the whole map is kept in view.
    pub zoom: Option<Zoom>,
    pub centre: Cell,
    /// A whole map whose cells are large enough shows them as compasses.
    pub prefers_compass: bool,
    /// A graph shows only the node in focus and its neighbours, though all of it may fit.
    pub is_close_up: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: None, centre: Cell::new(0, 0), prefers_compass: false, is_close_up: false }
    }
}

impl Camera {
    pub fn view(self, grid: &Grid, room: Rect) -> View {
        View::new(grid, self.zoom.unwrap_or_else(|| self.fitting(grid, room)), self.centre, room)
    }

    fn fitting(self, grid: &Grid, room: Rect) -> Zoom {
        let zoom = Zoom::fitting(grid, room);
        zoom.compass_rows().filter(|_| self.prefers_compass).map_or(zoom, Zoom::Compass)
    }

    /// Zooms in a step, as far as the compass, or out a step, until the map is a few characters wide.
    pub fn step_zoom(&mut self, closer: bool, grid: &Grid, room: Rect) {
        let (now, whole) = (self.view(grid, room).zoom, Zoom::fitting(grid, room));
        let rows = whole.compass_rows().unwrap_or(SHORTEST_COMPASS);
        let mut zooms = vec![Zoom::Compass(rows + 2), Zoom::Compass(rows)];
        zooms.extend(whole.compass_rows().map(|_| whole));
        zooms.extend(SMALL_CELLS);
        let furthest =
            Zoom::fitting_pixels(grid, Rect::new(0, 0, 12, 6)).scale().max(whole.scale());
        zooms.extend(SCALES.into_iter().take_while(|&scale| scale <= furthest).map(Zoom::Pixels));
        let place = zooms.iter().position(|&zoom| zoom == now).unwrap_or(1);
        let next =
            zooms[if closer { place.saturating_sub(1) } else { (place + 1).min(zooms.len() - 1) }];
        self.zoom = Some(next).filter(|&zoom| zoom != self.fitting(grid, room));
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
        let ((columns, halves), scale) = (zoom.square_size(), zoom.scale());
        let window = |centre: usize, cells: usize, room: usize| {
            let squares = room.min(cells.div_ceil(scale));
            let first =
                (centre / scale).saturating_sub(squares / 2).min(cells.div_ceil(scale) - squares);
            (first * scale..cells.min((first + squares) * scale), squares)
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

    /// How many squares there are down and across.
    pub fn squares(&self) -> (usize, usize) {
        (self.rows.len().div_ceil(self.zoom.scale()), self.cols.len().div_ceil(self.zoom.scale()))
    }

    /// The square that shows a cell, as its place down and across.
    pub fn square_of(&self, cell: Cell) -> Option<(usize, usize)> {
        let scale = self.zoom.scale();
        (self.rows.contains(&cell.row()) && self.cols.contains(&cell.col())).then(|| {
            ((cell.row() - self.rows.start) / scale, (cell.col() - self.cols.start) / scale)
        })
    }

    /// The first cell of a square.
    #[inline]
    pub fn cell_of(&self, (down, across): (usize, usize)) -> Cell {
        let scale = self.zoom.scale();
        Cell::new(self.rows.start + down * scale, self.cols.start + across * scale)
    }

    /// The characters that show a square.
    pub fn area_of(&self, (down, across): (usize, usize)) -> Rect {
        let (columns, halves) = self.zoom.square_size();
        let (x, y) =
            (self.area.x + (across * columns) as u16, self.area.y + (down * halves / 2) as u16);
        Rect::new(x, y, columns as u16, halves.div_ceil(2) as u16)
    }

    /// The first cell under a point of the screen, or under the nearest point of the view.
    pub fn cell_at(&self, point: Position) -> Cell {
        let ((columns, halves), (down, across)) = (self.zoom.square_size(), self.squares());
        let (x, y) = (point.x.saturating_sub(self.area.x), point.y.saturating_sub(self.area.y));
        let square = (2 * usize::from(y) / halves, usize::from(x) / columns);
        self.cell_of((square.0.min(down.saturating_sub(1)), square.1.min(across.saturating_sub(1))))
    }

    /// The cells in view that share a character with this one, in reading order.
    pub fn sharing_character(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let span = |range: &Range<usize>, at: usize, cells: usize| {
            let first = range.start + at.saturating_sub(range.start) / cells * cells;
            first..range.end.min(first + cells)
        };
        let (scale, halves) = (self.zoom.scale(), self.zoom.square_size().1);
        let rows = span(&self.rows, cell.row(), if halves == 1 { 2 * scale } else { 1 });
        let cols = span(&self.cols, cell.col(), scale);
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// Whether a cell is in view with a square to spare on each side that has more map.
    pub fn shows_with_margin(&self, grid: &Grid, cell: Cell) -> bool {
        let holds = |range: &Range<usize>, cells: usize, at: usize| {
            let margin = if range.len() > 4 * self.zoom.scale() { self.zoom.scale() } else { 0 };
            (range.start == 0 || at >= range.start + margin)
                && (range.end == cells || at + margin < range.end)
        };
        holds(&self.rows, grid.height(), cell.row()) && holds(&self.cols, grid.width(), cell.col())
    }
}
