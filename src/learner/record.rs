//! Runs a learner's program as it is, and records the pushes and pops of its search.
//!
//! Each language has a recorder in this folder, written in that language. It writes to the file that
//! `MIRRORBEAM_LOG` names, and ends the program after as many lines as the file that
//! `MIRRORBEAM_LIMIT` names says.

mod class_files;
mod recorder;

use std::time::Duration;

use mirrorbeam::problem::{Answer, Asks, Puzzle};

use super::explain::{self, Explanation, Fields, ProgramSearch, Refusal};
use super::run::{Extras, Limits, Program, Source, Subject};
use super::trial::{Fault, Trial};
use crate::timeline::{Conclusion, Transcript};
use recorder::Recorder;

/// A map that is replayed may be larger than the judge's, so its limits do not apply.
const PLAIN_LIMITS: Limits = Limits { time: Duration::from_secs(10), megabytes: 1024 };
const RECORDED_LIMITS: Limits = Limits { time: Duration::from_secs(30), megabytes: 1024 };
/// A recording is cut off after this many operations on queues.
const MAX_OPERATIONS: usize = 500_000;
/// A blow-up shows early, and `check` must not wait long for a program that hangs.
const BLOW_UP_LIMITS: Limits = Limits { time: Duration::from_secs(1), megabytes: 1024 };
const BLOW_UP_OPERATIONS: usize = 20_000;

/// The run that decides what the program answers. A recording cannot tell the searches of several
/// cases apart, so the program is given only the chosen one.
pub fn run_plainly(source: &Source, puzzle: &Puzzle) -> anyhow::Result<Trial> {
    run_whole(source, &Puzzle::new(puzzle.problem(), puzzle.parts().clone())?)
}

/// Where the first of several cases is chosen, the first that the program gets wrong takes its place.
/// That needs a format in which the program can be given them all.
pub fn choosing_a_case(source: &Source, puzzle: &Puzzle) -> anyhow::Result<Puzzle> {
    if !puzzle.problem().has_cases() || puzzle.cases().len() == 1 || puzzle.chosen_case() > 0 {
        return Ok(puzzle.clone());
    }
    Ok(run_whole(source, puzzle)?.failing_case())
}

fn run_whole(source: &Source, puzzle: &Puzzle) -> anyhow::Result<Trial> {
    // A language or a problem that has no recorder is refused before anything is built.
    recorder::extras_for(source)?;
    Refusal::of_problem(puzzle.problem()).map_or(Ok(()), Err)?;
    let subject = Subject::File(source.clone());
    let program = Program::of(&subject, PLAIN_LIMITS.megabytes, &Extras::default())?;
    Ok(Trial::new(puzzle.clone(), program.run(puzzle, PLAIN_LIMITS, &|| false)?))
}

/// Runs it again with its recorder. Without `fields`, they are worked out.
pub fn replay(
    source: &Source,
    plain: &Trial,
    fields: Option<Fields>,
) -> anyhow::Result<Transcript> {
    record(source, plain, fields, (RECORDED_LIMITS, MAX_OPERATIONS))
}

/// The same for a run that failed, if that has an explanation. The verdict stands without one, so a
/// program that cannot be recorded is no error.
pub fn explained(subject: &Subject, plain: &Trial) -> Option<Transcript> {
    let (Subject::File(source), 1) = (subject, plain.puzzle.cases().len()) else { return None };
    let budget = if Refusal::of_problem(plain.puzzle.problem()).is_some() {
        return None;
    } else if plain.is_over_a_limit() {
        (BLOW_UP_LIMITS, BLOW_UP_OPERATIONS)
    } else if wrong_value(plain).is_some() || wrong_costs(plain).is_some() || is_silent(plain) {
        (RECORDED_LIMITS, MAX_OPERATIONS)
    } else {
        return None;
    };
    record(source, plain, None, budget).ok().filter(|transcript| transcript.diagnosis.is_some())
}

fn record(
    source: &Source,
    plain: &Trial,
    fields: Option<Fields>,
    (limits, max_operations): (Limits, usize),
) -> anyhow::Result<Transcript> {
    let mut recorder = Recorder::build(source, limits)?;
    let ended = Some(&plain.run).filter(|run| !run.was_stopped() && !plain.is_over_a_limit());
    let (search, fields) = recorder.record(&plain.puzzle, ended, fields, max_operations)?;
    let explanation = explanation(&mut recorder, &search, plain)?;
    let mut transcript =
        explain::transcribe(&source.name, &search, &fields, conclusion(plain), explanation);
    if let Conclusion::Listed(..) = transcript.conclusion {
        transcript.printed = plain.whole_answer();
    }
    Ok(transcript)
}

fn explanation(
    recorder: &mut Recorder,
    search: &ProgramSearch,
    plain: &Trial,
) -> anyhow::Result<Option<Explanation>> {
    if plain.is_over_a_limit() {
        return Ok(explain::explain_blow_up(search));
    } else if is_silent(plain) {
        return Ok(explain::explain_silence(search));
    } else if let Some(costs) = wrong_costs(plain) {
        return Ok(explain::explain_wrong_costs(search, &costs));
    }
    match wrong_value(plain).and_then(|answer| explain::explain_wrong_answer(search, answer)) {
        Some(found) if found.breaks_a_rule || !may_be_miscounting(recorder, plain)? => {
            Ok(Some(found))
        }
        _ => Ok(None),
    }
}

/// A right search with a miscount, such as one too many, can look like a search that lost its best
/// route. But a miscount is out by the same amount on other puzzles too.
fn may_be_miscounting(recorder: &mut Recorder, plain: &Trial) -> anyhow::Result<bool> {
    let excess = |answer: Option<i64>, truth: Option<u32>| answer?.checked_sub(truth?.into());
    // -1 says that there is no route, unless it is one short of 0.
    let truth = plain.expected.number();
    let number = plain.answer().filter(|_| !plain.says(None) || truth == Some(0));
    let Some(seen) = excess(number, truth) else { return Ok(false) };
    for puzzle in explain::solvable_puzzles(plain.puzzle.problem()) {
        let (log, run) = recorder.run(&puzzle, MAX_OPERATIONS)?;
        let trial = Trial::new(puzzle, run);
        if !log.is_cut_off && excess(trial.answer(), trial.expected.number()) != Some(seen) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The answer, if it is one cost that is well formed but wrong. Any spelling of infinity says that
/// there is no route.
fn wrong_value(trial: &Trial) -> Option<Option<u32>> {
    let cells = trial.puzzle.grid().width() * trial.puzzle.grid().height();
    match (trial.fault.as_ref()?, conclusion(trial).number()) {
        _ if trial.puzzle.asks() != Asks::Cost => None,
        (Fault::Unreached, _) => Some(None),
        (Fault::WrongNumber, Some(number)) => Some(Some(number as u32)),
        // A huge number is a poor way to say "no route", and no fault of the search.
        (Fault::MissedNoRoute, Some(number)) if number <= cells => Some(Some(number as u32)),
        _ => None,
    }
}

/// The same for an answer that has the cost of each node.
fn wrong_costs(trial: &Trial) -> Option<Answer> {
    let is_wrong = trial.puzzle.asks() == Asks::EachCost && trial.has_failed();
    trial.whole_answer().filter(|costs| is_wrong && *costs != trial.expected)
}

/// Whether it printed nothing where one cost is asked for, with no sign of a crash.
fn is_silent(trial: &Trial) -> bool {
    trial.fault == Some(Fault::Silent)
        && trial.puzzle.asks() == Asks::Cost
        && !trial.has_useful_stderr()
}

fn conclusion(trial: &Trial) -> Conclusion {
    let problem = trial.puzzle.problem();
    match trial.answer().map(u32::try_from) {
        _ if trial.is_over_a_limit() => Conclusion::CutOff,
        _ if trial.puzzle.asks().is_list() => match trial.whole_answer() {
            Some(answer) => Conclusion::of_answer(&trial.puzzle, &answer, None),
            None => Conclusion::Missing,
        },
        _ if trial.says(None) && trial.puzzle.asks() == Asks::Cost => Conclusion::NoRoute(problem),
        Some(Ok(number)) => Conclusion::Found(problem, number as usize),
        _ => Conclusion::Missing,
    }
}

#[cfg(test)]
mod tests;
