//! Drawing on a grid with the mouse.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Tile;
use ratatui::layout::Position;

use super::{Editor, Gesture};
use crate::document::edit::{self, Endpoint, Shape};
use crate::viewer::input::Button;
use crate::viewer::model::camera::View;
use crate::viewer::model::command::EditCommand;
use crate::viewer::model::workspace::Workspace;

impl Editor {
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
        let tile = self.brush(&puzzle).filter(paints).unwrap_or(edit::background(puzzle.problem()));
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
