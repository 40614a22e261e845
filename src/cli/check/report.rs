//! The report that a person reads. The answers come last, so a long map does not scroll them away.

use mirrorbeam::problem::Puzzle;
use mirrorbeam::problem::check::sides;
use mirrorbeam::solve;

use super::words;
use crate::cli::choice::ProblemChoice;
use crate::cli::status::{COLUMNS, wrapped};
use crate::export::drawing;
use crate::learner::check::{Failure, Outcome, Unrecognised};
use crate::learner::run::Limits;
use crate::learner::trial::{Trial, Verdict, excerpt};
use crate::words::text;

/// A map with a longer side than this is not drawn. Nor is it printed, unless its text is shorter.
const LONGEST_SIDE: usize = 120;
/// A route along a line is not printed if it has more stops than this.
const MOST_STOPS: usize = 30;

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
    let maps = text::count("check.unit.map", outcome.maps);
    let (more, seed) = ((outcome.maps * 5).clamp(1000, 100_000), seed.wrapping_add(1));
    let (passed, caveat) = (tr!("check.report.pass", maps = maps), tr!("check.report.no_proof"));
    let again = tr!("check.report.try_more", maps = more, seed = seed);
    [passed, caveat, again].map(|line| wrapped(&line)).join("\n")
}

fn failed(failure: &Failure, outcome: &Outcome) -> Vec<String> {
    let (trial, puzzle) = (&failure.trial, &failure.trial.puzzle);
    let mut parts = vec![wrapped(&heading(failure, outcome.maps))];
    let input = puzzle.to_string();
    if puzzle.longest_side().min(input.len()) <= LONGEST_SIDE {
        parts.push(format!("{}\n{}", tr!("check.report.map"), input.trim_end()));
        parts.extend(right_route(trial));
    } else {
        parts.push(wrapped(&tr!("check.report.too_large", size = size(puzzle))));
    }
    parts.push(answers(trial, failure.other_run.as_ref(), outcome.limits));
    parts.extend(quoted_output(trial));
    parts.extend(failure.hint.iter().map(|hint| wrapped(&tr!("check.report.hint", hint = hint))));
    parts.extend(words::recorded(failure).map(|sentence| wrapped(&sentence)));
    parts
}

/// Of several cases, only one whose answer is known to be wrong is drawn.
fn right_route(trial: &Trial) -> Option<String> {
    let (puzzle, is_line) = (&trial.failing_case(), trial.puzzle.board().is_line());
    let title = match puzzle.cases().len() {
        1 => tr!("check.report.route"),
        _ => {
            trial.differing_line()?.right?;
            tr!("check.report.route_of_case", number = puzzle.chosen_case() + 1)
        }
    };
    let (title, route) = match &puzzle.beam_map() {
        Some(map) => (tr!("check.report.beam"), solve(map)?.path().collect()),
        None => (title, puzzle.route_by(puzzle.default_algorithm()).ok()?),
    };
    let longest_side = puzzle.grid().width().max(puzzle.grid().height());
    let fits = if is_line { route.len() <= MOST_STOPS } else { longest_side <= LONGEST_SIDE };
    let is_useful = route.len() > 1 && fits;
    is_useful.then(|| format!("{title}\n{}", drawing::draw(puzzle, &route).trim_end()))
}

/// A grid's width and height, or the whole of a line's input.
fn size(puzzle: &Puzzle) -> String {
    let (width, height) = sides(puzzle);
    let size = format!("{width}×{height}");
    match puzzle.cases().len() {
        _ if puzzle.board().is_line() => format!("`{}`", puzzle.to_string().trim_end()),
        _ if !puzzle.problem().has_cases() => size,
        1 => tr!("check.report.one_case", size = size),
        cases => tr!("check.report.cases", cases = cases, size = size),
    }
}

fn heading(failure: &Failure, maps: usize) -> String {
    let (from, to) = (size(&failure.first), size(&failure.trial.puzzle));
    let mut sentences =
        vec![tr!("check.report.failed", verdict = words::verdict(failure.verdict), number = maps)];
    if from != to {
        sentences.push(tr!("check.report.shrunk", from = from, to = to));
    }
    if failure.may_shrink_further {
        sentences.push(tr!("check.report.out_of_budget"));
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
    let title = trial.differing_line().map(|line| tr!("check.report.line", line = line.number));
    title.into_iter().chain(rows).collect::<Vec<String>>().join("\n")
}

/// What the program wrote, where the line of answers cannot show it.
fn quoted_output(trial: &Trial) -> Option<String> {
    let (title, text) = match trial.verdict()? {
        _ if trial.has_useful_stderr() => (tr!("check.report.stderr"), trial.run.stderr.trim()),
        Verdict::Wrong if words::is_brief(trial.output()) && trial.differing_line().is_none() => {
            return None;
        }
        _ => (tr!("check.report.stdout"), trial.output()),
    };
    let quoted = excerpt(text).replace('\n', "\n  ");
    (!text.is_empty()).then(|| format!("{title}\n  {quoted}"))
}
