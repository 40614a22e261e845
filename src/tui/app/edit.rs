//! The editor's commands.

use mirrorbeam::map::{Cell, MAX_SIDE, Map};

use super::App;
use crate::edit;
use crate::tui::camera::Camera;
use crate::tui::command::Edit;
use crate::tui::dialog::{Dialog, Field, Intent, Purpose};
use crate::tui::editor::Gesture;
use crate::tui::ink::Tone;

impl App {
    pub fn gesture(&self) -> Option<Gesture> {
        self.editor.as_ref()?.gesture
    }

    pub(super) fn can_edit(&self, command: Edit) -> bool {
        match command {
            Edit::FinishShape | Edit::CancelShape => self.gesture().is_some(),
            _ if self.editor.is_none() => false,
            Edit::Undo => self.history.depth() > 0,
            Edit::Redo => self.history.can_redo(),
            _ => true,
        }
    }

    pub(super) fn run_edit(&mut self, command: Edit) {
        let cursor = self.focus();
        let wall = !self.map().grid().is_wall(cursor);
        match command {
            Edit::Move(heading) => {
                self.move_cursor(self.moved(cursor, heading));
                self.follow();
            }
            Edit::FinishShape => {}
            Edit::CancelShape => {
                // A pen's stroke is what the user drew; the others are previews until they are finished.
                if !matches!(self.gesture(), Some(Gesture::Pen { .. })) {
                    self.history.cancel_stroke();
                }
                self.end_gesture();
            }
            Edit::Wall | Edit::Pen | Edit::Shape(_) if self.gesture().is_some() => {
                self.switch_tool(command)
            }
            Edit::Wall if [self.map().source(), self.map().target()].contains(&cursor) => {
                self.say(tr!("notice.laser_not_wall"), Tone::Bad);
            }
            Edit::Wall => {
                self.begin_gesture(Gesture::Pen { wall });
                self.end_gesture();
            }
            Edit::Pen => self.begin_gesture(Gesture::Pen { wall }),
            Edit::Shape(shape) => {
                self.begin_gesture(Gesture::Shape { shape, anchor: cursor, wall })
            }
            Edit::Place(laser) => {
                self.begin_stroke();
                if !self.history.place(laser, cursor) {
                    self.say(tr!("ends.same_cell", cell = cursor), Tone::Bad);
                }
                self.history.end_stroke();
            }
            Edit::Undo => self.travel(edit::History::undo),
            Edit::Redo => self.travel(edit::History::redo),
            Edit::New => self.intend(Intent::New),
            Edit::Resize => {
                let size = format!("{}x{}", self.map().grid().width(), self.map().grid().height());
                self.open_dialog(Dialog::Field(Field::new(Purpose::Resize, size)));
            }
            Edit::Clear => self.replace_map(edit::cleared(self.map())),
            Edit::Rotate => self.replace_map(edit::rotated(self.map())),
            Edit::Mirror => self.replace_map(edit::mirrored(self.map())),
            Edit::Swap => self.replace_map(edit::swapped(self.map())),
            Edit::Done => {
                (self.editor, self.cursor) = (None, None);
                self.restart();
            }
        }
    }

    /// A tool's key finishes the stroke under way, unless another tool is asked for before any move.
    fn switch_tool(&mut self, command: Edit) {
        let unmoved = matches!(self.gesture(), Some(Gesture::Shape { shape, anchor, .. })
            if Some(anchor) == self.cursor && command != Edit::Shape(shape) && command != Edit::Wall);
        if unmoved {
            self.history.cancel_stroke();
        }
        self.end_gesture();
        if unmoved {
            self.run_edit(command);
        }
    }

    fn begin_stroke(&mut self) {
        self.banner = None;
        if let Some(editor) = &mut self.editor {
            editor.begin_stroke(self.history.map());
        }
    }

    pub(super) fn begin_gesture(&mut self, gesture: Gesture) {
        self.begin_stroke();
        if let Some(editor) = &mut self.editor {
            editor.gesture = Some(gesture);
        }
        self.move_cursor(self.focus());
    }

    pub(super) fn move_cursor(&mut self, to: Cell) {
        let from = self.cursor.replace(to).unwrap_or(to);
        if let Some(gesture) = self.gesture() {
            gesture.follow(&mut self.history, from, to);
        }
    }

    pub(super) fn end_gesture(&mut self) {
        self.history.end_stroke();
        if let Some(editor) = &mut self.editor {
            (editor.gesture, editor.anchored) = (None, false);
        }
    }

    pub(super) fn replace_map(&mut self, map: Map) {
        self.travel(|history| {
            history.replace(map);
            history.end_stroke();
        });
    }

    /// Makes a change that may give the map another size.
    fn travel(&mut self, change: impl FnOnce(&mut edit::History)) {
        let size = |map: &Map| (map.grid().width(), map.grid().height());
        let before = size(self.map());
        self.begin_stroke();
        change(&mut self.history);
        let (width, height) = size(self.map());
        if (width, height) != before {
            self.cursor =
                self.cursor.map(|it| Cell::new(it.row().min(height - 1), it.col().min(width - 1)));
            self.camera = Camera::whole_map();
        }
    }

    /// Resizes the map, or starts a new one. The error says why that size will not do.
    pub(super) fn set_size(
        &mut self,
        (width, height): (usize, usize),
        new: bool,
    ) -> Result<(), String> {
        let old = self.map().clone();
        let map = if new { edit::blank(width, height) } else { edit::resized(&old, width, height) };
        self.replace_map(map.ok_or_else(|| tr!("field.size_range", side = MAX_SIDE))?);
        if new {
            self.new_from = Some(self.history.depth());
            self.cursor = Some(self.map().source());
        } else if (old.source(), old.target()) != (self.map().source(), self.map().target()) {
            self.say(tr!("notice.laser_moved"), Tone::Strong);
        }
        Ok(())
    }
}
