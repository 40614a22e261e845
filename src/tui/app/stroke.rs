//! Drawing with the mouse. Zoomed out, a character shows many cells, and the pen covers them all.

use crossterm::event::MouseButton;
use mirrorbeam::map::Cell;
use ratatui::layout::Position;

use super::App;
use crate::edit::{Laser, Shape};
use crate::tui::camera::View;
use crate::tui::editor::Gesture;

impl App {
    pub(super) fn begin_mouse_stroke(&mut self, view: &View, point: Position, button: MouseButton) {
        let anchored = self.editor.as_ref().is_some_and(|editor| editor.anchored);
        let tool = self.gesture();
        match tool {
            // These were only waiting to be told where to end.
            Some(Gesture::Carry(_)) => return,
            Some(Gesture::Shape { .. }) if anchored => return,
            // A shape picked from the tools starts where the button goes down.
            Some(Gesture::Shape { .. }) => self.history.cancel_stroke(),
            Some(Gesture::Pen { .. }) | None => self.end_gesture(),
        }
        let (map, cell) = (self.map().clone(), view.cell_at(point));
        let under = || view.sharing_character(cell);
        let wall = button != MouseButton::Right && !under().all(|it| map.grid().is_wall(it));
        let is_grabbed = |laser: &Laser| {
            button == MouseButton::Left && under().any(|it| it == laser.cell_in(&map))
        };
        let (gesture, cursor) =
            match (tool, [Laser::Source, Laser::Target].into_iter().find(is_grabbed)) {
                (Some(Gesture::Shape { shape, .. }), _) => {
                    (Gesture::Shape { shape, anchor: cell, wall }, cell)
                }
                (_, Some(laser)) => (Gesture::Carry(laser), laser.cell_in(&map)),
                (_, None) => (Gesture::Pen { wall }, cell),
            };
        self.cursor = Some(cursor);
        self.begin_gesture(gesture);
    }

    pub(super) fn extend_stroke(&mut self, view: &View, point: Position) {
        let (from, to) = (self.focus(), view.cell_at(point));
        if let Some(Gesture::Pen { wall }) = self.gesture() {
            let mut passed: Vec<Cell> = Shape::Line.cells(from, to);
            passed.dedup_by_key(|cell| view.sharing_character(*cell).next());
            self.history.paint(
                passed.into_iter().flat_map(|cell| view.sharing_character(cell)).collect(),
                wall,
            );
        }
        // A laser stays on its own cell until the pointer leaves its character.
        if !view.sharing_character(to).any(|cell| cell == from) {
            self.move_cursor(to);
        }
    }
}
