//! All that a search needs to know about a problem: its starts, its moves and its goal.

use super::{Answer, Findings, Layers, State, unrecorded};
use crate::map::{Node, Way};

/// A graph of states. No route through it may cost as much as `u32::MAX`.
pub trait Space: Sized {
    /// What tells the states of one node apart.
    const LAYERS: Layers = Layers::ONE;
    const WEIGHTS: Weights = Weights::AllOne;
    /// Whether its answer needs the [order of visits](Findings::visits).
    const ASKS_FOR_VISITS: bool = false;

    /// The weights of this very space, where they depend on its input.
    #[inline]
    fn weights(&self) -> Weights {
        Self::WEIGHTS
    }

    fn starts(&self) -> impl Iterator<Item = State>;

    /// Visits the moves out of a state that was reached at this cost, in the order to try them. A
    /// visitor is inlined into the search, where an iterator takes twice the time.
    fn for_each_move(&self, from: State, cost: u32, visit: impl FnMut(Move));

    /// A search that must reach everything has no goal.
    fn is_goal(&self, _state: State) -> bool {
        false
    }

    /// At least this much is still to pay from a state to the goal. No move may lower it by more
    /// than that move's weight.
    fn estimate(&self, _state: State) -> u32 {
        0
    }

    /// What the problem charges for a start itself, as it does where the answer counts cells.
    fn start_cost(&self) -> u32 {
        0
    }

    /// Where to start again when the frontier is empty, if each component is to be searched. No node
    /// before `from` needs to be looked at again.
    fn next_start(&self, _from: Node, _is_reached: &dyn Fn(State) -> bool) -> Option<State> {
        None
    }

    /// What the judge expects, given what a search has found.
    fn answer(&self, found: &Findings) -> Answer {
        found.goal_cost.into()
    }

    /// The true answer. A problem that has a faster way to it can put that here.
    fn solve(&self) -> Answer {
        self.answer(&unrecorded::search(self))
    }

    /// The cost from which a node can no longer be entered, where nodes close as time goes by.
    fn closes_at(&self, _node: Node) -> Option<u32> {
        None
    }
}

/// The weights that a space's moves can have, which decide the simplest search that is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weights {
    /// A queue is enough.
    AllOne,
    /// A deque is enough.
    ZeroOrOne,
    /// It takes a heap.
    Any,
}

impl Weights {
    /// The narrowest kind that holds all of these.
    pub(crate) fn of(weights: impl Iterator<Item = u32>) -> Self {
        let kind = |weight| match weight {
            0 => Self::ZeroOrOne,
            1 => Self::AllOne,
            _ => Self::Any,
        };
        weights.map(kind).max().unwrap_or(Self::AllOne)
    }
}

/// One way out of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Which move it is.
    pub way: Way,
    /// Where it leads, or what stops it.
    pub edge: Result<Edge, Obstacle>,
}

/// Where a move leads, and what it adds to the cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The state that it arrives in.
    pub next: State,
    /// Any number from 0 up.
    pub weight: u32,
}

/// Why a problem does not allow a move. Its words are the message `why.NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Obstacle(pub &'static str);

impl Obstacle {
    /// The move would leave the board.
    pub const BORDER: Self = Self("edge");
    /// A wall is in the way.
    pub const WALL: Self = Self("wall");
}
