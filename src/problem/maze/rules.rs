//! The fewest cells from the top left of a maze to its bottom right, both ends included.
//!
//! This is the plain BFS: a state is a cell, and every move costs 1.

use std::sync::Arc;

use crate::map::dig;
use crate::problem::common::*;

const FORMAT: Format = Format::Grid { header: Header::RowsFirst, gap: "", symbols: &["1", "0"] };
const JUDGE: Judge = Judge::new(2..=100, 1, 192);

pub const DEFINITION: Definition = Definition {
    promise: |parts| Maze(parts.clone()).solve().is_complete(),
    algorithms: FOR_ONE_TARGET,
    maps: bundle!("maps/maze": "courtyard", "long-way", "plaza", "uphill", "far-side"),
    kinds: &[Kind::Maze, Kind::Scatter, Kind::Rooms],
    adapt_generated: join_corners,
    ..Definition::of::<Maze>("maze", 2178, FORMAT, JUDGE, |parts| Arc::new(Maze(parts)))
};

#[derive(Debug)]
struct Maze(Arc<Parts>);

impl Space for Maze {
    fn starts(&self) -> impl Iterator<Item = State> {
        self.0.start().filter(|_| !self.0.walls.is_wall(Cell::new(0, 0))).into_iter()
    }

    fn start_cost(&self) -> u32 {
        1
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        walk(&self.0.walls, from, Obstacle::WALL, visit);
    }

    fn estimate(&self, state: State) -> u32 {
        fewest_moves_left(&self.0, state, Moves::Four)
    }

    fn is_goal(&self, state: State) -> bool {
        self.0.is_target(state)
    }
}

/// Opens a corridor from each corner to the nearer end, so that a route joins the corners.
fn join_corners(parts: &mut Parts, _: &mut Dice) {
    let (first, last) = parts.corners();
    for (corner, end) in [(first, parts.source), (last, parts.target)] {
        let end = end.unwrap_or(corner);
        let bend = Cell::new(end.row(), corner.col());
        dig(&mut parts.walls, corner, bend);
        dig(&mut parts.walls, bend, end);
    }
}
