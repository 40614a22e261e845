//! What a user can do, whatever the host.

use std::fmt;

use mirrorbeam::map::Heading;
use ratatui::layout::Position;

use crate::scene::look::arrow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Heading),
    ShiftArrow(Heading),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
}

/// The middle button counts as the left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    Press(Button),
    Drag,
    Release,
    Move,
    WheelUp,
    WheelDown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
    Mouse(MouseAction, Position),
    Resize,
}

impl Input {
    /// The character that it would type into a text.
    pub fn typed(&self) -> Option<char> {
        match *self {
            Self::Key(Key::Char(symbol)) => Some(symbol),
            Self::Key(Key::Tab) => Some('\t'),
            Self::Key(Key::Enter) => Some('\n'),
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(' ') => out.write_str("Space"),
            Self::Char(symbol) => write!(out, "{symbol}"),
            Self::Ctrl(letter) => write!(out, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Arrow(heading) => write!(out, "{}", arrow(Some(heading))),
            Self::ShiftArrow(heading) => write!(out, "Shift-{}", arrow(Some(heading))),
            Self::PageUp => out.write_str("PgUp"),
            Self::PageDown => out.write_str("PgDn"),
            Self::Backspace => out.write_str("Bksp"),
            Self::Delete => out.write_str("Del"),
            named => write!(out, "{named:?}"),
        }
    }
}
