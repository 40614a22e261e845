//! The flat colours of a board: its floor, walls, layers and fire.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Puzzle, Role};

use super::placement::shape_of;
use super::plan::Plan;
use crate::scene::look::{Palette, Rgb};
use crate::timeline::{Moment, Reach};

/// The share of a tile that is wall is rounded to this many parts.
const WALL_PARTS: usize = 4;
/// Smaller cells would turn a chequerboard into noise.
const SMALLEST_CHEQUERED_CELL: f32 = 12.0;
/// Where cells show no costs, a wall that the search has entered keeps this much of its colour.
const ENTERED_WALL: f32 = 0.6;

pub struct Tiling {
    /// A tile is `2^level` cells a side: the fewest that fill a pixel.
    level: u32,
    pub columns: usize,
    /// How much of each tile is wall, from 0 to [`WALL_PARTS`].
    walls: Vec<usize>,
    /// The cell of each tile that burns first. Empty for a problem with no fire.
    first_to_burn: Vec<Option<Cell>>,
}

impl Tiling {
    pub fn new(map: &Puzzle, plan: &Plan) -> Self {
        // Not quite 1, so that rounding cannot make a cell of exactly one pixel too small.
        let level = (0.999 / (plan.cell * plan.scale.0)).log2().ceil().max(0.0) as u32;
        let [columns, rows] = shape_of(map).map(|cells| cells.div_ceil(1 << level));
        let walls = vec![0; columns * rows];
        let mut tiling = Self { level, columns, walls, first_to_burn: Vec::new() };
        if !map.problem().board().is_line() {
            tiling.walls = tiling.wall_shares(map);
        }
        if map.problem().tile_with(Role::Hazard).is_some() {
            tiling.first_to_burn = vec![None; columns * rows];
            for cell in map.grid().cells().filter(|&cell| map.closes_at(cell).is_some()) {
                let tile = tiling.tile_of(cell);
                let first = tiling.first_to_burn[tile].get_or_insert(cell);
                if map.closes_at(cell) < map.closes_at(*first) {
                    *first = cell;
                }
            }
        }
        tiling
    }

    fn wall_shares(&self, map: &Puzzle) -> Vec<usize> {
        let (grid, mut counts) = (map.grid(), vec![(0, 0); self.walls.len()]);
        for cell in grid.cells() {
            let (walls, cells) = &mut counts[self.tile_of(cell)];
            *walls += usize::from(grid.is_wall(cell));
            *cells += 1;
        }
        let share = |(walls, cells): (usize, usize)| (WALL_PARTS * walls + cells / 2) / cells;
        counts.into_iter().map(share).collect()
    }

    /// For a cell of a grid.
    pub fn tile_of(&self, cell: Cell) -> usize {
        (cell.row() >> self.level) * self.columns + (cell.col() >> self.level)
    }

    pub fn colours(&self, moment: Moment, plan: &Plan, palette: &Palette) -> Vec<Rgb> {
        let (chequered, wall) = (plan.cell >= SMALLEST_CHEQUERED_CELL, wall_colour(palette, plan));
        let is_line = moment.recording().problem().board().is_line();
        let fades_walls = plan.facts.enters_walls && plan.cost_font.is_none();
        let colour = |(tile, &walls): (usize, &usize)| {
            let (row, col) = (tile / self.columns, tile % self.columns);
            let shade = usize::from(chequered) * (row + col) % 2;
            let reach = match is_line {
                _ if plan.is_bare => Reach::Unseen,
                true => self.reach_along_line(moment, tile),
                false => moment.reach(self.level, Cell::new(row << self.level, col << self.level)),
            };
            let first_to_burn = self.first_to_burn.get(tile).copied().flatten();
            let mut open = match reach {
                Reach::Waiting if plan.cost_font.is_none() && !plan.dotted => palette.waiting,
                Reach::Waiting | Reach::Unseen => palette.floor[shade],
                Reach::Settled(cost) => {
                    layer_colour(palette, plan, moment.recording().band(cost), shade)
                }
            };
            if first_to_burn.is_some_and(|cell| moment.is_burning(cell)) {
                // A trace of the layers shows where the runner has been.
                open = fire_colour(palette, plan, shade)
                    .mix(open, if reach == Reach::Unseen { 0.0 } else { 0.2 });
            }
            let kept = if fades_walls && reach != Reach::Unseen { ENTERED_WALL } else { 1.0 };
            open.mix(wall, kept * walls as f32 / WALL_PARTS as f32)
        };
        self.walls.iter().enumerate().map(colour).collect()
    }

    /// The furthest that the search has got with any position of a tile.
    fn reach_along_line(&self, moment: Moment, tile: usize) -> Reach {
        let positions = tile << self.level..(tile + 1) << self.level;
        let cells = positions.filter_map(|position| moment.recording().map().cell_at(position));
        let furthest = cells.map(|cell| moment.reach(0, cell)).min_by_key(|reach| match *reach {
            Reach::Settled(cost) => (0, cost),
            Reach::Waiting => (1, 0),
            Reach::Unseen => (2, 0),
        });
        furthest.unwrap_or(Reach::Unseen)
    }
}

pub fn fire_colour(palette: &Palette, plan: &Plan, shade: usize) -> Rgb {
    palette.floor[shade].mix(palette.fire, if plan.cost_font.is_some() { 0.24 } else { 0.58 })
}

/// Soft behind text, and stronger where the colour is all that a cell shows.
pub fn layer_colour(palette: &Palette, plan: &Plan, band: u32, shade: usize) -> Rgb {
    let layer = palette.layer(band);
    layer.tint[shade].mix(layer.bright, if plan.cost_font.is_some() { 0.0 } else { 0.4 })
}

/// On a large map walls are dark in every theme, since thousands of bright ones would hide the layers.
pub fn wall_colour(palette: &Palette, plan: &Plan) -> Rgb {
    let dimmed = palette.wall.mix(palette.background, 0.3);
    let is_darker = dimmed.1 < palette.wall.1;
    if is_darker && plan.cost_font.is_none() { dimmed } else { palette.wall }
}
