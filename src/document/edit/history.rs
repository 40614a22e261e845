//! A map being edited. Making a change gives its inverse, so undo and redo are one operation.

use std::mem;
use std::sync::Arc;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Outline, Problem, Puzzle, Tile};

use super::graph::{EditedGraph, GraphEdit};
use super::tiles::under_an_end;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endpoint {
    Source,
    Target,
}

impl Endpoint {
    pub const BOTH: [Self; 2] = [Self::Source, Self::Target];

    pub fn cell_in(self, puzzle: &Puzzle) -> Option<Cell> {
        match self {
            Self::Source => puzzle.source(),
            Self::Target => puzzle.target(),
        }
    }

    pub fn can_move_in(self, problem: Problem) -> bool {
        match self {
            Self::Source => problem.ends.source_moves(),
            Self::Target => problem.ends.target_moves(),
        }
    }
}

enum Change {
    /// Paints these cells, from the last to the first, and sets the source and the target.
    Cells {
        tiles: Vec<(Cell, Tile)>,
        ends: [Option<Cell>; 2],
    },
    Graph(GraphEdit),
    Whole(Arc<Puzzle>),
    IsNewMap(bool),
}

/// What one undo takes back.
struct Stroke {
    /// The inverses of its changes, oldest first.
    changes: Vec<Change>,
    /// The case that they are to be made in.
    case: usize,
}

pub struct History {
    puzzle: Arc<Puzzle>,
    is_new_map: bool,
    /// The stroke that is being made.
    current: Vec<Change>,
    done: Vec<Stroke>,
    undone: Vec<Stroke>,
}

impl History {
    pub fn new(puzzle: Arc<Puzzle>) -> Self {
        Self {
            puzzle,
            is_new_map: false,
            current: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    /// How many strokes there are to undo.
    pub fn depth(&self) -> usize {
        self.done.len() + usize::from(!self.current.is_empty())
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && self.current.is_empty()
    }

    /// Turns to another case of the input. That is no change, so there is nothing to undo.
    pub fn choose_case(&mut self, case: usize) {
        self.end_stroke();
        if let Some(puzzle) = self.puzzle.choosing(case).filter(|_| case != self.case()) {
            self.puzzle = Arc::new(puzzle);
        }
    }

    fn case(&self) -> usize {
        self.puzzle.chosen_case()
    }

    /// Paints cells, but not the gaps of a box, nor an end with a tile that it cannot stand on.
    pub fn paint(&mut self, mut cells: Vec<Cell>, tile: Tile) {
        let (puzzle, ends) = (&self.puzzle, ends_of(&self.puzzle));
        let suits_an_end = puzzle.problem().tile_kind(tile).can_hold_an_end();
        let slices = (puzzle.board().outline == Outline::Slices).then(|| puzzle.parts().slices());
        let may_change = |cell: Cell| {
            (suits_an_end || !ends.contains(&Some(cell)))
                && slices.is_none_or(|slices| slices.locate(cell).is_some())
        };
        cells.retain(|&at| puzzle.grid().contains(at) && puzzle.tile(at) != tile && may_change(at));
        cells.sort_unstable();
        cells.dedup();
        if !cells.is_empty() && puzzle.problem().tiles().any(|(listed, _)| listed == tile) {
            let tiles = cells.into_iter().map(|cell| (cell, tile)).collect();
            self.make(Change::Cells { tiles, ends });
        }
    }

    /// Moves an end, in place of any tile that it cannot stand on, if the problem allows it.
    pub fn place(&mut self, end: Endpoint, cell: Cell) {
        let mut ends = ends_of(&self.puzzle);
        ends[end as usize] = Some(cell);
        let tiles = vec![(cell, under_an_end(self.puzzle.problem(), self.puzzle.tile(cell)))];
        match changed(&self.puzzle, &tiles, ends).filter(|puzzle| *puzzle != *self.puzzle) {
            // A number line is wrapped afresh, so its cells may no longer be the same ones.
            Some(puzzle) if puzzle.board().is_line() => self.replace(puzzle),
            Some(_) if end.can_move_in(self.puzzle.problem()) => {
                self.make(Change::Cells { tiles, ends })
            }
            _ => {}
        }
    }

    pub fn replace(&mut self, puzzle: Puzzle) {
        if puzzle != *self.puzzle {
            self.make(Change::Whole(Arc::new(puzzle)));
        }
    }

    /// As [`replace`](Self::replace), but only the edit's inverse is kept, where it has one.
    pub fn edit_graph(&mut self, EditedGraph { puzzle, inverse }: EditedGraph) {
        match inverse {
            Some(inverse) if puzzle != *self.puzzle => {
                self.puzzle = Arc::new(puzzle);
                self.current.push(Change::Graph(inverse));
            }
            _ => self.replace(puzzle),
        }
    }

    /// As [`replace`](Self::replace), with a map that has nothing to do with the old one's file.
    pub fn start_new_map(&mut self, puzzle: Puzzle) {
        self.replace(puzzle);
        self.make(Change::IsNewMap(true));
    }

    /// Puts back edits that were kept elsewhere.
    pub fn bring_back(&mut self, puzzle: Puzzle, is_new_map: bool) {
        if is_new_map { self.start_new_map(puzzle) } else { self.replace(puzzle) }
    }

    /// Whether the map was started afresh, and has not been given a name since.
    pub fn is_new_map(&self) -> bool {
        self.is_new_map
    }

    pub fn note_named(&mut self) {
        self.is_new_map = false;
    }

    /// Makes the changes since the last stroke into one.
    pub fn end_stroke(&mut self) {
        if !self.current.is_empty() {
            let case = self.case();
            self.done.push(Stroke { changes: mem::take(&mut self.current), case });
            self.undone.clear();
        }
    }

    /// Takes back the changes since the last stroke, leaving no trace.
    pub fn cancel_stroke(&mut self) {
        let changes = mem::take(&mut self.current);
        self.invert(Stroke { changes, case: self.case() });
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        if let Some(stroke) = self.done.pop() {
            let redo = self.invert(stroke);
            self.undone.push(redo);
        }
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        if let Some(stroke) = self.undone.pop() {
            let undo = self.invert(stroke);
            self.done.push(undo);
        }
    }

    fn make(&mut self, change: Change) {
        let inverse = self.apply(change);
        // A long drag stays one change, so undoing it copies the grid once.
        if let (Some(Change::Cells { tiles, .. }), Change::Cells { tiles: more, .. }) =
            (self.current.last_mut(), &inverse)
        {
            tiles.extend(more);
        } else {
            self.current.push(inverse);
        }
    }

    /// Turns to a stroke's case and takes the stroke back. Gives the one that would restore it.
    fn invert(&mut self, Stroke { changes, case }: Stroke) -> Stroke {
        self.choose_case(case);
        let changes = changes.into_iter().rev().map(|change| self.apply(change)).collect();
        Stroke { changes, case: self.case() }
    }

    fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Whole(puzzle) => Change::Whole(mem::replace(&mut self.puzzle, puzzle)),
            Change::Graph(edit) => {
                let mut parts = self.puzzle.parts().clone();
                let inverse = edit.apply(&mut parts, self.puzzle.problem().edges);
                let puzzle = self.puzzle.with_parts(parts);
                self.puzzle = Arc::new(puzzle.expect("an inverse brings back an earlier graph"));
                Change::Graph(inverse)
            }
            Change::IsNewMap(is_new) => {
                Change::IsNewMap(mem::replace(&mut self.is_new_map, is_new))
            }
            Change::Cells { tiles, ends } => {
                let puzzle = changed(&self.puzzle, &tiles, ends)
                    .expect("a change is checked before it is made");
                let old = mem::replace(&mut self.puzzle, Arc::new(puzzle));
                let tiles = tiles.into_iter().map(|(cell, _)| (cell, old.tile(cell))).collect();
                Change::Cells { tiles, ends: ends_of(&old) }
            }
        }
    }
}

/// Whether two puzzles are one input, whichever case of it each has chosen.
pub fn is_same_input(one: &Puzzle, other: &Puzzle) -> bool {
    one.choosing(other.chosen_case()).as_ref() == Some(other)
}

pub fn ends_of(puzzle: &Puzzle) -> [Option<Cell>; 2] {
    Endpoint::BOTH.map(|end| end.cell_in(puzzle))
}

pub fn changed(puzzle: &Puzzle, tiles: &[(Cell, Tile)], ends: [Option<Cell>; 2]) -> Option<Puzzle> {
    let mut parts = puzzle.parts().clone();
    tiles.iter().rev().for_each(|&(cell, tile)| parts.set_tile(cell, tile));
    [parts.source, parts.target] = ends;
    puzzle.with_parts(parts).ok()
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::{Pin, Slices};
    use proptest::prelude::*;

    use super::*;
    use crate::common::{any_puzzle, seeded};
    use crate::document::edit::{self, Shape};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn edits_of_a_graph_undo_and_redo_one_by_one_and_keep_no_whole_graph(
            edits in prop::collection::vec((0..8u8, 0..60u32, 0..60u32), 0..30),
            has_pins: bool,
        ) {
            let text = b"from: b\nto: d\na b 2\nb -> c 3\nc c 1\nc d 4\na b 5";
            let first = Problem::from_name("graph").unwrap().read(text).unwrap();
            let mut parts = first.parts().clone();
            parts.network.pins.extend((0..4).map(|x| Pin { x, y: 0 }).filter(|_| has_pins));
            let mut history = History::new(Arc::new(first.with_parts(parts).unwrap()));
            let mut graphs = vec![history.puzzle().clone()];
            for (kind, a, b) in edits {
                let network = &history.puzzle().parts().network;
                let [node, other] = [a, b].map(|number| number % network.nodes as u32);
                let edit = match (kind, (a as usize).checked_rem(network.edges.len())) {
                    (0, _) => GraphEdit::AddNode(Pin { x: a as u16, y: 9 }),
                    (1, _) => GraphEdit::RemoveNode(node),
                    (2, _) => GraphEdit::Rename(node, format!("n{b}")),
                    (3, _) => GraphEdit::SetEnd(Endpoint::BOTH[b as usize % 2], Some(node)),
                    (4, Some(edge)) => GraphEdit::RemoveEdge(edge),
                    (5, Some(edge)) => GraphEdit::Weigh(edge, b),
                    (6, Some(edge)) => GraphEdit::Turn(edge, network.edges[edge].to),
                    _ => GraphEdit::Join(node, other),
                };
                let Ok(edited) = edit.made_in(history.puzzle(), None) else { continue };
                history.edit_graph(edited);
                history.end_stroke();
                graphs.push(history.puzzle().clone());
            }
            graphs.dedup();
            let mut changes = history.done.iter().flat_map(|stroke| &stroke.changes);
            prop_assert!(changes.all(|change| matches!(change, Change::Graph(_))));
            for graph in graphs.iter().rev() {
                prop_assert_eq!(history.puzzle(), graph);
                history.undo();
            }
            for graph in &graphs {
                prop_assert_eq!(history.puzzle(), graph);
                history.redo();
            }
        }

        #[test]
        fn any_edits_undo_to_the_first_map_and_redo_to_the_last(
            first in any_puzzle(8),
            edits in prop::collection::vec((0..14u8, 0..9usize, 0..9usize), 0..40),
        ) {
            let mut history = History::new(Arc::new(first.clone()));
            for (kind, a, b) in edits {
                let (puzzle, cell) = (history.puzzle().clone(), Cell::new(a, b));
                match kind {
                    0 | 1 => history.paint(Shape::Line.cells(Cell::new(b, 0), cell), [Tile::WALL, Tile::OPEN][usize::from(kind)]),
                    2 => history.paint(Shape::Rectangle.cells(cell, Cell::new(1, 1)), Tile(2 + a as u8 % 2)),
                    3 | 4 => history.place(Endpoint::BOTH[a % 2], cell),
                    5 => [edit::rotated, edit::mirrored, edit::cleared, edit::swapped][a % 4](&puzzle).into_iter().for_each(|puzzle| history.replace(puzzle)),
                    6 => edit::resized(&puzzle, Slices { width: a, height: b, count: 1 + a % 3 }).into_iter().for_each(|puzzle| history.replace(puzzle)),
                    7 => history.undo(),
                    8 => history.redo(),
                    9 => history.cancel_stroke(),
                    10 => history.choose_case(a % 3),
                    _ => history.end_stroke(),
                }
            }
            let (last, depth) = (history.puzzle().clone(), history.depth());
            (0..depth).for_each(|_| history.undo());
            prop_assert!(is_same_input(history.puzzle(), &first));
            (0..depth).for_each(|_| history.redo());
            prop_assert!(is_same_input(history.puzzle(), &last));
        }
    }
}
