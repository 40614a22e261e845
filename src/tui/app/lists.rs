//! Choosing from a menu or from the picker.

use mirrorbeam::Algorithm;
use mirrorbeam::map::Heading;

use super::App;
use super::fields::edit_text;
use crate::tui::answers::Answers;
use crate::tui::dialog::{Dialog, Intent, Menu, MenuKind};
use crate::tui::input::Key;
use crate::tui::job::Job;
use crate::tui::picker::{Item, Picker};

/// How far `PageUp` and `PageDown` move in a list.
const PAGE: usize = 10;

impl App {
    pub(super) fn press_in_picker(&mut self, mut picker: Picker, key: Key) {
        match key {
            Key::Enter => picker.choose(),
            Key::Arrow(heading @ (Heading::Left | Heading::Right))
                if matches!(picker.item(), Some(Item::Generator(_))) =>
            {
                let at_zero =
                    matches!(picker.item(), Some(Item::Generator(recipe)) if recipe.seed == 0);
                picker.seed_shift +=
                    if heading == Heading::Right { 1 } else { -i64::from(!at_zero) };
                picker.refresh(picker.selected);
            }
            _ if edit_text(&mut picker.filter, key) => {
                picker.seed_shift = 0;
                picker.refresh(0);
            }
            _ => picker.select(moved(picker.selected, picker.items.len(), key)),
        }
        self.dialog = Some(Dialog::Picker(picker));
        self.poll_dialog();
    }

    pub(super) fn press_in_menu(&mut self, mut menu: Menu, key: Key) {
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
        let answers = Answers::new(self.map().clone(), self.player.sides());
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
pub fn moved(place: usize, len: usize, key: Key) -> usize {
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
