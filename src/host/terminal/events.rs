//! Turns the terminal's events into the viewer's inputs.

use mirrorbeam::map::Heading;
use ratatui::layout::Position;
use terminput::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
    ScrollDirection,
};

use crate::viewer::input::{Button, Input, Key, MouseAction};

/// There is none for an event that the viewer has no use for.
pub fn input(event: Event) -> Option<Input> {
    match event {
        Event::Key(event) if event.kind != KeyEventKind::Release => key(event).map(Input::Key),
        Event::Mouse(event) => {
            Some(Input::Mouse(mouse_action(event.kind)?, Position::new(event.column, event.row)))
        }
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Resize { .. } => Some(Input::Resize),
        _ => None,
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    let arrow = if held(KeyModifiers::SHIFT) { Key::ShiftArrow } else { Key::Arrow };
    Some(match event.code {
        // Windows reports AltGr as Ctrl and Alt, with the character that it makes.
        KeyCode::Char(symbol) if held(KeyModifiers::CTRL) && !held(KeyModifiers::ALT) => {
            match symbol.to_ascii_lowercase() {
                'j' => Key::Enter,
                'h' => Key::Backspace,
                letter => Key::Ctrl(letter),
            }
        }
        KeyCode::Char(symbol) => Key::Char(symbol),
        KeyCode::Up => arrow(Heading::Up),
        KeyCode::Left => arrow(Heading::Left),
        KeyCode::Down => arrow(Heading::Down),
        KeyCode::Right => arrow(Heading::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab if !held(KeyModifiers::SHIFT) => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(1) => Key::F1,
        _ => return None,
    })
}

fn mouse_action(kind: MouseEventKind) -> Option<MouseAction> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Right) => MouseAction::Press(Button::Right),
        MouseEventKind::Down(_) => MouseAction::Press(Button::Left),
        MouseEventKind::Drag(_) => MouseAction::Drag,
        MouseEventKind::Up(_) => MouseAction::Release,
        MouseEventKind::Moved => MouseAction::Move,
        MouseEventKind::Scroll(ScrollDirection::Up) => MouseAction::WheelUp,
        MouseEventKind::Scroll(ScrollDirection::Down) => MouseAction::WheelDown,
        MouseEventKind::Scroll(_) => return None,
    })
}
