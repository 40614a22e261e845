//! How a search ends.

use std::fmt;

use mirrorbeam::problem::{Answer, Problem, Puzzle, Run};
use mirrorbeam::{Algorithm, CutOff, Search};

use super::list_summary::ListSummary;
use super::work::{STEPS_BETWEEN_PAUSES, pause};
use crate::words::wording::Wording;

/// Two are equal if the whole of their answers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// In the problem's own unit.
    Found(Problem, usize),
    /// Any number of numbers.
    Listed(Problem, ListSummary),
    NoRoute(Problem),
    CutOff,
    /// A program crashed, or printed something else.
    Missing,
    /// The search has not ended yet.
    Pending,
}

impl Conclusion {
    /// Where the answer is one number.
    pub fn of(problem: Problem, found: Result<Option<u32>, CutOff>) -> Self {
        match found {
            Ok(Some(number)) => Self::Found(problem, number as usize),
            Ok(None) => Self::NoRoute(problem),
            Err(_) => Self::CutOff,
        }
    }

    /// Any answer to a puzzle. Of two orders, it shows the one that this algorithm makes.
    pub fn of_answer(puzzle: &Puzzle, answer: &Answer, by: Option<Algorithm>) -> Self {
        if puzzle.asks().is_list() {
            Self::Listed(puzzle.problem(), ListSummary::of(puzzle, answer, by))
        } else {
            Self::of(puzzle.problem(), Ok(answer.number()))
        }
    }

    pub fn true_answer(puzzle: &Puzzle) -> Self {
        Self::of_answer(puzzle, &puzzle.case_answer(), None)
    }

    /// What an algorithm answers, right or wrong.
    pub fn by(algorithm: Algorithm, puzzle: &Puzzle) -> Self {
        let found = puzzle.case_answer_by(algorithm);
        found.map_or(Self::CutOff, |answer| Self::of_answer(puzzle, &answer, Some(algorithm)))
    }

    /// The same, with pauses.
    pub async fn of_search(puzzle: &Puzzle, algorithm: Algorithm) -> Self {
        let mut run = Run::new(Search::of(puzzle, algorithm));
        while let Some(step) = run.advance() {
            if step.number() % STEPS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
        }
        run.answer()
            .map_or(Self::CutOff, |answer| Self::of_answer(puzzle, &answer, Some(algorithm)))
    }

    /// The answer, if it is one number.
    pub fn number(self) -> Option<usize> {
        match self {
            Self::Found(_, number) => Some(number),
            _ => None,
        }
    }

    /// Whether it is a number or a list.
    pub fn is_found(self) -> bool {
        matches!(self, Self::Found(..) | Self::Listed(..))
    }
}

/// Such as "3 mirrors", "costs 0 5 2", "no beam" or "cut off", in the current language.
impl fmt::Display for Conclusion {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match *self {
            Self::Found(problem, number) => Wording::from(problem).amount(number),
            Self::Listed(problem, list) => list.text(problem),
            Self::NoRoute(problem) => say!(problem, "answer.none"),
            Self::CutOff => tr!("answer.cut_off"),
            Self::Missing => tr!("record.say.missing"),
            Self::Pending => "…".to_owned(),
        })
    }
}
