//! The facts about one problem: a row of the table in `table.rs`.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::parts::{Parts, PuzzleError, Tile};
use crate::Algorithm::{self, Bfs, Dfs, Dijkstra, Fifo, MarkOnPop, VisitOnPush, ZeroOne};
use crate::map::{Dice, Kind};
use crate::solver::{AnySpace, Layers};

pub struct Row {
    pub name: &'static str,
    pub number: u32,
    pub format: Format,
    pub ends: Ends,
    pub layers: Layers,
    pub has_goal: bool,
    /// Those that make sense, the default first.
    pub algorithms: &'static [Algorithm],
    /// Those of them that can give a wrong answer.
    pub wrong: &'static [Algorithm],
    pub judge: Judge,
    /// What the judge promises about its inputs, besides their size.
    pub promise: fn(&Parts) -> bool,
    /// What the judge expects where there is no answer.
    pub no_answer: &'static str,
    /// The kinds of generated map that suit it.
    pub kinds: &'static [Kind],
    /// The percentage of walls to scatter, unless the generator's own will do.
    pub scattered_walls: Option<u8>,
    /// Turns a generated laser map into an input of this problem.
    pub furnish: fn(&mut Parts, &mut Dice),
    /// A faster way to the answer than its default algorithm.
    pub quick_answer: Option<fn(&Parts) -> Option<u32>>,
    pub space: fn(&Parts) -> Result<Arc<dyn AnySpace>, PuzzleError>,
}

/// The algorithms for a problem whose moves all cost 1.
pub const FOR_EQUAL_TOLLS: &[Algorithm] = &[Bfs, Dfs, MarkOnPop, ZeroOne, Dijkstra];
/// The algorithms for a problem in which some moves are free.
pub const FOR_FREE_MOVES: &[Algorithm] =
    &[ZeroOne, Dijkstra, Bfs, Fifo, VisitOnPush, Dfs, MarkOnPop];

/// How a judge writes its inputs.
pub enum Format {
    /// As [`Map`](crate::map::Map) reads and writes itself.
    Laser,
    /// `N K`.
    NumberLine,
    Grid {
        rows_first: bool,
        /// What stands between the cells of a row.
        gap: &'static str,
        tiles: &'static [Tile],
        /// The symbol of each tile, and then that of the source, if it is written.
        symbols: &'static [&'static str],
    },
}

/// Which ends a problem has, and whether they can be moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ends {
    /// Neither a source nor a target.
    Neither,
    /// The source is always the top left, and the target the bottom right.
    Corners,
    /// A source that can be moved, and no target.
    Source,
    /// A source and a target, which can both be moved.
    Both,
}

/// What a judge sends, and what it allows a program in C++.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judge {
    /// The range of each side of a grid, or of each position on a line.
    pub sizes: RangeInclusive<usize>,
    /// The time for one input.
    pub time: Duration,
    /// Whether slower languages get more time than that.
    pub gives_extra_time: bool,
    /// The memory, in megabytes.
    pub megabytes: u32,
}

impl Judge {
    pub(super) const fn new(sizes: RangeInclusive<usize>, seconds: u64, megabytes: u32) -> Self {
        Self { sizes, time: Duration::from_secs(seconds), gives_extra_time: true, megabytes }
    }
}
