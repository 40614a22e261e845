//! The report that a person reads. The answers come last, so a long map does not scroll them away.

use mirrorbeam::problem::Puzzle;

use super::{picture, words};
use crate::cli::choice::ProblemChoice;
use crate::cli::status::{COLUMNS, wrapped};
use crate::learner::check::{Extent, Failure, Outcome, Unrecognised, noun};
use crate::learner::run::Limits;
use crate::learner::trial::{Fault, Trial, Verdict, excerpt};
use crate::words::text;

/// A map with a longer side than this is not drawn. Nor is it printed, unless its text is shorter.
pub const LONGEST_SIDE: usize = 120;
/// Nor is an input with more lines than the largest such map has.
const MOST_LINES: usize = LONGEST_SIDE + 5;
/// A wrong value in an output of more characters than this is shown only by its differing line.
const LONGEST_QUOTED_ANSWER: usize = 200;

pub fn text(outcome: &Outcome, choice: &ProblemChoice, seed: u64) -> String {
    let mut parts = Vec::new();
    parts.extend(choice.sentence().map(|sentence| wrapped(&sentence)));
    match &outcome.failure {
        None => parts.push(passed(outcome, seed)),
        Some(failure) => parts.extend(failed(failure, outcome)),
    }
    parts.extend(outcome.warnings.iter().map(|warning| wrapped(warning)));
    parts.join("\n\n")
}

/// Why a program was not taken for a solution to the problem that was assumed.
pub fn unrecognised(Unrecognised { trial, limits }: &Unrecognised) -> String {
    let problem = trial.puzzle.problem();
    let mut parts = vec![
        wrapped(&tr!("check.unknown.tried", problem = problem, number = problem.number())),
        format!("{}\n{}", tr!("check.unknown.map"), trial.puzzle.to_string().trim_end()),
        answers(trial, None, *limits),
    ];
    parts.extend(quoted_output(trial));
    parts.join("\n\n")
}

fn passed(outcome: &Outcome, seed: u64) -> String {
    let maps = words::tried(outcome);
    let (more, seed) = ((outcome.maps * 5).clamp(1000, 100_000), seed.wrapping_add(1));
    let (passed, caveat) = (tr!("check.report.pass", maps = maps), tr!("check.report.no_proof"));
    let again = tr!("check.report.try_more", maps = more, seed = seed);
    [passed, caveat, again].map(|line| wrapped(&line)).join("\n")
}

fn failed(failure: &Failure, outcome: &Outcome) -> Vec<String> {
    let (trial, puzzle) = (&failure.trial, &failure.trial.puzzle);
    let mut parts = vec![wrapped(&heading(failure, outcome.maps))];
    let (input, is_graph) = (puzzle.to_string(), puzzle.board().is_graph());
    let is_narrow = Extent::of(puzzle).longest_side().min(input.len()) <= LONGEST_SIDE;
    if is_narrow && input.lines().count() <= MOST_LINES {
        let title = if is_graph { tr!("check.report.graph") } else { tr!("check.report.map") };
        parts.push(format!("{title}\n{}", input.trim_end()));
        parts.extend(picture::parts(trial));
    } else if is_graph {
        parts.push(wrapped(&tr!("check.report.graph_too_large", size = size(puzzle))));
    } else {
        parts.push(wrapped(&tr!("check.report.too_large", size = size(puzzle))));
    }
    parts.push(answers(trial, failure.other_run.as_ref(), outcome.limits));
    parts.extend(quoted_output(trial));
    parts.extend(failure.hint.iter().map(|hint| wrapped(&tr!("check.report.hint", hint = hint))));
    parts.extend(words::recorded(failure).map(|sentence| wrapped(&sentence)));
    parts
}

/// The extent of an input, or the whole of a line's.
fn size(puzzle: &Puzzle) -> String {
    let size = Extent::of(puzzle);
    match puzzle.cases().len() {
        _ if puzzle.board().is_line() => format!("`{}`", puzzle.to_string().trim_end()),
        _ if !puzzle.problem().has_cases() => size.to_string(),
        1 => tr!("check.report.one_case", size = size),
        cases => tr!("check.report.cases", cases = cases, size = size),
    }
}

fn heading(failure: &Failure, maps: usize) -> String {
    let (from, to) = (size(&failure.first), size(&failure.trial.puzzle));
    let (verdict, map) = (words::verdict(failure.verdict), noun(failure.first.problem()));
    let mut sentences =
        vec![tr!("check.report.failed", verdict = verdict, map = map, number = maps)];
    if from != to {
        sentences.push(tr!("check.report.shrunk", from = from, to = to));
    }
    if failure.may_shrink_further {
        sentences.push(match failure.first.board().is_graph() {
            true => tr!("check.report.graph_out_of_budget"),
            false => tr!("check.report.out_of_budget"),
        });
    }
    sentences.join(" ")
}

fn answers(trial: &Trial, other_run: Option<&Trial>, limits: Limits) -> String {
    let mut rows = vec![
        (tr!("check.report.expected"), words::expected(trial)),
        (tr!("check.report.got"), words::result(trial, limits)),
    ];
    rows.extend(other_run.map(|run| (tr!("check.report.also_got"), words::result(run, limits))));
    let columns = rows.iter().map(|(label, _)| text::width(label) + 2).max().unwrap_or_default();
    let rows = rows.iter().map(|(label, value)| {
        let lines = text::wrap(value, COLUMNS - columns);
        text::pad(label, columns) + &lines.join(&format!("\n{:columns$}", ""))
    });
    let title = words::place_of_difference(trial).map(|place| wrapped(&place));
    title.into_iter().chain(rows).collect::<Vec<String>>().join("\n")
}

/// What the program wrote, where the line of answers cannot show it.
fn quoted_output(trial: &Trial) -> Option<String> {
    let is_a_wrong_value =
        matches!(trial.fault, Some(Fault::WrongNumber | Fault::Unreached | Fault::MissedNoRoute));
    let is_long = trial.output().len() > LONGEST_QUOTED_ANSWER;
    let (title, text) = match trial.verdict()? {
        _ if is_a_wrong_value && is_long && trial.differing_line().is_some() => return None,
        _ if trial.has_useful_stderr() => (tr!("check.report.stderr"), trial.run.stderr.trim()),
        Verdict::Wrong if words::is_brief(trial.output()) && trial.differing_line().is_none() => {
            return None;
        }
        _ => (tr!("check.report.stdout"), trial.output()),
    };
    let quoted = excerpt(text).replace('\n', "\n  ");
    (!text.is_empty()).then(|| format!("{title}\n  {quoted}"))
}
