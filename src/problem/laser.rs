//! The fewest mirrors that carry a beam from one laser to the other.
//!
//! Going straight is free and turning costs a mirror, so the heading is part of the state: each
//! cell has four layers.

use std::iter;
use std::sync::Arc;

use super::quick;
use super::row::{Ends, Format, Judge, Row};
use crate::Algorithm::{self, Bfs, CellStrict, CellTies, Dfs, Dijkstra, Fifo};
use crate::Algorithm::{Rays, VisitOnPush, ZeroOne};
use crate::map::{Grid, Heading, Kind, Map};
use crate::solver::{Blocked, Layers, Move, Space, State, open_cell};
use crate::{Beam, CutOff, Search};

pub const ROW: Row = Row {
    name: "laser",
    number: 6087,
    format: Format::Laser,
    ends: Ends::Both,
    layers: Map::LAYERS,
    has_goal: true,
    algorithms: &[ZeroOne, Dijkstra, CellTies, Rays, Bfs, Fifo, CellStrict, VisitOnPush, Dfs],
    wrong: &[Bfs, Fifo, CellStrict, VisitOnPush, Dfs],
    judge: Judge::new(1..=100, 1, 128),
    promise: |parts| quick::laser(parts).is_some(),
    no_answer: "-1",
    kinds: Kind::ALL,
    scattered_walls: None,
    furnish: |_, _| {},
    quick_answer: Some(quick::laser),
    space: |parts| {
        let (source, target) = parts.ends()?;
        Ok(Arc::new(Map::new(parts.walls.clone(), source, target)?))
    },
};

impl Space for Map {
    type Way = Heading;

    const LAYERS: Layers = Layers::Headings;
    const HAS_FREE_MOVES: bool = true;

    fn grid(&self) -> &Grid {
        Map::grid(self)
    }

    fn starts(&self) -> impl Iterator<Item = State> {
        iter::once(State::at(self.source()))
    }

    fn is_goal(&self, state: State) -> bool {
        state.cell() == self.target()
    }

    /// A state with no heading may leave any way for free. No mirror sends a beam back.
    #[inline(always)]
    fn go(&self, from: State, _cost: u32, way: Heading) -> Move {
        let heading = from.heading();
        if heading == Some(way.opposite()) {
            return Err(Blocked::UTurn);
        }
        let next = open_cell(self.grid(), from.cell(), way)?;
        let turns = heading.is_some_and(|heading| heading != way);
        Ok((State::at(next).facing(way), u32::from(turns)))
    }
}

impl<'a> Search<'a> {
    /// The search of a laser map at step 0, with the source in its frontier.
    pub fn new(map: &'a Map, algorithm: Algorithm) -> Self {
        Self::over(map, algorithm)
    }
}

impl Algorithm {
    /// The beam that this algorithm finds, right or wrong. [`solve`](crate::solve) is much faster.
    ///
    /// # Errors
    /// If the [`Search`] is cut off.
    pub fn solve(self, map: &Map) -> Result<Option<Beam>, CutOff> {
        Search::new(map, self).into_route().map(Beam::along)
    }
}
