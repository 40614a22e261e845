//! The fewest walls to dig through from the top left to the bottom right.
//!
//! Entering a wall costs 1 and entering an open cell is free, so the shortest route need not be
//! the cheapest. A cell costs the same from every side, which makes marking on push right here.

use std::sync::Arc;

use crate::Algorithm::{Bfs, Dfs, Fifo, MarkOnPop, Recursion};
use crate::problem::common::*;

const FORMAT: Format = Format::Grid { header: Header::ColumnsFirst, gap: "", symbols: &["0", "1"] };
const JUDGE: Judge = Judge { gives_extra_time: false, ..Judge::new(1..=100, 1, 128) };

pub const DEFINITION: Definition = Definition {
    topic: Topic::FreeMoves,
    promise: |parts| parts.has_open_corners(),
    algorithms: FOR_FREE_MOVES,
    wrong: &[Bfs, Fifo, Dfs, MarkOnPop, Recursion],
    maps: bundle!("maps/dig": "quarry", "soft-way", "first-arrival"),
    scattered_walls: Some(55),
    adapt_generated: open_corners,
    ..Definition::of::<Dig>("dig", 1261, FORMAT, JUDGE, |parts| Arc::new(Dig(parts)))
};

#[derive(Debug)]
struct Dig(Arc<Parts>);

impl Space for Dig {
    const WEIGHTS: Weights = Weights::ZeroOrOne;

    fn starts(&self) -> impl Iterator<Item = State> {
        self.0.start().into_iter()
    }

    /// A start on a wall is dug like any other.
    fn start_cost(&self) -> u32 {
        self.0.walls.is_wall(Cell::new(0, 0)).into()
    }

    #[inline]
    fn for_each_move(&self, from: State, _cost: u32, visit: impl FnMut(Move)) {
        let walls = &self.0.walls;
        each_way(walls, from, &Way::FOUR, visit, |next| {
            Ok(Arrival { layer: 0, weight: walls.is_wall(next).into() })
        });
    }

    fn is_goal(&self, state: State) -> bool {
        self.0.is_target(state)
    }
}
