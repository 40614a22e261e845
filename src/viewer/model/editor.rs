//! Editing: the cursor, the stroke being drawn, and what it does to the answer.

mod graph;
mod graph_fields;
mod graph_mouse;
mod grid_mouse;
mod size;

use std::sync::Arc;

use mirrorbeam::Algorithm;
use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Node, Puzzle, Tile};

use super::command::{Command, EditCommand, GraphCommand};
use super::dialog::{Dialog, Menu, MenuKind};
use super::preview::{Preview, has_same_shape};
use super::searches::{Searches, first_cell};
use super::workspace::Workspace;
use crate::document::edit::{self, Endpoint, History, Shape};
use crate::timeline::{Conclusion, Stops};
use crate::viewer::tone::Tone;

/// More brushes than this are chosen from a list, and not taken in turn.
const MOST_BRUSHES_IN_TURN: usize = 3;

pub struct Editor {
    /// In a graph, it is the cell of the selected node.
    pub cursor: Cell,
    /// The selected edge of a graph, by its place in the list. The selected node is one of its ends.
    pub edge: Option<usize>,
    /// The tile that strokes paint, once the user has chosen one.
    pub(super) brush: Option<Tile>,
    /// A tool that was clicked, and waits for a click on the map.
    pub tool: Option<EditCommand>,
    pub gesture: Option<Gesture>,
    /// A click has fixed one end of the shape, and the next gives the other.
    is_anchored: bool,
    pub preview: Preview,
    pub before: Option<BeforeStroke>,
    /// The map that was being watched, and the step.
    watched: (Arc<Puzzle>, usize),
}

/// A stroke that follows the cursor. Painting the background erases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Pen {
        tile: Tile,
    },
    Shape {
        shape: Shape,
        anchor: Cell,
        tile: Tile,
    },
    Carry(Endpoint),
    /// An edge from this node to the selected one, which is added when the gesture is finished.
    Join(Node),
    /// The arrows move the selected node, and not the cursor.
    MoveNode,
}

/// What the last stroke is compared with.
pub struct BeforeStroke {
    pub answer: Conclusion,
    pub algorithm: Algorithm,
    /// One for each side.
    pub routes: Vec<Stops>,
}

impl Editor {
    /// The step is the one to return to if nothing is changed.
    pub fn new(searches: Searches, step: usize, workspace: &mut Workspace) -> Self {
        let (cursor, watched) = (first_cell(&searches.puzzle), (searches.puzzle.clone(), step));
        workspace.follow(cursor);
        let preview = Preview::new(searches, workspace.host());
        Self {
            cursor,
            edge: None,
            brush: None,
            tool: None,
            gesture: None,
            is_anchored: false,
            preview,
            before: None,
            watched,
        }
    }

    /// The step that was left, unless the map has changed since.
    pub fn step_to_watch(&self, puzzle: &Arc<Puzzle>) -> usize {
        if self.watched.0 == *puzzle { self.watched.1 } else { 0 }
    }

    /// The tile that strokes paint. A number line has none.
    pub fn brush(&self, puzzle: &Puzzle) -> Option<Tile> {
        let brushes = edit::brushes(puzzle.problem());
        self.brush.filter(|brush| brushes.contains(brush)).or(brushes.first().copied())
    }

    /// What a command must ask before it can be run.
    pub fn dialog_for(&self, command: Command, puzzle: &Puzzle) -> Option<Dialog> {
        if let Some(network) = puzzle.network() {
            return self.field_for(command, network, puzzle).map(Dialog::Field);
        }
        let brushes = edit::brushes(puzzle.problem());
        let current = brushes.iter().position(|&brush| Some(brush) == self.brush(puzzle));
        let menu = Menu { kind: MenuKind::Brushes(puzzle.problem()), selected: current?, current };
        let has_many = brushes.len() > MOST_BRUSHES_IN_TURN;
        (command == Command::Edit(EditCommand::NextBrush) && has_many).then_some(Dialog::Menu(menu))
    }

    /// Whether a command means anything for a map's problem.
    pub fn applies(command: EditCommand, puzzle: &Puzzle) -> bool {
        use EditCommand::*;
        match command {
            Wall | Pen | Shape(_) | Clear => puzzle.problem().tiles().count() > 1,
            Rotate | Mirror => !puzzle.board().is_line() && !puzzle.board().is_graph(),
            NextBrush => puzzle.problem().tiles().count() > 2,
            Digit(weight) => edit::tile_weighing(puzzle.problem(), weight).is_some(),
            NextMoves => puzzle.problem().may_choose_moves,
            Place(end) => end.can_move_in(puzzle.problem()),
            Swap => Endpoint::Target.can_move_in(puzzle.problem()) && !puzzle.board().is_graph(),
            WhatIf => puzzle.board().has_mirrors(),
            Move(_) | FinishShape | CancelShape | Undo | Redo => true,
        }
    }

    pub fn can(&self, command: Command, workspace: &Workspace) -> bool {
        let history = &workspace.document.history;
        let command = match command {
            Command::Edit(command) => command,
            Command::Graph(command) => return self.can_on_graph(command, history.puzzle()),
            _ => return false,
        };
        match command {
            EditCommand::FinishShape => self.gesture.is_some(),
            EditCommand::CancelShape => self.gesture.is_some() || self.tool.is_some(),
            EditCommand::Digit(_) if self.edge.is_some() => {
                self.can_on_graph(GraphCommand::Weigh, history.puzzle())
            }
            EditCommand::Undo => history.depth() > 0,
            EditCommand::Redo => history.can_redo(),
            _ => Self::applies(command, history.puzzle()),
        }
    }

    pub fn run(&mut self, command: EditCommand, workspace: &mut Workspace) {
        let (cursor, puzzle) = (self.cursor, workspace.puzzle().clone());
        let (problem, brush) = (puzzle.problem(), self.brush(&puzzle));
        let tile = brush
            .filter(|&brush| brush != puzzle.tile(cursor))
            .unwrap_or(edit::background(problem));
        let mut reshape = |reshaped: Option<Puzzle>| {
            reshaped.into_iter().for_each(|puzzle| self.replace_puzzle(puzzle, workspace))
        };
        match command {
            EditCommand::Clear => {
                reshape(edit::cleared(&puzzle));
                if *workspace.puzzle() != puzzle {
                    workspace.document.sets_draft_aside = true;
                    workspace.say(tr!("notice.cleared"), Tone::Strong);
                }
            }
            EditCommand::Rotate => reshape(edit::rotated(&puzzle)),
            EditCommand::Mirror => reshape(edit::mirrored(&puzzle)),
            EditCommand::Swap => reshape(edit::swapped(&puzzle)),
            EditCommand::NextMoves => reshape(edit::with_next_moves(&puzzle)),
            EditCommand::Move(heading) if self.gesture == Some(Gesture::MoveNode) => {
                self.nudge_node(heading, workspace)
            }
            EditCommand::Move(heading) => {
                self.move_cursor(workspace.one_press_from(cursor, heading), workspace);
                workspace.follow(self.cursor);
            }
            EditCommand::FinishShape => self.finish_gesture(workspace),
            EditCommand::CancelShape => self.put_down_tool(workspace),
            EditCommand::Wall | EditCommand::Pen | EditCommand::Shape(_)
                if self.gesture.is_some() =>
            {
                self.switch_tool(command, workspace);
            }
            EditCommand::Wall
                if !problem.tile_kind(tile).can_hold_an_end()
                    && [puzzle.source(), puzzle.target()].contains(&Some(cursor)) =>
            {
                workspace.say(say!(problem, "notice.end_not_wall"), Tone::Bad);
            }
            EditCommand::Wall => {
                self.change(workspace, |history| history.paint(vec![cursor], tile))
            }
            EditCommand::Pen => self.begin_gesture(Gesture::Pen { tile }, workspace),
            EditCommand::Shape(shape) => {
                self.begin_gesture(Gesture::Shape { shape, anchor: cursor, tile }, workspace);
            }
            EditCommand::Place(end) if puzzle.board().is_graph() => self.set_end(end, workspace),
            EditCommand::Place(end) => {
                self.change(workspace, |history| history.place(end, cursor));
                match end.cell_in(workspace.puzzle()) {
                    Some(placed) if placed == cursor || puzzle.board().is_line() => {
                        self.cursor = placed
                    }
                    _ => workspace.say(tr!("ends.same_cell", cell = cursor), Tone::Bad),
                }
            }
            EditCommand::Undo => self.change(workspace, History::undo),
            EditCommand::Redo => self.change(workspace, History::redo),
            EditCommand::NextBrush => {
                let brushes = edit::brushes(problem).into_iter().cycle();
                self.brush = brushes.skip_while(|&listed| Some(listed) != brush).nth(1);
            }
            EditCommand::Digit(weight) => {
                let Some(tile) = edit::tile_weighing(problem, weight) else { return };
                self.brush = Some(tile).filter(|&tile| tile != edit::background(problem)).or(brush);
                self.change(workspace, |history| history.paint(vec![cursor], tile));
            }
            EditCommand::WhatIf => self.preview.wants_what_if ^= true,
        }
    }

    pub fn pick_up_tool(&mut self, tool: EditCommand, workspace: &mut Workspace) {
        self.put_down_tool(workspace);
        self.tool = Some(tool);
    }

    /// A pen's stroke is what the user drew, so it stays. The others are only previews until they end.
    pub fn put_down_tool(&mut self, workspace: &mut Workspace) {
        if !matches!(self.gesture, Some(Gesture::Pen { .. })) {
            workspace.document.history.cancel_stroke();
        }
        self.end_gesture(workspace);
        self.tool = None;
    }

    /// A tool's key finishes the stroke under way, unless another tool is asked for before any move.
    fn switch_tool(&mut self, command: EditCommand, workspace: &mut Workspace) {
        let changed_mind = matches!(self.gesture, Some(Gesture::Shape { shape, anchor, .. })
            if anchor == self.cursor && ![EditCommand::Shape(shape), EditCommand::Wall].contains(&command));
        if changed_mind {
            self.put_down_tool(workspace);
            self.run(command, workspace);
        } else {
            self.end_gesture(workspace);
        }
    }

    /// Notes what the coming change will be compared with.
    fn begin_stroke(&mut self, workspace: &mut Workspace) {
        self.end_gesture(workspace);
        (self.tool, workspace.banner) = (None, None);
        self.preview.solve(workspace.puzzle(), workspace.host());
        if let Some(answer) = self.preview.answer() {
            // A program's search is dropped when the map changes, so its route is left out.
            let searches = &self.preview.searches;
            let sides = usize::from(searches.has_program())..searches.searchers().len();
            let routes = sides.map(|side| self.preview.route(side).to_vec()).collect();
            self.before =
                Some(BeforeStroke { answer, algorithm: searches.lineup.algorithm, routes });
        }
    }

    fn begin_gesture(&mut self, gesture: Gesture, workspace: &mut Workspace) {
        self.begin_stroke(workspace);
        self.gesture = Some(gesture);
        if let Gesture::Carry(end) = gesture {
            self.cursor = end.cell_in(workspace.puzzle()).unwrap_or(self.cursor);
        }
        self.move_cursor(self.cursor, workspace);
    }

    pub fn move_cursor(&mut self, to: Cell, workspace: &mut Workspace) {
        let (from, history) =
            (std::mem::replace(&mut self.cursor, to), &mut workspace.document.history);
        self.edge = None;
        match self.gesture {
            None | Some(Gesture::Join(_) | Gesture::MoveNode) => {}
            Some(Gesture::Pen { tile }) => history.paint(Shape::Line.cells(from, to), tile),
            Some(Gesture::Shape { shape, anchor, tile }) => {
                history.cancel_stroke();
                history.paint(shape.cells(anchor, to), tile);
            }
            // Starting afresh puts back any wall that the end passed over.
            Some(Gesture::Carry(end)) => {
                history.cancel_stroke();
                history.place(end, to);
            }
        }
    }

    /// Ends the gesture because the user says that it is complete. Only that adds an edge.
    pub fn finish_gesture(&mut self, workspace: &mut Workspace) {
        let gesture = self.gesture;
        self.end_gesture(workspace);
        if let Some(Gesture::Join(from)) = gesture {
            self.join(from, workspace);
        }
    }

    pub fn end_gesture(&mut self, workspace: &mut Workspace) {
        workspace.document.history.end_stroke();
        (self.gesture, self.is_anchored) = (None, false);
        self.cursor = nearest_on_board(self.cursor, workspace.puzzle());
    }

    pub fn start_new_map(&mut self, puzzle: Puzzle, workspace: &mut Workspace) {
        workspace.openings += 1;
        self.change(workspace, |history| history.start_new_map(puzzle));
        (self.cursor, workspace.camera.is_close_up) = (first_cell(workspace.puzzle()), false);
    }

    pub fn replace_puzzle(&mut self, puzzle: Puzzle, workspace: &mut Workspace) {
        self.change(workspace, |history| history.replace(puzzle));
    }

    /// Makes a whole stroke at once. It may give the map another size, or turn to another case.
    pub fn change(&mut self, workspace: &mut Workspace, change: impl FnOnce(&mut History)) {
        let before = workspace.puzzle().clone();
        self.begin_stroke(workspace);
        change(&mut workspace.document.history);
        self.edge = None;
        self.end_gesture(workspace);
        // Removing a node, or bringing it back, gives the later ones other cells.
        if workspace.puzzle().parts().network.nodes != before.parts().network.nodes {
            workspace.breakpoints.clear();
        }
        if before.chosen_case() != workspace.puzzle().chosen_case() {
            self.before = None;
            workspace.forget_places();
        } else if !has_same_shape(&before, workspace.puzzle()) {
            self.before.iter_mut().for_each(|before| before.routes.clear());
            workspace.camera.zoom = None;
        }
    }
}

/// Where a cursor goes when the map has shrunk under it.
fn nearest_on_board(cell: Cell, puzzle: &Puzzle) -> Cell {
    let (grid, parts) = (puzzle.grid(), puzzle.parts());
    if let Some(network) = puzzle.network() {
        return cell.min(parts.cell_of(network.nodes as Node - 1));
    }
    let cell = Cell::new(cell.row().min(grid.height() - 1), cell.col().min(grid.width() - 1));
    if parts.slices().locate(cell).is_some() { cell } else { first_cell(puzzle) }
}
