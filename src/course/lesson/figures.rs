//! The figures that a lesson's text can quote, such as `{fewest}`. They come from the search
//! itself, so a lesson cannot state a wrong one.

use std::collections::BTreeSet;

use crate::scene::{Route, state};
use crate::timeline::{Conclusion, Recording};

/// The names in braces. Braces round anything but a word are just text.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    let is_word = |name: &&str| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'.')
    };
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).filter(is_word)
}

/// A figure of the first search, or with `vs.` before its name, of the second.
pub fn value(name: &str, sides: &[Recording], step: usize) -> Option<String> {
    let (recording, name) = side_of(name, sides)?;
    let moment = recording.at(step);
    Some(match name {
        "fewest" => figure_of(recording.true_answer())?,
        "answer" | "mirrors" => figure_of(recording.answer())?,
        "steps" => recording.steps().to_string(),
        "pushes" => recording.at(usize::MAX).counters().pushes.to_string(),
        "moves" => {
            let route = Route::through(recording.puzzle(), recording.route());
            route.cells().len().checked_sub(1)?.to_string()
        }
        "step" => moment.step().to_string(),
        "waiting" => moment.counters().frontier().to_string(),
        "popped" => state(recording.puzzle(), moment.popped()?.state),
        "cost" => moment.popped()?.cost.to_string(),
        _ => return None,
    })
}

/// A bare number, or a list as the title shows it.
fn figure_of(answer: Conclusion) -> Option<String> {
    answer.is_found().then(|| answer.number().map_or_else(|| answer.to_string(), |n| n.to_string()))
}

/// Whether a figure would have a value, if its search found a route.
pub fn needs_route(name: &str, sides: &[Recording]) -> bool {
    matches!(side_of(name, sides), Some((_, "fewest" | "answer" | "mirrors" | "moves")))
}

/// The search that a figure is of, and the rest of its name.
fn side_of<'a>(name: &'a str, sides: &'a [Recording]) -> Option<(&'a Recording, &'a str)> {
    let (side, name) = name.strip_prefix("vs.").map_or((0, name), |name| (1, name));
    Some((sides.get(side)?, name))
}

pub fn fill(text: &str, sides: &[Recording], step: usize) -> String {
    let mut filled = text.to_owned();
    for name in BTreeSet::from_iter(names(text)) {
        let value = value(name, sides, step);
        filled = filled.replace(&format!("{{{name}}}"), value.as_deref().unwrap_or("…"));
    }
    filled
}
