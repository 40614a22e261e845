//! One pop, and what came of it.

use super::Entry;

/// One pop of a [`Search`](super::Search).
///
/// ```
/// use mirrorbeam::{Algorithm, End, Outcome, Search};
///
/// let map = "C.C".parse()?;
/// let step = Search::new(&map, Algorithm::ZeroOne).next().unwrap();
/// assert_eq!((step.number(), step.outcome()), (1, Outcome::Expanded));
/// let (pushed, end) = step.pushes()[0];
/// assert_eq!((pushed.cost(), end), (1, End::Back));
/// # Ok::<(), mirrorbeam::map::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) number: u32,
    pub(super) popped: Entry,
    pub(super) outcome: Outcome,
    pub(super) pushes: Vec<(Entry, End)>,
}

/// What a search did with the entry that it popped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It tried each move from there.
    Expanded,
    /// It skipped the entry, because a cheaper arrival had been pushed since.
    Stale,
    /// It found the target, or another goal.
    Target,
}

/// Where a push went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// To be popped next.
    Front,
    /// To be popped last.
    Back,
    /// To be popped in order of cost.
    Heap,
    /// On top of a stack, to be popped next.
    Top,
}

impl Step {
    /// Counted from 1; step 0 is before the first pop.
    #[inline]
    pub fn number(&self) -> usize {
        self.number as usize
    }

    /// The entry that left the frontier.
    #[inline]
    pub fn popped(&self) -> Entry {
        self.popped
    }

    /// What became of it.
    #[inline]
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The entries that joined the frontier, in the order that they were pushed.
    #[inline]
    pub fn pushes(&self) -> &[(Entry, End)] {
        &self.pushes
    }
}

impl Outcome {
    /// `expanded`, `stale` or `target`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Expanded => "expanded",
            Self::Stale => "stale",
            Self::Target => "target",
        }
    }
}

impl End {
    /// `front`, `back`, `heap` or `top`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Front => "front",
            Self::Back => "back",
            Self::Heap => "heap",
            Self::Top => "top",
        }
    }
}
