//! Clicks, drags and the wheel, on whatever the last frame drew under them.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use mirrorbeam::map::{Cell, Heading};
use ratatui::layout::{Position, Rect};

use super::App;
use crate::edit::{Laser, Shape};
use crate::tui::camera::View;
use crate::tui::canvas::{Spot, Target};
use crate::tui::command::{Command, Edit, Way};
use crate::tui::dialog::Dialog;
use crate::tui::editor::Gesture;
use crate::tui::input::Key;
use crate::tui::panel;

/// What the held button is doing.
pub enum Drag {
    Timeline(Rect),
    Minimap(View),
    /// Down on a cell of the map, which it inspects unless it moves.
    Press(Grip),
    Pan(Grip),
    Stroke(View),
}

/// A cell held under the pointer.
#[derive(Clone, Copy)]
pub struct Grip {
    cell: Cell,
    /// How far to the right of the first side's view the gripped one is.
    shift: u16,
}

impl Grip {
    fn on_first_side(self, point: Position) -> Position {
        Position::new(point.x.saturating_sub(self.shift), point.y)
    }
}

impl App {
    /// Says whether the screen may have changed.
    pub(super) fn mouse(&mut self, event: MouseEvent) -> bool {
        let point = Position::new(event.column, event.row);
        let spot = self.spots.iter().rfind(|spot| spot.area.contains(point)).cloned();
        match event.kind {
            MouseEventKind::Down(button) => {
                self.dismiss();
                spot.into_iter().for_each(|spot| self.click(spot, point, button));
            }
            MouseEventKind::Drag(_) => self.drag_to(point),
            MouseEventKind::Up(_) => self.release(),
            // A move with no button down also ends a drag that was let go outside the window.
            MouseEventKind::Moved => {
                let dragged = self.drag.is_some();
                self.release();
                let entry = |spot: Spot| {
                    if let Target::Entry(entry) = spot.target { Some(entry) } else { None }
                };
                let pointed = spot.and_then(entry);
                return std::mem::replace(&mut self.pointed, pointed) != pointed || dragged;
            }
            MouseEventKind::ScrollUp => self.wheel(Way::On, spot, point),
            MouseEventKind::ScrollDown => self.wheel(Way::Back, spot, point),
            MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight => return false,
        }
        true
    }

    pub(super) fn release(&mut self) {
        match (self.drag.take(), self.gesture(), &mut self.editor) {
            // A shape that was not dragged out waits for a second click.
            (Some(Drag::Stroke(_)), Some(Gesture::Shape { anchor, .. }), Some(editor))
                if Some(anchor) == self.cursor && !editor.anchored =>
            {
                editor.anchored = true;
            }
            (Some(Drag::Stroke(_)), ..) => self.end_gesture(),
            (Some(Drag::Press(Grip { cell, .. })), ..) => {
                (self.cursor, self.pointed) = (Some(cell), None)
            }
            _ => {}
        }
    }

    fn grip(&self, view: &View, point: Position) -> Grip {
        Grip { cell: view.cell_at(point), shift: view.area.x.saturating_sub(self.view().area.x) }
    }

    fn wheel(&mut self, way: Way, spot: Option<Spot>, point: Position) {
        let arrow = Key::Arrow(if way == Way::On { Heading::Up } else { Heading::Down });
        match spot.map(|spot| spot.target) {
            _ if self.drag.is_some() => {}
            _ if self.dialog.is_some() => self.press(arrow),
            Some(Target::Card) if self.editor.is_none() && self.card_overflow() > 0 => {
                self.press(arrow)
            }
            Some(Target::Map(view)) => {
                let grip = self.grip(&view, point);
                self.zoom(way, Some((grip.cell, grip.on_first_side(point))));
            }
            _ => self.zoom(way, None),
        }
    }

    fn click(&mut self, spot: Spot, point: Position, button: MouseButton) {
        match spot.target {
            // With the mouse there is no cursor to aim by, so the laser waits for the next click.
            Target::Command(Command::Edit(Edit::Place(laser))) => {
                self.end_gesture();
                self.cursor = Some(laser.cell_in(self.map()));
                self.begin_gesture(Gesture::Carry(laser));
            }
            Target::Command(command) if self.can(command) => self.run(command),
            Target::Key(key) => self.press(key),
            Target::Item(place) => self.click_item(place),
            Target::Entry(entry) => (self.pointed, self.cursor) = (Some(entry), Some(entry.cell)),
            Target::Step(step) => self.jump(step),
            Target::Timeline => self.drag = Some(Drag::Timeline(spot.area)),
            Target::Minimap(view) => self.drag = Some(Drag::Minimap(view)),
            Target::Map(view) if self.editor.is_some() => {
                self.begin_mouse_stroke(view, point, button)
            }
            Target::Map(view) => {
                self.drag = Some(Drag::Press(self.grip(&view, point)));
                return;
            }
            Target::Command(_) | Target::Card => {}
        }
        self.drag_to(point);
    }

    /// One click picks from a menu. In the picker the first shows the preview.
    fn click_item(&mut self, place: usize) {
        match &mut self.dialog {
            Some(Dialog::Menu(menu)) => menu.selected = place,
            Some(Dialog::Picker(picker)) if picker.selected != place => {
                return picker.select(place);
            }
            _ => {}
        }
        self.press(Key::Enter);
    }

    fn begin_mouse_stroke(&mut self, view: View, point: Position, button: MouseButton) {
        let cell = view.cell_at(point);
        let tool = self.gesture();
        let anchored = self.editor.as_ref().is_some_and(|editor| editor.anchored);
        match tool {
            _ if anchored || matches!(tool, Some(Gesture::Carry(_))) => {
                self.drag = Some(Drag::Stroke(view));
                return;
            }
            // A shape picked from the tools starts where the button goes down.
            Some(Gesture::Shape { .. }) => self.history.cancel_stroke(),
            _ => self.end_gesture(),
        }
        let (map, (rows, cols)) = (self.map().clone(), view.grain());
        let under = |it: Cell| {
            it.row().wrapping_sub(cell.row()) < rows && it.col().wrapping_sub(cell.col()) < cols
        };
        let on_wall = under_character(&view, cell).all(|it| map.grid().is_wall(it));
        let wall = button != MouseButton::Right && !on_wall;
        let (gesture, cursor) = match tool {
            Some(Gesture::Shape { shape, .. }) => {
                (Gesture::Shape { shape, anchor: cell, wall }, cell)
            }
            _ if button == MouseButton::Left && under(map.source()) => {
                (Gesture::Carry(Laser::Source), map.source())
            }
            _ if button == MouseButton::Left && under(map.target()) => {
                (Gesture::Carry(Laser::Target), map.target())
            }
            _ => (Gesture::Pen { wall }, cell),
        };
        self.cursor = Some(cursor);
        self.begin_gesture(gesture);
        self.drag = Some(Drag::Stroke(view));
    }

    fn drag_to(&mut self, point: Position) {
        match &self.drag {
            Some(Drag::Timeline(area)) => {
                let step = panel::step_at(*area, point.x, self.player.steps().unwrap_or(0));
                self.jump(step);
            }
            Some(Drag::Minimap(view)) => self.camera.centre = view.cell_at(point),
            &Some(Drag::Press(grip))
                if self.view().cell_at(grip.on_first_side(point)) == grip.cell => {}
            &Some(Drag::Press(grip) | Drag::Pan(grip)) => {
                self.drag = Some(Drag::Pan(grip));
                self.bring(grip.cell, grip.on_first_side(point));
            }
            Some(Drag::Stroke(view)) => {
                let (view, from) = (view.clone(), self.focus());
                let to = view.cell_at(point);
                // The pen covers all that the characters under it show. A laser stays put until it leaves its own.
                if let Some(Gesture::Pen { wall }) = self.gesture() {
                    let (rows, cols) = view.grain();
                    let mut characters: Vec<Cell> = Shape::Line.cells(from, to);
                    characters.iter_mut().for_each(|it| {
                        let (row, col) = (
                            it.row().saturating_sub(view.rows.start),
                            it.col().saturating_sub(view.cols.start),
                        );
                        *it = Cell::new(
                            view.rows.start + row / rows * rows,
                            view.cols.start + col / cols * cols,
                        );
                    });
                    characters.dedup();
                    self.history.paint(
                        characters.into_iter().flat_map(|it| under_character(&view, it)).collect(),
                        wall,
                    );
                }
                if !under_character(&view, to).any(|it| it == from) {
                    self.move_cursor(to);
                }
            }
            None => {}
        }
    }
}

/// The cells that one character shows, given the first.
fn under_character(view: &View, first: Cell) -> impl Iterator<Item = Cell> + use<> {
    let (rows, cols) = view.grain();
    let cols = first.col()..view.cols.end.min(first.col() + cols);
    let rows = first.row()..view.rows.end.min(first.row() + rows);
    rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
}
