//! Clicks, drags and the wheel, on whatever the last frame drew under them.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use mirrorbeam::map::{Cell, Heading};
use ratatui::layout::{Position, Rect};

use super::App;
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
                self.begin_mouse_stroke(&view, point, button);
                self.drag = Some(Drag::Stroke(view));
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
            Some(Drag::Stroke(view)) => self.extend_stroke(&view.clone(), point),
            None => {}
        }
    }
}
