//! All that a search needs to know about a problem: its starts, its moves and its goal.

use super::state::State;
use crate::map::{Cell, Grid, Heading};

/// A graph of states, in which each move has a toll of 0 or 1.
pub trait Space {
    /// What tells the moves out of a state apart.
    type Way: Ways;

    /// What tells the states of one cell apart.
    const LAYERS: Layers = Layers::One;
    /// Whether some moves have no toll.
    const HAS_FREE_MOVES: bool = false;

    /// The cells that the states lie on.
    fn grid(&self) -> &Grid;

    fn starts(&self) -> impl Iterator<Item = State>;

    /// What the problem charges for a start's own cell, as it does where the answer counts cells.
    fn start_cost(&self) -> u32 {
        0
    }

    fn is_goal(&self, state: State) -> bool;

    /// The move one way out of a state that was reached at this cost.
    fn go(&self, from: State, cost: u32, way: Self::Way) -> Move;

    /// The answer, when a goal is reached at this cost.
    fn answer_at_goal(&self, cost: u32) -> u32 {
        cost
    }

    /// The answer, when the frontier becomes empty after reaching this many states, the furthest of them
    /// at this cost.
    fn answer_when_empty(&self, _reached: usize, _furthest: u32) -> Option<u32> {
        None
    }

    /// The cost from which a cell can no longer be entered, where cells close as time goes by.
    fn closes_at(&self, _cell: Cell) -> Option<u32> {
        None
    }

    /// The ways out of any state, in the order to try them.
    #[inline(always)]
    fn ways(&self) -> impl Iterator<Item = Self::Way> {
        Self::Way::all()
    }

    /// Where a way leads, for a search that ignores tolls.
    #[inline(always)]
    fn neighbour(&self, from: State, cost: u32, way: Self::Way) -> Result<State, Blocked> {
        Ok(Self::LAYERS.without_tolls(self.go(from, cost, way)?.0))
    }
}

/// The moves of a grid, or of a number line.
pub trait Ways: Copy {
    fn all() -> impl Iterator<Item = Self>;

    /// The same move, in the one type that all problems share.
    fn into_way(self) -> Way;
}

impl Ways for Heading {
    #[inline(always)]
    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    fn into_way(self) -> Way {
        Way::Toward(self)
    }
}

/// The state that a move leads to and its toll, or why the move cannot be made.
pub type Move = Result<(State, u32), Blocked>;

/// What tells the states of one cell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layers {
    /// Nothing: a state is a cell.
    One,
    /// The way that the beam is going.
    Headings,
    /// Whether the one wall has been broken yet.
    WallsBroken,
}

impl Layers {
    /// How many states a cell has.
    pub const fn count(self) -> usize {
        match self {
            Self::One => 1,
            Self::Headings => 4,
            Self::WallsBroken => 2,
        }
    }

    /// A heading only decides tolls, so a search that ignores tolls forgets it.
    #[inline]
    pub(super) fn without_tolls(self, state: State) -> State {
        if self == Self::Headings { state.plain() } else { state }
    }
}

/// Which move is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    /// To the next cell of a grid.
    Toward(Heading),
    /// From x to x − 1.
    Minus,
    /// From x to x + 1.
    Plus,
    /// From x to 2x.
    Double,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blocked {
    /// It would leave the grid or the line.
    Edge,
    /// A wall is in the way.
    Wall,
    /// A wall is in the way, and the route has broken one already.
    SecondWall,
    /// The cell burns by the minute of arrival.
    Fire,
    /// The cell holds nothing to ripen.
    Empty,
    /// No mirror sends a beam back. It is not listed among the moves that a step tried.
    UTurn,
}

/// The next cell that way, unless the edge or a wall is there.
#[inline(always)]
pub fn open_cell(grid: &Grid, from: Cell, way: Heading) -> Result<Cell, Blocked> {
    let next = grid.neighbour(from, way).ok_or(Blocked::Edge)?;
    if grid.is_wall(next) { Err(Blocked::Wall) } else { Ok(next) }
}
