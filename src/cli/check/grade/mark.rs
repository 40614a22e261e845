//! What is kept of one program's check.

use std::path::Path;

use mirrorbeam::problem::Problem;
use unicode_normalization::UnicodeNormalization;

use crate::check::{Outcome, Verdict};
use crate::cli::check::words;
use crate::text;

/// Every text in it is safe to show.
#[derive(Default)]
pub struct Mark {
    pub name: String,
    pub problem: &'static str,
    /// As in the JSON, or `error` for a program that could not be run.
    pub verdict: &'static str,
    pub input: String,
    pub expected: String,
    pub output: String,
    pub hint: String,
    /// The verdict in the user's language, and a few words on it.
    summary: [String; 2],
}

impl Mark {
    pub fn new(path: &Path, problem: Problem, outcome: anyhow::Result<Outcome>) -> Self {
        let mark = outcome.as_ref().map_or_else(Self::of_error, Self::of_outcome);
        Self { name: name_of(path), problem: problem.name(), ..mark }
    }

    fn of_error(error: &anyhow::Error) -> Self {
        let hint = text::harmless_lines(&format!("{error:#}"));
        let note = hint.lines().next().unwrap_or_default().trim_end_matches(':').to_owned();
        Self { verdict: "error", summary: [tr!("grade.not_run"), note], hint, ..Self::default() }
    }

    fn of_outcome(outcome: &Outcome) -> Self {
        let warnings = words::warnings(outcome).join("\n");
        let Some(failure) = &outcome.failure else {
            let maps = text::count("check.unit.map", outcome.maps);
            let note = if warnings.is_empty() { maps } else { tr!("grade.warned", maps = maps) };
            let summary = [tr!("grade.passed"), note];
            return Self { verdict: "pass", hint: warnings, summary, ..Self::default() };
        };
        let (trial, expected) = (&failure.trial, failure.trial.expected_text());
        let result = words::result(trial, outcome.limits);
        let answered = failure.verdict == Verdict::Wrong && !trial.output().is_empty();
        let note = match (answered, words::is_brief(trial.output())) {
            (true, true) => tr!("grade.answers", expected = expected, got = result),
            (true, false) => tr!("grade.long_output"),
            (false, _) => result.clone(),
        };
        let cause = (!answered).then_some(result);
        let hints = [cause, words::hint(failure), words::recorded(failure)];
        let hints: Vec<String> = hints.into_iter().flatten().collect();
        Self {
            verdict: failure.verdict.name(),
            input: trial.puzzle.to_string().trim_end().to_owned(),
            expected,
            output: words::excerpt(trial.output()),
            hint: hints.join("\n"),
            summary: [words::verdict(failure.verdict), note],
            ..Self::default()
        }
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == "pass"
    }

    /// Its row of the table.
    pub fn cells(&self) -> [String; 4] {
        let [verdict, note] = self.summary.clone();
        [self.name.clone(), self.problem.to_owned(), verdict, note]
    }
}

/// A Korean name from a Mac comes as separate letters, which are joined into syllables here.
pub fn name_of(path: &Path) -> String {
    text::harmless_path(path).nfc().collect()
}
