//! The fewest cells from the top left to the bottom right, through at most one wall.
//!
//! Where a route can go next depends on whether it has broken its wall, so that is part of the
//! state: each cell has two layers.

use std::iter;
use std::sync::Arc;

use super::parts::Tile;
use super::row::{Ends, Format, Judge, Row};
use super::{furnish, quick};
use crate::Algorithm::{Bfs, BfsPerCell, Dfs, Dijkstra, MarkOnPop, ZeroOne};
use crate::map::{Cell, Grid, Heading, Kind};
use crate::solver::{Blocked, Layers, Move, Space, State};

pub const ROW: Row = Row {
    name: "break",
    number: 2206,
    format: Format::Grid {
        rows_first: true,
        gap: "",
        tiles: &[Tile::Open, Tile::Wall],
        symbols: &["0", "1"],
    },
    ends: Ends::Corners,
    layers: BreakWall::LAYERS,
    has_goal: true,
    algorithms: &[Bfs, BfsPerCell, Dfs, MarkOnPop, ZeroOne, Dijkstra],
    wrong: &[BfsPerCell, Dfs],
    judge: Judge::new(1..=1000, 2, 192),
    promise: |parts| parts.has_open_corners(),
    no_answer: "-1",
    kinds: &[Kind::Scatter, Kind::Maze, Kind::Rooms],
    scattered_walls: Some(30),
    furnish: furnish::open_corners,
    quick_answer: Some(quick::break_wall),
    space: |parts| {
        Ok(Arc::new(BreakWall { walls: parts.walls.clone(), target: parts.corners().1 }))
    },
};

#[derive(Debug)]
struct BreakWall {
    walls: Grid,
    target: Cell,
}

impl Space for BreakWall {
    type Way = Heading;

    const LAYERS: Layers = Layers::WallsBroken;

    fn grid(&self) -> &Grid {
        &self.walls
    }

    /// A start on a wall has broken that one.
    fn starts(&self) -> impl Iterator<Item = State> {
        let start = State::at(Cell::new(0, 0));
        iter::once(if self.walls.is_wall(start.cell()) { start.with_wall_broken() } else { start })
    }

    fn start_cost(&self) -> u32 {
        1
    }

    fn is_goal(&self, state: State) -> bool {
        state.cell() == self.target
    }

    #[inline(always)]
    fn go(&self, from: State, _cost: u32, way: Heading) -> Move {
        let has_broken = from.layer() == 1;
        let next = self.walls.neighbour(from.cell(), way).ok_or(Blocked::Edge)?;
        match (self.walls.is_wall(next), has_broken) {
            (false, false) => Ok((State::at(next), 1)),
            (true, false) | (false, true) => Ok((State::at(next).with_wall_broken(), 1)),
            (true, true) => Err(Blocked::SecondWall),
        }
    }
}
