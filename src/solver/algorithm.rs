//! The algorithms, and the one table that leads from each to its file.

use std::fmt;

use super::{CostTable, Counts, Frontier, FrontierKind, Graph, Layers};
use super::{Marks, Outcome, PushRule, Rules, State, Weights};
use crate::map::Heading;

/// A way to search. On a laser map, the first four always find the fewest mirrors.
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
    /// The 0-1 BFS over states, such as cells with headings.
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
    /// The BFS with a stack, which finds a route but not the best.
    Dfs,
    /// A mistake: the BFS with states marked when they are popped. It can take exponential time.
    MarkOnPop,
    /// A mistake: the BFS with one mark per cell, whatever the layer.
    BfsPerCell,
    /// Dijkstra's heap, ordered by the cost plus an estimate of what is still to pay.
    AStar,
    /// The depth-first search as recursion makes it. Its frontier is the call stack, so a step that
    /// makes a call pushes the popped state again, and then the new one. A step that pushes nothing returns.
    Recursion,
}

macro_rules! table {
    ($($algorithm:ident => $file:ident,)*) => {
        impl Algorithm {
            /// Every algorithm.
            pub const ALL: &'static [Self] = &[$(Self::$algorithm),*];

            /// The rules that it follows.
            #[doc(hidden)]
            pub fn rules(self) -> &'static Rules {
                match self {
                    $(Self::$algorithm => &super::$file::RULES,)*
                }
            }

            /// Makes one pop, unless the frontier is empty.
            #[inline]
            pub(super) fn step(
                self,
                graph: &mut Graph<'_>,
                frontier: &mut Frontier,
                best: &mut CostTable,
            ) -> Option<Outcome> {
                match self {
                    $(Self::$algorithm => super::$file::step(graph, frontier, best),)*
                }
            }
        }
    };
}

table! {
    ZeroOne => zero_one,
    Dijkstra => dijkstra,
    CellTies => cell_ties,
    Rays => rays,
    Bfs => bfs,
    Fifo => fifo,
    CellStrict => cell_strict,
    VisitOnPush => visit_on_push,
    Dfs => dfs,
    MarkOnPop => mark_on_pop,
    BfsPerCell => bfs_per_cell,
    AStar => a_star,
    Recursion => recursion,
}

impl Algorithm {
    /// Its name on the command line, such as `zero-one`.
    pub fn name(self) -> &'static str {
        self.rules().name
    }

    /// The algorithm with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|algorithm| algorithm.name() == name)
    }

    /// What holds its waiting entries.
    pub fn frontier(self) -> FrontierKind {
        self.rules().frontier
    }

    /// Whether it keeps a best cost for each heading of a cell, or one for the whole cell.
    pub fn keeps_headings(self) -> bool {
        self.rules().marks == Marks::States && self.rules().counts == Counts::Weights
    }

    /// Which arrivals it pushes.
    pub fn push_rule(self) -> PushRule {
        self.rules().push_rule
    }

    /// The headings with which it starts from a laser: each of the four, or once with none.
    pub fn starts(self) -> &'static [Option<Heading>] {
        use Heading::{Down, Left, Right, Up};
        if self.rules().starts_each_heading {
            &[Some(Up), Some(Left), Some(Down), Some(Right)]
        } else {
            &[None]
        }
    }

    /// Whether it counts moves though they differ in weight, so that its costs are not the problem's.
    #[doc(hidden)]
    pub fn ignores(self, weights: Weights) -> bool {
        weights != Weights::AllOne && self.rules().counts == Counts::Moves
    }

    /// Whether its frontier is a call stack, from which one call is popped many times.
    #[doc(hidden)]
    pub fn is_recursive(self) -> bool {
        self == Self::Recursion
    }

    /// Whether it pops in order of the cost plus an estimate, and not of the cost alone.
    #[doc(hidden)]
    pub fn uses_estimates(self) -> bool {
        self == Self::AStar
    }

    /// Whether it can expand one state many times.
    pub(super) fn can_expand_again(self, weights: Weights) -> bool {
        let pops_cheapest_first = match self.frontier() {
            FrontierKind::Heap => true,
            FrontierKind::Deque => weights != Weights::Any,
            FrontierKind::Queue | FrontierKind::Stack => false,
        };
        match self.push_rule() {
            PushRule::FirstReached => self.is_recursive(),
            PushRule::Cheaper => !pops_cheapest_first,
            PushRule::CheaperOrEqual | PushRule::NotYetPopped => true,
        }
    }

    /// Whether its table has a place for this state. A laser's start with no heading has none, and
    /// needs none, since no move leads back to it.
    pub(super) fn has_mark_for(self, state: State, layers: Layers) -> bool {
        !(layers.are_headings && self.keeps_headings()) || layers.heading(state).is_some()
    }

    /// A table with a cost for each thing that it marks.
    pub(super) fn empty_table(self, layers: Layers) -> CostTable {
        let marks_states = self.rules().marks == Marks::States;
        let keeps_layers = if layers.are_headings { self.keeps_headings() } else { marks_states };
        CostTable::new(if keeps_layers { layers.count } else { 1 })
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
