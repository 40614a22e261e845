//! A problem's own words. Any message can be put differently for a problem, in its
//! `words.toml`; where it is not, the general message is used.

use mirrorbeam::Algorithm;
use mirrorbeam::problem::{Problem, Puzzle};

use crate::words::text;

/// As `tr!`, in the words of a problem or of a search: `say!(problem, "say.goal")`.
macro_rules! say {
    ($wording:expr, $key:expr $(, $($values:tt)*)?) => {
        tr!(&$crate::words::wording::Wording::from($wording).key($key) $(, $($values)*)?)
    };
}

#[derive(Clone, Copy, Debug)]
pub struct Wording {
    pub problem: Problem,
    /// The search counts moves, though some moves of its problem are free. So its costs are not in
    /// the problem's unit.
    counts_moves: bool,
    /// The search starts on a wall, and pays for that.
    starts_on_wall: bool,
}

impl Wording {
    pub fn of_search(problem: Problem, algorithm: Algorithm) -> Self {
        let counts_moves = algorithm.ignores(problem.weights);
        Self { counts_moves, ..problem.into() }
    }

    /// The same, for a search of this puzzle.
    pub fn on(self, puzzle: &Puzzle) -> Self {
        Self { starts_on_wall: puzzle.starts_on_wall() && !self.counts_moves, ..self }
    }

    /// The key of the most particular message that there is.
    pub fn key(self, general: &str) -> String {
        let on_wall = self.starts_on_wall.then(|| format!("{}_on_wall", self.problem));
        let scopes = [
            self.counts_moves.then_some("counting_moves"),
            on_wall.as_deref(),
            Some(self.problem.name()),
            self.problem.board.is_line().then_some("number_line"),
        ];
        let mut keys = scopes.into_iter().flatten().map(|scope| format!("own.{scope}.{general}"));
        keys.find(|key| text::has(key)).unwrap_or_else(|| general.to_owned())
    }

    /// A number in the unit of the problem's answer, such as "3 mirrors" or "1 day".
    pub fn amount(self, n: usize) -> String {
        say!(self.problem, if n == 1 { "answer.one" } else { "answer.other" }, n = n)
    }
}

impl From<Problem> for Wording {
    fn from(problem: Problem) -> Self {
        Self { problem, counts_moves: false, starts_on_wall: false }
    }
}
