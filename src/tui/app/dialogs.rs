//! Gives a key to whichever dialog is in front, and answers confirmations.

use super::App;
use super::lists::moved;
use crate::text::Language;
use crate::tui::dialog::{Confirm, Dialog, Intent};
use crate::tui::input::Key;
use crate::tui::panel;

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
}
