//! Typing a step, a size or a file's name.

use mirrorbeam::map::{Heading, MAX_SIDE};

use super::App;
use crate::store::{Recipe, expand_home};
use crate::text;
use crate::tui::dialog::{Dialog, Field, Purpose};
use crate::tui::input::Key;

/// No step, size or path is longer.
const LONGEST_FIELD: usize = 4096;

impl App {
    pub(super) fn type_text(&mut self, typed: &str) {
        for symbol in text::harmless(typed).chars().take(LONGEST_FIELD) {
            match &mut self.dialog {
                Some(Dialog::Field(field)) => type_into(field, Key::Char(symbol)),
                Some(Dialog::Picker(picker)) => picker.filter.push(symbol),
                _ => {}
            }
        }
        if let Some(Dialog::Picker(picker)) = &mut self.dialog {
            picker.refresh(0);
        }
    }

    pub(super) fn press_in_field(&mut self, mut field: Field, key: Key) {
        let typed = field.text.trim();
        let refusal = match (key, &mut field.purpose) {
            (Key::Enter, Purpose::Step) if typed.bytes().all(|digit| digit.is_ascii_digit()) => {
                if !typed.is_empty() {
                    self.jump(typed.parse().unwrap_or(usize::MAX));
                }
                return;
            }
            (Key::Enter, Purpose::Step) => Some(tr!("cli.error.whole")),
            (Key::Enter, purpose @ (Purpose::NewSize | Purpose::Resize)) => {
                let size = Recipe::parse_size(typed).ok_or_else(|| tr!("field.size_form"));
                match size.and_then(|size| self.set_size(size, matches!(purpose, Purpose::NewSize)))
                {
                    Ok(()) => return,
                    Err(refusal) => Some(refusal),
                }
            }
            (Key::Enter, Purpose::FileName { then }) if !typed.is_empty() => {
                return self.save_to(expand_home(typed), then.take());
            }
            _ => {
                type_into(&mut field, key);
                None
            }
        };
        self.dialog = Some(Dialog::Field(Field { error: refusal, ..field }));
    }
}

/// Says whether the key is one that edits text.
pub fn edit_text(text: &mut String, key: Key) -> bool {
    match key {
        Key::Char(symbol) => text.extend((text.len() < LONGEST_FIELD).then_some(symbol)),
        Key::Backspace => drop(text.pop()),
        Key::Ctrl('u') => text.clear(),
        _ => return false,
    }
    true
}

fn type_into(field: &mut Field, key: Key) {
    if let (Purpose::NewSize | Purpose::Resize, Key::Arrow(heading)) = (&field.purpose, key) {
        let (width, height) = Recipe::parse_size(&field.text).unwrap_or((1, 1));
        let nudge = |side: usize, less: Heading| match heading {
            _ if heading == less => side.saturating_sub(1).max(1),
            _ if heading == less.opposite() => side.min(MAX_SIDE - 1) + 1,
            _ => side,
        };
        field.text = format!("{}x{}", nudge(width, Heading::Left), nudge(height, Heading::Up));
        return;
    }
    if field.suggested && matches!(key, Key::Char(_)) {
        field.text.clear();
    }
    field.suggested &= !edit_text(&mut field.text, key);
}
