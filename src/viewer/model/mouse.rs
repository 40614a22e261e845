//! Clicks, drags and the wheel, on whatever the last frame drew under them.

use mirrorbeam::map::Heading;
use ratatui::layout::Position;

use super::app::{App, Drag};
use super::camera::View;
use super::command::Command;
use super::dialog::Dialog;
use super::dispatch;
use super::spot::{Spot, Target, step_at};
use crate::course::by_hand::Choice;
use crate::viewer::input::{Button, Key};

pub fn spot_at(app: &App, point: Position) -> Option<Spot> {
    app.workspace.spots.iter().rfind(|spot| spot.area.contains(point)).cloned()
}

/// Gives the key that the click stands for, if it stands for one.
pub fn press(app: &mut App, point: Position, button: Button) -> Option<Key> {
    let Spot { area, target } = spot_at(app, point)?;
    if let Some(hand) = app.mode.hand_mut() {
        let choice = match &target {
            Target::Map(view) => hand.search.choice_at(view.cell_at(point)),
            &Target::Entry(entry) => Some(Choice::Pop(entry)),
            _ => None,
        };
        choice.into_iter().for_each(|choice| hand.choose(choice, &mut app.workspace));
        if matches!(target, Target::Map(_) | Target::Entry(_)) {
            return None;
        }
    }
    match (target, app.mode.editor_mut()) {
        (Target::Map(view), Some(editor)) => {
            editor.press_mouse(&view, point, button, &mut app.workspace);
            app.drag = Some(Drag::Stroke(view));
        }
        (Target::Map(view), None) => {
            app.drag = Some(Drag::Map { cell: view.cell_at(point), view, has_moved: false });
        }
        (Target::Command(command), _) => click(app, command),
        (Target::Key(key), _) => return Some(key),
        // One click picks from a menu. In the picker the first shows the preview.
        (Target::Item(place), _) => {
            match &mut app.dialog {
                Some(Dialog::Picker(picker)) if picker.selected != place => {
                    picker.select(place, &app.workspace.services);
                    return None;
                }
                Some(Dialog::Menu(menu)) => menu.selected = place,
                _ => {}
            }
            return Some(Key::Enter);
        }
        (Target::Entry(entry), _) => {
            let watch = app.mode.watch_mut()?;
            (watch.pointed, watch.cursor) = (Some(entry), Some(entry.cell));
        }
        (Target::Step(step), _) => app.mode.watch_mut()?.jump(step, &mut app.workspace),
        (Target::Timeline, _) => app.drag = Some(Drag::Timeline(area)),
        (Target::Minimap(view), _) => app.drag = Some(Drag::Minimap(view)),
        (Target::Card, _) => {}
    }
    drag_to(app, point);
    None
}

/// Runs a clicked command. A clicked tool is only picked up, and waits for a click on the map.
pub fn click(app: &mut App, command: Command) {
    if !dispatch::can(app, command) {
        return;
    }
    match (command, app.mode.editor_mut()) {
        (Command::Edit(tool), Some(editor)) if tool.is_tool() => {
            editor.pick(tool, &mut app.workspace)
        }
        _ => dispatch::run(app, command),
    }
}

pub fn drag_to(app: &mut App, point: Position) {
    let workspace = &mut app.workspace;
    match &mut app.drag {
        Some(Drag::Timeline(area)) => {
            if let Some(watch) = app.mode.watch_mut() {
                watch.jump(step_at(*area, point.x, watch.player.steps().unwrap_or(0)), workspace);
            }
        }
        Some(Drag::Minimap(view)) => workspace.camera.centre = view.cell_at(point),
        Some(Drag::Map { view, cell, has_moved }) => {
            *has_moved |= view.cell_at(point) != *cell;
            if *has_moved {
                workspace.pan_under_point(*cell, on_left_side(point, view, &workspace.view()));
            }
        }
        Some(Drag::Stroke(view)) => {
            if let Some(editor) = app.mode.editor_mut() {
                editor.drag_mouse(view, point, workspace);
            }
        }
        None => {}
    }
}

pub fn release(app: &mut App) {
    match app.drag.take() {
        Some(Drag::Stroke(_)) => {
            if let Some(editor) = app.mode.editor_mut() {
                editor.release_mouse(&mut app.workspace);
            }
        }
        Some(Drag::Map { cell, has_moved: false, .. }) => {
            if let Some(watch) = app.mode.watch_mut() {
                (watch.cursor, watch.pointed) = (Some(cell), None);
            }
        }
        _ => {}
    }
}

/// A move with no button down. Says whether the screen has changed.
pub fn hover(app: &mut App, point: Position) -> bool {
    // It also ends a drag that was let go outside the window.
    let was_dragging = app.drag.is_some();
    release(app);
    let entry = spot_at(app, point).and_then(|spot| spot.entry());
    let pointed = app.mode.watch_mut().map(|watch| std::mem::replace(&mut watch.pointed, entry));
    was_dragging || pointed.is_some_and(|before| before != entry)
}

/// Zooms, or gives the arrow key that scrolls what is under the pointer.
pub fn wheel(app: &mut App, point: Position, is_up: bool) -> Option<Key> {
    let scroll = Some(Key::Arrow(if is_up { Heading::Up } else { Heading::Down }));
    let can_scroll = app.mode.editor().is_none() && app.workspace.measures.card_overflow > 0;
    match spot_at(app, point).map(|spot| spot.target) {
        _ if app.drag.is_some() => {}
        _ if app.dialog.is_some() => return scroll,
        Some(Target::Card) if can_scroll => return scroll,
        Some(Target::Map(view)) => {
            let (cell, point) =
                (view.cell_at(point), on_left_side(point, &view, &app.workspace.view()));
            dispatch::zoom(app, is_up, Some(cell));
            app.workspace.pan_under_point(cell, point);
        }
        _ => dispatch::zoom(app, is_up, None),
    }
    None
}

/// Two sides share one camera, which knows only the left view.
fn on_left_side(point: Position, view: &View, left: &View) -> Position {
    Position::new(point.x.saturating_sub(view.area.x.saturating_sub(left.area.x)), point.y)
}
