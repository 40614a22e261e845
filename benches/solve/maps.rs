//! The grids to time, with ends that are far apart so that no search finishes early by luck.

use std::collections::VecDeque;
use std::error::Error;
use std::mem;

use mirrorbeam::map::{Cell, Grid, Heading, Kind, Map, generate};

/// A name, and a square grid of any side.
type NamedGrid = (&'static str, fn(usize) -> Grid);

pub const TYPICAL: [NamedGrid; 5] = [
    ("open", open),
    ("scatter", |side| generated(Kind::Scatter, side)),
    ("maze", |side| generated(Kind::Maze, side)),
    ("rooms", |side| generated(Kind::Rooms, side)),
    ("serpentine", serpentine),
];

/// One-cell corridors that turn often, where `solve` has the least advantage.
pub const WORST: [NamedGrid; 2] =
    [("rings", |side| generated(Kind::Rings, side)), ("staircases", staircases)];

fn open(side: usize) -> Grid {
    Grid::new(side, side).unwrap()
}

fn generated(kind: Kind, side: usize) -> Grid {
    generate(kind, side, side, 6087, None).unwrap().grid().clone()
}

/// Every other row is a wall, with a gap at alternate ends.
fn serpentine(side: usize) -> Grid {
    let mut grid = open(side);
    for cell in grid.cells().filter(|cell| cell.row() % 2 == 1) {
        let gap = if cell.row() % 4 == 1 { side - 1 } else { 0 };
        grid.set_wall(cell, cell.col() != gap);
    }
    grid
}

/// Diagonal corridors, joined at alternate ends, that need a mirror on nearly every cell.
fn staircases(side: usize) -> Grid {
    let mut grid = open(side);
    for cell in grid.cells().filter(|cell| (cell.row() + cell.col()) % 3 == 2) {
        let is_gap = match (cell.row() + cell.col()) / 3 % 2 {
            0 => cell.row() == 0 || cell.col() == side - 1,
            _ => cell.col() == 0 || cell.row() == side - 1,
        };
        grid.set_wall(cell, !is_gap);
    }
    grid
}

/// In the largest region, the cell that is the longest walk from its first cell, and the cell that
/// is the longest walk from that.
pub fn with_far_ends(grid: Grid) -> Result<Map, Box<dyn Error>> {
    let unseen = || grid.cells().map(|cell| !grid.is_wall(cell)).collect::<Vec<_>>();
    let mut left = unseen();
    let regions = grid.cells().map(|cell| flood(&grid, cell, &mut left));
    let (_, one) = regions.max().ok_or("there are no cells")?;
    let (_, other) = flood(&grid, one, &mut unseen());
    Ok(Map::new(grid, one.min(other), one.max(other))?)
}

/// How many unseen cells a plain BFS reaches, and the last of them.
fn flood(grid: &Grid, start: Cell, unseen: &mut [bool]) -> (usize, Cell) {
    let mut claim = |cell: &Cell| mem::take(&mut unseen[cell.row() * grid.width() + cell.col()]);
    let mut queue: VecDeque<_> = Some(start).into_iter().filter(&mut claim).collect();
    let (mut count, mut last) = (0, start);
    while let Some(cell) = queue.pop_front() {
        (count, last) = (count + 1, cell);
        let around = Heading::ALL.into_iter().filter_map(|way| grid.neighbour(cell, way));
        queue.extend(around.filter(&mut claim));
    }
    (count, last)
}
