//! The fewest cells from the top left of a maze to its bottom right, both ends included.
//!
//! This is the plain BFS: a state is a cell, and every move costs 1.

use std::sync::Arc;

use super::parts::Tile;
use super::row::{Ends, FOR_EQUAL_TOLLS, Format, Judge, Row};
use super::{furnish, quick};
use crate::Algorithm::Dfs;
use crate::map::{Cell, Grid, Heading, Kind};
use crate::solver::{Move, Space, State, open_cell};

pub const ROW: Row = Row {
    name: "maze",
    number: 2178,
    format: Format::Grid {
        rows_first: true,
        gap: "",
        tiles: &[Tile::Open, Tile::Wall],
        symbols: &["1", "0"],
    },
    ends: Ends::Corners,
    layers: Maze::LAYERS,
    has_goal: true,
    algorithms: FOR_EQUAL_TOLLS,
    wrong: &[Dfs],
    judge: Judge::new(2..=100, 1, 192),
    promise: |parts| quick::maze(parts).is_some(),
    no_answer: "-1",
    kinds: &[Kind::Maze, Kind::Scatter, Kind::Rooms],
    scattered_walls: None,
    furnish: furnish::join_corners,
    quick_answer: Some(quick::maze),
    space: |parts| Ok(Arc::new(Maze { walls: parts.walls.clone(), target: parts.corners().1 })),
};

#[derive(Debug)]
struct Maze {
    walls: Grid,
    target: Cell,
}

impl Space for Maze {
    type Way = Heading;

    fn grid(&self) -> &Grid {
        &self.walls
    }

    fn starts(&self) -> impl Iterator<Item = State> {
        let corner = Some(Cell::new(0, 0)).filter(|&corner| !self.walls.is_wall(corner));
        corner.map(State::at).into_iter()
    }

    fn start_cost(&self) -> u32 {
        1
    }

    fn is_goal(&self, state: State) -> bool {
        state.cell() == self.target
    }

    #[inline(always)]
    fn go(&self, from: State, _cost: u32, way: Heading) -> Move {
        Ok((State::at(open_cell(&self.walls, from.cell(), way)?), 1))
    }
}
