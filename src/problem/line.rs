//! The fewest moves from N to K on a number line, where x leads to x − 1, x + 1 or 2x.
//!
//! There is no grid, and the BFS needs none: only states, and the moves between them.

use std::iter;
use std::sync::Arc;

use super::number_line::{Jump, NumberLine};
use super::parts::MAX_POSITION;
use super::row::{Ends, FOR_EQUAL_TOLLS, Format, Judge, Row};
use super::{furnish, quick};
use crate::Algorithm::Dfs;
use crate::map::{Grid, Kind};
use crate::solver::{Move, Space, State};

pub const ROW: Row = Row {
    name: "line",
    number: 1697,
    format: Format::NumberLine,
    ends: Ends::Both,
    layers: Walk::LAYERS,
    has_goal: true,
    algorithms: FOR_EQUAL_TOLLS,
    wrong: &[Dfs],
    judge: Judge::new(0..=MAX_POSITION, 2, 128),
    promise: |_| true,
    no_answer: "-1",
    kinds: &[Kind::Scatter],
    scattered_walls: None,
    furnish: furnish::pick_positions,
    quick_answer: Some(|parts| quick::line(parts, 1)),
    space: |parts| Ok(Arc::new(Walk(NumberLine::of(parts)?))),
};

#[derive(Debug)]
struct Walk(NumberLine);

impl Space for Walk {
    type Way = Jump;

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
            Jump::Double => line.move_to(Some(2 * x), 1),
        }
    }
}
