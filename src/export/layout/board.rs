//! The map: its walls and layers, its rulers, and the beam across it.

use std::collections::HashMap;

use mirrorbeam::Beam;
use mirrorbeam::map::{Cell, Grid};

use super::cell::{self, Middle};
use super::marks;
use super::plan::{Detail, Plan};
use crate::export::font::Font;
use crate::export::scene::{Area, Figure, Point, Scene};
use crate::look::{Palette, Rgb};
use crate::replay::{Moment, Reach};

const RULER: Font = Font::regular(11.0);
/// A tile of several cells is wall in this many degrees.
const SOLID: usize = 4;
/// Smaller cells would turn a chequerboard into noise.
const CHEQUERED_CELL: f32 = 12.0;
/// On a large map, mirrors closer than this would hide the beam.
const MIRRORS_APART: f32 = 24.0;

pub struct Board {
    detail: Detail,
    dotted: bool,
    cell: f32,
    /// A tile is `2^level` cells a side: the fewest that fill a pixel.
    level: u32,
    columns: usize,
    /// How much of each tile is wall, from 0 to [`SOLID`].
    walls: Vec<usize>,
}

/// A grid in its place on the page.
#[derive(Clone, Copy)]
struct Placed<'a> {
    grid: &'a Grid,
    area: Area,
}

impl Placed<'_> {
    fn area_of(self, cell: Cell) -> Area {
        let width = self.area.width / self.grid.width() as f32;
        let height = self.area.height / self.grid.height() as f32;
        let (x, y) = (cell.col() as f32 * width, cell.row() as f32 * height);
        Area::new(Point::new(self.area.x + x, self.area.y + y), width, height)
    }

    fn centre_of(self, cell: Cell) -> Point {
        self.area_of(cell).centre()
    }
}

impl Board {
    pub fn new(grid: &Grid, plan: &Plan) -> Self {
        let level = (1.0 / (plan.cell * plan.scale.0)).log2().ceil().max(0.0) as u32;
        let [columns, rows] = [grid.width(), grid.height()].map(|cells| cells.div_ceil(1 << level));
        let mut counts = vec![(0, 0); columns * rows];
        for cell in grid.cells() {
            let (walls, cells) =
                &mut counts[(cell.row() >> level) * columns + (cell.col() >> level)];
            *walls += usize::from(grid.is_wall(cell));
            *cells += 1;
        }
        let walls = counts.into_iter().map(|(walls, cells)| (SOLID * walls + cells / 2) / cells);
        let Plan { detail, dotted, cell, .. } = *plan;
        Self { detail, dotted, cell, level, columns, walls: walls.collect() }
    }

    pub fn draw(&self, scene: &mut Scene, area: Area, moment: Moment) {
        let (map, palette) = (moment.recording().map(), scene.palette);
        let placed = Placed { grid: map.grid(), area };
        scene.stroke(Figure::Rounded(area.inset(-0.5), 0.5), palette.border, 1.0);
        scene.tiles(area, self.columns, self.tiles(moment, palette));
        rulers(scene, placed);
        if self.dotted {
            for cell in map.grid().cells().filter(|&cell| moment.reach(0, cell) == Reach::Queued) {
                scene.fill(Figure::disc(placed.centre_of(cell), 0.35 * self.cell), palette.queued);
            }
        }

        // At the end it is the answer that matters, and a search with no answer shows no beam.
        let so_far = if moment.is_last() { None } else { Beam::along(moment.route()) };
        let beam = so_far.as_ref().or(moment.beam());
        if self.detail != Detail::Layers {
            cell_edges(scene, placed);
            self.cells(scene, placed, moment, beam);
        }
        if let Some(beam) = beam {
            self.beam(scene, placed, beam);
        }
        let radius = self.sized(0.17, 7.0);
        marks::source(scene, placed.centre_of(map.source()), radius);
        marks::target(scene, placed.centre_of(map.target()), 1.15 * radius);
    }

    /// The size of a mark: a share of the cell, or a fixed one where cells are specks.
    fn sized(&self, share: f32, fixed: f32) -> f32 {
        if self.detail == Detail::Layers { fixed } else { share * self.cell.min(48.0) }
    }

    fn tiles(&self, moment: Moment, palette: &Palette) -> Vec<Rgb> {
        let chequered = self.cell >= CHEQUERED_CELL;
        let colour = |(tile, &walls): (usize, &usize)| {
            let (row, col) = (tile / self.columns, tile % self.columns);
            let shade = usize::from(chequered) * (row + col) % 2;
            let open = match moment
                .reach(self.level, Cell::new(row << self.level, col << self.level))
            {
                Reach::Queued if self.detail == Detail::Layers && !self.dotted => palette.queued,
                Reach::Queued | Reach::Unseen => palette.floor[shade],
                Reach::Settled(cost) => {
                    layer_colour(palette, self.detail, moment.recording().band(cost), shade)
                }
            };
            open.mix(wall_colour(palette, self.detail), walls as f32 / SOLID as f32)
        };
        self.walls.iter().enumerate().map(colour).collect()
    }

    fn beam(&self, scene: &mut Scene, placed: Placed, beam: &Beam) {
        let mut corners: Vec<Point> =
            beam.corners().iter().map(|&it| placed.centre_of(it)).collect();
        // A huge maze has many corners to a pixel.
        let pixel = 1.0 / scene.scale.0;
        corners.dedup_by(|next, kept| (next.x - kept.x).hypot(next.y - kept.y) < 0.9 * pixel);
        let length: usize = beam.corners().windows(2).map(|run| distance(run[0], run[1])).sum();
        let apart = length as f32 * self.cell / (beam.mirrors() + 1) as f32;

        // A beam that winds tightly is drawn thinner, or its turns would run together.
        let (tip, thickness) = (corners[0], self.sized(0.085, (0.7 * apart).clamp(1.0, 2.8)));
        marks::cased_line(scene, corners, scene.palette.beam, thickness);
        scene.fill(Figure::disc(tip, self.sized(0.1, 3.0)), scene.palette.beam);
        if self.detail != Detail::Layers || apart >= MIRRORS_APART {
            for (cell, mirror) in beam.placed() {
                marks::mirror(scene, placed.centre_of(cell), mirror, self.sized(0.19, 4.5));
            }
        }
    }

    fn cells(&self, scene: &mut Scene, placed: Placed, moment: Moment, beam: Option<&Beam>) {
        let map = moment.recording().map();
        let taken = beam.into_iter().flat_map(Beam::path).chain([map.source(), map.target()]);
        let mirrors = beam.into_iter().flat_map(Beam::placed);
        let middles: HashMap<Cell, Middle> = (taken.map(|cell| (cell, Middle::Taken)))
            .chain(mirrors.map(|(cell, mirror)| (cell, Middle::Mirror(mirror))))
            .collect();
        if let Some(popped) = moment.popped() {
            scene.stroke(
                Figure::Rounded(placed.area_of(popped.cell), 2.0),
                scene.palette.text,
                1.6,
            );
        }
        for cell in placed.grid.cells() {
            let (area, states) = (placed.area_of(cell), moment.states(cell).collect());
            let middle = middles.get(&cell).copied().unwrap_or(Middle::Free);
            cell::Cell { area, states, middle, moment }.draw(scene, self.detail);
        }
    }
}

/// Soft behind text, and stronger where the colour is all that a cell shows.
pub fn layer_colour(palette: &Palette, detail: Detail, band: u32, shade: usize) -> Rgb {
    let layer = palette.layer(band);
    layer.tint[shade].mix(layer.bright, if detail == Detail::Layers { 0.55 } else { 0.0 })
}

/// Dark on a large map in every theme, since thousands of bright walls would drown the layers.
pub fn wall_colour(palette: &Palette, detail: Detail) -> Rgb {
    let dimmed = palette.wall.mix(palette.background, 0.64);
    match detail {
        Detail::Layers if dimmed.1 < palette.wall.1 => dimmed,
        _ => palette.wall,
    }
}

fn distance(from: Cell, to: Cell) -> usize {
    from.row().abs_diff(to.row()) + from.col().abs_diff(to.col())
}

fn cell_edges(scene: &mut Scene, Placed { grid, area }: Placed) {
    let colour = scene.palette.background.mix(scene.palette.border, 0.3);
    let hair = scene.scale.snap(0.6).max(1.0 / scene.scale.0);
    let edges = |cells: usize| (1..cells).map(move |edge| edge as f32 / cells as f32);
    let upright =
        edges(grid.width()).map(|at| Area { x: area.x + at * area.width, width: hair, ..area });
    let level =
        edges(grid.height()).map(|at| Area { y: area.y + at * area.height, height: hair, ..area });
    for edge in upright.chain(level) {
        scene.fill(Figure::Rounded(edge, 0.0), colour);
    }
}

fn rulers(scene: &mut Scene, placed: Placed) {
    let Placed { grid, area } = placed;
    let (faint, cell) = (scene.palette.faint, placed.area_of(Cell::new(0, 0)));
    let widest = RULER.width(&grid.width().to_string());
    for col in (0..grid.width()).step_by(stride(cell.width, 1.6 * widest)) {
        let centre = Point::new(placed.centre_of(Cell::new(0, col)).x, area.y - 10.0);
        scene.text_around(centre, RULER, faint, &col.to_string());
    }
    for row in (0..grid.height()).step_by(stride(cell.height, 1.6 * RULER.size)) {
        let right = Point::new(area.x - 8.0, placed.centre_of(Cell::new(row, 0)).y);
        scene.text_before(right, RULER, faint, &row.to_string());
    }
}

/// Every cell is numbered if each has the room; if not, a few round numbers will do.
fn stride(cell: f32, room: f32) -> usize {
    let roomy = |stride: &usize| *stride as f32 * cell >= 2.5 * room;
    let round = [5, 10, 20, 50, 100, 200, 500, 1000].into_iter().find(roomy);
    if cell >= room { 1 } else { round.unwrap_or(2000) }
}
