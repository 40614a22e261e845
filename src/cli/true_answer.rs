//! Compares an algorithm's answer with the true one. A wrong answer gets a warning, and a search
//! that was cut off is an error.

use anyhow::{anyhow, ensure};
use mirrorbeam::problem::Puzzle;
use mirrorbeam::{Algorithm, CutOff};

use super::status::warn;
use crate::timeline::{Conclusion, Recording};

pub fn compare_search(
    puzzle: &Puzzle,
    algorithm: Algorithm,
    found: Result<Option<u32>, CutOff>,
) -> anyhow::Result<()> {
    let true_answer = Conclusion::true_answer(puzzle);
    found.map_err(|limit| anyhow!(cut_off(algorithm, limit.steps(), true_answer)))?;
    warn_if_wrong(algorithm, Conclusion::of(puzzle.problem(), found), true_answer);
    Ok(())
}

/// Every algorithm's side is reported, even if an earlier one was cut off.
pub fn compare_recordings(sides: &[Recording]) -> anyhow::Result<()> {
    let mut errors = Vec::new();
    for side in sides {
        let Some(algorithm) = side.algorithm() else { continue };
        match side.answer() {
            Conclusion::CutOff => errors.push(cut_off(algorithm, side.steps(), side.true_answer())),
            answer => warn_if_wrong(algorithm, answer, side.true_answer()),
        }
    }
    ensure!(errors.is_empty(), errors.join("\n"));
    Ok(())
}

fn cut_off(algo: Algorithm, steps: usize, true_answer: Conclusion) -> String {
    tr!("cli.solve.cut_off", algo = algo, steps = steps, fewest = true_answer)
}

fn warn_if_wrong(algo: Algorithm, answer: Conclusion, true_answer: Conclusion) {
    if answer != true_answer {
        let key =
            if answer.number().is_some() { "cli.solve.not_fewest" } else { "cli.solve.misses" };
        warn(&tr!(key, algo = algo, answer = answer, fewest = true_answer));
    }
}
