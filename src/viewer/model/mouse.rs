//! Clicks, drags and the wheel, on whatever the last frame drew under them.

use mirrorbeam::map::Heading;
use ratatui::layout::Position;

use super::app::App;
use super::camera::View;
use super::command::{Command, Direction, GeneralCommand, ProgramCommand};
use super::dialog::Dialog;
use super::dispatch;
use super::mode::Stage;
use super::spot::{Spot, Target, step_at};
use crate::course::by_hand::Choice;
use crate::viewer::input::{Button, Key};

/// The mouse button is held down.
pub struct Drag {
    spot: Spot,
    from: Position,
    /// The pointer has left the cell that was pressed, so it pans the map and does not inspect the cell.
    has_moved: bool,
}

pub fn spot_at(app: &App, point: Position) -> Option<Spot> {
    app.workspace.drawn.spots.iter().rfind(|spot| spot.area.contains(point)).cloned()
}

/// Gives the key that the click stands for, if it stands for one.
pub fn press(app: &mut App, point: Position, button: Button) -> Option<Key> {
    let spot = spot_at(app, point)?;
    let target = spot.target.clone();
    if let Stage::Hand(hand) = &mut app.mode.stage
        && matches!(target, Target::Map(_) | Target::Graph(_) | Target::Entry(_))
    {
        let choice = match target {
            Target::Map(view) => hand.search.choice_at(view.cell_at(point))?,
            Target::Graph(view) => hand
                .search
                .choice_at(app.workspace.puzzle().parts().cell_of(view.node_at(point)?))?,
            _ => Choice::Pop(target.entry()?),
        };
        hand.choose(choice, &mut app.workspace);
        return None;
    }
    if matches!(target, Target::Map(_) | Target::Minimap(_) | Target::Timeline) {
        app.drag = Some(Drag { spot: spot.clone(), from: point, has_moved: false });
    }
    match (target, app.mode.editor_mut()) {
        (Target::Map(view), Some(editor)) => {
            editor.press_mouse(&view, point, button, &mut app.workspace)
        }
        (Target::Graph(view), Some(editor)) => {
            let has_grabbed = editor.press_on_graph(&view, point, button, &mut app.workspace);
            app.drag = has_grabbed.then_some(Drag { spot, from: point, has_moved: false });
        }
        (Target::Command(command), _) => click(app, command),
        (Target::Key(key), _) => return Some(key),
        // One click picks from a menu. In the picker, the first click only shows the preview.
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
        (Target::Graph(view), _) => {
            let cell = app.puzzle().parts().cell_of(view.node_at(point)?);
            let watch = app.mode.watch_mut()?;
            (watch.pointed, watch.cursor) = (None, Some(cell));
        }
        (Target::Step(step), _) => app.mode.watch_mut()?.jump(step, &mut app.workspace),
        (Target::SourceLine(line), _) => {
            app.mode.watch_mut()?.go_to_visit_of(line, &mut app.workspace)
        }
        (Target::Event(event), _) => app.mode.watch_mut()?.go_to_event(event, &mut app.workspace),
        (Target::Element(cell), _) => app.mode.watch_mut()?.cursor = Some(cell),
        (
            Target::Map(_)
            | Target::Minimap(_)
            | Target::Timeline
            | Target::Card
            | Target::Source
            | Target::TextField
            | Target::Nothing,
            _,
        ) => {}
    }
    drag_to(app, point);
    None
}

/// Runs a clicked command. On a grid, a clicked tool is only picked up, and waits for a click on the map.
pub fn click(app: &mut App, command: Command) {
    if !dispatch::can(app, command) {
        return;
    }
    // The help is the only dialog that has commands to click, and it closes.
    app.dialog = None;
    let is_graph = app.puzzle().board().is_graph();
    match (command, app.mode.editor_mut()) {
        (Command::Edit(tool), Some(editor)) if tool.is_tool() && !is_graph => {
            editor.pick_up_tool(tool, &mut app.workspace)
        }
        _ => dispatch::run(app, command),
    }
}

pub fn drag_to(app: &mut App, point: Position) {
    let Some(Drag { spot, from, has_moved }) = &mut app.drag else { return };
    let workspace = &mut app.workspace;
    match &spot.target {
        Target::Timeline if let Some(watch) = app.mode.watch_mut() => {
            watch.jump(step_at(spot.area, point.x, watch.player.steps().unwrap_or(0)), workspace)
        }
        Target::Minimap(view) => workspace.camera.centre = view.cell_at(point),
        Target::Map(view) if let Some(editor) = app.mode.editor_mut() => {
            editor.drag_mouse(view, point, workspace)
        }
        Target::Graph(view) if *has_moved || point != *from => {
            *has_moved = true;
            if let Some((editor, node)) = app.mode.editor_mut().zip(view.node_at(*from)) {
                editor.drag_node(node, view, point, workspace);
            }
        }
        Target::Map(view) if *has_moved || view.cell_at(point) != view.cell_at(*from) => {
            *has_moved = true;
            let point = on_first_side(point, view, &workspace.view());
            workspace.pan_under_point(view.cell_at(*from), point);
        }
        _ => {}
    }
}

pub fn release(app: &mut App) {
    let Some(Drag { spot, from, has_moved }) = app.drag.take() else { return };
    if let (Target::Graph(_), Some(editor)) = (&spot.target, app.mode.editor_mut()) {
        return editor.finish_gesture(&mut app.workspace);
    }
    let Target::Map(view) = spot.target else { return };
    if let Some(editor) = app.mode.editor_mut() {
        editor.release_mouse(&mut app.workspace);
    } else if let Some(watch) = app.mode.watch_mut().filter(|_| !has_moved) {
        (watch.cursor, watch.pointed) = (Some(view.cell_at(from)), None);
    }
}

/// A move with no button down. Says whether the screen has changed.
pub fn hover(app: &mut App, point: Position) -> bool {
    // The button may have been let go outside the window, where no release is reported.
    let was_dragging = app.drag.is_some();
    release(app);
    // A place that was kept empty under the pointer may now be filled.
    let bottom_line = app.workspace.measures.bottom_line;
    let was_on_bottom_line = app.pointer.replace(point).is_some_and(|at| bottom_line.contains(at));
    let entry = spot_at(app, point).and_then(|spot| spot.target.entry());
    let pointed = app.mode.watch_mut().map(|watch| std::mem::replace(&mut watch.pointed, entry));
    was_dragging || was_on_bottom_line || pointed.is_some_and(|before| before != entry)
}

/// Zooms or scrolls what is under the pointer. For a dialog, it gives the arrow key that does so.
pub fn wheel(app: &mut App, point: Position, is_up: bool) -> Option<Key> {
    let direction = if is_up { Direction::Back } else { Direction::Forward };
    let scroll = Some(Key::Arrow(if is_up { Heading::Up } else { Heading::Down }));
    match spot_at(app, point).map(|spot| spot.target) {
        _ if app.drag.is_some() => {}
        // In a field the arrows would change what has been typed.
        _ if app.dialog.as_ref().is_some_and(Dialog::is_question) => {}
        _ if app.dialog.is_some() => {
            if app.is_touched {
                select_at_edge(app, is_up);
            }
            return scroll;
        }
        Some(Target::Card) if app.workspace.measures.card_overflow > 0 => {
            click(app, Command::General(GeneralCommand::ScrollCard(direction)));
        }
        Some(Target::Source | Target::SourceLine(_)) => {
            click(app, Command::Program(ProgramCommand::Scroll(direction)));
        }
        _ if app.program().is_some_and(|scene| !scene.search().has_board()) => {}
        Some(Target::Map(view)) => {
            let (cell, point) =
                (view.cell_at(point), on_first_side(point, &view, &app.workspace.view()));
            dispatch::zoom(app, is_up, Some(cell));
            app.workspace.pan_under_point(cell, point);
        }
        _ => dispatch::zoom(app, is_up, None),
    }
    None
}

/// A swipe must move a list at once, so the selection goes on from the first or the last row in sight.
fn select_at_edge(app: &mut App, is_top: bool) {
    let in_sight = app.workspace.drawn.spots.iter().filter_map(|spot| spot.target.item());
    let Some(edge) = (if is_top { in_sight.min() } else { in_sight.max() }) else { return };
    match &mut app.dialog {
        Some(Dialog::Menu(menu)) => menu.selected = edge,
        Some(Dialog::Picker(picker)) => picker.selected = edge,
        _ => {}
    }
}

/// Two sides share one camera, which knows only the first view.
fn on_first_side(point: Position, view: &View, first: &View) -> Position {
    let (across, down) =
        (view.area.x.saturating_sub(first.area.x), view.area.y.saturating_sub(first.area.y));
    Position::new(point.x.saturating_sub(across), point.y.saturating_sub(down))
}
