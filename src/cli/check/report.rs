//! The report that a person reads. What matters most comes last, where a long map leaves it in view.

use mirrorbeam::map::Map;

use super::words;
use crate::check::{Failure, Limits, Outcome, Trial, Verdict};
use crate::export::drawing;
use crate::text;

const COLUMNS: usize = 79;

pub fn text(outcome: &Outcome, seed: u64) -> String {
    let Some(failure) = &outcome.failure else {
        let maps = text::count("check.unit.map", outcome.maps);
        let (more, seed) = ((outcome.maps * 5).clamp(1000, 100_000), seed.wrapping_add(1));
        let (passed, caveat) =
            (tr!("check.report.pass", maps = maps), tr!("check.report.no_proof"));
        let again = tr!("check.report.try_more", maps = more, seed = seed);
        return [passed, caveat, again].map(|line| wrapped(&line)).join("\n");
    };
    let Failure { trial, .. } = failure;
    let drawn = drawing::draw(&trial.map, Some(&trial.beam));
    let mut parts = vec![
        wrapped(&heading(failure, outcome.maps)),
        format!("{}\n{}", tr!("check.report.map"), trial.map.to_string().trim_end()),
        format!("{}\n{}", tr!("check.report.beam"), drawn.trim_end()),
        answers(failure, outcome.limits),
    ];
    parts.extend(quoted_output(trial));
    parts.extend(words::hint(failure).map(|hint| wrapped(&tr!("check.report.hint", hint = hint))));
    parts.join("\n\n")
}

fn heading(failure: &Failure, maps: usize) -> String {
    let size = |map: &Map| format!("{}×{}", map.grid().width(), map.grid().height());
    let (from, to) = (size(&failure.first), size(&failure.trial.map));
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

fn answers(failure: &Failure, limits: Limits) -> String {
    let mut rows = vec![
        (tr!("check.report.expected"), failure.trial.fewest().to_string()),
        (tr!("check.report.got"), words::result(&failure.trial, limits)),
    ];
    let other = failure.other_run.as_ref();
    rows.extend(other.map(|it| (tr!("check.report.also_got"), words::result(it, limits))));
    let columns = rows.iter().map(|(label, _)| text::width(label) + 2).max().unwrap_or_default();
    let rows = rows.iter().map(|(label, value)| format!("{}{value}", text::pad(label, columns)));
    rows.collect::<Vec<String>>().join("\n")
}

/// What the program wrote, where the line of answers cannot show it.
fn quoted_output(trial: &Trial) -> Option<String> {
    let (title, text) = match trial.verdict()? {
        _ if trial.has_telling_stderr() => (tr!("check.report.stderr"), trial.run.stderr.trim()),
        Verdict::Wrong if words::is_brief(trial.output()) => return None,
        _ => (tr!("check.report.stdout"), trial.output()),
    };
    let quoted = words::excerpt(text).replace('\n', "\n  ");
    (!text.is_empty()).then(|| format!("{title}\n  {quoted}"))
}

fn wrapped(sentences: &str) -> String {
    text::wrap(sentences, COLUMNS).join("\n")
}
