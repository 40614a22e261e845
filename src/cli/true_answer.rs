//! Compares an algorithm's answer with the true one. A wrong answer gets a warning, and a search
//! that was cut off is an error.

use anyhow::{anyhow, ensure};
use mirrorbeam::problem::{Answer, Puzzle};
use mirrorbeam::{Algorithm, CutOff};

use super::status::warn;
use crate::scene::Mismatch;
use crate::timeline::{Conclusion, Recording};

pub fn compare_search(
    puzzle: &Puzzle,
    algorithm: Algorithm,
    found: &Result<Answer, CutOff>,
) -> anyhow::Result<()> {
    let true_answer = || Conclusion::true_answer(puzzle);
    let found = found.as_ref();
    let answer =
        found.map_err(|limit| anyhow!(cut_off(algorithm, limit.steps(), true_answer())))?;
    warn_if_wrong(puzzle, algorithm, [answer, &puzzle.case_answer()]);
    Ok(())
}

/// Every algorithm's side is reported, even if an earlier one was cut off.
pub fn compare_recordings(sides: &[Recording]) -> anyhow::Result<()> {
    let mut errors = Vec::new();
    for side in sides {
        let Some(algorithm) = side.algorithm() else { continue };
        match side.whole_answers() {
            Some(answers) => warn_if_wrong(side.puzzle(), algorithm, answers),
            None => errors.push(cut_off(algorithm, side.steps(), side.true_answer())),
        }
    }
    ensure!(errors.is_empty(), errors.join("\n"));
    Ok(())
}

fn cut_off(algo: Algorithm, steps: usize, true_answer: Conclusion) -> String {
    tr!("cli.solve.cut_off", algo = algo, steps = steps, fewest = true_answer)
}

/// The algorithm's answer comes first, and the true one second.
fn warn_if_wrong(puzzle: &Puzzle, algo: Algorithm, answers: [&Answer; 2]) {
    let [answer, true_answer] = answers.map(|answer| Conclusion::of_answer(puzzle, answer, None));
    if let Some(mismatch) = Mismatch::between(puzzle, answers) {
        warn(&tr!("answer.warning", algo = algo, fault = mismatch.as_fault()));
    } else if answer != true_answer {
        let key = if answer.is_found() { "cli.solve.not_fewest" } else { "cli.solve.misses" };
        warn(&say!(puzzle, key, algo = algo, answer = answer, fewest = true_answer));
    }
}
