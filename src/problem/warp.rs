//! The least time from N to K on a number line, where x ± 1 takes a second and 2x takes none.
//!
//! A position can be pushed by a step and then reached for less by doubling, so the first arrival
//! need not be the best.

use std::iter;
use std::sync::Arc;

use super::number_line::{Jump, NumberLine};
use super::parts::MAX_POSITION;
use super::row::{Ends, FOR_FREE_MOVES, Format, Judge, Row};
use super::{furnish, quick};
use crate::Algorithm::{Bfs, Dfs, MarkOnPop, VisitOnPush};
use crate::map::{Grid, Kind};
use crate::solver::{Move, Space, State};

pub const ROW: Row = Row {
    name: "warp",
    number: 13549,
    format: Format::NumberLine,
    ends: Ends::Both,
    layers: Warp::LAYERS,
    has_goal: true,
    algorithms: FOR_FREE_MOVES,
    wrong: &[Bfs, VisitOnPush, Dfs, MarkOnPop],
    judge: Judge::new(0..=MAX_POSITION, 2, 512),
    promise: |_| true,
    no_answer: "-1",
    kinds: &[Kind::Scatter],
    scattered_walls: None,
    furnish: furnish::pick_positions,
    quick_answer: Some(|parts| quick::line(parts, 0)),
    space: |parts| Ok(Arc::new(Warp(NumberLine::of(parts)?))),
};

#[derive(Debug)]
struct Warp(NumberLine);

impl Space for Warp {
    type Way = Jump;

    const HAS_FREE_MOVES: bool = true;

    fn grid(&self) -> &Grid {
        &self.0.grid
    }

    fn starts(&self) -> impl Iterator<Item = State> {
        iter::once(self.0.source)
    }

    fn is_goal(&self, state: State) -> bool {
        state == self.0.target
    }

    #[inline(always)]
    fn go(&self, from: State, _cost: u32, way: Jump) -> Move {
        let (line, x) = (&self.0, self.0.position(from));
        match way {
            Jump::Minus => line.move_to(x.checked_sub(1), 1),
            Jump::Plus => line.move_to(Some(x + 1), 1),
            Jump::Double => line.move_to(Some(2 * x), 0),
        }
    }
}
