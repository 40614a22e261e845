//! The JSON of `check`. Fields may be added, but never changed or removed.

use mirrorbeam::problem::Problem;
use serde::Serialize;

use super::words;
use crate::export::json::Explained;
use crate::learner::check::{Fault, Outcome};
use crate::os::process;
use crate::timeline::Diagnosis;

#[derive(Serialize)]
struct Line {
    verdict: &'static str,
    maps: usize,
    #[serde(flatten)]
    failure: Option<Details>,
    problem: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Details {
    map: String,
    expected: Option<u32>,
    expected_text: String,
    got: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    differing_line: Option<usize>,
    hint: Option<String>,
    explanation: Option<Explained>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    also_got: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    signal: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exit_code: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

pub fn line(outcome: &Outcome, problem: Problem) -> serde_json::Result<String> {
    let failure = outcome.failure.as_ref();
    let crash = failure.and_then(|failure| match failure.trial.fault {
        Some(Fault::Crash(status, _)) => Some(status),
        _ => None,
    });
    let details = failure.map(|failure| Details {
        map: failure.trial.puzzle.to_string(),
        expected: failure
            .trial
            .expected
            .number()
            .filter(|_| failure.trial.expected_numbers().count() == 1),
        expected_text: failure.trial.expected_text(),
        got: words::excerpt(failure.trial.reported_output()),
        differing_line: failure.trial.differing_line().map(|line| line.number),
        hint: words::hint(failure),
        explanation: failure
            .replay
            .as_ref()
            .and_then(|run| Some((&Diagnosis::from(run.explanation.as_ref()?)).into())),
        stderr: failure
            .trial
            .has_useful_stderr()
            .then(|| words::excerpt(&failure.trial.run.stderr)),
        also_got: failure.other_run.as_ref().map(|other| words::excerpt(other.output())),
        signal: crash.and_then(process::crash_name),
        exit_code: crash.and_then(|status| status.code()),
        line: failure.line,
    });
    let verdict = failure.map_or("pass", |failure| failure.verdict.name());
    let (problem, warnings) = (problem.name(), words::warnings(outcome));
    serde_json::to_string(&Line {
        verdict,
        maps: outcome.maps,
        failure: details,
        problem,
        warnings,
    })
}
