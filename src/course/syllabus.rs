//! The bundled lessons, in units.

use anyhow::Context;

use super::lesson::{self, Lesson};
use super::progress::Progress;

/// A lesson of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BundledLesson {
    pub name: &'static str,
    text: &'static str,
    /// From 1, as is its place in that unit.
    unit: usize,
    place: usize,
}

/// Each lesson's name, with the text of its file.
macro_rules! unit {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("lessons/", $name, ".toml")))),*] };
}

const UNITS: [&[(&str, &str)]; 3] = [
    unit!["graph", "bfs", "route", "speed", "ripen", "line"],
    unit!["fire", "break", "states", "shortest", "heading"],
    unit!["dig", "deque", "stale", "dijkstra", "ties", "rays"],
];

pub fn lessons() -> impl Iterator<Item = BundledLesson> {
    (1..).zip(UNITS).flat_map(|(unit, files)| {
        let lesson = move |(place, &(name, text))| BundledLesson { name, text, unit, place };
        (1..).zip(files).map(lesson)
    })
}

/// Finds a lesson by its name, or by a number such as `2.3`.
pub fn find(given: &str) -> Option<BundledLesson> {
    lessons().find(|bundled| bundled.name == given || bundled.number() == given)
}

/// The lesson that a link to the page names.
pub fn find_linked(name: &str) -> anyhow::Result<BundledLesson> {
    find(name).with_context(|| crate::document::link::unknown("lesson", name))
}

/// A unit's first lesson that is not finished, or else its first. Units are numbered from 1.
pub fn next_in_unit(unit: usize, progress: &Progress) -> Option<BundledLesson> {
    let is_finished = |name| progress.of(name).is_some_and(|standing| standing.is_finished);
    lessons().filter(|lesson| lesson.unit == unit).min_by_key(|lesson| is_finished(lesson.name))
}

impl BundledLesson {
    /// Its number, such as "2.3".
    pub fn number(self) -> String {
        format!("{}.{}", self.unit, self.place)
    }

    pub fn unit_title(self) -> String {
        tr!(&format!("unit.number_{}", self.unit))
    }

    pub fn title(self) -> String {
        lesson::title_in(self.text).unwrap_or_default()
    }

    pub fn next(self) -> Option<Self> {
        lessons().skip_while(|bundled| bundled.name != self.name).nth(1)
    }

    pub fn open(self) -> anyhow::Result<Lesson> {
        lesson::read(self.text.as_bytes()).context(self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lesson_is_found_by_its_name_and_by_its_unit_and_place() {
        let found =
            ["deque", "3.2", "3", "3.7"].map(|given| find(given).map(|bundled| bundled.name));
        assert_eq!(found, [Some("deque"), Some("deque"), None, None]);
    }

    #[test]
    fn a_link_to_no_lesson_is_refused_with_the_name_that_it_gave() {
        assert!(find_linked("none").unwrap_err().to_string().contains("\"none\""));
    }

    #[test]
    fn a_unit_opens_at_its_first_unfinished_lesson_or_else_at_its_first() {
        let mut progress = Progress::default();
        for (finished, next) in [
            ("states", "fire"),
            ("fire", "break"),
            ("break", "shortest"),
            ("shortest", "heading"),
            ("heading", "fire"),
        ] {
            progress.change(finished).is_finished = true;
            assert_eq!(next_in_unit(2, &progress).unwrap().name, next);
        }
        assert_eq!([0, UNITS.len() + 1].map(|unit| next_in_unit(unit, &progress)), [None; 2]);
    }
}
