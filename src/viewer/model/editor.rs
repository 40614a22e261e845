//! Editing: the cursor, the stroke being drawn, and what it does to the answer.

use std::sync::Arc;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{MAX_POSITION, Puzzle, Tile};
use ratatui::layout::Position;

use super::camera::View;
use super::command::{Command, EditCommand};
use super::preview::{Preview, has_same_shape};
use super::searches::{Searches, first_cell};
use super::workspace::Workspace;
use crate::document::edit::{self, Endpoint, History, Shape};
use crate::document::edition::LARGEST_SIDE;
use crate::timeline::{Conclusion, Stops};
use crate::viewer::input::Button;
use crate::viewer::tone::Tone;

pub struct Editor {
    pub cursor: Cell,
    /// Which of the problem's tiles is painted, counted without the open one.
    brush: usize,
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

/// A stroke that follows the cursor. Painting the open tile erases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Pen { tile: Tile },
    Shape { shape: Shape, anchor: Cell, tile: Tile },
    Carry(Endpoint),
}

/// What the last stroke is compared with.
pub struct BeforeStroke {
    pub answer: Conclusion,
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
            brush: 0,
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
        puzzle.problem().tiles().map(|(tile, _)| tile).skip(1).cycle().nth(self.brush)
    }

    /// Whether a command means anything for a map's problem.
    pub fn applies(command: EditCommand, puzzle: &Puzzle) -> bool {
        use EditCommand::*;
        match command {
            Wall | Pen | Shape(_) | Clear => puzzle.problem().tiles().count() > 1,
            Rotate | Mirror => !puzzle.board().is_line(),
            NextBrush => puzzle.problem().tiles().count() > 2,
            Place(end) => end.can_move_in(puzzle.problem()),
            Swap => Endpoint::Target.can_move_in(puzzle.problem()),
            WhatIf => puzzle.board().has_mirrors(),
            Move(_) | FinishShape | CancelShape | Undo | Redo => true,
        }
    }

    pub fn can(&self, command: Command, workspace: &Workspace) -> bool {
        let Command::Edit(command) = command else { return false };
        let history = &workspace.document.history;
        match command {
            EditCommand::FinishShape => self.gesture.is_some(),
            EditCommand::CancelShape => self.gesture.is_some() || self.tool.is_some(),
            EditCommand::Undo => history.depth() > 0,
            EditCommand::Redo => history.can_redo(),
            _ => Self::applies(command, history.puzzle()),
        }
    }

    pub fn run(&mut self, command: EditCommand, workspace: &mut Workspace) {
        let (cursor, puzzle) = (self.cursor, workspace.puzzle().clone());
        let tile =
            self.brush(&puzzle).filter(|&brush| brush != puzzle.tile(cursor)).unwrap_or(Tile::OPEN);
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
            EditCommand::Move(heading) => {
                self.move_cursor(workspace.one_press_from(cursor, heading), workspace);
                workspace.follow(self.cursor);
            }
            EditCommand::FinishShape => self.end_gesture(workspace),
            EditCommand::CancelShape => self.put_down_tool(workspace),
            EditCommand::Wall | EditCommand::Pen | EditCommand::Shape(_)
                if self.gesture.is_some() =>
            {
                self.switch_tool(command, workspace);
            }
            EditCommand::Wall
                if tile != Tile::OPEN
                    && [puzzle.source(), puzzle.target()].contains(&Some(cursor)) =>
            {
                workspace.say(say!(puzzle.problem(), "notice.end_not_wall"), Tone::Bad);
            }
            EditCommand::Wall => {
                self.change(workspace, |history| history.paint(vec![cursor], tile))
            }
            EditCommand::Pen => self.begin_gesture(Gesture::Pen { tile }, workspace),
            EditCommand::Shape(shape) => {
                self.begin_gesture(Gesture::Shape { shape, anchor: cursor, tile }, workspace);
            }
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
            EditCommand::NextBrush => self.brush += 1,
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
            self.before = Some(BeforeStroke { answer, routes });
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
        match self.gesture {
            None => {}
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

    pub fn end_gesture(&mut self, workspace: &mut Workspace) {
        workspace.document.history.end_stroke();
        (self.gesture, self.is_anchored) = (None, false);
        let (grid, cursor) = (workspace.puzzle().grid(), self.cursor);
        self.cursor =
            Cell::new(cursor.row().min(grid.height() - 1), cursor.col().min(grid.width() - 1));
    }

    pub fn replace_puzzle(&mut self, puzzle: Puzzle, workspace: &mut Workspace) {
        self.change(workspace, |history| history.replace(puzzle));
    }

    /// Makes a whole stroke at once. It may give the map another size.
    pub fn change(&mut self, workspace: &mut Workspace, change: impl FnOnce(&mut History)) {
        let before = workspace.puzzle().clone();
        self.begin_stroke(workspace);
        change(&mut workspace.document.history);
        self.end_gesture(workspace);
        if !has_same_shape(&before, workspace.puzzle()) {
            self.before.iter_mut().for_each(|before| before.routes.clear());
            workspace.camera.zoom = None;
        }
    }

    /// Resizes the map, or starts a new one. The error says why that size will not do.
    pub fn set_size(
        &mut self,
        (width, height): (usize, usize),
        is_new: bool,
        workspace: &mut Workspace,
    ) -> Result<(), String> {
        let old = workspace.puzzle().clone();
        let puzzle = if is_new {
            old.problem().blank(width, height).ok()
        } else {
            edit::resized(&old, width, height)
        };
        let puzzle = puzzle
            .filter(|_| width.max(height) <= LARGEST_SIDE)
            .ok_or_else(|| say!(old.problem(), "field.size_range", side = LARGEST_SIDE))?;
        if is_new {
            self.change(workspace, |history| history.start_new_map(puzzle));
            self.cursor = first_cell(workspace.puzzle());
            return Ok(());
        }
        let has_moved = |end: Endpoint| {
            end.can_move_in(old.problem()) && end.cell_in(&puzzle) != end.cell_in(&old)
        };
        if Endpoint::BOTH.into_iter().any(has_moved) {
            workspace.say(say!(old.problem(), "notice.end_moved"), Tone::Strong);
        }
        self.replace_puzzle(puzzle, workspace);
        Ok(())
    }

    /// Sets both ends of a number line from a text such as `5 17`.
    pub fn set_positions(&mut self, typed: &str, workspace: &mut Workspace) -> Result<(), String> {
        let read = workspace.puzzle().problem().read(typed.as_bytes());
        let puzzle = read.map_err(|_| tr!("field.positions_advice", most = MAX_POSITION))?;
        self.replace_puzzle(puzzle, workspace);
        Ok(())
    }

    /// Zoomed out, a character shows many cells, and the mouse acts on them all.
    pub fn press_mouse(
        &mut self,
        view: &View,
        point: Position,
        button: Button,
        workspace: &mut Workspace,
    ) {
        let tool = match self.gesture {
            // This click only says where the shape ends.
            Some(Gesture::Shape { .. }) if self.is_anchored => return,
            // A shape that a key began starts again where the button goes down.
            Some(Gesture::Shape { shape, .. }) => {
                workspace.document.history.cancel_stroke();
                Some(EditCommand::Shape(shape))
            }
            _ => self.tool,
        };
        let (puzzle, anchor) = (workspace.puzzle().clone(), view.cell_at(point));
        let under = || view.sharing_character(anchor);
        let paints = |&brush: &Tile| {
            button == Button::Left && !under().all(|cell| puzzle.tile(cell) == brush)
        };
        let tile = self.brush(&puzzle).filter(paints).unwrap_or(Tile::OPEN);
        let is_grabbed = |end: &Endpoint| {
            button == Button::Left
                && end.can_move_in(puzzle.problem())
                && under().any(|cell| Some(cell) == end.cell_in(&puzzle))
        };
        let gesture = match (tool, Endpoint::BOTH.into_iter().find(is_grabbed)) {
            (Some(EditCommand::Shape(shape)), _) => Gesture::Shape { shape, anchor, tile },
            (Some(EditCommand::Place(end)), _) | (_, Some(end)) => Gesture::Carry(end),
            (_, None) => Gesture::Pen { tile },
        };
        self.cursor = anchor;
        self.begin_gesture(gesture, workspace);
    }

    pub fn drag_mouse(&mut self, view: &View, point: Position, workspace: &mut Workspace) {
        let (from, to) = (self.cursor, view.cell_at(point));
        if let Some(Gesture::Pen { tile }) = self.gesture {
            let mut passed: Vec<Cell> = Shape::Line.cells(from, to);
            passed.dedup_by_key(|cell| view.sharing_character(*cell).next());
            let covered = passed.into_iter().flat_map(|cell| view.sharing_character(cell));
            workspace.document.history.paint(covered.collect(), tile);
        }
        // An end stays on its own cell until the pointer leaves its character.
        if !view.sharing_character(to).any(|cell| cell == from) {
            self.move_cursor(to, workspace);
        }
    }

    pub fn release_mouse(&mut self, workspace: &mut Workspace) {
        match self.gesture {
            // A shape that was not dragged out waits for a second click.
            Some(Gesture::Shape { anchor, .. }) if anchor == self.cursor && !self.is_anchored => {
                self.is_anchored = true;
            }
            _ => self.end_gesture(workspace),
        }
    }
}
