//! The minutes that a runner needs to leave a burning maze, the step out included.
//!
//! It takes two searches. The first spreads every fire at once, to learn when each cell burns. The
//! second is the runner's, who may enter a cell only before that minute.

use std::iter;
use std::sync::{Arc, OnceLock};

use super::parts::{Parts, PuzzleError, Tile};
use super::row::{Ends, FOR_EQUAL_TOLLS, Format, Judge, Row};
use super::{furnish, quick};
use crate::Algorithm::Dfs;
use crate::map::{Cell, EndError, Grid, Heading, Kind};
use crate::solver::{Blocked, CostTable, Move, Space, State, UNSEEN, costs, open_cell};

pub const ROW: Row = Row {
    name: "fire",
    number: 4179,
    format: Format::Grid {
        rows_first: true,
        gap: "",
        tiles: &[Tile::Open, Tile::Wall, Tile::Fire],
        symbols: &[".", "#", "F", "J"],
    },
    ends: Ends::Source,
    layers: Escape::LAYERS,
    has_goal: true,
    algorithms: FOR_EQUAL_TOLLS,
    wrong: &[Dfs],
    judge: Judge::new(1..=1000, 1, 256),
    promise: |_| true,
    no_answer: "IMPOSSIBLE",
    kinds: &[Kind::Scatter, Kind::Maze, Kind::Rooms],
    scattered_walls: None,
    furnish: furnish::light_fires,
    quick_answer: Some(quick::fire),
    space: |parts| Ok(Arc::new(Escape::new(parts)?)),
};

/// The first search.
#[derive(Debug)]
struct Spread {
    walls: Grid,
    fires: Grid,
}

impl Space for Spread {
    type Way = Heading;

    fn grid(&self) -> &Grid {
        &self.walls
    }

    fn starts(&self) -> impl Iterator<Item = State> {
        self.fires.walls().map(State::at)
    }

    fn is_goal(&self, _state: State) -> bool {
        false
    }

    #[inline(always)]
    fn go(&self, from: State, _cost: u32, way: Heading) -> Move {
        Ok((State::at(open_cell(&self.walls, from.cell(), way)?), 1))
    }
}

/// The second search.
#[derive(Debug)]
struct Escape {
    spread: Spread,
    runner: Cell,
    /// The minute at which each cell burns. It waits until it is needed, so that editing is quick.
    minutes: OnceLock<CostTable>,
}

impl Escape {
    fn new(parts: &Parts) -> Result<Self, PuzzleError> {
        let runner = parts.source.ok_or(PuzzleError::MissingEnd)?;
        let spread = Spread { walls: parts.walls.clone(), fires: parts.fire.clone() };
        match parts.tile(runner) {
            _ if !parts.walls.contains(runner) => Err(EndError::OffMap(runner).into()),
            Tile::Wall => Err(EndError::OnWall(runner).into()),
            Tile::Fire => Err(PuzzleError::OnFire(runner)),
            _ => Ok(Self { spread, runner, minutes: OnceLock::new() }),
        }
    }

    fn minutes(&self) -> &CostTable {
        self.minutes.get_or_init(|| costs(&self.spread))
    }
}

impl Space for Escape {
    type Way = Heading;

    fn grid(&self) -> &Grid {
        &self.spread.walls
    }

    fn starts(&self) -> impl Iterator<Item = State> {
        iter::once(State::at(self.runner))
    }

    fn is_goal(&self, state: State) -> bool {
        let (row, col) = (state.cell().row(), state.cell().col());
        row == 0 || col == 0 || row + 1 == self.grid().height() || col + 1 == self.grid().width()
    }

    #[inline(always)]
    fn go(&self, from: State, minute: u32, way: Heading) -> Move {
        let burns_at = self.minutes();
        let next = State::at(open_cell(self.grid(), from.cell(), way)?);
        if minute + 1 < burns_at[next] { Ok((next, 1)) } else { Err(Blocked::Fire) }
    }

    fn answer_at_goal(&self, minute: u32) -> u32 {
        minute + 1
    }

    fn closes_at(&self, cell: Cell) -> Option<u32> {
        Some(self.minutes()[State::at(cell)]).filter(|&minute| minute != UNSEEN)
    }
}
