//! Compares an algorithm's answer with the true one. A wrong answer gets a warning, and a search
//! that was cut off is an error.

use anyhow::{anyhow, ensure};
use mirrorbeam::problem::Puzzle;
use mirrorbeam::{Algorithm, CutOff};

use super::status::warn;
use crate::timeline::{Answer, Recording};

/// Gives back what the search found, right or wrong.
pub fn compare_search(
    map: &Puzzle,
    algorithm: Algorithm,
    found: Result<Option<u32>, CutOff>,
) -> anyhow::Result<Option<u32>> {
    let fewest = Answer::fewest(map);
    let answer = found.map_err(|limit| anyhow!(cut_off(algorithm, limit.steps(), fewest)))?;
    warn_if_wrong(algorithm, Answer::of(map.problem(), found), fewest);
    Ok(answer)
}

/// Every algorithm's side is reported, even if an earlier one was cut off.
pub fn compare_recordings(sides: &[Recording]) -> anyhow::Result<()> {
    let mut errors = Vec::new();
    for side in sides {
        let Some(algorithm) = side.algorithm() else { continue };
        match side.answer() {
            Answer::CutOff => errors.push(cut_off(algorithm, side.steps(), side.fewest())),
            answer => warn_if_wrong(algorithm, answer, side.fewest()),
        }
    }
    ensure!(errors.is_empty(), errors.join("\n"));
    Ok(())
}

fn cut_off(algo: Algorithm, steps: usize, fewest: Answer) -> String {
    tr!("cli.solve.cut_off", algo = algo, steps = steps, fewest = fewest)
}

fn warn_if_wrong(algo: Algorithm, answer: Answer, fewest: Answer) {
    if answer != fewest {
        let key =
            if answer.number().is_some() { "cli.solve.not_fewest" } else { "cli.solve.misses" };
        warn(&tr!(key, algo = algo, answer = answer, fewest = fewest));
    }
}
