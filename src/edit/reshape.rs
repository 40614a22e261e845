//! Changes that make a whole new map from the old one.

use mirrorbeam::map::{Cell, Grid, Heading, Map};

/// The size that a new map is offered at. It fills the editor at 80×24.
pub const NEW_SIZE: (usize, usize) = (30, 15);

/// No walls, and the lasers in opposite corners. There is none unless the size can hold two lasers.
pub fn blank(width: usize, height: usize) -> Option<Map> {
    let grid = Grid::new(width, height).ok()?;
    Map::new(grid, Cell::new(0, 0), Cell::new(height - 1, width - 1)).ok()
}

/// Cropped or extended at the right and the bottom. A laser that would be cut off moves to the
/// nearest cell. There is none unless the size can hold two lasers.
pub fn resized(map: &Map, width: usize, height: usize) -> Option<Map> {
    let mut grid = Grid::new(width, height).ok()?;
    for cell in grid.cells() {
        grid.set_wall(cell, map.grid().contains(cell) && map.grid().is_wall(cell));
    }
    let within = |cell: Cell| Cell::new(cell.row().min(height - 1), cell.col().min(width - 1));
    let mut ends = [map.source(), map.target()].map(within);
    if ends[0] == ends[1] {
        let beside = Heading::ALL.into_iter().find_map(|way| grid.neighbour(ends[0], way))?;
        ends[usize::from(ends[1] != map.target())] = beside;
    }
    ends.into_iter().for_each(|end| grid.set_wall(end, false));
    Map::new(grid, ends[0], ends[1]).ok()
}

/// Without its walls.
pub fn cleared(map: &Map) -> Map {
    let grid = Grid::new(map.grid().width(), map.grid().height()).expect("the sides are a map's");
    Map::new(grid, map.source(), map.target()).expect("the ends have not moved")
}

/// The source and the target exchanged.
pub fn swapped(map: &Map) -> Map {
    Map::new(map.grid().clone(), map.target(), map.source()).expect("the ends have not moved")
}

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
    let mut grid = Grid::new(width, height).expect("the sides are a map's");
    for wall in map.grid().cells().filter(|&cell| map.grid().is_wall(cell)) {
        grid.set_wall(to(wall), true);
    }
    Map::new(grid, to(map.source()), to(map.target())).expect("the ends move with the walls")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn map(text: &str) -> Map {
        text.parse().unwrap()
    }

    #[test]
    fn a_quarter_turn_is_clockwise_and_a_mirror_is_left_to_right() {
        assert_eq!(rotated(&map("S.*\n..E")), map(".S\n..\nE*"));
        assert_eq!(mirrored(&map("S.*\n..E")), map("*.S\nE.."));
    }

    #[test]
    fn a_laser_that_would_be_cut_off_moves_in() {
        assert_eq!(resized(&map("S*.\n.*E"), 2, 2), Some(map("S*\n.E")));
        assert_eq!(resized(&map(".SE"), 2, 1), Some(map("ES")));
        assert_eq!(resized(&map("S*E"), 4, 2), Some(map("S*E.\n....")));
        assert_eq!(resized(&map("SE"), 1, 1), None);
    }
}
