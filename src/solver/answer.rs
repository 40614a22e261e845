//! What a search has found, and the answer that a problem makes of it.

use super::CostTable;
use crate::map::Node;

/// What a search knows once it has ended.
#[derive(Debug)]
pub struct Findings {
    /// The cost at which a goal was first popped.
    pub goal_cost: Option<u32>,
    /// It is complete only if no goal was popped.
    pub best: CostTable,
    /// How many states were reached from each [new start](super::Space::next_start).
    pub component_sizes: Vec<usize>,
    /// They are listed only by a search that makes steps, and only if its space [asks](super::Space::ASKS_FOR_VISITS).
    pub visits: Option<Visits>,
}

/// The order in which a search visited the nodes.
#[derive(Debug)]
pub struct Visits {
    /// Whether a stack held the entries that waited.
    pub is_depth_first: bool,
    pub nodes: Vec<Node>,
}

impl Findings {
    pub(super) fn new(best: CostTable) -> Self {
        Self { goal_cost: None, best, component_sizes: Vec::new(), visits: None }
    }
}

/// Lines of numbers. Where a number is `None`, the problem's word for no answer is printed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Answer(pub Vec<Vec<Option<u32>>>);

impl Answer {
    /// Its first number, which is all of it in most problems.
    pub fn number(&self) -> Option<u32> {
        *self.0.first()?.first()?
    }

    /// Whether all that it says is that there is no answer.
    pub fn is_none(&self) -> bool {
        self.0 == [[None]]
    }

    /// Whether every number is there.
    pub fn is_complete(&self) -> bool {
        self.0.iter().flatten().all(Option::is_some)
    }
}

impl From<Option<u32>> for Answer {
    fn from(number: Option<u32>) -> Self {
        Self(vec![vec![number]])
    }
}

/// The answers of several cases, one under another.
impl FromIterator<Self> for Answer {
    fn from_iter<Answers: IntoIterator<Item = Self>>(answers: Answers) -> Self {
        Self(answers.into_iter().flat_map(|answer| answer.0).collect())
    }
}
