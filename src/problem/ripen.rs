//! The days until every tomato in a box is ripe, when each ripens its neighbours in a day.
//!
//! All the ripe ones are starts of the same search. There is no goal: the answer is the cost of
//! the last tomato to be reached, provided that all of them are.

use std::sync::Arc;

use super::parts::Tile;
use super::row::{Ends, FOR_EQUAL_TOLLS, Format, Judge, Row};
use super::{furnish, quick};
use crate::Algorithm::Dfs;
use crate::map::{Grid, Heading, Kind};
use crate::solver::{Blocked, Move, Space, State};

pub const ROW: Row = Row {
    name: "ripen",
    number: 7576,
    format: Format::Grid {
        rows_first: false,
        gap: " ",
        tiles: &[Tile::Open, Tile::Wall, Tile::Ripe],
        symbols: &["0", "-1", "1"],
    },
    ends: Ends::Neither,
    layers: Ripen::LAYERS,
    has_goal: false,
    algorithms: FOR_EQUAL_TOLLS,
    wrong: &[Dfs],
    judge: Judge::new(2..=1000, 1, 256),
    promise: |parts| parts.walls.open_count() > 0,
    no_answer: "-1",
    kinds: Kind::ALL,
    scattered_walls: None,
    furnish: furnish::ripen_some,
    quick_answer: Some(quick::ripen),
    space: |parts| Ok(Arc::new(Ripen { empty: parts.walls.clone(), ripe: parts.ripe.clone() })),
};

#[derive(Debug)]
struct Ripen {
    empty: Grid,
    ripe: Grid,
}

impl Space for Ripen {
    type Way = Heading;

    fn grid(&self) -> &Grid {
        &self.empty
    }

    fn starts(&self) -> impl Iterator<Item = State> {
        self.ripe.walls().map(State::at)
    }

    fn is_goal(&self, _state: State) -> bool {
        false
    }

    #[inline(always)]
    fn go(&self, from: State, _cost: u32, way: Heading) -> Move {
        let next = self.empty.neighbour(from.cell(), way).ok_or(Blocked::Edge)?;
        if self.empty.is_wall(next) { Err(Blocked::Empty) } else { Ok((State::at(next), 1)) }
    }

    fn answer_when_empty(&self, reached: usize, furthest: u32) -> Option<u32> {
        (reached == self.empty.open_count()).then_some(furthest)
    }
}
