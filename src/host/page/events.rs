//! Turns the browser's events into the viewer's inputs.

use mirrorbeam::map::Heading;

use crate::viewer::input::{Button, Key, MouseAction};

/// With Ctrl, any other letter is left to the browser: to paste, to reload, to zoom.
const TAKEN_WITH_CONTROL: [char; 3] = ['s', 'y', 'z'];

pub fn key(name: &str, control: bool, shift: bool) -> Option<Key> {
    let symbol = name.parse::<char>().ok();
    if control {
        let letter = symbol?.to_ascii_lowercase();
        let letter = if shift && letter == 'z' { 'y' } else { letter };
        return TAKEN_WITH_CONTROL.contains(&letter).then_some(Key::Ctrl(letter));
    }
    let arrow = if shift { Key::ShiftArrow } else { Key::Arrow };
    Some(match name {
        "ArrowUp" => arrow(Heading::Up),
        "ArrowLeft" => arrow(Heading::Left),
        "ArrowDown" => arrow(Heading::Down),
        "ArrowRight" => arrow(Heading::Right),
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        // Shift-Tab leaves the screen for the page's buttons.
        "Tab" if !shift => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "F1" => Key::F1,
        _ => Key::Char(symbol?),
    })
}

pub fn mouse_action(name: &str) -> Option<MouseAction> {
    Some(match name {
        "press" => MouseAction::Press(Button::Left),
        "press-right" => MouseAction::Press(Button::Right),
        "drag" => MouseAction::Drag,
        "release" => MouseAction::Release,
        "move" => MouseAction::Move,
        "wheel-up" => MouseAction::WheelUp,
        "wheel-down" => MouseAction::WheelDown,
        _ => return None,
    })
}
