//! Puts what `check` found into words.

use crate::learner::check::Failure;
use crate::learner::run::Limits;
use crate::learner::trial::{Fault, Trial, Verdict, code_point, excerpt, is_invisible};
use crate::os::process;
use crate::words::text;

const LONGEST_BRIEF_OUTPUT: usize = 24;

pub fn verdict(verdict: Verdict) -> String {
    tr!(&format!("check.verdict.{}", verdict.name()))
}

/// The right answer, or the line of it that the program's differs from first.
pub fn expected(trial: &Trial) -> String {
    match trial.differing_line() {
        Some(line) => line.right.unwrap_or_else(|| tr!("check.result.no_line")),
        None => excerpt(&trial.expected_text()),
    }
}

/// What the program did, in a few words.
pub fn result(trial: &Trial, limits: Limits) -> String {
    let printed = trial.reported_line();
    let output = printed.as_deref().unwrap_or_default();
    match &trial.fault {
        Some(Fault::Timeout) => timed_out(trial, limits),
        Some(Fault::Memory) => tr!("check.result.memory", megabytes = limits.megabytes),
        Some(Fault::Flood) => tr!("check.result.flood"),
        Some(Fault::Silent) => tr!("check.result.silent"),
        &Some(Fault::Crash(status, ref exception)) => {
            let named = exception.as_deref().or(process::crash_name(status)).map(excerpt);
            let coded = || status.code().map(|code| tr!("check.result.exit_code", code = code));
            let cause = named.or_else(coded).unwrap_or_else(|| status.to_string());
            tr!("check.result.crash", cause = cause)
        }
        _ if printed.is_none() => tr!("check.result.no_line"),
        Some(Fault::Invisible(_)) if is_brief(output) => {
            let shown = |symbol| match is_invisible(symbol) {
                true => format!("<{}>", code_point(symbol)),
                false => symbol.to_string(),
            };
            output.chars().map(shown).collect()
        }
        // Quotes show the white space.
        _ if output.is_empty() || output != output.trim_ascii() => excerpt(&format!("{output:?}")),
        _ if is_brief(output) => text::harmless(output),
        _ => tr!("check.result.below"),
    }
}

fn timed_out(trial: &Trial, limits: Limits) -> String {
    let (seconds, limit) = (trial.run.time_limit.as_secs_f64(), limits.time.as_secs_f64());
    match &trial.growth {
        Some(growth) => {
            let (seconds, forecast) = (format!("{seconds:.1}"), growth.seconds.round());
            tr!("check.result.forecast", seconds = seconds, forecast = forecast, limit = limit)
        }
        None if seconds > limit => tr!("check.result.late", seconds = seconds, limit = limit),
        None => tr!("check.result.timeout", seconds = seconds),
    }
}

/// The viewer's banner, such as "yours 2, fewest 1".
pub fn banner(Failure { trial, verdict, .. }: &Failure) -> String {
    let (fewest, no_route) =
        (expected(trial).replace('\n', ", "), trial.puzzle.problem().answer_text(None));
    let output = trial.reported_line().filter(|_| trial.run.succeeded()).unwrap_or_default();
    let word = (output == no_route).then_some(no_route);
    match output.trim_ascii().parse::<i64>().ok().map(|number| number.to_string()).or(word) {
        Some(yours) => tr!("check.view.banner", yours = yours, fewest = fewest),
        None => tr!(&format!("check.no_answer.{}", verdict.name()), fewest = fewest),
    }
}

/// What a recording of the program shows, if it explains the failure.
pub fn recorded(failure: &Failure) -> Option<String> {
    let diagnosis = failure.replay.as_ref()?.diagnosis.as_ref()?;
    let is_line = failure.trial.puzzle.board().is_line();
    let key = if is_line { "record.say.recorded_line" } else { "record.say.recorded" };
    Some(tr!(key, explanation = diagnosis.sentence))
}

/// Whether it fits beside a label.
pub fn is_brief(output: &str) -> bool {
    !output.contains('\n') && output.chars().count() <= LONGEST_BRIEF_OUTPUT
}
