//! The names of things.

use mirrorbeam::map::{Cell, Heading};
use mirrorbeam::{Algorithm, End, FrontierKind};

use crate::look::arrow;

/// Such as "0-1 BFS".
pub fn title(algorithm: Algorithm) -> String {
    tr!(&format!("algo.{algorithm}.title"))
}

/// What sets it apart, in a sentence.
pub fn summary(algorithm: Algorithm) -> String {
    tr!(&format!("algo.{algorithm}.summary"))
}

/// "Deque", "Queue" or "Heap".
pub fn frontier_name(algorithm: Algorithm) -> String {
    match algorithm.frontier() {
        FrontierKind::Deque => tr!("frontier.deque"),
        FrontierKind::Heap => tr!("frontier.heap"),
        _ => tr!("frontier.queue"),
    }
}

/// The same, within a sentence.
pub fn frontier_word(algorithm: Algorithm) -> String {
    frontier_name(algorithm).to_lowercase()
}

/// "(2,5) ↓", or the cell alone if there is no heading.
pub fn state(cell: Cell, heading: Option<Heading>) -> String {
    match heading {
        Some(_) => format!("{cell} {}", arrow(heading)),
        None => cell.to_string(),
    }
}

pub(super) fn way(heading: Heading) -> String {
    tr!(&format!("way.{}", heading.name()))
}

/// "to the front", "to the back" or "onto the heap".
pub(super) fn to_end(end: End) -> String {
    tr!(&format!("to.{}", end.name()))
}
