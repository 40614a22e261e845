//! Which part of the map is on screen, and how large.

use std::ops::Range;

use mirrorbeam::map::{Cell, Grid};
use ratatui::layout::{Position, Rect};

use super::zoom::{Sharing, Zoom};

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// There is none while the whole map is kept in view.
    pub zoom: Option<Zoom>,
    pub centre: Cell,
    /// A graph shows only the node in focus and its neighbours, though all of it may fit.
    pub is_close_up: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: None, centre: Cell::new(0, 0), is_close_up: false }
    }
}

impl Camera {
    pub fn view(self, grid: &Grid, room: Rect) -> View {
        View::new(grid, self.zoom.unwrap_or_else(|| Zoom::fitting(grid, room)), self.centre, room)
    }

    pub fn step_zoom(&mut self, is_closer: bool, grid: &Grid, room: Rect) {
        let next = self.view(grid, room).zoom.next(is_closer, grid, room);
        self.zoom = Some(next).filter(|&zoom| zoom != Zoom::fitting(grid, room));
    }
}

/// A place among squares or among half blocks: how far down, and how far across.
pub type DownAcross = (usize, usize);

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
        let (cells, [halves, columns]) = (zoom.cells(), zoom.halves_and_columns());
        let window = |centre: usize, length: usize, screen: Sharing, room: usize| {
            let all = cells.square_with(length - 1) + 1;
            let squares = screen.square_with(room).min(all);
            let first = cells.square_with(centre).saturating_sub(squares / 2).min(all - squares);
            let range = cells.first_of(first)..length.min(cells.first_of(first + squares));
            (range, screen.first_of(squares))
        };
        let (rows, down) =
            window(centre.row(), grid.height(), halves, 2 * usize::from(room.height));
        let (cols, across) = window(centre.col(), grid.width(), columns, room.width.into());
        let (width, height) = (across as u16, down.div_ceil(2) as u16);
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

    /// How many squares there are.
    pub fn squares(&self) -> DownAcross {
        let count = |cells: usize| {
            cells.checked_sub(1).map_or(0, |last| self.zoom.cells().square_with(last) + 1)
        };
        (count(self.rows.len()), count(self.cols.len()))
    }

    /// The square that shows a cell.
    pub fn square_of(&self, cell: Cell) -> Option<DownAcross> {
        let along = |range: &Range<usize>, at: usize| {
            range.contains(&at).then(|| self.zoom.cells().square_with(at - range.start))
        };
        along(&self.rows, cell.row()).zip(along(&self.cols, cell.col()))
    }

    /// The rows and the columns of the cells of a square.
    #[inline]
    pub fn cells_of(&self, (down, across): DownAcross) -> [Range<usize>; 2] {
        let along = |range: &Range<usize>, square: usize| {
            let first_of = |square| range.start + self.zoom.cells().first_of(square);
            first_of(square)..first_of(square + 1).min(range.end)
        };
        [along(&self.rows, down), along(&self.cols, across)]
    }

    /// How many half blocks there are.
    pub fn blocks(&self) -> DownAcross {
        self.first_block_of(self.squares())
    }

    /// The first half block of a square.
    pub fn first_block_of(&self, (down, across): DownAcross) -> DownAcross {
        let [halves, columns] = self.zoom.halves_and_columns();
        (halves.first_of(down), columns.first_of(across))
    }

    #[inline]
    pub fn square_with(&self, block: DownAcross) -> DownAcross {
        let [halves, columns] = self.zoom.halves_and_columns();
        (halves.square_with(block.0), columns.square_with(block.1))
    }

    /// The characters that show a square. A row that two squares share belongs to the upper, unless
    /// the lower has no other.
    pub fn area_of(&self, square: DownAcross) -> Rect {
        let (top, left) = self.first_block_of(square);
        let (bottom, right) = self.first_block_of((square.0 + 1, square.1 + 1));
        let last = bottom.div_ceil(2);
        let first = top.div_ceil(2).min(last - 1);
        let [x, y, width, height] = [left, first, right - left, last - first].map(|it| it as u16);
        Rect::new(self.area.x + x, self.area.y + y, width, height)
    }

    /// The first cell under a point of the screen, or under the nearest point of the view.
    pub fn cell_at(&self, point: Position) -> Cell {
        let (x, y) = (point.x.saturating_sub(self.area.x), point.y.saturating_sub(self.area.y));
        let (square, (down, across)) =
            (self.square_with((2 * usize::from(y), x.into())), self.squares());
        let [rows, cols] = self.cells_of((
            square.0.min(down.saturating_sub(1)),
            square.1.min(across.saturating_sub(1)),
        ));
        Cell::new(rows.start, cols.start)
    }

    /// The cells in view that share a character with this one, in reading order.
    pub fn sharing_character(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let [rows, cols] = match self.square_of(cell).filter(|_| !self.zoom.has_text()) {
            Some(square) => {
                let upper = 2 * usize::from(self.area_of(square).y - self.area.y);
                let [first, last] = [upper, upper + 1]
                    .map(|half| self.cells_of((self.square_with((half, 0)).0, square.1)));
                [first[0].start..last[0].end, first[1].clone()]
            }
            None => [cell.row()..cell.row() + 1, cell.col()..cell.col() + 1],
        };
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
