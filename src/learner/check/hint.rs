//! Chooses the hint that the trials give evidence for, if there is one.
//!
//! A hint says what was seen. It gives a cause only where the evidence rules out the others.

mod files;
mod frontier;
mod known;
mod patterns;
mod sanitizer;
mod variant;
mod variant_match;

use mirrorbeam::Algorithm;
use mirrorbeam::problem::{Problem, Puzzle};

pub use sanitizer::sanitize;

use super::extent::noun;
use super::judge::Judge;
use crate::learner::trial::{Fault, Growth, Trial, code_point, excerpt};
use crate::os::process;
use sanitizer::Finding;

/// A hint that rests on a pattern needs at least this many inputs to show it.
const MIN_EVIDENCE: usize = 5;
/// To test a mistake that fits, the program is run on this many more inputs at most.
const MAX_PROBES: usize = 10;
/// What runtimes print when recursion goes too deep.
const TOO_DEEP: [&str; 4] =
    ["RecursionError", "StackOverflowError", "Maximum call stack", "overflowed its stack"];

#[derive(Debug)]
pub struct Hint {
    pub sentence: String,
    /// The built-in searches that make the mistake which it names.
    pub algorithms: Vec<Algorithm>,
    /// The program matched variants of those searches, which may try the headings in any order.
    pub matches_variants: bool,
}

impl From<String> for Hint {
    fn from(sentence: String) -> Self {
        Self { sentence, algorithms: Vec::new(), matches_variants: false }
    }
}

/// `trials` are those from before shrinking, and `smallest` is its result.
pub fn find(
    judge: Judge,
    trials: &[Trial],
    smallest: &Trial,
    finding: Option<&Finding>,
) -> anyhow::Result<Option<Hint>> {
    let problem = smallest.puzzle.problem();
    let blow_up = smallest.growth.as_ref().map(|growth| blow_up(problem, growth));
    if let Some(sentence) = files::wanted(judge, trials, smallest)?.or(blow_up) {
        return Ok(Some(sentence.into()));
    }
    let map = &noun(problem);
    let special_input = known::special_input(trials, smallest);
    let small_passes = patterns::small_passes(trials, smallest);
    if smallest.is_over_a_limit() {
        let is_costly = small_passes.map(|maps| tr!("check.hint.costly", maps = maps, map = map));
        return Ok(special_input.or(is_costly).map(Hint::from));
    }

    let plain_cause = of_run(smallest)
        .or(patterns::right_on_each_case(judge, smallest)?)
        .or_else(|| patterns::constant(trials))
        .or_else(|| patterns::offset(trials))
        .or_else(|| patterns::square_only(judge, trials, &smallest.puzzle))
        .or_else(|| finding.map(|finding| finding.hint.clone()));
    let mut hint = plain_cause.map(Hint::from);

    let run_on = |puzzles: &[Puzzle]| judge.run_until(puzzles, Trial::is_over_a_limit);
    // Wrong answers rule out the most mistakes, so they are compared first. Large inputs come last,
    // since a mistaken search may take very long on them.
    let mut wrong_first = trials.to_vec();
    wrong_first.sort_by_key(|trial| (patterns::is_large(&trial.puzzle), !trial.has_failed()));
    // A known mistake may answer just as a variant does, and then its hint names both.
    if hint.is_none() && !patterns::is_large(&smallest.puzzle) {
        hint = known::mistakes(problem, wrong_first.clone(), run_on)?;
    }
    if hint.is_none() && problem.board.has_mirrors() {
        hint = variant_match::shared_mistake(wrong_first, run_on)?;
    }

    let observation = special_input
        .or_else(|| patterns::long_answer(trials, smallest))
        .or_else(|| small_passes.map(|maps| tr!("check.hint.large", maps = maps, map = map)))
        .or_else(|| patterns::out_of_range(trials))
        .or_else(|| unreached(smallest));
    Ok(hint.or(observation.map(Hint::from)))
}

/// What one run shows by itself.
fn of_run(trial: &Trial) -> Option<String> {
    let is_too_deep = TOO_DEEP.iter().any(|sign| trial.run.stderr.contains(sign));
    Some(match *trial.fault.as_ref()? {
        Fault::ExtraOutput { .. } if trial.has_labels() => tr!("check.hint.extra_with_labels"),
        Fault::ExtraOutput { has_answer } => match trial.expected_numbers().count() {
            1 if has_answer => tr!("check.hint.extra_with_answer"),
            1 => tr!("check.hint.extra"),
            count => tr!("check.hint.extra_words", count = count),
        },
        Fault::Indented => tr!("check.hint.indented"),
        Fault::Spacing => tr!("check.hint.spacing"),
        Fault::Label => tr!("check.hint.label"),
        Fault::Invisible(symbol) => tr!("check.hint.invisible", symbol = code_point(symbol)),
        Fault::Crash(status, _) if process::lacks_a_library(status) => tr!("check.hint.library"),
        Fault::Crash(..) | Fault::Silent if is_too_deep => tr!("check.hint.recursion"),
        _ => return None,
    })
}

/// The program gives -1 or infinity where there is an answer.
fn unreached(trial: &Trial) -> Option<String> {
    let right = (trial.fault == Some(Fault::Unreached)).then(|| trial.expected_text())?;
    let mut words = trial.output().split_ascii_whitespace().zip(right.split_ascii_whitespace());
    let (printed, _) = words.find(|(printed, right)| printed != right)?;
    let (problem, value) = (trial.puzzle.problem(), excerpt(printed));
    let says_none = value == problem.no_answer || value == "-1";
    Some(match trial.failing_node() {
        Some(_) if says_none => tr!("check.hint.unreached_node", value = value),
        _ if says_none => tr!("check.hint.unreached", value = value, map = noun(problem)),
        _ => tr!("check.hint.infinite", value = value, map = noun(problem)),
    })
}

fn blow_up(problem: Problem, growth: &Growth) -> String {
    let key = format!("check.ladder.{}", growth.ladder.name);
    let times = growth.times.map(|(size, time)| {
        say!(problem, &format!("{key}_time"), size = size, millis = time.as_millis())
    });
    say!(problem, &key, times = times.join(", "))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_blow_up_on_any_ladder_is_told_with_its_sizes_and_times() {
        let times =
            [(8, 20), (10, 80), (12, 320)].map(|(size, ms)| (size, Duration::from_millis(ms)));
        for &problem in Problem::ALL {
            for ladder in problem.check_plan().ladders {
                let hint = blow_up(problem, &Growth { ladder, times, seconds: 9.0 });
                let parts = ["multiplies", "(8", ": 20 ms, 10", ": 80 ms, 12", ": 320 ms)"];
                assert!(parts.iter().all(|part| hint.contains(part)), "{hint}");
            }
        }
    }
}
