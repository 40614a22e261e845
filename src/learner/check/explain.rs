//! Chooses the hint that the trials give evidence for, if there is one.

mod files;
mod frontier;
mod known;
mod sanitizer;
mod similar_search;
mod variant;
mod variant_match;

use mirrorbeam::problem::Puzzle;
use mirrorbeam::problem::check::{separated, sides};

pub use sanitizer::sanitize;
pub use similar_search::SimilarSearch;

use super::fault::Fault;
use super::hint::{Hint, MIN_EVIDENCE};
use super::judge::Judge;
use super::trial::Trial;
use crate::learner::run::missing_file;
use crate::learner::run::program::DataFiles;
use crate::os::process;
use sanitizer::Finding;

/// No small map has a side longer than this.
const SMALL_SIDE: usize = 10;
/// What runtimes print when recursion goes too deep.
const TOO_DEEP: [&str; 4] =
    ["RecursionError", "StackOverflowError", "Maximum call stack", "overflowed its stack"];

/// What they print when a confined program reaches for what is not its own.
const REFUSED: [&str; 5] =
    ["Permission denied", "permission denied", "not permitted", "EACCES", "AccessDenied"];

/// `trials` are those from before shrinking, and `smallest` is its result.
pub fn find_hint(
    judge: Judge,
    trials: &[Trial],
    smallest: &Trial,
    finding: Option<&Finding>,
) -> anyhow::Result<Option<Hint>> {
    let problem = smallest.puzzle.problem();
    let left_behind = judge
        .program
        .source()
        .and_then(|source| missing_file::named_in(&smallest.run.stderr, source));
    if let Some(name) = left_behind {
        return Ok(Some(Hint::NeedsAnotherFile(name.to_owned())));
    }
    let is_a_refusal = |line: &&str| REFUSED.iter().any(|sign| line.contains(sign));
    if let Some(line) = smallest.run.stderr.lines().find(is_a_refusal)
        && judge.program.is_confined()
    {
        return Ok(Some(Hint::Refused(line.trim().to_owned())));
    }
    let opens_a_file = files::opened(judge, trials, smallest)?;
    if let Some(hint) = opens_a_file.or(smallest.growth.clone().map(Hint::BlowsUp)) {
        return Ok(Some(hint));
    }
    let special_input = known::special_input(problem.check_plan(), trials, smallest);
    if smallest.is_over_a_limit() {
        return Ok(special_input.or_else(|| costly_on_large(trials, smallest)));
    }
    let sanitized =
        finding.map(|found| Hint::Sanitizer { line: found.line, cause: found.cause.clone() });
    let mut hint = of_run(smallest)
        .or(right_on_each_case(judge, smallest)?)
        .or_else(|| constant(trials))
        .or_else(|| offset(trials))
        .or_else(|| square_only(trials, || swaps_the_header(judge, &smallest.puzzle)))
        .or(sanitized);

    let run_on = |puzzles: &[Puzzle]| judge.run_until(puzzles, Trial::is_over_a_limit);
    // A known mistake may answer just as a variant does, and then its hint names both.
    if hint.is_none() && !is_large(&smallest.puzzle) {
        hint = known::mistakes(problem.check_plan(), trials, run_on)?;
    }
    if hint.is_none() && problem.board().has_mirrors() {
        hint = variant_match::shared_mistake(trials, run_on)?;
    }
    let large_only = || passes_on_small(trials, smallest).map(|maps| Hint::LargeOnly { maps });
    Ok(hint
        .or(special_input)
        .or_else(|| long_answer(trials, smallest))
        .or_else(large_only)
        .or_else(|| out_of_range(trials))
        .or_else(|| unreached(smallest)))
}

fn of_run(trial: &Trial) -> Option<Hint> {
    match trial.fault.as_ref()? {
        &Fault::ExtraOutput { has_answer } => Some(Hint::ExtraOutput { has_answer }),
        Fault::Indented => Some(Hint::Indented),
        Fault::Spacing => Some(Hint::Spacing),
        &Fault::Crash(status, _) if process::lacks_a_library(status) => Some(Hint::LacksALibrary),
        &Fault::Invisible(symbol) => Some(Hint::Invisible(symbol)),
        Fault::Crash(..) | Fault::Silent
            if TOO_DEEP.iter().any(|sign| trial.run.stderr.contains(sign)) =>
        {
            Some(Hint::DeepRecursion)
        }
        _ => None,
    }
}

fn right_on_each_case(judge: Judge, failed: &Trial) -> anyhow::Result<Option<Hint>> {
    if failed.puzzle.cases().len() == 1 {
        return Ok(None);
    }
    let alone = judge.run_until(&separated(&failed.puzzle), |trial| trial.fault.is_some())?;
    Ok(alone.iter().all(|trial| trial.fault.is_none()).then_some(Hint::RightOnEachCase))
}

fn constant(trials: &[Trial]) -> Option<Hint> {
    let first = trials.first().filter(|first| !first.output().is_empty())?;
    let same = trials.iter().all(|trial| trial.run.succeeded() && trial.output() == first.output());
    (same && trials.len() >= MIN_EVIDENCE).then_some(Hint::Constant { maps: trials.len() })
}

/// Only the inputs whose answers are complete count.
fn offset(trials: &[Trial]) -> Option<Hint> {
    let counted = || trials.iter().filter(|trial| trial.expected.is_complete());
    let mut errors = Vec::new();
    for trial in counted() {
        let pairs = trial.numbers()?.into_iter().zip(trial.expected_numbers().flatten());
        errors.extend(pairs.map(|(number, right)| number.checked_sub(right.into())));
    }
    let (by, maps) = (errors.first()?.filter(|&by| by != 0)?, counted().count());
    let always = errors.iter().all(|&error| error == Some(by));
    (always && maps >= MIN_EVIDENCE).then_some(Hint::Offset { by, maps })
}

/// A program that swaps width and height can still be right by luck on some of the other maps,
/// and often is where there is no route.
fn square_only(trials: &[Trial], swaps_the_header: impl Fn() -> bool) -> Option<Hint> {
    let grids = trials.iter().filter(|trial| !trial.puzzle.problem().board().is_line());
    let (squares, others): (Vec<&Trial>, Vec<&Trial>) =
        grids.partition(|trial| trial.puzzle.grid().width() == trial.puzzle.grid().height());
    let failures = |trials: &[&Trial]| trials.iter().filter(|trial| trial.fault.is_some()).count();
    let failed = failures(&others);
    let with_routes = others.iter().filter(|trial| trial.expected.is_complete()).count();
    let shown = squares.len() >= MIN_EVIDENCE
        && failures(&squares) == 0
        && failed >= MIN_EVIDENCE
        && 2 * failed > with_routes;
    let (squares, others) = (squares.len(), others.len());
    shown.then(|| Hint::SquareOnly {
        squares,
        failed,
        others,
        swaps_the_header: swaps_the_header(),
    })
}

fn swaps_the_header(judge: Judge, failed: &Puzzle) -> bool {
    let input = failed.to_string();
    let (header, rows) = input.split_once('\n').unwrap_or_default();
    let (first, second) = header.split_once(' ').unwrap_or_default();
    let trial =
        judge.experiment(failed, &format!("{second} {first}\n{rows}"), &DataFiles::default());
    trial.is_ok_and(|trial| trial.fault.is_none())
}

fn costly_on_large(trials: &[Trial], smallest: &Trial) -> Option<Hint> {
    passes_on_small(trials, smallest).map(|maps| Hint::CostlyOnLarge { maps })
}

/// How many small inputs were tried, if all passed and the smallest failure is large.
fn passes_on_small(trials: &[Trial], smallest: &Trial) -> Option<usize> {
    let small = || trials.iter().filter(|trial| longest_side(&trial.puzzle) <= SMALL_SIDE);
    let is_shown = is_large(&smallest.puzzle) && small().all(|trial| trial.fault.is_none());
    Some(small().count()).filter(|&maps| is_shown && maps >= MIN_EVIDENCE)
}

/// The size is not what it fails on, if it passes a map that is as wide and as high.
fn long_answer(trials: &[Trial], smallest: &Trial) -> Option<Hint> {
    let passed = || trials.iter().filter(|trial| trial.fault.is_none());
    let (width, height) = sides(&smallest.puzzle);
    let is_as_large = |trial: &Trial| {
        let (other_width, other_height) = sides(&trial.puzzle);
        other_width >= width && other_height >= height
    };
    let longest = |trial: &Trial| trial.expected_numbers().flatten().max();
    let longest_right = passed().filter_map(longest).max()?;
    let is_shown = is_large(&smallest.puzzle)
        && longest(smallest) > Some(longest_right)
        && passed().any(is_as_large);
    is_shown.then_some(Hint::LongAnswer { longest_right })
}

fn out_of_range(trials: &[Trial]) -> Option<Hint> {
    let crashed = trials.iter().filter(|trial| trial.is_out_of_range()).count();
    let maps = trials.len();
    (crashed > 0 && maps >= MIN_EVIDENCE).then_some(Hint::OutOfRange { crashed, maps })
}

fn unreached(trial: &Trial) -> Option<Hint> {
    (trial.fault == Some(Fault::Unreached)).then_some(Hint::Unreached)
}

fn is_large(puzzle: &Puzzle) -> bool {
    longest_side(puzzle) > 2 * SMALL_SIDE
}

fn longest_side(puzzle: &Puzzle) -> usize {
    let (width, height) = sides(puzzle);
    width.max(height)
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::Problem;

    use super::*;

    #[test]
    fn a_program_is_costly_on_large_maps_only_if_it_passes_every_small_one() {
        let open = |side| Problem::default().blank(side, side).unwrap();
        let right = |side| Trial::answered(&open(side), open(side).solve());
        let slow = |side| Trial { fault: Some(Fault::Timeout), ..right(side) };
        let mut trials: Vec<Trial> = (2..8).map(right).chain([slow(50)]).collect();
        assert_eq!(costly_on_large(&trials, &slow(50)), Some(Hint::CostlyOnLarge { maps: 6 }));
        assert_eq!(costly_on_large(&trials, &slow(12)), None);
        trials.push(slow(9));
        assert_eq!(costly_on_large(&trials, &slow(50)), None);
    }
}
