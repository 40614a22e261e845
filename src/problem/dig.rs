//! The fewest walls to dig through from the top left to the bottom right.
//!
//! Entering a wall costs 1 and entering an open cell is free, so the shortest route need not be
//! the cheapest. A cell costs the same from every side, which makes marking on push right here.

use std::iter;
use std::sync::Arc;

use super::parts::Tile;
use super::row::{Ends, FOR_FREE_MOVES, Format, Judge, Row};
use super::{furnish, quick};
use crate::Algorithm::{Bfs, Dfs, Fifo, MarkOnPop};
use crate::map::{Cell, Grid, Heading, Kind};
use crate::solver::{Blocked, Move, Space, State};

pub const ROW: Row = Row {
    name: "dig",
    number: 1261,
    format: Format::Grid {
        rows_first: false,
        gap: "",
        tiles: &[Tile::Open, Tile::Wall],
        symbols: &["0", "1"],
    },
    ends: Ends::Corners,
    layers: Dig::LAYERS,
    has_goal: true,
    algorithms: FOR_FREE_MOVES,
    wrong: &[Bfs, Fifo, Dfs, MarkOnPop],
    judge: Judge { gives_extra_time: false, ..Judge::new(1..=100, 1, 128) },
    promise: |parts| parts.has_open_corners(),
    no_answer: "-1",
    kinds: &[Kind::Scatter],
    scattered_walls: Some(55),
    furnish: furnish::open_corners,
    quick_answer: Some(quick::dig),
    space: |parts| Ok(Arc::new(Dig { walls: parts.walls.clone(), target: parts.corners().1 })),
};

#[derive(Debug)]
struct Dig {
    walls: Grid,
    target: Cell,
}

impl Space for Dig {
    type Way = Heading;

    const HAS_FREE_MOVES: bool = true;

    fn grid(&self) -> &Grid {
        &self.walls
    }

    fn starts(&self) -> impl Iterator<Item = State> {
        iter::once(State::at(Cell::new(0, 0)))
    }

    /// A start on a wall is dug like any other.
    fn start_cost(&self) -> u32 {
        u32::from(self.walls.is_wall(Cell::new(0, 0)))
    }

    fn is_goal(&self, state: State) -> bool {
        state.cell() == self.target
    }

    #[inline(always)]
    fn go(&self, from: State, _cost: u32, way: Heading) -> Move {
        let next = self.walls.neighbour(from.cell(), way).ok_or(Blocked::Edge)?;
        Ok((State::at(next), u32::from(self.walls.is_wall(next))))
    }
}
