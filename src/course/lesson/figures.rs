//! The figures that a lesson's text can quote, such as `{fewest}`. They come from the search
//! itself, so a lesson cannot state a wrong one.

use crate::scene::words::state;
use crate::timeline::{Conclusion, Moment, Recording};

type Figure = fn(Moment<'_>) -> Option<String>;

const FIGURES: [(&str, Figure); 10] = [
    ("fewest", |moment| number(moment.recording().true_answer())),
    ("mirrors", |moment| number(moment.recording().answer())),
    ("answer", |moment| number(moment.recording().answer())),
    ("steps", |moment| Some(moment.recording().steps().to_string())),
    ("pushes", |moment| Some(moment.recording().at(usize::MAX).counters().pushes.to_string())),
    ("moves", |moment| Some(moves(moment.recording())?.to_string())),
    ("step", |moment| Some(moment.step().to_string())),
    ("waiting", |moment| Some(moment.counters().frontier().to_string())),
    ("popped", |moment| {
        moment.popped().map(|entry| state(moment.recording().puzzle(), entry.state))
    }),
    ("cost", |moment| Some(moment.popped()?.cost.to_string())),
];

/// These have no value where a search finds no route.
const OF_A_ROUTE: [&str; 4] = ["fewest", "mirrors", "answer", "moves"];

fn moves(recording: &Recording) -> Option<usize> {
    let cells = recording.beam().map_or(recording.route().len(), |beam| beam.path().count());
    cells.checked_sub(1)
}

fn number(answer: Conclusion) -> Option<String> {
    answer.number().map(|number| number.to_string())
}

/// The names in braces. Braces round anything but a word are just text.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    let is_word = |name: &&str| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'.')
    };
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).filter(is_word)
}

/// A figure of the first search, or with `vs.` before its name, of the second.
pub fn value(name: &str, sides: &[Recording], step: usize) -> Option<String> {
    let (side, name) = side_of(name);
    let (_, figure) = FIGURES.iter().find(|(known, _)| *known == name)?;
    figure(sides.get(side)?.at(step))
}

/// Whether a figure would have a value, if its search found a route.
pub fn needs_route(name: &str, sides: &[Recording]) -> bool {
    let (side, name) = side_of(name);
    side < sides.len() && OF_A_ROUTE.contains(&name)
}

fn side_of(name: &str) -> (usize, &str) {
    name.strip_prefix("vs.").map_or((0, name), |name| (1, name))
}

pub fn fill(text: &str, sides: &[Recording], step: usize) -> String {
    let mut filled = text.to_owned();
    for (name, _) in FIGURES {
        for name in [name.to_owned(), format!("vs.{name}")] {
            let braced = format!("{{{name}}}");
            if filled.contains(&braced) {
                filled =
                    filled.replace(&braced, value(&name, sides, step).as_deref().unwrap_or("…"));
            }
        }
    }
    filled
}
