//! How a search ends.

use std::fmt;

use mirrorbeam::problem::{Problem, Puzzle};
use mirrorbeam::{Algorithm, CutOff, Search};

use crate::timeline::work::{STEPS_BETWEEN_PAUSES, pause};
use crate::words::wording::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// In the problem's own unit.
    Found(Problem, usize),
    NoRoute(Problem),
    CutOff,
    /// A program crashed, or printed something else.
    Missing,
}

impl Conclusion {
    pub fn of(problem: Problem, found: Result<Option<u32>, CutOff>) -> Self {
        match found {
            Ok(Some(number)) => Self::Found(problem, number as usize),
            Ok(None) => Self::NoRoute(problem),
            Err(_) => Self::CutOff,
        }
    }

    /// The true answer.
    pub fn true_answer(map: &Puzzle) -> Self {
        Self::of(map.problem(), Ok(map.solve()))
    }

    /// What an algorithm answers, right or wrong.
    pub fn by(algorithm: Algorithm, map: &Puzzle) -> Self {
        Self::of(map.problem(), map.answer_by(algorithm))
    }

    /// The same, with pauses.
    pub async fn of_search(map: &Puzzle, algorithm: Algorithm) -> Self {
        let (mut search, mut popped) = (Search::of(map, algorithm), Vec::new());
        let needs_route = search.ignores_weights();
        while let Some(step) = search.advance() {
            popped.extend(needs_route.then(|| step.popped()));
            if step.number() % STEPS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
        }
        Self::of(
            map.problem(),
            search.answer(&|number| popped[number - 1]).map(|found| found.number()),
        )
    }

    pub fn number(self) -> Option<usize> {
        match self {
            Self::Found(_, number) => Some(number),
            Self::NoRoute(_) | Self::CutOff | Self::Missing => None,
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
        })
    }
}
