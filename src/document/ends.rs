//! Puts the source and the target where the user asks, or finds places for them.

use std::cmp::Reverse;
use std::collections::VecDeque;

use anyhow::{Context, anyhow, bail};
use mirrorbeam::map::{Cell, EndError, Grid, Heading, Map, Reading};
use mirrorbeam::problem::Puzzle;

/// Where the user wants the ends of a laser map, in place of those in its file.
#[derive(Clone, Copy, Debug, Default)]
pub struct WantedEnds {
    pub from: Option<Cell>,
    pub to: Option<Cell>,
    /// Whether to choose an end that neither the file nor the user gives.
    pub may_pick: bool,
}

impl WantedEnds {
    /// As the file has them, or else chosen.
    pub const ANY: Self = Self { from: None, to: None, may_pick: true };

    /// The map, and whether an end had to be chosen.
    pub(super) fn place(self, reading: Reading) -> anyhow::Result<(Puzzle, bool)> {
        let (source, target) = reading.ends().unzip();
        let (source, target) = (self.from.or(source), self.to.or(target));
        let grid = reading.into_grid();
        let picked = source.is_none() || target.is_none();
        let far_from = |cell| flood(&mut grid.clone(), cell).1;
        let (source, target) = match (source, target) {
            (Some(source), Some(target)) => (source, target),
            _ if !self.may_pick => bail!(tr!("read.no_ends")),
            (Some(source), None) => (source, far_from(source)),
            (None, Some(target)) => (far_from(target), target),
            (None, None) => {
                let one = far_cell_of_largest_region(&grid).context(tr!("ends.no_room"))?;
                let other = far_from(one);
                (one.min(other), one.max(other))
            }
        };
        let last = Cell::new(grid.height() - 1, grid.width() - 1);
        let map = Map::new(grid, source, target).map_err(|error| match error {
            EndError::OffMap(cell) => anyhow!(tr!("ends.off_map", cell = cell, last = last)),
            EndError::OnWall(cell) => anyhow!(tr!("ends.on_wall", cell = cell)),
            EndError::SameCell(cell) => anyhow!(tr!("ends.same_cell", cell = cell)),
            _ => error.into(),
        })?;
        Ok((map.into(), picked))
    }
}

/// An outlying cell of the largest open region, if that has room for two lasers.
fn far_cell_of_largest_region(grid: &Grid) -> Option<Cell> {
    let mut unseen = grid.clone();
    let fill_region = |cell| (!unseen.is_wall(cell)).then(|| flood(&mut unseen, cell));
    let regions = grid.cells().filter_map(fill_region).filter(|&(size, _)| size > 1);
    regions.min_by_key(|&(size, _)| Reverse(size)).map(|(_, furthest)| furthest)
}

/// Fills a region with walls. Gives its size and the cell furthest from the start.
fn flood(grid: &mut Grid, start: Cell) -> (usize, Cell) {
    let distance = |cell: Cell| cell.row().abs_diff(start.row()) + cell.col().abs_diff(start.col());
    let (mut size, mut furthest) = (0, start);
    let mut queue = VecDeque::from([start]);
    grid.set_wall(start, true);
    while let Some(cell) = queue.pop_front() {
        size += 1;
        if distance(cell) > distance(furthest) {
            furthest = cell;
        }
        for heading in Heading::ALL {
            if let Some(next) = grid.advance(cell, heading) {
                grid.set_wall(next, true);
                queue.push_back(next);
            }
        }
    }
    (size, furthest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picked_ends_are_far_apart_in_the_largest_region() {
        let text = "type octile\nheight 3\nwidth 6\nmap\n.@....\n.@.@@@\n@@....";
        let reading = mirrorbeam::map::read(text.as_bytes()).unwrap();
        let (puzzle, picked) = WantedEnds::ANY.place(reading).unwrap();
        let ends = puzzle.source().zip(puzzle.target());
        assert_eq!((ends, picked), (Some((Cell::new(0, 2), Cell::new(2, 5))), true));
    }
}
