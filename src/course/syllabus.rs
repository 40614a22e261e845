//! The bundled lessons, in units.

use anyhow::Context;

use super::lesson::{self, Lesson};

/// A lesson of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: &'static str,
    text: &'static str,
}

macro_rules! unit {
    ($($name:literal),*) => { &[$(Listed { name: $name, text: include_str!(concat!("lessons/", $name, ".toml")) }),*] };
}

const UNITS: [&[Listed]; 3] = [
    unit!["graph", "bfs", "route", "speed", "ripen", "line"],
    unit!["fire", "break", "states", "shortest", "heading"],
    unit!["dig", "deque", "stale", "dijkstra", "ties", "rays"],
];

/// These also open by a plain number, from 1.
const NUMBERED: [&str; 8] =
    ["bfs", "shortest", "heading", "deque", "stale", "dijkstra", "ties", "rays"];

pub fn lessons() -> impl Iterator<Item = Listed> {
    UNITS.into_iter().flatten().copied()
}

/// By its name, by a number such as `2.3`, or by a plain number.
pub fn find(given: &str) -> Option<Listed> {
    let by_number =
        given.parse::<usize>().ok().and_then(|number| NUMBERED.get(number.checked_sub(1)?));
    let name = by_number.copied().unwrap_or(given);
    lessons().find(|listed| listed.name == name || listed.number() == name)
}

impl Listed {
    /// Its unit and its place there, both from 1.
    fn place(self) -> (usize, usize) {
        let place_in = |(unit, lessons): (usize, &[Self])| {
            Some((unit + 1, 1 + lessons.iter().position(|listed| listed.name == self.name)?))
        };
        UNITS.into_iter().enumerate().find_map(place_in).unwrap_or_default()
    }

    /// Such as "2.3".
    pub fn number(self) -> String {
        format!("{}.{}", self.place().0, self.place().1)
    }

    pub fn unit_title(self) -> String {
        tr!(&format!("unit.number_{}", self.place().0))
    }

    pub fn title(self) -> String {
        lesson::title_in(self.text).unwrap_or_default()
    }

    pub fn next(self) -> Option<Self> {
        lessons().skip_while(|listed| listed.name != self.name).nth(1)
    }

    pub fn open(self) -> anyhow::Result<Lesson> {
        lesson::read(self.text.as_bytes()).context(self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_released_numbers_and_names_still_open_their_lessons() {
        let names = "bfs shortest heading deque stale dijkstra ties rays".split(' ');
        for (number, name) in (1..).zip(names) {
            assert_eq!(
                [name, &format!("{number}")].map(|given| find(given).unwrap().name),
                [name; 2]
            );
        }
        assert_eq!((find("1.1"), find("9")), (lessons().next(), None));
    }
}
