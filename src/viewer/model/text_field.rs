//! The keys of a line of text, and of a list.

use mirrorbeam::map::Heading;
use tui_input::{Input, InputRequest};

use crate::viewer::input::Key;

/// No step, size or path is longer.
pub const LONGEST: usize = 4096;
/// How far `PageUp` and `PageDown` move in a list.
const PAGE: usize = 10;

/// Says whether the key is one that a text field takes.
pub fn edit(text: &mut Input, key: Key) -> bool {
    let request = match key {
        Key::Char(_) if text.value().len() >= LONGEST => return true,
        Key::Char(symbol) => InputRequest::InsertChar(symbol),
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::Arrow(Heading::Left) => InputRequest::GoToPrevChar,
        Key::Arrow(Heading::Right) => InputRequest::GoToNextChar,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        _ => return false,
    };
    text.handle(request);
    true
}

/// A place in a list after a key.
pub fn moved(place: usize, len: usize, key: Key) -> usize {
    let place = match key {
        Key::Arrow(Heading::Up) | Key::Char('k') => place.saturating_sub(1),
        Key::Arrow(Heading::Down) | Key::Char('j') | Key::Tab => place + 1,
        Key::PageUp => place.saturating_sub(PAGE),
        Key::PageDown | Key::Char(' ') => place + PAGE,
        Key::Home => 0,
        Key::End => len,
        _ => place,
    };
    place.min(len.saturating_sub(1))
}
