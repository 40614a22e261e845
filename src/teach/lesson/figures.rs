//! The figures that a lesson's text can quote, such as `{fewest}`. They come from the search
//! itself, so a lesson cannot state a wrong one.

use crate::replay::{Answer, Moment, Recording};
use crate::teach::state;

type Figure = fn(Moment<'_>) -> Option<String>;

const FIGURES: [(&str, Figure); 9] = [
    ("fewest", |it| number(it.recording().fewest())),
    ("mirrors", |it| number(it.recording().answer())),
    ("steps", |it| Some(it.recording().steps().to_string())),
    ("pushes", |it| Some(it.recording().at(usize::MAX).counters().pushes.to_string())),
    ("moves", |it| Some((it.recording().beam()?.path().count() - 1).to_string())),
    ("step", |it| Some(it.step().to_string())),
    ("waiting", |it| Some(it.counters().frontier().to_string())),
    ("popped", |it| it.popped().map(|entry| state(entry.cell, entry.heading))),
    ("cost", |it| Some(it.popped()?.cost.to_string())),
];

fn number(answer: Answer) -> Option<String> {
    answer.mirrors().map(|mirrors| mirrors.to_string())
}

/// The names in braces. Braces round anything but a word are just text.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    let is_word = |name: &&str| {
        !name.is_empty() && name.bytes().all(|it| it.is_ascii_lowercase() || it == b'.')
    };
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).filter(is_word)
}

/// A figure of the first search, or with `vs.` before its name, of the second.
pub fn value(name: &str, sides: &[Recording], step: usize) -> Option<String> {
    let (side, name) = name.strip_prefix("vs.").map_or((0, name), |name| (1, name));
    let (_, figure) = FIGURES.iter().find(|(known, _)| *known == name)?;
    figure(sides.get(side)?.at(step))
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
