//! The ways to make a map smaller.

use std::iter;
use std::ops::Range;

use mirrorbeam::map::{Cell, Grid, Map};

use super::symmetry;

/// Dropping a row and a column at once is tried up to this many cells. It has as many ways.
const SMALL: usize = 64;

#[derive(Clone, Debug)]
pub enum Cut {
    /// Drops these rows and these columns.
    Lines(Range<usize>, Range<usize>),
    /// Removes these of the walls, counted in reading order.
    Walls(Range<usize>),
}

/// The cells, then the walls. Every cut lowers it.
pub fn size(map: &Map) -> (usize, usize) {
    (map.grid().width() * map.grid().height(), walls(map).count())
}

/// Every cut, the boldest of each kind first.
pub fn cuts(map: &Map) -> Vec<Cut> {
    let (width, height) = (map.grid().width(), map.grid().height());
    let (cells, walls) = size(map);
    let rows = pieces(height).map(|rows| (rows.len() * width, Cut::Lines(rows, 0..0)));
    let cols = pieces(width).map(|cols| (cols.len() * height, Cut::Lines(0..0, cols)));
    let mut lines: Vec<(usize, Cut)> = rows.chain(cols).collect();
    lines.sort_by_key(|&(dropped, _)| cells - dropped);

    let crosses = map.grid().cells().filter(|_| cells <= SMALL);
    let crosses = crosses.map(|at| Cut::Lines(at.row()..at.row() + 1, at.col()..at.col() + 1));
    let lines = lines.into_iter().map(|(_, cut)| cut);
    lines.chain(crosses).chain(pieces(walls).map(Cut::Walls)).collect()
}

/// The whole of `0..length`, then its halves, its quarters and so on, down to ones.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = iter::successors(Some(length.max(1)), |&size| (size > 1).then_some(size / 2));
    sizes.flat_map(move |size| (0..length).step_by(size).map(move |at| at..length.min(at + size)))
}

fn walls(map: &Map) -> impl Iterator<Item = Cell> {
    map.grid().cells().filter(|&cell| map.grid().is_wall(cell))
}

impl Cut {
    /// `None` if no room is left for two lasers. What is left may have no beam.
    pub fn apply(&self, map: &Map) -> Option<Map> {
        let smaller = match self {
            Self::Lines(rows, cols) => without_lines(map, rows, cols)?,
            Self::Walls(range) => {
                let mut grid = map.grid().clone();
                let removed = walls(map).take(range.end).skip(range.start);
                removed.for_each(|wall| grid.set_wall(wall, false));
                Map::new(grid, map.source(), map.target()).ok()?
            }
        };
        Some(symmetry::as_read(&smaller))
    }
}

/// A laser on a dropped line moves to the next line that is kept.
fn without_lines(map: &Map, rows: &Range<usize>, cols: &Range<usize>) -> Option<Map> {
    let (width, height) = (map.grid().width() - cols.len(), map.grid().height() - rows.len());
    let mut grid = Grid::new(width, height).ok()?;
    let shifted = |line: usize, dropped: &Range<usize>, left: usize| {
        (line - (dropped.start..dropped.end.min(line)).len()).min(left - 1)
    };
    let moved =
        |at: Cell| Cell::new(shifted(at.row(), rows, height), shifted(at.col(), cols, width));

    let ends = [map.source(), map.target()].map(moved);
    let kept = walls(map).filter(|at| !rows.contains(&at.row()) && !cols.contains(&at.col()));
    kept.map(moved).for_each(|wall| grid.set_wall(wall, !ends.contains(&wall)));
    Map::new(grid, ends[0], ends[1]).ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::common;

    #[test]
    fn a_laser_on_a_dropped_line_moves_to_the_next() {
        let map = "C..*\n*.*.\n...C".parse().unwrap();
        let smaller = Cut::Lines(0..1, 3..4).apply(&map).unwrap();
        assert_eq!(smaller.to_string(), "3 2\nC.*\n..C\n");
    }

    proptest! {
        #![proptest_config(common::seeded(64))]

        #[test]
        fn every_cut_makes_the_map_smaller(map in common::any_map(9)) {
            for smaller in cuts(&map).iter().filter_map(|cut| cut.apply(&map)) {
                prop_assert!(size(&smaller) < size(&map));
            }
        }
    }
}
