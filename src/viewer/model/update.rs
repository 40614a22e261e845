//! The two ways in which the state changes: an input arrives, or time passes.

use std::mem;
use std::time::Duration;

use super::app::App;
use super::command::{Command, EditCommand, GeneralCommand};
use super::dialog::Dialog;
use super::{dialog_keys, dispatch, mouse, saving, text_field};
use crate::document::link::Link;
use crate::document::{Origin, Text, WantedEnds};
use crate::viewer::hangul::latin;
use crate::viewer::input::{Input, Key, MouseAction};
use crate::viewer::tone::Tone;
use crate::words::text;

/// How often background work is checked, and how often its progress is drawn.
const POLL_EVERY: Duration = Duration::from_millis(4);
const PROGRESS_EVERY: Duration = Duration::from_millis(100);

/// A click that follows another this soon, and at most a column away, makes a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// How a key arrived. A paste can come as keys, and must never destroy anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Alone,
    /// With more of the same, as from a key that is held down.
    Repeated,
    /// With other keys, so it may be part of a paste.
    InText,
}

/// Says whether the screen may have changed.
pub fn handle(app: &mut App, input: Input, delivery: Delivery) -> bool {
    let Input::Mouse(MouseAction::Press(_), point) = input else {
        return apply(app, input, delivery);
    };
    app.pointer = Some(point);
    // The second half of a double click must not act on what the first brought up, or on what a dialog hid.
    let now = app.workspace.host().now();
    if app.click_that_changed_screen.is_some_and(|(first, then)| {
        first.y == point.y && first.x.abs_diff(point.x) <= 1 && now < then + DOUBLE_CLICK
    }) {
        return false;
    }
    let asked = |app: &App| (app.dialog.as_ref().map(mem::discriminant), app.mode.open_exercise());
    // One question may lead to another, such as whether to overwrite a file.
    let (before, was_confirming) = (asked(app), app.is_confirming());
    apply(app, input, delivery);
    let (dialog, exercise) = asked(app);
    let is_new =
        was_confirming || dialog != before.0 || (exercise.is_some() && exercise != before.1);
    app.click_that_changed_screen = is_new.then_some((point, now));
    true
}

fn apply(app: &mut App, input: Input, delivery: Delivery) -> bool {
    if matches!(input, Input::Key(_) | Input::Paste(_) | Input::Mouse(MouseAction::Press(_), _)) {
        begin_action(app);
    }
    let mut key = None;
    match input {
        Input::Key(pressed) => key = Some(pressed),
        Input::Paste(text) => paste(app, text),
        Input::Mouse(MouseAction::Press(button), point) => key = mouse::press(app, point, button),
        Input::Mouse(MouseAction::Drag, point) => mouse::drag_to(app, point),
        Input::Mouse(MouseAction::Release, _) => mouse::release(app),
        Input::Mouse(MouseAction::Move, point) => return mouse::hover(app, point),
        Input::Mouse(action, point) => {
            key = mouse::wheel(app, point, action == MouseAction::WheelUp)
        }
        Input::Resize => app.pointer = None,
    }
    let keys: Vec<Key> = match key {
        Some(key @ Key::Char('A'..='Z')) if app.tells_capitals_apart() => vec![key],
        Some(Key::Char(symbol)) if !app.is_typing() => {
            latin(symbol).chars().map(Key::Char).collect()
        }
        Some(Key::Ctrl(symbol)) => latin(symbol).chars().take(1).map(Key::Ctrl).collect(),
        key => key.into_iter().collect(),
    };
    // One Korean syllable is several keys.
    let delivery = if keys.len() > 1 { Delivery::InText } else { delivery };
    keys.into_iter().for_each(|key| press(app, key, delivery));
    end_action(app);
    true
}

/// A key, a paste or a click ends any drag, any notice, and any look for a difference.
pub fn begin_action(app: &mut App) {
    app.tapped_button = None;
    mouse::release(app);
    (app.workspace.notice, app.workspace.notice_cell) = (None, None);
    if let Some(watch) = app.mode.watch_mut() {
        watch.stop_looking_for_difference();
    }
}

/// Brings a lesson, and what is told of a comparison, in line with what an input has done.
pub fn end_action(app: &mut App) {
    app.mode.catch_up(&mut app.workspace);
    if let Some(watch) = app.mode.watch() {
        watch.tell_comparison(&mut app.workspace);
    }
}

fn press(app: &mut App, key: Key, delivery: Delivery) {
    let is_harmless = matches!(key, Key::Esc | Key::Ctrl('c'));
    if app.is_confirming() && delivery != Delivery::Alone && !is_harmless {
        return;
    }
    if let Some(dialog) = app.dialog.take() {
        return dialog_keys::press(app, dialog, key);
    }
    match dispatch::command_for(app, key) {
        // After an undo, the next letter of a text could draw, and the undone edit would be gone.
        Some(Command::Edit(EditCommand::Undo)) if delivery == Delivery::InText => {}
        Some(command) => dispatch::run(app, command),
        None if key == Key::Enter && app.mode.is_task() => {
            let is_editing = app.mode.editor().is_some();
            let advice =
                if is_editing { tr!("notice.task_open") } else { tr!("notice.task_watched") };
            app.workspace.say(advice, Tone::Strong);
        }
        None => {}
    }
}

fn paste(app: &mut App, pasted: String) {
    let can_open = dispatch::can(app, Command::General(GeneralCommand::Open));
    let is_one_line = !pasted.trim().contains(['\r', '\n']);
    let line =
        || text::harmless(pasted.trim()).chars().take(text_field::LONGEST).collect::<String>();
    let link = Link::within(&pasted);
    match &mut app.dialog {
        Some(Dialog::Field(field)) if is_one_line => {
            line().chars().for_each(|symbol| field.press(Key::Char(symbol)))
        }
        Some(Dialog::Picker(picker)) if is_one_line && link.is_none() => {
            picker.type_text(&line(), &app.workspace.services)
        }
        Some(Dialog::Confirm(_) | Dialog::Field(_)) => {}
        _ if !can_open => {}
        _ => {
            app.dialog = None;
            if let Some(editor) = app.mode.editor_mut() {
                editor.end_gesture(&mut app.workspace);
            }
            if let Some(link) = link {
                return saving::offer_to_follow(app, link);
            }
            let text = Text::new(tr!("name.pasted"), Origin::Loose, pasted.into_bytes());
            saving::offer_to_open(
                app,
                text.load_expecting(app.puzzle().problem(), WantedEnds::ANY),
            );
        }
    }
}

/// Lets time pass, and collects work that has ended. Says whether the screen has changed.
pub fn tick(app: &mut App) -> bool {
    let mut changed = dialog_keys::advance(app);
    let mut shows_progress = false;
    if let Some(watch) = app.mode.watch_mut() {
        changed |= watch.tick(&mut app.workspace);
        shows_progress = watch.is_busy();
    }
    if let Some(editor) = app.mode.editor_mut() {
        changed |= editor.preview.catch_up(app.workspace.puzzle(), app.workspace.host());
        shows_progress = editor.preview.what_if_progress().is_some();
    }
    app.mode.catch_up(&mut app.workspace);
    changed |= saving::keep_draft(app);
    let now = app.workspace.host().now();
    if changed || (shows_progress && now >= app.progress_drawn_at + PROGRESS_EVERY) {
        app.progress_drawn_at = now;
        return true;
    }
    false
}

/// How soon [`tick`] has something to do, if ever.
pub fn next_tick(app: &App) -> Option<Duration> {
    if is_busy(app) { Some(POLL_EVERY) } else { app.mode.watch()?.player.next_move() }
}

/// Whether work runs in the background.
pub fn is_busy(app: &App) -> bool {
    app.mode.watch().is_some_and(|watch| watch.is_busy())
        || app.mode.editor().is_some_and(|editor| editor.preview.is_busy())
        || app.dialog.as_ref().is_some_and(dialog_keys::is_busy)
        || app.workspace.services.drafts.is_writing()
}
