//! Changes that make a whole new map from the old one.

use mirrorbeam::map::{Cell, Grid, Map};

/// A quarter turn clockwise.
pub fn rotated(map: &Map) -> Map {
    let (width, height) = (map.grid().width(), map.grid().height());
    moved(map, (height, width), |cell| Cell::new(cell.col(), height - 1 - cell.row()))
}

/// Left and right exchanged.
pub fn mirrored(map: &Map) -> Map {
    let (width, height) = (map.grid().width(), map.grid().height());
    moved(map, (width, height), |cell| Cell::new(cell.row(), width - 1 - cell.col()))
}

/// Moves every cell by a one-to-one rule.
fn moved(map: &Map, (width, height): (usize, usize), to: impl Fn(Cell) -> Cell) -> Map {
    let mut grid = Grid::new(width, height).expect("the sides are those of a map");
    for wall in map.grid().cells().filter(|&cell| map.grid().is_wall(cell)) {
        grid.set_wall(to(wall), true);
    }
    Map::new(grid, to(map.source()), to(map.target())).expect("the ends move with the walls")
}
