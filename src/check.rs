//! Runs a learner's program on many maps, and finds a small one that breaks it.

mod build;
mod cut;
mod diagnostics;
mod hint;
mod java;
mod judge;
mod language;
mod pool;
mod program;
mod run;
mod shrink;
mod source;
mod suite;
mod symmetry;
mod tap;
mod trial;
mod workshop;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use mirrorbeam::map::Map;

pub use hint::{Hint, Twin};
pub use run::{Ending, Limits};
pub use trial::{Fault, Trial, Verdict};

use crate::os::process;
use judge::Judge;
use program::Program;
use suite::Suite;

/// The longest that we go on gathering evidence once the program has failed.
const SURVEY_TIME: Duration = Duration::from_secs(20);
/// How often the last map is run again, to see whether the answer holds.
const REPEATS: usize = 8;

/// What to check.
pub enum Subject {
    File(PathBuf),
    /// A program and its arguments. It is never empty.
    Command(Vec<OsString>),
}

/// Whatever is left out depends on the program's language.
pub struct Options {
    pub seed: u64,
    pub maps: Option<usize>,
    pub time_limit: Option<Duration>,
    pub megabytes: u64,
}

/// What the check is doing now.
#[derive(Clone, Copy)]
pub enum Progress {
    Building,
    Trying { done: usize, total: usize },
    Confirming,
    Shrinking { width: usize, height: usize },
    Explaining,
}

pub struct Outcome {
    /// How many maps were tried, up to and with the first that failed.
    pub maps: usize,
    pub limits: Limits,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub verdict: Verdict,
    /// The first map that failed.
    pub first: Map,
    /// The run on the smallest map found.
    pub trial: Trial,
    /// Shrinking ran out of budget before it ran out of ideas.
    pub may_shrink_further: bool,
    /// A run on the same map that ended differently.
    pub other_run: Option<Trial>,
    pub hint: Option<Hint>,
    pub twin: Option<Twin>,
}

/// Leaves no process and no file behind, even when it is interrupted.
pub fn check(
    subject: &Subject,
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> anyhow::Result<Outcome> {
    process::set_child_limits();
    progress(Progress::Building);
    let program = Program::of(subject, options.megabytes)?;
    let time = options.time_limit.unwrap_or(program.language.time_limit());
    let limits = Limits { time, megabytes: options.megabytes };
    let suite = Suite::new(options.maps.unwrap_or(program.language.maps()), options.seed);
    let judge = Judge { program: &program, limits, progress };

    let trials = judge.hunt(&suite.maps)?;
    let maps = trials.len();
    Ok(Outcome { maps, limits, failure: investigate(judge, &suite, trials)? })
}

/// Shrinks and explains the last trial, if it failed.
fn investigate(
    judge: Judge,
    suite: &Suite,
    mut trials: Vec<Trial>,
) -> anyhow::Result<Option<Failure>> {
    let Some((first, verdict)) = trials.last().and_then(|it| Some((it.clone(), it.verdict()?)))
    else {
        return Ok(None);
    };
    (judge.progress)(Progress::Explaining);
    if !verdict.is_over_a_limit() {
        let rest = suite.survey().get(trials.len()..).unwrap_or_default();
        let deadline = Instant::now() + SURVEY_TIME;
        let enough = |trial: &Trial| trial.is_over_a_limit() || Instant::now() > deadline;
        trials.extend(judge.until(rest, enough)?);
    }

    // Cutting can come to a dead end, so it starts from the smallest map that is known to fail.
    let alike = trials.iter().filter(|trial| trial.fault == first.fault);
    let start = alike.min_by_key(|trial| cut::size(&trial.map)).unwrap_or(&first);
    let shrink::Shrunk { trial, finished } = shrink::shrink(judge, start)?;

    (judge.progress)(Progress::Explaining);
    let hint = hint::find(judge, &trials, &trial)?;
    let other_run = if verdict.is_over_a_limit() { None } else { differing_run(judge, &trial)? };
    Ok(Some(Failure {
        verdict,
        first: first.map,
        twin: Twin::of(&trial, hint.as_ref()).filter(|_| other_run.is_none()),
        trial,
        may_shrink_further: !finished,
        other_run,
        hint,
    }))
}

fn differing_run(judge: Judge, trial: &Trial) -> anyhow::Result<Option<Trial>> {
    let differs = |again: &Trial| {
        // A time-out among runs side by side may be the machine's doing.
        again.fault != Some(Fault::Timeout)
            && (&again.fault, again.answer()) != (&trial.fault, trial.answer())
    };
    let mut repeats = judge.until(&vec![trial.map.clone(); REPEATS], differs)?;
    Ok(repeats.pop().filter(differs))
}
