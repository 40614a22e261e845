//! The fewest cells from the top left to the bottom right, through at most one wall.
//!
//! Where a route can go next depends on whether it has broken its wall, so that is part of the
//! state: a cell's layer is the number of walls broken.

use std::sync::Arc;

use crate::Algorithm::{AStar, Bfs, BfsPerCell, Dfs, Dijkstra, MarkOnPop, Recursion, ZeroOne};
use crate::problem::common::*;

const FORMAT: Format = Format::Grid { header: Header::RowsFirst, gap: "", symbols: &["0", "1"] };
const JUDGE: Judge = Judge::new(1..=1000, 2, 192);

pub const DEFINITION: Definition = Definition {
    topic: Topic::States,
    promise: |parts| parts.has_open_corners(),
    algorithms: &[Bfs, BfsPerCell, Dfs, MarkOnPop, ZeroOne, Dijkstra, AStar, Recursion],
    wrong: &[BfsPerCell, Dfs, Recursion],
    maps: bundle!("maps/break": "shortcut", "save-it", "two-walls", "one-cell", "many-walls"),
    kinds: &[Kind::Scatter, Kind::Maze, Kind::Rooms],
    scattered_walls: Some(30),
    adapt_generated: open_corners,
    ..Definition::of::<Break>("break", 2206, FORMAT, JUDGE, |parts| Arc::new(Break(parts)))
};

#[derive(Debug)]
struct Break(Arc<Parts>);

impl Space for Break {
    const LAYERS: Layers =
        Layers { count: 2, label: |broken| "*".repeat(broken as usize), are_headings: false };

    /// A start on a wall has broken that one.
    fn starts(&self) -> impl Iterator<Item = State> {
        let layer = self.0.walls.is_wall(Cell::new(0, 0)).into();
        self.0.start().map(|start| State { layer, ..start }).into_iter()
    }

    fn start_cost(&self) -> u32 {
        1
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        let walls = &self.0.walls;
        each_way(walls, from, &Way::FOUR, visit, |next| {
            let broken = from.layer + u32::from(walls.is_wall(next));
            if broken > 1 {
                Err(Obstacle("second_wall"))
            } else {
                Ok(Arrival { layer: broken, weight: 1 })
            }
        });
    }

    fn estimate(&self, state: State) -> u32 {
        fewest_moves_left(&self.0, state, Moves::Four)
    }

    fn is_goal(&self, state: State) -> bool {
        self.0.is_target(state)
    }
}
