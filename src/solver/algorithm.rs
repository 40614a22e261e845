//! The eight algorithms, and how each describes itself.

use std::{fmt, iter};

use super::{Beam, CutOff, Entry, Outcome, Search};
use crate::map::{Heading, Map};

/// A way to search a map. The first four always find the fewest mirrors.
///
/// ```
/// use mirrorbeam::Algorithm;
///
/// let map = "*.C\nC..".parse()?;
/// let mirrors = |algorithm: Algorithm| algorithm.solve(&map).unwrap().unwrap().mirrors();
/// assert_eq!(mirrors(Algorithm::ZeroOne), 1);
/// assert_eq!(mirrors(Algorithm::CellStrict), 2);
/// # Ok::<(), mirrorbeam::map::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The 0-1 BFS over cells with headings.
    #[default]
    ZeroOne,
    /// Dijkstra's heap over the same states, run until it is empty.
    Dijkstra,
    /// A heap with one cost per cell, which pushes ties again. It can take exponential time.
    CellTies,
    /// A BFS whose moves are whole rays.
    Rays,
    /// A plain BFS, which finds the fewest cells.
    Bfs,
    /// A mistake: the 0-1 BFS with every push at the back.
    Fifo,
    /// A mistake: one cost per cell, without the ties.
    CellStrict,
    /// A mistake: states are marked visited when they are pushed.
    VisitOnPush,
}

/// What holds the entries that wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FrontierKind {
    /// Free moves go to the front, and turns to the back.
    Deque,
    /// Everything goes to the back.
    Queue,
    /// The cheapest pops first, and equal costs in the order that they were pushed.
    Heap,
}

/// Which arrivals are pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PushRule {
    /// Those that beat the best cost so far.
    Cheaper,
    /// Those that beat or equal it.
    CheaperOrEqual,
    /// Only the first.
    FirstReached,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &'static [Self] = &[
        Self::ZeroOne,
        Self::Dijkstra,
        Self::CellTies,
        Self::Rays,
        Self::Bfs,
        Self::Fifo,
        Self::CellStrict,
        Self::VisitOnPush,
    ];

    /// Its name on the command line, such as `zero-one`.
    pub fn name(self) -> &'static str {
        match self {
            Self::ZeroOne => "zero-one",
            Self::Dijkstra => "dijkstra",
            Self::CellTies => "cell-ties",
            Self::Rays => "rays",
            Self::Bfs => "bfs",
            Self::Fifo => "fifo",
            Self::CellStrict => "cell-strict",
            Self::VisitOnPush => "visit-on-push",
        }
    }

    /// The algorithm with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|algorithm| algorithm.name() == name)
    }

    /// What holds its waiting entries.
    pub fn frontier(self) -> FrontierKind {
        match self {
            Self::ZeroOne | Self::VisitOnPush => FrontierKind::Deque,
            Self::Rays | Self::Bfs | Self::Fifo => FrontierKind::Queue,
            Self::Dijkstra | Self::CellTies | Self::CellStrict => FrontierKind::Heap,
        }
    }

    /// Whether it keeps a best cost for each heading of a cell, or one for the whole cell.
    pub fn keeps_headings(self) -> bool {
        matches!(self, Self::ZeroOne | Self::Dijkstra | Self::Fifo | Self::VisitOnPush)
    }

    /// Which arrivals it pushes.
    pub fn push_rule(self) -> PushRule {
        match self {
            Self::ZeroOne | Self::Dijkstra | Self::Fifo | Self::CellStrict => PushRule::Cheaper,
            Self::CellTies => PushRule::CheaperOrEqual,
            Self::Rays | Self::Bfs | Self::VisitOnPush => PushRule::FirstReached,
        }
    }

    /// The headings with which it starts from the source: each of the four, or once with none.
    pub fn starts(self) -> &'static [Option<Heading>] {
        use Heading::{Down, Left, Right, Up};
        match self {
            Self::ZeroOne | Self::Fifo | Self::CellTies | Self::CellStrict => {
                &[Some(Up), Some(Left), Some(Down), Some(Right)]
            }
            Self::Dijkstra | Self::Rays | Self::Bfs | Self::VisitOnPush => &[None],
        }
    }

    /// The beam that this algorithm finds, right or wrong. [`solve`](super::solve) is much faster.
    ///
    /// # Errors
    /// If the [`Search`] is cut off.
    pub fn solve(self, map: &Map) -> Result<Option<Beam>, CutOff> {
        let mut search = Search::new(map, self);
        let mut popped: Vec<Entry> = Vec::new();
        while let Some(step) = search.advance() {
            popped.push(step.popped());
            if step.outcome() == Outcome::Target {
                let parent = |entry: &Entry| Some(popped[entry.pushed_at().checked_sub(1)?]);
                let route: Vec<Entry> = iter::successors(Some(step.popped()), parent).collect();
                return Ok(Beam::along(route.into_iter().rev().map(Entry::cell)));
            }
        }
        search.cut_off().map_or(Ok(None), Err)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
