//! Puts what `check` found into words.

use mirrorbeam::problem::Problem;

use crate::learner::check::{DifferingLine, Failure, Fault, Growth, Hint, Outcome, Trial};
use crate::learner::check::{Verdict, is_invisible};
use crate::learner::run::{Ending, Limits, NEWEST_JAVA, Objection};
use crate::os::process;
use crate::words::text;

const FIRST_LINES: usize = 3;
const LAST_LINES: usize = 7;
const LONGEST_LINE: usize = 160;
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

/// The same of the program's output, unless that has ended before the line.
fn printed(trial: &Trial) -> Option<String> {
    match trial.differing_line() {
        Some(DifferingLine { printed, .. }) => printed,
        None => Some(trial.reported_output().to_owned()),
    }
}

/// What the program did, in a few words.
pub fn result(trial: &Trial, limits: Limits) -> String {
    let printed = printed(trial);
    let output = printed.as_deref().unwrap_or_default();
    match (&trial.fault, trial.run.ending) {
        (Some(Fault::Timeout), _) => {
            let (seconds, limit) = (trial.run.time_limit.as_secs_f64(), limits.time.as_secs_f64());
            match &trial.growth {
                Some(growth) => {
                    let (seconds, forecast) = (format!("{seconds:.1}"), growth.seconds.round());
                    tr!(
                        "check.result.forecast",
                        seconds = seconds,
                        forecast = forecast,
                        limit = limit
                    )
                }
                None if seconds > limit => {
                    tr!("check.result.late", seconds = seconds, limit = limit)
                }
                None => tr!("check.result.timeout", seconds = seconds),
            }
        }
        (Some(Fault::Memory), _) => tr!("check.result.memory", megabytes = limits.megabytes),
        (Some(Fault::Flood), _) => tr!("check.result.flood"),
        (Some(Fault::Silent), _) => tr!("check.result.silent"),
        (Some(Fault::Crash(_, exception)), Ending::Exited(status)) => {
            let named = exception.as_deref().or(process::crash_name(status)).map(excerpt);
            let coded = || status.code().map(|code| tr!("check.result.exit_code", code = code));
            let cause = named.or_else(coded).unwrap_or_else(|| status.to_string());
            tr!("check.result.crash", cause = cause)
        }
        _ if printed.is_none() => tr!("check.result.no_line"),
        (Some(Fault::Invisible(_)), _) if is_brief(output) => {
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

/// The viewer's banner, such as "yours 2, fewest 1".
pub fn banner(Failure { trial, verdict, .. }: &Failure) -> String {
    let (fewest, no_route) =
        (expected(trial).replace('\n', ", "), trial.puzzle.problem().answer_text(None));
    let output = printed(trial).filter(|_| trial.run.succeeded()).unwrap_or_default();
    let word = (output == no_route).then_some(no_route);
    match output.trim_ascii().parse::<i64>().ok().map(|number| number.to_string()).or(word) {
        Some(yours) => tr!("check.view.banner", yours = yours, fewest = fewest),
        None => tr!(&format!("check.no_answer.{}", verdict.name()), fewest = fewest),
    }
}

pub fn hint(failure: &Failure) -> Option<String> {
    if failure.other_run.is_some() {
        return Some(tr!("check.hint.unsteady"));
    }
    let problem = failure.trial.puzzle.problem();
    let cause = |name: &str| say!(problem, &format!("check.cause.{name}"));
    let counts = say!(problem, "check.counts");
    Some(match failure.hint.as_ref()? {
        Hint::OpensFile { name, line: None } => tr!("check.hint.file", name = excerpt(name)),
        Hint::OpensFile { name, line: Some(line) } => {
            tr!("check.hint.file_on_line", name = excerpt(name), line = line)
        }
        Hint::AnswersInAFile { name, line } => {
            tr!("check.hint.answer_file", name = excerpt(name), line = line)
        }
        Hint::Refused(line) => tr!("check.hint.refused", error = excerpt(line)),
        Hint::NamesFile { name, line } => {
            tr!("check.hint.names_file", name = excerpt(name), line = line)
        }
        Hint::NeedsAnotherFile(name) => tr!("check.hint.one_file", missing = excerpt(name)),
        Hint::LacksALibrary => tr!("check.hint.library"),
        Hint::ExtraOutput { has_answer: true } if failure.trial.expected_numbers().count() == 1 => {
            tr!("check.hint.extra_with_answer")
        }
        Hint::ExtraOutput { .. } => match failure.trial.expected_numbers().count() {
            1 => tr!("check.hint.extra"),
            count => tr!("check.hint.extra_words", count = count),
        },
        Hint::Indented => tr!("check.hint.indented"),
        Hint::Spacing => tr!("check.hint.spacing"),
        Hint::RightOnEachCase => tr!("check.hint.each_case"),
        Hint::DeepRecursion => tr!("check.hint.recursion"),
        Hint::Constant { maps } => tr!("check.hint.constant", maps = maps),
        Hint::Offset { by: 1, maps } => {
            tr!("check.hint.one_too_many", maps = maps, counts = counts)
        }
        Hint::Offset { by: -1, maps } => {
            tr!("check.hint.one_too_few", maps = maps, counts = counts)
        }
        Hint::Offset { by, maps } => tr!("check.hint.offset", by = format!("{by:+}"), maps = maps),
        Hint::SameAs { algorithm, maps } => {
            tr!("check.hint.like", algo = algorithm, maps = maps, cause = cause(algorithm.name()))
        }
        Hint::VariantOf { algorithm, maps } => {
            tr!("check.hint.akin", algo = algorithm, maps = maps, cause = cause(algorithm.name()))
        }
        Hint::PerCellOrMarkedOnPush { maps } => tr!("check.hint.either", maps = maps),
        Hint::BeamsCannotCross { maps } => tr!("check.hint.no_crossing", maps = maps),
        Hint::SquareOnly { squares, failed, others, swaps_the_header } => {
            let seen =
                tr!("check.hint.square", squares = squares, failed = failed, others = others);
            let first = if problem.has_rows_first() { "rows" } else { "columns" };
            let order = tr!(&format!("check.hint.{first}_first"));
            match swaps_the_header {
                true => tr!("check.hint.swapped", seen = seen, order = order),
                false => seen,
            }
        }
        Hint::LargeOnly { maps } => tr!("check.hint.large", maps = maps),
        Hint::Unreached => {
            let value = excerpt(&printed(&failure.trial)?);
            let says_none = value == problem.answer_text(None) || value == "-1";
            let key = if says_none { "check.hint.unreached" } else { "check.hint.infinite" };
            tr!(key, value = value)
        }
        Hint::OutOfRange { crashed, maps } => {
            tr!("check.hint.out_of_range", crashed = crashed, maps = maps)
        }
        Hint::LongAnswer { longest_right } => {
            tr!("check.hint.long_answer", longest = longest_right)
        }
        Hint::CostlyOnLarge { maps } => tr!("check.hint.costly", maps = maps),
        Hint::Invisible(symbol) => tr!("check.hint.invisible", symbol = code_point(*symbol)),
        Hint::Sanitizer { line, cause } => {
            tr!("check.hint.sanitizer", line = line, cause = excerpt(cause))
        }
        Hint::SpecialInput { name, passed } => {
            tr!(
                "check.hint.special",
                passed = passed,
                kind = say!(problem, &format!("check.special.{name}"))
            )
        }
        Hint::Mistakes { names, maps, crashed } => {
            let key = if names.len() == 1 { "check.hint.mistake" } else { "check.hint.mistakes" };
            let causes: Vec<String> = names.iter().map(|name| cause(name)).collect();
            let tried = match crashed {
                0 => tr!("check.hint.every_map"),
                _ => tr!("check.hint.every_other_map", crashed = crashed),
            };
            tr!(key, tried = tried, maps = maps, cause = causes.join(" "))
        }
        Hint::BlowsUp(growth) => blow_up(problem, growth),
    })
}

fn blow_up(problem: Problem, growth: &Growth) -> String {
    let words = format!("check.ladder.{}", growth.ladder);
    let times = growth.times.map(|(size, time)| {
        say!(problem, &format!("{words}_time"), size = size, millis = time.as_millis())
    });
    say!(problem, &words, times = times.join(", "))
}

/// What a recording of the program shows, if it explains the failure.
pub fn recorded(failure: &Failure) -> Option<String> {
    let explanation = failure.replay.as_ref()?.explanation.as_ref()?;
    let is_line = failure.trial.puzzle.problem().board().is_line();
    let key = if is_line { "record.say.recorded_line" } else { "record.say.recorded" };
    Some(tr!(key, explanation = explanation))
}

/// What the learner should know, even if the program passed.
pub fn warnings(outcome: &Outcome) -> Vec<String> {
    let slow = outcome.near_the_limit.map(|time| {
        let seconds = format!("{:.1}", time.as_secs_f64());
        tr!("check.warning.slow", seconds = seconds, limit = outcome.limits.time.as_secs_f64())
    });
    let file = outcome.answer_file.map(|name| tr!("check.warning.file", name = name));
    let objections = outcome.objections.iter().map(|objection| match objection {
        Objection::InAPackage => tr!("check.warning.package"),
        Objection::NotNamedMain => tr!("check.warning.class_name"),
        Objection::TooNew => tr!("check.warning.java_version", version = NEWEST_JAVA),
    });
    objections.chain(slow).chain(file).collect()
}

fn code_point(symbol: char) -> String {
    format!("U+{:04X}", u32::from(symbol))
}

/// Whether it fits beside a label.
pub fn is_brief(output: &str) -> bool {
    !output.contains('\n') && output.chars().count() <= LONGEST_BRIEF_OUTPUT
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
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_blow_up_is_told_with_its_times() {
        let times =
            [(8, 20), (10, 80), (12, 320)].map(|(size, ms)| (size, Duration::from_millis(ms)));
        for (ladder, words) in [
            (
                "rings",
                "multiplies with the rings (8 rings: 20 ms, 10 rings: 80 ms, 12 rings: 320 ms)",
            ),
            ("square", "an open map grows (8×8: 20 ms, 10×10: 80 ms, 12×12: 320 ms)"),
            ("back", "the distance (8 to 0: 20 ms, 10 to 0: 80 ms, 12 to 0: 320 ms)"),
        ] {
            let hint = blow_up(
                Problem::default(),
                &Growth { ladder, algorithm: None, times, seconds: 9.0 },
            );
            assert!(hint.contains(words), "{hint}");
        }
    }

    #[test]
    fn an_excerpt_keeps_both_ends_and_no_escape() {
        let output: String = (1..=50).map(|line| format!("{line}\x1b\r\n")).collect();
        assert_eq!(excerpt(&output), "1?\n2?\n3?\n...\n44?\n45?\n46?\n47?\n48?\n49?\n50?");
        assert_eq!(excerpt(&"가".repeat(999)), "가".repeat(LONGEST_LINE) + "...");
    }
}
