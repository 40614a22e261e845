//! Puts what `check` found into words.

use crate::check::{Ending, Failure, Fault, Hint, Limits, Trial, Verdict};
use crate::os::process;
use crate::text;

const FIRST_LINES: usize = 3;
const LAST_LINES: usize = 7;
const LONGEST_LINE: usize = 160;
const BRIEF: usize = 24;

pub fn verdict(verdict: Verdict) -> String {
    tr!(&format!("check.verdict.{}", verdict.name()))
}

/// What the program did, in a few words.
pub fn result(trial: &Trial, limits: Limits) -> String {
    match (&trial.fault, trial.run.ending) {
        (Some(Fault::Timeout), _) => {
            tr!("check.result.timeout", seconds = limits.time.as_secs_f64())
        }
        (Some(Fault::Memory), _) => tr!("check.result.memory", megabytes = limits.megabytes),
        (Some(Fault::Flood), _) => tr!("check.result.flood"),
        (Some(Fault::Silent), _) => tr!("check.result.silent"),
        (Some(Fault::Crash(_, exception)), Ending::Exited(status)) => {
            let named = exception.as_deref().or(process::fatal_event(status)).map(excerpt);
            let coded = || status.code().map(|code| tr!("check.result.exit_code", code = code));
            let cause = named.or_else(coded).unwrap_or_else(|| status.to_string());
            tr!("check.result.crash", cause = cause)
        }
        _ if is_brief(trial.output()) => text::harmless(trial.output()),
        _ => tr!("check.result.below"),
    }
}

/// "yours 2, fewest 1"
pub fn banner(Failure { trial, verdict, .. }: &Failure) -> String {
    let fewest = trial.fewest();
    match trial.answer() {
        Some(yours) => tr!("check.view.banner", yours = yours, fewest = fewest),
        None => tr!(&format!("check.no_answer.{}", verdict.name()), fewest = fewest),
    }
}

pub fn hint(failure: &Failure) -> Option<String> {
    if failure.other_run.is_some() {
        return Some(tr!("check.hint.unsteady"));
    }
    let cause = |algorithm| tr!(&format!("check.cause.{algorithm}"));
    Some(match failure.hint.as_ref()? {
        Hint::OpensFile { name, line: None } => tr!("check.hint.file", name = excerpt(name)),
        Hint::OpensFile { name, line: Some(line) } => {
            tr!("check.hint.file_on_line", name = excerpt(name), line = line)
        }
        Hint::DebugPrints { has_answer: true } => tr!("check.hint.debug_with_answer"),
        Hint::DebugPrints { has_answer: false } => tr!("check.hint.debug"),
        Hint::DeepRecursion => tr!("check.hint.recursion"),
        Hint::Constant { maps } => tr!("check.hint.constant", maps = maps),
        Hint::Offset { by: 1, maps } => tr!("check.hint.one_too_many", maps = maps),
        Hint::Offset { by: -1, maps } => tr!("check.hint.one_too_few", maps = maps),
        Hint::Offset { by, maps } => tr!("check.hint.offset", by = format!("{by:+}"), maps = maps),
        Hint::Like { algorithm, maps } => {
            tr!("check.hint.like", algo = algorithm, maps = maps, cause = cause(algorithm))
        }
        Hint::Akin { algorithm, maps } => {
            tr!("check.hint.akin", algo = algorithm, maps = maps, cause = cause(algorithm))
        }
        Hint::Either { maps } => tr!("check.hint.either", maps = maps),
        Hint::NoCrossing { maps } => tr!("check.hint.no_crossing", maps = maps),
        Hint::SquareOnly { squares, failed, others } => {
            tr!("check.hint.square", squares = squares, failed = failed, others = others)
        }
        Hint::LargeOnly { maps } => tr!("check.hint.large", maps = maps),
        Hint::Unreached => tr!("check.hint.unreached"),
        Hint::Doubles(times) => {
            let times = times.map(|(rings, time)| {
                tr!("check.hint.ring_time", rings = rings, millis = time.as_millis())
            });
            tr!("check.hint.doubles", times = times.join(", "))
        }
    })
}

/// Whether it fits beside a label.
pub fn is_brief(output: &str) -> bool {
    !output.contains('\n') && output.chars().count() <= BRIEF
}

/// A program's text, cut short and safe to show. Java names an exception first, and Python last.
pub fn excerpt(output: &str) -> String {
    let mut lines: Vec<&str> = output.trim_end().lines().collect();
    if lines.len() > FIRST_LINES + LAST_LINES + 1 {
        lines.splice(FIRST_LINES..lines.len() - LAST_LINES, ["..."]);
    }
    let clipped = lines.into_iter().map(|line| match line.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    });
    clipped.map(|line| text::harmless(&line)).collect::<Vec<String>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_keeps_both_ends_and_no_escape() {
        let output: String = (1..=50).map(|line| format!("{line}\x1b\r\n")).collect();
        assert_eq!(excerpt(&output), "1?\n2?\n3?\n...\n44?\n45?\n46?\n47?\n48?\n49?\n50?");
        assert_eq!(excerpt(&"가".repeat(999)), "가".repeat(LONGEST_LINE) + "...");
    }
}
