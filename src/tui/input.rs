//! Turns the terminal's events into ours: keys in any layout, pastes however they come, the mouse.

mod burst;
mod hangul;
mod split;

use std::collections::VecDeque;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use mirrorbeam::map::Heading;

use burst::is_paste;
pub use hangul::latin;
pub use split::is_escape;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
    Mouse(MouseEvent),
    Resize,
}

/// One batch of events.
#[derive(Default)]
pub struct Inputs {
    events: VecDeque<Event>,
    /// How many of the next events are known to be typed and not pasted.
    typed: usize,
}

impl Inputs {
    pub fn new(mut events: Vec<Event>) -> Self {
        events.retain(|event| !event.is_key_release());
        Self { events: split::rejoined(events).into(), typed: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub fn is_click_next(&self) -> bool {
        matches!(
            self.events.front(),
            Some(Event::Mouse(MouseEvent { kind: MouseEventKind::Down(_), .. }))
        )
    }

    /// The next input. `in_field` says that a text field would take any words.
    pub fn next(&mut self, in_field: bool) -> Option<Input> {
        loop {
            if self.typed == 0 {
                let burst: String = self.events.iter().map_while(typed).collect();
                self.typed = burst.chars().count();
                if is_paste(&burst, in_field) {
                    self.events.drain(..std::mem::take(&mut self.typed));
                    return Some(Input::Paste(burst));
                }
            }
            self.typed = self.typed.saturating_sub(1);
            let input = match self.events.pop_front()? {
                Event::Key(event) => key(event).map(Input::Key),
                Event::Paste(text) => Some(Input::Paste(text)),
                Event::Mouse(event) => Some(Input::Mouse(event)),
                Event::Resize(..) => Some(Input::Resize),
                Event::FocusGained | Event::FocusLost => None,
            };
            if input.is_some() {
                return input;
            }
        }
    }
}

/// The text that an event would type.
pub fn typed(event: &Event) -> Option<char> {
    let event = event.as_key_event().filter(|event| !event.is_release())?;
    match key(event)? {
        Key::Char(symbol) => Some(symbol),
        Key::Tab => Some('\t'),
        Key::Enter if event.code == KeyCode::Enter => Some('\r'),
        Key::Enter => Some('\n'),
        _ => None,
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    let arrow = if held(KeyModifiers::SHIFT) { Key::ShiftArrow } else { Key::Arrow };
    Some(match event.code {
        // Windows reports AltGr as both, with the character that it makes.
        KeyCode::Char(symbol) if held(KeyModifiers::CONTROL) && !held(KeyModifiers::ALT) => {
            match latin(symbol).chars().next()? {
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
        KeyCode::Tab => Key::Tab,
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
