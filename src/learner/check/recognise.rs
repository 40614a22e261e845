//! Tells an attempt at a problem from a program for another one, where nothing named the problem.

use std::collections::HashSet;

use mirrorbeam::problem::Puzzle;
use mirrorbeam::problem::check::InputMaker;

use super::judge::Judge;
use super::symmetry::symmetries;
use crate::learner::run::Limits;
use crate::learner::trial::Trial;

/// A program for another problem may print one right number by luck, but hardly two.
const DIFFERENT_ANSWERS: usize = 2;

/// The program may solve another problem, so its failure on this input is no verdict.
#[derive(Debug, thiserror::Error)]
#[error("the program shows no sign of solving the problem")]
pub struct Unrecognised {
    pub trial: Trial,
    pub limits: Limits,
}

/// Whether the program gets the problem's easy inputs right, one way up or another.
pub fn is_an_attempt(judge: Judge, make: InputMaker) -> anyhow::Result<bool> {
    let (easy, mut answers) = (make.problem.check_plan().easy_inputs, HashSet::new());
    assert!(!easy.is_empty(), "a problem that can be assumed has easy inputs");
    for drawing in easy {
        let images: Vec<Puzzle> = symmetries(&make.drawn(drawing)).collect();
        let is_enough = |trial: &Trial| trial.holds_the_answer() || trial.is_over_a_limit();
        match judge.run_until(&images, is_enough)?.pop() {
            Some(trial) if trial.is_over_a_limit() => return Ok(false),
            Some(trial) if trial.holds_the_answer() => answers.insert(trial.expected),
            _ => continue,
        };
        if answers.len() == DIFFERENT_ANSWERS {
            return Ok(true);
        }
    }
    Ok(false)
}
