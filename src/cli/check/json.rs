//! The JSON of `check`. Fields may be added, but never changed or removed.

use serde::Serialize;

use super::words;
use crate::check::Outcome;

#[derive(Serialize)]
struct Line {
    verdict: &'static str,
    maps: usize,
    #[serde(flatten)]
    failure: Option<Details>,
}

#[derive(Serialize)]
struct Details {
    map: String,
    expected: i64,
    got: String,
    hint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    also_got: Option<String>,
}

pub fn line(outcome: &Outcome) -> serde_json::Result<String> {
    let failure = outcome.failure.as_ref();
    let details = failure.map(|failure| Details {
        map: failure.trial.map.to_string(),
        expected: failure.trial.fewest(),
        got: words::excerpt(failure.trial.output()),
        hint: words::hint(failure),
        stderr: failure
            .trial
            .has_telling_stderr()
            .then(|| words::excerpt(&failure.trial.run.stderr)),
        also_got: failure.other_run.as_ref().map(|other| words::excerpt(other.output())),
    });
    let verdict = failure.map_or("pass", |failure| failure.verdict.name());
    serde_json::to_string(&Line { verdict, maps: outcome.maps, failure: details })
}
