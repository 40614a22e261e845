//! The map at one moment: its walls and layers, and all that is drawn over them.

use std::collections::HashMap;

use mirrorbeam::Beam;
use mirrorbeam::map::{Cell, Grid};

use super::beam;
use super::cell::{self, Middle};
use super::placed::Placed;
use super::plan::{Detail, Plan};
use crate::export::scene::{Area, Figure, Scene};
use crate::look::{Palette, Rgb};
use crate::replay::{Moment, Reach};

/// A tile of several cells is wall in this many degrees.
const SOLID: usize = 4;
/// Smaller cells would turn a chequerboard into noise.
const CHEQUERED_CELL: f32 = 12.0;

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

impl Board {
    pub fn new(grid: &Grid, plan: &Plan) -> Self {
        // Not quite 1, so that rounding cannot make a cell of exactly one pixel too small.
        let level = (0.999 / (plan.cell * plan.scale.0)).log2().ceil().max(0.0) as u32;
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
        placed.draw_rulers(scene);
        if self.dotted {
            for cell in map.grid().cells().filter(|&cell| moment.reach(0, cell) == Reach::Queued) {
                scene.fill(Figure::disc(placed.centre_of(cell), 0.35 * self.cell), palette.queued);
            }
        }

        // At the end it is the answer that matters, and a search with no answer shows no beam.
        let so_far = if moment.is_last() { None } else { Beam::along(moment.route()) };
        let beam = so_far.as_ref().or(moment.beam());
        if self.detail != Detail::Layers {
            placed.draw_cell_edges(scene);
            self.cells(scene, placed, moment, beam);
        }
        beam::draw(scene, placed, self.detail, map, beam);
    }

    fn tiles(&self, moment: Moment, palette: &Palette) -> Vec<Rgb> {
        let chequered = self.cell >= CHEQUERED_CELL;
        let colour = |(tile, &walls): (usize, &usize)| {
            let (row, col) = (tile / self.columns, tile % self.columns);
            let shade = usize::from(chequered) * (row + col) % 2;
            let corner = Cell::new(row << self.level, col << self.level);
            let open = match moment.reach(self.level, corner) {
                Reach::Queued if self.detail == Detail::Layers && !self.dotted => palette.queued,
                Reach::Queued | Reach::Unseen => palette.floor[shade],
                Reach::Settled(cost) => {
                    layer_colour(palette, self.detail, moment.recording().band(cost), shade)
                }
            };
            open.mix(wall_colour(palette), walls as f32 / SOLID as f32)
        };
        self.walls.iter().enumerate().map(colour).collect()
    }

    fn cells(&self, scene: &mut Scene, placed: Placed, moment: Moment, beam: Option<&Beam>) {
        let map = moment.recording().map();
        let taken = beam.into_iter().flat_map(Beam::path).chain([map.source(), map.target()]);
        let mirrors = beam.into_iter().flat_map(Beam::placed);
        let middles: HashMap<Cell, Middle> = (taken.map(|cell| (cell, Middle::Taken)))
            .chain(mirrors.map(|(cell, mirror)| (cell, Middle::Mirror(mirror))))
            .collect();
        if let Some(popped) = moment.popped() {
            let ring = Figure::Rounded(placed.area_of(popped.cell), 2.0);
            scene.stroke(ring, scene.palette.text, 1.6);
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

/// Dark in every theme, since on a large map thousands of bright walls would drown the layers.
pub fn wall_colour(palette: &Palette) -> Rgb {
    let dimmed = palette.wall.mix(palette.background, 0.5);
    if dimmed.1 < palette.wall.1 { dimmed } else { palette.wall }
}
