//! A grid in its place on the page: where its cells are, and the lines and numbers that show it.

use mirrorbeam::map::{Cell, Grid};

use crate::export::font::Font;
use crate::export::scene::{Area, Figure, Point, Scene};

const RULER: Font = Font::regular(11.0);

#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub grid: &'a Grid,
    pub area: Area,
}

impl Placed<'_> {
    pub fn area_of(self, cell: Cell) -> Area {
        let width = self.area.width / self.grid.width() as f32;
        let height = self.area.height / self.grid.height() as f32;
        let (x, y) = (cell.col() as f32 * width, cell.row() as f32 * height);
        Area::new(Point::new(self.area.x + x, self.area.y + y), width, height)
    }

    pub fn centre_of(self, cell: Cell) -> Point {
        self.area_of(cell).centre()
    }

    pub fn draw_cell_edges(self, scene: &mut Scene) {
        let Self { grid, area } = self;
        let colour = scene.palette.background.mix(scene.palette.border, 0.3);
        let hair = scene.scale.snap(0.6).max(1.0 / scene.scale.0);
        let edges = |cells: usize| (1..cells).map(move |edge| edge as f32 / cells as f32);
        let upright =
            edges(grid.width()).map(|at| Area { x: area.x + at * area.width, width: hair, ..area });
        let level = edges(grid.height()).map(|at| Area {
            y: area.y + at * area.height,
            height: hair,
            ..area
        });
        for edge in upright.chain(level) {
            scene.fill(Figure::Rounded(edge, 0.0), colour);
        }
    }

    pub fn draw_rulers(self, scene: &mut Scene) {
        let Self { grid, area } = self;
        let (faint, cell) = (scene.palette.faint, self.area_of(Cell::new(0, 0)));
        let widest = RULER.width(&grid.width().to_string());
        for col in (0..grid.width()).step_by(stride(cell.width, 1.6 * widest)) {
            let centre = Point::new(self.centre_of(Cell::new(0, col)).x, area.y - 10.0);
            scene.text_around(centre, RULER, faint, &col.to_string());
        }
        for row in (0..grid.height()).step_by(stride(cell.height, 1.6 * RULER.size)) {
            let right = Point::new(area.x - 8.0, self.centre_of(Cell::new(row, 0)).y);
            scene.text_before(right, RULER, faint, &row.to_string());
        }
    }
}

/// Every cell is numbered if each has the room; if not, a few round numbers will do.
fn stride(cell: f32, room: f32) -> usize {
    let roomy = |stride: &usize| *stride as f32 * cell >= 2.5 * room;
    let round = [5, 10, 20, 50, 100, 200, 500, 1000].into_iter().find(roomy);
    if cell >= room { 1 } else { round.unwrap_or(2000) }
}
