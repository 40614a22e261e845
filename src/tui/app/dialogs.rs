//! The keys of whichever dialog is in front.

use mirrorbeam::map::{Heading, MAX_SIDE};
use mirrorbeam::{Algorithm, solve};

use super::App;
use crate::replay::{Answer, Recording};
use crate::store::{Recipe, expand_home};
use crate::text::{self, Language};
use crate::tui::dialog::{Confirm, Dialog, Field, Intent, Menu, MenuKind, Purpose};
use crate::tui::input::Key;
use crate::tui::job::Job;
use crate::tui::panel;
use crate::tui::picker::Picker;

/// How far `PageUp` and `PageDown` move in a list.
const PAGE: usize = 10;
/// No step, size or path is longer.
const LONGEST_FIELD: usize = 4096;

impl App {
    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.player.playing = None;
        self.dialog = Some(dialog);
    }

    /// The dialog has been taken out of the app, and stays closed unless it is put back.
    pub(super) fn press_in(&mut self, dialog: Dialog, key: Key) {
        match (dialog, key) {
            (Dialog::Confirm(Confirm::Unsaved { then: Intent::Quit }), Key::Ctrl('c')) => {
                self.abandon()
            }
            (_, Key::Ctrl('c')) => self.intend(Intent::Quit),
            (_, Key::Esc) => {}
            (Dialog::Confirm(confirm), _) => self.press_in_confirm(confirm, key),
            (Dialog::Field(field), _) => self.press_in_field(field, key),
            (Dialog::Picker(picker), _) => self.press_in_picker(picker, key),
            (_, Key::Char('q')) => self.intend(Intent::Quit),
            (dialog, Key::Char('i')) => {
                Language::current().other().select();
                self.dialog = Some(dialog);
            }
            (dialog, Key::Char('c')) => {
                (self.ink.theme, self.dialog) = (self.ink.theme.next(), Some(dialog))
            }
            (Dialog::Menu(menu), _) => self.press_in_menu(menu, key),
            (Dialog::Help { .. }, Key::Char('?') | Key::F1 | Key::Enter) => {}
            (Dialog::Help { scroll }, _) => {
                let key = if key == Key::Char(' ') { Key::PageDown } else { key };
                self.dialog = Some(Dialog::Help {
                    scroll: moved(scroll, panel::help_overflow(self) + 1, key),
                });
            }
        }
    }

    fn press_in_confirm(&mut self, confirm: Confirm, key: Key) {
        match (confirm, key) {
            (_, Key::Char('n')) => {}
            (Confirm::Unsaved { then }, Key::Char('y')) => self.proceed(then),
            (Confirm::Unsaved { then }, Key::Char('s') | Key::Ctrl('s')) => self.save(Some(then)),
            (Confirm::Overwrite { path, then, .. }, Key::Char('y')) => self.write(path, then),
            (Confirm::Overwrite { then, .. }, Key::Char('s')) => self.ask_name(then, None),
            (Confirm::Restore(orphan), Key::Char('y') | Key::Enter) => self.restore(*orphan),
            (Confirm::Restore(orphan), Key::Char('d')) => {
                orphan.draft.delete();
                self.greet(false);
            }
            (Confirm::Restore(_), Key::Char('q')) => self.intend(Intent::Quit),
            (confirm, _) => self.dialog = Some(Dialog::Confirm(confirm)),
        }
    }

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

    fn press_in_field(&mut self, mut field: Field, key: Key) {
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

    fn press_in_picker(&mut self, mut picker: Picker, key: Key) {
        match key {
            Key::Enter => picker.choose(),
            Key::Arrow(heading @ (Heading::Left | Heading::Right)) => {
                let step = if heading == Heading::Left { -1 } else { 1 };
                picker.seed = picker.seed.saturating_add_signed(step);
                picker.refresh(picker.selected);
            }
            _ if edit_text(&mut picker.filter, key) => picker.refresh(0),
            _ => picker.select(moved(picker.selected, picker.items.len(), key)),
        }
        self.dialog = Some(Dialog::Picker(picker));
        self.poll_dialog();
    }

    fn press_in_menu(&mut self, mut menu: Menu, key: Key) {
        let numbered = if let Key::Char(digit @ '1'..='9') = key {
            Some(digit as usize - '1' as usize)
        } else {
            None
        };
        let chosen = numbered
            .filter(|&place| place < menu.len())
            .or((key == Key::Enter).then_some(menu.selected));
        let Some(place) = chosen else {
            menu.selected = moved(menu.selected, menu.len(), key);
            self.dialog = Some(Dialog::Menu(menu));
            return;
        };
        match (menu.kind, Algorithm::ALL.get(place).copied()) {
            (MenuKind::Lessons, _) => return self.take_lesson(place),
            (MenuKind::Algorithms { versus: true, .. }, algorithm) => {
                self.player.versus = algorithm
            }
            (_, algorithm) => self.player.algorithm = algorithm.unwrap_or_default(),
        }
        self.leave_course();
        self.restart();
    }

    pub(super) fn list_algorithms(&mut self, versus: bool) {
        let map = self.map().clone();
        let answers = Job::start(move |progress| {
            let answer = |&algorithm: &Algorithm| {
                let recording =
                    Recording::watched(map.clone(), algorithm, |step| progress.report(step));
                Some(recording.continue_value()?.answer())
            };
            let answers = Algorithm::ALL.iter().map(answer).collect::<Option<Vec<Answer>>>()?;
            Some((Answer::of(solve(&map).as_ref()), answers))
        });
        let place =
            |wanted: Algorithm| Algorithm::ALL.iter().position(|&it| it == wanted).unwrap_or(0);
        let selected = match (versus, self.player.versus) {
            (false, _) => place(self.player.algorithm),
            (true, Some(other)) => place(other),
            (true, None) => usize::from(place(self.player.algorithm) == 0),
        };
        self.open_dialog(Dialog::Menu(Menu {
            kind: MenuKind::Algorithms { versus, answers },
            selected,
        }));
    }

    pub(super) fn is_dialog_busy(&self) -> bool {
        match &self.dialog {
            Some(Dialog::Menu(Menu { kind: MenuKind::Algorithms { answers, .. }, .. })) => {
                answers.is_running()
            }
            Some(Dialog::Picker(picker)) => picker.preview.as_ref().is_some_and(Job::is_running),
            _ => false,
        }
    }

    /// Collects a dialog's work, and opens the picker's map once it is both chosen and read.
    pub(super) fn poll_dialog(&mut self) -> bool {
        match &mut self.dialog {
            Some(Dialog::Menu(Menu { kind: MenuKind::Algorithms { answers, .. }, .. })) => {
                answers.poll()
            }
            Some(Dialog::Picker(Picker { preview: Some(preview), chosen, .. })) => {
                let news = preview.poll();
                if let (true, Some(Ok((loaded, _)))) = (*chosen, preview.result()) {
                    let intent = Intent::Open(Box::new(loaded.clone()));
                    self.dialog = None;
                    self.intend(intent);
                }
                news
            }
            _ => false,
        }
    }
}

/// A place in a list after a key.
fn moved(place: usize, len: usize, key: Key) -> usize {
    let place = match key {
        Key::Arrow(Heading::Up) | Key::Char('k') => place.saturating_sub(1),
        Key::Arrow(Heading::Down) | Key::Char('j') | Key::Tab => place + 1,
        Key::PageUp => place.saturating_sub(PAGE),
        Key::PageDown => place + PAGE,
        Key::Home => 0,
        Key::End => len,
        _ => place,
    };
    place.min(len.saturating_sub(1))
}

/// Says whether the key is one that edits text.
fn edit_text(text: &mut String, key: Key) -> bool {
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
