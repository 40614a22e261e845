//! What the trials show about the cause. With no evidence there is no hint.

mod files;
mod frontier;
mod growth;
mod likeness;
mod variant;

use std::time::Duration;

use mirrorbeam::Algorithm;
use mirrorbeam::map::Map;

pub use likeness::{MISTAKES, Twin, mirrors_by};

use super::judge::Judge;
use super::trial::{Fault, Trial};

/// Fewer maps than this show no pattern.
const ENOUGH: usize = 5;
/// No small map has a side longer than this.
const SMALL_SIDE: usize = 10;
const TOO_DEEP: [&str; 4] =
    ["RecursionError", "StackOverflowError", "Maximum call stack", "overflowed its stack"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// It opens a file and ignores the map. The line counts from 1.
    OpensFile {
        name: String,
        line: Option<usize>,
    },
    /// It prints more than the answer.
    DebugPrints {
        has_answer: bool,
    },
    DeepRecursion,
    /// It prints the same on every map.
    Constant {
        maps: usize,
    },
    /// Every answer is this far from the fewest.
    Offset {
        by: i64,
        maps: usize,
    },
    /// It answers as this mistake does on every map tried, so many of them wrongly.
    Like {
        algorithm: Algorithm,
        maps: usize,
    },
    /// The same, for a variant of the mistake.
    Akin {
        algorithm: Algorithm,
        maps: usize,
    },
    /// On some heaps, `cell-strict` and `visit-on-push` give the same answers, and so does it.
    Either {
        maps: usize,
    },
    /// It answers as do three mistakes that give the same answers as one another.
    NoCrossing {
        maps: usize,
    },
    SquareOnly {
        squares: usize,
        failed: usize,
        others: usize,
    },
    /// It passes so many small maps, and fails a large one that cannot be made small.
    LargeOnly {
        maps: usize,
    },
    /// It gives -1 or infinity where there is a beam.
    Unreached,
    /// The time that chains of so many rings take, starting the program left out.
    Doubles([(usize, Duration); 3]),
}

/// From the trials before shrinking, and the one that it ended on.
pub fn find(judge: Judge, trials: &[Trial], smallest: &Trial) -> anyhow::Result<Option<Hint>> {
    if let Some(hint) = files::opened(&judge.program.source, trials, smallest) {
        return Ok(Some(hint));
    }
    if smallest.is_over_a_limit() {
        return match trials.last() {
            Some(first) if !is_small(&first.map) => growth::doubling(judge, &first.map),
            // A program that cannot get through the small maps has some other trouble.
            _ => Ok(None),
        };
    }
    let plain = of_run(smallest)
        .or_else(|| constant(trials))
        .or_else(|| offset(trials))
        .or_else(|| square_only(trials));
    if plain.is_some() {
        return Ok(plain);
    }
    let likeness = likeness::likeness(trials, |maps| judge.until(maps, Trial::is_over_a_limit))?;
    Ok(likeness.or_else(|| large_only(trials, smallest)).or_else(|| unreached(smallest)))
}

fn of_run(trial: &Trial) -> Option<Hint> {
    match trial.fault.as_ref()? {
        &Fault::Chatter { has_answer } => Some(Hint::DebugPrints { has_answer }),
        Fault::Crash(..) | Fault::Silent
            if TOO_DEEP.iter().any(|sign| trial.run.stderr.contains(sign)) =>
        {
            Some(Hint::DeepRecursion)
        }
        _ => None,
    }
}

fn constant(trials: &[Trial]) -> Option<Hint> {
    let first = trials.first().filter(|first| !first.output().is_empty())?;
    let same = trials.iter().all(|it| it.run.succeeded() && it.output() == first.output());
    (same && trials.len() >= ENOUGH).then_some(Hint::Constant { maps: trials.len() })
}

fn offset(trials: &[Trial]) -> Option<Hint> {
    let error = |trial: &Trial| trial.answer()?.checked_sub(trial.fewest());
    let by = error(trials.first()?)?;
    let always = trials.iter().all(|trial| error(trial) == Some(by));
    (always && trials.len() >= ENOUGH).then_some(Hint::Offset { by, maps: trials.len() })
}

/// With its sides mixed up, a program can still be right by luck on some of the other maps.
fn square_only(trials: &[Trial]) -> Option<Hint> {
    let (squares, others): (Vec<&Trial>, Vec<&Trial>) =
        trials.iter().partition(|trial| trial.map.grid().width() == trial.map.grid().height());
    let failures = |trials: &[&Trial]| trials.iter().filter(|it| it.fault.is_some()).count();
    let failed = failures(&others);
    let shown = squares.len() >= ENOUGH && failures(&squares) == 0 && 2 * failed > others.len();
    shown.then_some(Hint::SquareOnly { squares: squares.len(), failed, others: others.len() })
}

fn large_only(trials: &[Trial], smallest: &Trial) -> Option<Hint> {
    let maps = trials.iter().filter(|trial| is_small(&trial.map)).count();
    let grid = smallest.map.grid();
    (grid.width().max(grid.height()) > 2 * SMALL_SIDE).then_some(Hint::LargeOnly { maps })
}

fn unreached(trial: &Trial) -> Option<Hint> {
    (trial.fault == Some(Fault::Unreached)).then_some(Hint::Unreached)
}

fn is_small(map: &Map) -> bool {
    map.grid().width().max(map.grid().height()) <= SMALL_SIDE
}
