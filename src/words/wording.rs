//! A problem's own words. Any message can be put differently for a problem, in its `words.toml`, or
//! for a kind of problem, in `locales/shared.toml`. Where it is not, the general message is used.

use mirrorbeam::Algorithm;
use mirrorbeam::problem::{Asks, Problem, Puzzle, Weights};

use crate::words::text;

/// As `tr!`, in the words of a problem, a puzzle or a search: `say!(problem, "say.goal")`.
macro_rules! say {
    ($wording:expr, $key:expr $(, $($values:tt)*)?) => {
        tr!(&$crate::words::wording::Wording::from($wording).key($key) $(, $($values)*)?)
    };
}

/// What the choice of words depends on.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    pub problem: Problem,
    algorithm: Option<Algorithm>,
    weights: Weights,
    asks: Asks,
    /// The search starts on a wall, and pays for that.
    starts_on_wall: bool,
}

impl Wording {
    pub fn of_search(problem: Problem, algorithm: Algorithm) -> Self {
        Self::from(problem).by(algorithm)
    }

    /// The same, for a search by this algorithm.
    pub fn by(self, algorithm: Algorithm) -> Self {
        Self { algorithm: Some(algorithm), ..self }
    }

    /// The same, for a search of this puzzle.
    pub fn on(self, puzzle: &Puzzle) -> Self {
        let (weights, asks) = (puzzle.weights(), puzzle.asks());
        Self { weights, asks, starts_on_wall: puzzle.starts_on_wall(), ..self }
    }

    /// Whether the search looks for a goal.
    pub fn has_goal(self) -> bool {
        self.problem.has_goal && self.asks == Asks::Cost
    }

    /// The names under `own.` at which to look for a message, the most particular first.
    pub(super) fn scopes(self) -> impl Iterator<Item = String> {
        let Self { problem, asks, .. } = self;
        // Its costs are then not in the problem's unit.
        let counts_moves = self.algorithm.is_some_and(|algorithm| algorithm.ignores(self.weights));
        let is_weighted = problem.weights == Weights::Any;
        let scope = |applies: bool, name: &str| applies.then(|| name.to_owned());
        let scopes = [
            scope(self.algorithm.is_some_and(Algorithm::is_recursive), "recursion"),
            scope(counts_moves && is_weighted, "ignoring_weights"),
            scope(counts_moves, "counting_moves"),
            (self.starts_on_wall && !counts_moves).then(|| format!("{problem}_on_wall")),
            scope(asks == Asks::EachCost, "each_cost"),
            scope(true, problem.name()),
            problem.worded_as.map(str::to_owned),
            scope(problem.board.is_line(), "number_line"),
            scope(problem.finds_components, "regions"),
            scope(!asks.is_about_costs(), "reaching"),
            scope(problem.board.is_graph(), "edge_list"),
            scope(is_weighted, "weighted"),
        ];
        scopes.into_iter().flatten()
    }

    /// The key of the most particular message that there is.
    pub fn key(self, general: &str) -> String {
        let mut keys = self.scopes().map(|scope| format!("own.{scope}.{general}"));
        keys.find(|key| text::has(key)).unwrap_or_else(|| general.to_owned())
    }

    /// A number in the unit of the problem's answer, such as "3 mirrors" or "1 day".
    pub fn amount(self, n: usize) -> String {
        say!(self.problem, if n == 1 { "answer.one" } else { "answer.other" }, n = n)
    }
}

impl From<Problem> for Wording {
    fn from(problem: Problem) -> Self {
        let (weights, asks) = (problem.weights, problem.asks);
        Self { problem, algorithm: None, weights, asks, starts_on_wall: false }
    }
}

/// With no algorithm, nothing has paid for a start on a wall.
impl From<&Puzzle> for Wording {
    fn from(puzzle: &Puzzle) -> Self {
        Self { starts_on_wall: false, ..Self::from(puzzle.problem()).on(puzzle) }
    }
}
