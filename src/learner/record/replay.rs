//! Puts a plain run and a recorded one together, and explains what went wrong.

use std::time::Duration;

use mirrorbeam::problem::Puzzle;

use super::recorder::{MAX_OPERATIONS, Recorded, Recorder};
use super::runner::{Output, extras_for};
use crate::learner::check::{Fault, Trial};
use crate::learner::explain::{
    Explanation, Fields, Printed, ProgramRun, ProgramSearch, explain_silence, explain_wrong_answer,
    witnesses,
};
use crate::learner::run::{Extras, Limits, Program, Source, Subject};

/// A map that is replayed may be larger than the judge's, so its limits do not apply.
const PLAIN_LIMITS: Limits = Limits { time: Duration::from_secs(10), megabytes: 1024 };
const RECORDED_LIMITS: Limits = Limits { time: Duration::from_secs(30), megabytes: 1024 };
/// A blow-up shows early, and `check` must not wait long for a program that hangs.
const BLOW_UP_LIMITS: Limits = Limits { time: Duration::from_secs(1), megabytes: 1024 };
const BLOW_UP_OPERATIONS: usize = 20_000;

/// The run that decides what the program answers. A recording cannot tell the searches of several
/// cases apart, so the program is given only the chosen one.
pub fn run_plainly(source: &Source, puzzle: &Puzzle) -> anyhow::Result<Trial> {
    extras_for(source)?;
    let puzzle = &Puzzle::new(puzzle.problem(), puzzle.parts().clone())?;
    let subject = Subject::File(source.clone());
    let program = Program::of(&subject, PLAIN_LIMITS.megabytes, &Extras::default())?;
    Ok(Trial::new(puzzle.clone(), program.run(puzzle, PLAIN_LIMITS, &|| false)?))
}

/// Runs it again with its recorder. Without `fields`, they are worked out.
pub fn replay(
    source: &Source,
    plain: &Trial,
    fields: Option<Fields>,
) -> anyhow::Result<ProgramRun> {
    record(source, plain, fields, (RECORDED_LIMITS, MAX_OPERATIONS))
}

/// The same for a run that failed, if that has an explanation. The verdict stands without one, so a
/// program that cannot be recorded is no error.
pub fn explained(source: &Source, plain: &Trial) -> Option<ProgramRun> {
    let budget = if plain.puzzle.cases().len() > 1 {
        return None;
    } else if plain.is_over_a_limit() {
        (BLOW_UP_LIMITS, BLOW_UP_OPERATIONS)
    } else if wrong_value(plain).is_some() || is_silent(plain) {
        (RECORDED_LIMITS, MAX_OPERATIONS)
    } else {
        return None;
    };
    record(source, plain, None, budget).ok().filter(|run| run.explanation.is_some())
}

fn record(
    source: &Source,
    plain: &Trial,
    fields: Option<Fields>,
    (limits, max_operations): (Limits, usize),
) -> anyhow::Result<ProgramRun> {
    let mut recorder = Recorder::build(source, limits)?;
    let output = Output::of(&plain.run).filter(|_| !plain.is_over_a_limit());
    let Recorded { search, fields } =
        recorder.record(&plain.puzzle, output.as_ref(), fields, max_operations)?;
    let explanation = explanation(&mut recorder, &search, plain)?;
    Ok(ProgramRun {
        name: source.name.clone(),
        search,
        fields,
        printed: printed(plain),
        explanation,
    })
}

fn explanation(
    recorder: &mut Recorder,
    search: &ProgramSearch,
    plain: &Trial,
) -> anyhow::Result<Option<Explanation>> {
    if plain.is_over_a_limit() {
        return Ok(Explanation::of_blow_up(search));
    } else if is_silent(plain) {
        return Ok(explain_silence(search));
    }
    match wrong_value(plain).and_then(|answer| explain_wrong_answer(search, answer)) {
        // These break the rules, whatever is printed.
        breach @ Some(Explanation::Forbidden { .. } | Explanation::MissingStart { .. }) => {
            Ok(breach)
        }
        // If this puts every answer out by one, it is still the cause.
        charged @ Some(Explanation::Mispriced { is_first_move_of_beam: true, .. }) => Ok(charged),
        Some(explanation) if !may_be_miscounting(recorder, plain)? => Ok(Some(explanation)),
        _ => Ok(None),
    }
}

/// A right search with a miscount, such as one too many, can look like a search that lost its best
/// route. But a miscount is out by the same amount on other puzzles too.
fn may_be_miscounting(recorder: &mut Recorder, plain: &Trial) -> anyhow::Result<bool> {
    let excess = |answer: Option<i64>, truth: Option<u32>| answer?.checked_sub(truth?.into());
    // -1 says that there is no route, unless it is one short of 0.
    let number = plain.answer().filter(|_| !plain.says(None) || plain.expected.number() == Some(0));
    let Some(seen) = excess(number, plain.expected.number()) else { return Ok(false) };
    for puzzle in witnesses(plain.puzzle.problem()) {
        let Some(output) = recorder.output(&puzzle)? else { continue };
        if excess(output.text.trim().parse().ok(), puzzle.solve()) != Some(seen) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The answer, if it is well formed but wrong. Any spelling of infinity says that there is no route.
fn wrong_value(trial: &Trial) -> Option<Option<u32>> {
    match (trial.fault.as_ref()?, printed(trial)) {
        (Fault::Unreached, _) => Some(None),
        (Fault::TooMany | Fault::TooFew, Printed::Answer(answer)) => Some(answer),
        // A huge number is a poor way to say "no route", and no fault of the search.
        (Fault::MissedNoRoute, Printed::Answer(Some(number))) => {
            let grid = trial.puzzle.grid();
            (number as usize <= grid.width() * grid.height()).then_some(Some(number))
        }
        _ => None,
    }
}

/// Whether it printed nothing, with no sign of a crash.
fn is_silent(trial: &Trial) -> bool {
    trial.fault == Some(Fault::Silent) && !trial.has_useful_stderr()
}

fn printed(trial: &Trial) -> Printed {
    match trial.answer().map(u32::try_from) {
        _ if trial.is_over_a_limit() => Printed::Stopped,
        _ if trial.says(None) => Printed::Answer(None),
        Some(Ok(number)) => Printed::Answer(Some(number)),
        _ => Printed::NoAnswer,
    }
}
