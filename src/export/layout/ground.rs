//! The flat colours of a board: its floor, walls, layers and fire.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Puzzle, Role};

use super::placement::shape_of;
use super::plan::Plan;
use crate::scene::look::{Palette, Rgb};
use crate::timeline::{Moment, Reach};

/// The share of a square that is wall is rounded to this many parts.
const WALL_PARTS: usize = 4;
/// Smaller cells would turn a chequerboard into noise.
const SMALLEST_CHEQUERED_CELL: f32 = 12.0;
/// Where cells show no costs, a wall that the search has entered keeps this much of its colour.
const ENTERED_WALL: f32 = 0.6;

pub struct Ground {
    /// A square is `2^level` cells a side: the fewest that fill a pixel.
    level: u32,
    pub columns: usize,
    /// How much of each square is wall, from 0 to [`WALL_PARTS`].
    walls: Vec<usize>,
    /// The cell of each square that burns first. Empty for a problem with no fire.
    first_to_burn: Vec<Option<Cell>>,
}

impl Ground {
    pub fn new(map: &Puzzle, plan: &Plan) -> Self {
        // Not quite 1, so that rounding cannot make a cell of exactly one pixel too small.
        let level = (0.999 / (plan.cell * plan.scale.0)).log2().ceil().max(0.0) as u32;
        let [columns, rows] = shape_of(map).map(|cells| cells.div_ceil(1 << level));
        let walls = vec![0; columns * rows];
        let mut ground = Self { level, columns, walls, first_to_burn: Vec::new() };
        if !map.problem().board().is_line() {
            ground.walls = ground.wall_shares(map);
        }
        if map.problem().tile_with(Role::Hazard).is_some() {
            ground.first_to_burn = vec![None; columns * rows];
            for cell in map.grid().cells().filter(|&cell| map.closes_at(cell).is_some()) {
                let square = ground.square_of(cell);
                let first = ground.first_to_burn[square].get_or_insert(cell);
                if map.closes_at(cell) < map.closes_at(*first) {
                    *first = cell;
                }
            }
        }
        ground
    }

    fn wall_shares(&self, map: &Puzzle) -> Vec<usize> {
        let (grid, mut counts) = (map.grid(), vec![(0, 0); self.walls.len()]);
        for cell in grid.cells() {
            let (walls, cells) = &mut counts[self.square_of(cell)];
            *walls += usize::from(grid.is_wall(cell));
            *cells += 1;
        }
        let share = |(walls, cells): (usize, usize)| (WALL_PARTS * walls + cells / 2) / cells;
        counts.into_iter().map(share).collect()
    }

    /// For a cell of a grid.
    pub fn square_of(&self, cell: Cell) -> usize {
        (cell.row() >> self.level) * self.columns + (cell.col() >> self.level)
    }

    pub fn colours(&self, moment: Moment, plan: &Plan, palette: &Palette) -> Vec<Rgb> {
        let (chequered, wall) = (plan.cell >= SMALLEST_CHEQUERED_CELL, wall_colour(palette, plan));
        let is_line = moment.recording().problem().board().is_line();
        let fades_walls = plan.content.enters_walls && plan.cost_font.is_none();
        let colour = |(square, &walls): (usize, &usize)| {
            let (row, col) = (square / self.columns, square % self.columns);
            let shade = usize::from(chequered) * (row + col) % 2;
            let reach = match is_line {
                _ if plan.is_bare => Reach::Unseen,
                true => self.reach_along_line(moment, square),
                false => moment.reach(self.level, Cell::new(row << self.level, col << self.level)),
            };
            let first_to_burn = self.first_to_burn.get(square).copied().flatten();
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

    /// The furthest that the search has got with any position of a square.
    fn reach_along_line(&self, moment: Moment, square: usize) -> Reach {
        let positions = square << self.level..(square + 1) << self.level;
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
    palette.floor[shade].mix(palette.hazard, if plan.cost_font.is_some() { 0.24 } else { 0.58 })
}

/// Soft behind text, and stronger where the colour is all that a cell shows.
pub fn layer_colour(palette: &Palette, plan: &Plan, band: u32, shade: usize) -> Rgb {
    let layer = palette.band(band);
    layer.tint[shade].mix(layer.bright, if plan.cost_font.is_some() { 0.0 } else { 0.4 })
}

/// On a large map walls are dark in every theme, since thousands of bright ones would hide the layers.
pub fn wall_colour(palette: &Palette, plan: &Plan) -> Rgb {
    let dimmed = palette.wall.mix(palette.background, 0.3);
    let is_darker = dimmed.1 < palette.wall.1;
    if is_darker && plan.cost_font.is_none() { dimmed } else { palette.wall }
}
