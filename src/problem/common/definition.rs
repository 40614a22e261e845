//! The facts about one problem, which its `rules.rs` fills in.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use super::{Board, Ends, Format, Parts, TileKind};
use crate::Algorithm::{self, Bfs, Dfs, Dijkstra, Fifo, MarkOnPop, VisitOnPush, ZeroOne};
use crate::map::{Dice, Kind, Way};
use crate::solver::{AnySpace, Layers, Space, Weights};

#[doc(hidden)]
pub struct Definition {
    /// Its name on the command line, and of its folder.
    pub name: &'static str,
    /// Its number at the judge.
    pub number: u32,
    pub(crate) format: Format,
    pub judge: Judge,
    /// What the judge promises about an input, besides its size.
    pub promise: fn(&Arc<Parts>) -> bool,
    /// What the judge expects where there is no answer.
    pub no_answer: &'static str,

    pub board: Board,
    pub tiles: &'static [TileKind],
    pub ends: Ends,
    /// Its moves, in the order that they are tried.
    pub ways: &'static [Way],
    pub layers: Layers,
    pub weights: Weights,
    /// Whether a search looks for a goal, or must reach everything.
    pub has_goal: bool,
    /// The algorithms that make sense for it, the default first.
    pub algorithms: &'static [Algorithm],
    /// Those of them that can give a wrong answer.
    pub wrong: &'static [Algorithm],
    /// Makes the space of one case.
    pub(crate) space: fn(Arc<Parts>) -> Arc<dyn AnySpace>,

    /// The maps in its folder of `maps`, with the one to start on first.
    pub maps: &'static [BundledMap],
    /// The kinds of generated map that suit it, the default first.
    pub kinds: &'static [Kind],
    /// The percentage of walls to scatter, unless the generator's own will do.
    pub scattered_walls: Option<u8>,
    /// Turns generated walls and two ends into an input of this problem. What a seed gives is a
    /// promise, so the order in which this draws random numbers must never change.
    pub(crate) adapt_generated: fn(&mut Parts, &mut Dice),
}

impl Definition {
    /// The usual facts: a grid with walls, searched by a BFS from corner to corner.
    pub(crate) const fn of<S: Space>(
        name: &'static str,
        number: u32,
        format: Format,
        judge: Judge,
        space: fn(Arc<Parts>) -> Arc<dyn AnySpace>,
    ) -> Self {
        Self {
            name,
            number,
            format,
            judge,
            promise: |_| true,
            no_answer: "-1",
            board: Board::GRID,
            tiles: &[TileKind::FLOOR, TileKind::WALL],
            ends: Ends::Corners,
            ways: &Way::FOUR,
            layers: S::LAYERS,
            weights: S::WEIGHTS,
            has_goal: true,
            algorithms: &[Bfs, Dfs, MarkOnPop, ZeroOne, Dijkstra],
            wrong: &[Dfs],
            space,
            maps: &[],
            kinds: &[Kind::Scatter],
            scattered_walls: None,
            adapt_generated: |_, _| {},
        }
    }
}

/// The algorithms for a problem in which some moves are free.
pub const FOR_FREE_MOVES: &[Algorithm] =
    &[ZeroOne, Dijkstra, Bfs, Fifo, VisitOnPush, Dfs, MarkOnPop];

/// A map that is compiled into the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BundledMap {
    /// The name of its file, less `.txt`. The point that it makes is the message `maps.NAME`.
    pub name: &'static str,
    /// Its input, in the judge's format.
    pub text: &'static str,
}

/// Some maps of one folder: `bundle!("maps/maze": "courtyard", "plaza")`.
macro_rules! bundle {
    ($folder:literal: $($name:literal),*) => {
        &[$($crate::problem::BundledMap {
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name, ".txt")),
        }),*]
    };
}
pub(crate) use bundle;

/// What a judge sends, and what it allows a program in C++.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub(crate) const fn new(sizes: RangeInclusive<usize>, seconds: u64, megabytes: u32) -> Self {
        Self { sizes, time: Duration::from_secs(seconds), gives_extra_time: true, megabytes }
    }
}
