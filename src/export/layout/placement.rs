//! A map in its place on the page: where its cells are, and the numbers of its rows and columns.
//! A number line is drawn straight, as one row.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;

use crate::export::font::Font;
use crate::export::picture::{Area, Picture, Point};

const RULER: Font = Font::regular(11.0);
/// In a smaller cell, a mark at the centre would touch even a cost of one digit.
const SMALLEST_CENTRED_CELL: f32 = 28.0;

#[derive(Clone, Copy)]
pub struct Placement<'a> {
    pub map: &'a Puzzle,
    pub area: Area,
    /// Columns and rows.
    shape: [usize; 2],
    /// The room that a cost needs at the right of its cell, or 0 if cells show none.
    cost_width: f32,
    costs_per_cell: usize,
}

/// How many columns and rows a map is drawn in.
pub fn shape_of(map: &Puzzle) -> [usize; 2] {
    let grid = map.grid();
    let last_row = (0..grid.width()).map(|col| Cell::new(grid.height() - 1, col));
    match last_row.filter_map(|cell| map.position(cell)).max() {
        Some(last) => [last + 1, 1],
        None => [grid.width(), grid.height()],
    }
}

/// The cells that are drawn, which leaves out those past the end of a number line.
pub fn cells_of(map: &Puzzle) -> impl Iterator<Item = Cell> {
    let [columns, rows] = shape_of(map);
    map.grid().cells().take(columns * rows)
}

impl<'a> Placement<'a> {
    pub fn new(map: &'a Puzzle, area: Area, cost_width: f32, costs_per_cell: usize) -> Self {
        Self { map, area, shape: shape_of(map), cost_width, costs_per_cell }
    }

    pub fn area_of(self, cell: Cell) -> Area {
        match self.map.position(cell) {
            Some(position) => self.area_at(0, position),
            None => self.area_at(cell.row(), cell.col()),
        }
    }

    fn area_at(self, row: usize, col: usize) -> Area {
        let width = self.cell_width();
        let height = self.area.height / self.shape[1] as f32;
        let (x, y) = (col as f32 * width, row as f32 * height);
        Area::new(Point::new(self.area.x + x, self.area.y + y), width, height)
    }

    pub fn cell_width(self) -> f32 {
        self.area.width / self.shape[0] as f32
    }

    pub fn top_of_column(self, col: usize) -> Point {
        Point::new(self.area_at(0, col).centre().x, self.area.y)
    }

    /// Where a route crosses a cell: its centre, or above and to the left if the cost needs the room.
    pub fn hub_of(self, cell: Cell) -> Point {
        let area = self.area_of(cell);
        // On a number line the cost is centred, over the position's own number.
        if self.map.problem().board().is_line() && self.cost_width > 0.0 {
            return area.centre().moved(0.0, -0.2 * area.height);
        }
        let clear_of_cost = area.right() - self.cost_width - 0.16 * area.width;
        let is_roomy = area.height >= SMALLEST_CENTRED_CELL && clear_of_cost >= area.centre().x;
        if is_roomy || self.cost_width == 0.0 {
            return area.centre();
        }
        // Two costs leave room only between them.
        let down = if self.costs_per_cell > 1 { 0.5 } else { 0.3 };
        Point::new(area.centre().x.min(clear_of_cost), area.y + down * area.height)
    }

    pub fn draw_rulers(self, picture: &mut Picture) {
        let Self { area, shape: [columns, rows], .. } = self;
        let (faint, cell) = (picture.palette.faint, self.area_at(0, 0));
        // The jumps of a number line take the room above it.
        let is_line = self.map.problem().board().is_line();
        let y = if is_line { area.bottom() + 12.0 } else { area.y - 10.0 };
        let widest = RULER.width(&columns.to_string());
        for col in (0..columns).step_by(stride(cell.width, 1.6 * widest)) {
            picture.text_around(
                Point::new(self.top_of_column(col).x, y),
                RULER,
                faint,
                &col.to_string(),
            );
        }
        for row in (0..rows).step_by(stride(cell.height, 1.6 * RULER.size)).filter(|_| !is_line) {
            let right = Point::new(area.x - 8.0, self.area_at(row, 0).centre().y);
            picture.text_before(right, RULER, faint, &row.to_string());
        }
    }
}

/// Every cell is numbered if each has the room; if not, a few round numbers will do.
fn stride(cell: f32, room: f32) -> usize {
    let roomy = |stride: &usize| *stride as f32 * cell >= 2.5 * room;
    let round = [5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000].into_iter().find(roomy);
    if cell >= room { 1 } else { round.unwrap_or(20_000) }
}
