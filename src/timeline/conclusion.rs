//! How a search ends.

use std::fmt;

use mirrorbeam::problem::{Problem, Puzzle};
use mirrorbeam::{Algorithm, CutOff, Search};

use super::work::{STEPS_BETWEEN_PAUSES, pause};
use crate::words::wording::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// In the problem's own unit.
    Found(Problem, usize),
    NoRoute(Problem),
    CutOff,
    /// A program crashed, or printed something else.
    Missing,
    /// The search has not ended yet.
    Pending,
}

impl Conclusion {
    pub fn of(problem: Problem, found: Result<Option<u32>, CutOff>) -> Self {
        match found {
            Ok(Some(number)) => Self::Found(problem, number as usize),
            Ok(None) => Self::NoRoute(problem),
            Err(_) => Self::CutOff,
        }
    }

    pub fn true_answer(puzzle: &Puzzle) -> Self {
        Self::of(puzzle.problem(), Ok(puzzle.solve()))
    }

    /// What an algorithm answers, right or wrong.
    pub fn by(algorithm: Algorithm, puzzle: &Puzzle) -> Self {
        Self::of(puzzle.problem(), puzzle.answer_by(algorithm))
    }

    /// The same, with pauses.
    pub async fn of_search(puzzle: &Puzzle, algorithm: Algorithm) -> Self {
        let (mut search, mut popped) = (Search::of(puzzle, algorithm), Vec::new());
        let needs_route = search.ignores_weights();
        while let Some(step) = search.advance() {
            popped.extend(needs_route.then(|| step.popped()));
            if step.number() % STEPS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
        }
        let found = search.answer(&|number| popped[number - 1]);
        Self::of(puzzle.problem(), found.map(|answer| answer.number()))
    }

    pub fn number(self) -> Option<usize> {
        match self {
            Self::Found(_, number) => Some(number),
            _ => None,
        }
    }
}

/// Such as "3 mirrors", "no beam" or "cut off", in the current language.
impl fmt::Display for Conclusion {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match *self {
            Self::Found(problem, number) => Wording::from(problem).amount(number),
            Self::NoRoute(problem) => say!(problem, "answer.none"),
            Self::CutOff => tr!("answer.cut_off"),
            Self::Missing => tr!("record.say.missing"),
            Self::Pending => "…".to_owned(),
        })
    }
}
