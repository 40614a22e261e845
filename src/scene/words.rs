//! The names of things.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Problem, Puzzle, State, Way};
use mirrorbeam::{Algorithm, End, FrontierKind};

use crate::timeline::{HeldEntry, RecordedEntry, Recording, Searcher};

/// It marks a state in which the one wall has been broken.
pub const BROKEN: char = '*';

/// What a problem asks, in a sentence.
pub fn question(problem: Problem) -> String {
    say!(problem, "question")
}

/// Such as "0-1 BFS".
pub fn title(algorithm: Algorithm) -> String {
    tr!(&format!("algo.{algorithm}.title"))
}

/// An algorithm's title, or the name of a program's file.
pub fn full_name(searcher: &Searcher) -> String {
    searcher.algorithm().map_or_else(|| searcher.to_string(), title)
}

/// What sets it apart, and whether it is right for a problem.
pub fn summary(problem: Problem, algorithm: Algorithm) -> String {
    let verdict =
        if problem.is_always_right(algorithm) { tr!("algo.right") } else { tr!("algo.wrong") };
    format!("{} {verdict}", tr!(&format!("algo.{algorithm}.summary")))
}

/// "Deque", "Queue", "Heap" or "Stack".
pub fn frontier_name(kind: FrontierKind) -> String {
    match kind {
        FrontierKind::Deque => tr!("frontier.deque"),
        FrontierKind::Heap => tr!("frontier.heap"),
        FrontierKind::Stack => tr!("frontier.stack"),
        _ => tr!("frontier.queue"),
    }
}

/// The same, within a sentence.
pub fn frontier_word(algorithm: Algorithm) -> String {
    frontier_name(algorithm.frontier()).to_lowercase()
}

/// "(2,5)", or a number on a number line.
pub fn place(map: &Puzzle, cell: Cell) -> String {
    map.position(cell).map_or_else(|| cell.to_string(), |position| position.to_string())
}

/// Such as "7×8", in the order of the problem's input.
pub fn size(map: &Puzzle) -> String {
    let (columns, rows) = (map.grid().width(), map.grid().height());
    if map.problem().has_rows_first() {
        format!("{rows}×{columns}")
    } else {
        format!("{columns}×{rows}")
    }
}

/// What tells a state from the others of its cell, such as a heading, if anything does.
pub fn layer_sign(map: &Puzzle, state: State) -> Option<String> {
    Some((map.problem().layers().label)(state.layer)).filter(|label| !label.is_empty())
}

/// "(2,5) ↓", or the place alone if it has no such sign.
pub fn state(map: &Puzzle, state: State) -> String {
    let place = place(map, map.cell(state));
    layer_sign(map, state).map_or(place.clone(), |sign| format!("{place} {sign}"))
}

/// The same for a program's entry, which may be off the map.
pub(super) fn program_state(map: &Puzzle, entry: HeldEntry) -> String {
    let own = entry.cell.and_then(|cell| map.state(cell, entry.layer));
    own.map_or_else(|| entry.point.to_string(), |own| state(map, own))
}

/// The same for an entry of any search.
pub fn entry_state(recording: &Recording, entry: RecordedEntry) -> String {
    match recording.original(entry.popped_at) {
        Some(original) => program_state(recording.map(), original),
        None => state(recording.map(), entry.state),
    }
}

/// "2,5↓", for where there are many.
pub fn brief_state(map: &Puzzle, named: State) -> String {
    briefly(&state(map, named))
}

pub fn brief_entry(recording: &Recording, entry: RecordedEntry) -> String {
    briefly(&entry_state(recording, entry))
}

fn briefly(state: &str) -> String {
    state.replace(['(', ')', ' '], "")
}

/// "up", or a jump such as "×2".
pub fn way(problem: Problem, way: Way) -> String {
    say!(problem, &format!("way.{}", way.name))
}

/// Such as "to the front" or "onto the heap".
pub(super) fn to_end(end: End) -> String {
    tr!(&format!("to.{}", end.name()))
}
