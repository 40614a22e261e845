//! The names of things.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Network, Node, Outline, Problem, Puzzle, Shift, Slices, State, Way};
use mirrorbeam::{Algorithm, End, FrontierKind};
use unicode_segmentation::UnicodeSegmentation;

use crate::timeline::{RecordedEntry, Recording, Searcher, Transcript};
use crate::words::text::{count, harmless, shorten, width};

/// The columns that a node's name may take in a sentence.
const NAME_COLUMNS: usize = 14;

/// The columns that a program's entry may take, where it is shown as its values.
const ENTRY_COLUMNS: usize = 30;

/// What a problem asks, in a sentence.
pub fn question(problem: Problem) -> String {
    say!(problem, "question")
}

/// Such as "0-1 BFS".
pub fn title(algorithm: Algorithm) -> String {
    tr!(&format!("algo.{algorithm}.title"))
}

/// What sets it apart, and whether it is right for a puzzle's weights and goal.
pub fn summary(puzzle: &Puzzle, algorithm: Algorithm) -> String {
    let verdict = match puzzle.is_always_right(algorithm) {
        true if puzzle.problem().is_always_right(algorithm) => tr!("algo.right"),
        true => tr!("algo.right_on_such"),
        false => tr!("algo.wrong"),
    };
    format!("{} {verdict}", say!(puzzle, &format!("algo.{algorithm}.summary")))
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

/// What stands over a search's strip: the same, "Calls" for a recursion, or a program's own name for it.
pub fn frontier_title(searcher: &Searcher) -> String {
    match searcher.program().and_then(Transcript::queue_name) {
        Some(name) => abridged(&name, NAME_COLUMNS),
        None if searcher.is_recursive() => tr!("frontier.calls"),
        None => frontier_name(searcher.frontier()),
    }
}

/// "(2,5)", a number on a number line, a node's name, or the slice, row and column in a box.
pub fn place(puzzle: &Puzzle, cell: Cell) -> String {
    let is_open = || puzzle.grid().contains(cell) && !puzzle.grid().is_wall(cell);
    let own = match (puzzle.board().outline, puzzle.network()) {
        (_, Some(network)) if is_open() => {
            Some(node_name(network, puzzle.parts().node_at(cell), NAME_COLUMNS))
        }
        (Outline::Slices, _) => {
            let in_box = puzzle.parts().slices().locate(cell);
            in_box.map(|(slice, within)| format!("({slice},{},{})", within.row(), within.col()))
        }
        _ => puzzle.position(cell).map(|position| position.to_string()),
    };
    own.unwrap_or_else(|| cell.to_string())
}

/// A node's name, made harmless, in at most this many columns.
pub fn node_name(network: &Network, node: Node, columns: usize) -> String {
    abridged(&harmless(&network.name(node)), columns)
}

/// A long name loses its middle, since names that start alike often differ at the end.
fn abridged(name: &str, columns: usize) -> String {
    if width(name) <= columns {
        return name.to_owned();
    }
    let fitting = |columns: usize| {
        let mut used = 0;
        move |symbol: &&str| {
            used += width(symbol);
            used <= columns
        }
    };
    let tail = name.graphemes(true).rev().take_while(fitting(columns.saturating_sub(1) / 2));
    let tail = &name[name.len() - tail.map(str::len).sum::<usize>()..];
    let head = name.graphemes(true).take_while(fitting(columns.saturating_sub(1 + width(tail))));
    format!("{}…{tail}", head.collect::<String>())
}

/// Such as "7 wide × 8 high", or "7 nodes, 11 edges".
pub fn size(puzzle: &Puzzle) -> String {
    if let Some(Network { nodes, edges, .. }) = puzzle.network() {
        return format!("{}, {}", count("unit.node", *nodes), count("unit.edge", edges.len()));
    }
    let slices = puzzle.parts().slices();
    match puzzle.board().outline {
        Outline::Slices => box_size(slices),
        _ => flat_size(slices.width, slices.height),
    }
}

/// The judges differ on which side comes first. Here it is always the width, as in a size that is typed.
pub fn flat_size(width: usize, height: usize) -> String {
    tr!("unit.flat_size", width = width, height = height)
}

pub fn box_size(slices: Slices) -> String {
    format!("{} × {}", flat_size(slices.width, slices.height), count("unit.slice", slices.count))
}

/// Such as "case 1 of 3", if the input has several.
pub fn case(puzzle: &Puzzle) -> Option<String> {
    let (case, cases) = (puzzle.chosen_case() + 1, puzzle.cases().len());
    (cases > 1).then(|| tr!("title.case", case = case, cases = cases))
}

/// The longest of the labels that tell the states of a cell apart.
pub fn longest_label(problem: Problem) -> String {
    let labels = (0..problem.layers.count).map(problem.layers.label);
    labels.max_by_key(|label| label.chars().count()).unwrap_or_default()
}

/// A layer's label in two characters at most, which is all that a cell can spare.
pub fn brief_label(label: String) -> String {
    if label.chars().count() > 2 { label.chars().take(1).chain(['…']).collect() } else { label }
}

/// A cost in a later layer, such as "5*", for the legend.
pub fn label_sample(problem: Problem) -> String {
    format!("5{}", brief_label((problem.layers.label)(1)))
}

/// "(2,5) ↓", or the place alone if its layer has no label.
pub fn state(puzzle: &Puzzle, state: State) -> String {
    let label = (puzzle.problem().layers.label)(state.layer);
    format!("{} {label}", place(puzzle, puzzle.cell(state))).trim_end().to_owned()
}

/// The same for a program's entry, which may be off the map. With no board, it is its own values.
pub(super) fn program_state(program: &Transcript, number: usize) -> String {
    if !program.has_board() {
        return shorten(&program.values[number - 1].to_string(), ENTRY_COLUMNS).into_owned();
    }
    let (puzzle, entry) = (&program.puzzle, program.entry(number));
    let own = entry.cell.and_then(|cell| puzzle.state(cell, entry.layer));
    own.map_or_else(|| entry.point.to_string(), |own| state(puzzle, own))
}

/// The same for an entry of any search.
pub fn entry_state(recording: &Recording, entry: RecordedEntry) -> String {
    match recording.program() {
        Some(program) => program_state(program, entry.popped_at),
        None => state(recording.puzzle(), entry.state),
    }
}

/// Shortens the name of a state to "2,5↓", for where there are many.
pub fn briefly(state: &str) -> String {
    state.replace(['(', ')', ' '], "")
}

/// The same for an entry. A node's name is left as it is.
pub fn brief_entry(recording: &Recording, entry: RecordedEntry) -> String {
    let state = entry_state(recording, entry);
    match recording.program() {
        Some(program) if !program.has_board() => {
            let parts = state.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
            parts.map_or(state.clone(), |parts| parts.replace(", ", ","))
        }
        _ if recording.puzzle().board().is_graph() => state,
        _ => briefly(&state),
    }
}

/// "up", or a jump such as "×2".
pub fn way(problem: Problem, way: Way) -> String {
    say!(problem, &format!("way.{}", way.name))
}

/// The same, or the node that an edge leads to.
pub fn way_on(puzzle: &Puzzle, along: Way) -> String {
    match along.shift {
        Shift::AlongEdge { to, .. } => place(puzzle, puzzle.parts().cell_of(to)),
        _ => way(puzzle.problem(), along),
    }
}

/// Such as "to the front" or "onto the heap".
pub(super) fn to_end(end: End) -> String {
    tr!(&format!("to.{}", end.name()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timeline::tests::{graph, read};

    #[test]
    fn a_name_is_made_harmless_and_short() {
        let name = |name: &str| {
            let puzzle = graph(&[(0, 0, 1)], None);
            let mut parts = puzzle.parts().clone();
            parts.network.names = vec![name.to_owned()];
            place(&puzzle.with_parts(parts).unwrap(), Cell::new(0, 0))
        };
        assert_eq!(name("New York (NY)"), "New York (NY)");
        assert_eq!(name("\u{1b}[31m"), "?[31m");
        assert_eq!(name(&"서울".repeat(50)), "서울서…울서울");
        assert_eq!(name("Seoul_Station_Exit_3"), "Seoul_S…Exit_3");
    }

    #[test]
    fn a_cell_of_a_box_is_its_slice_row_and_column() {
        let puzzle = read("ripen-3d", "3 1 2/1 0 0/0 0 0");
        assert_eq!(place(&puzzle, puzzle.parts().slices().cell(1, Cell::new(0, 2))), "(1,0,2)");
        assert_eq!(size(&puzzle), "3 wide × 1 high × 2 slices");
    }

    #[test]
    fn a_long_label_is_cut_to_two_characters() {
        assert_eq!(["a", "ab", "abcdef"].map(String::from).map(brief_label), ["a", "ab", "a…"]);
    }
}
