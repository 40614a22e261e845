//! Opening, pasting, saving and quitting, none of which may lose an edit.

use std::path::PathBuf;

use super::App;
use crate::edit::{History, NEW_SIZE};
use crate::store::{Ends, Loaded, Origin, Orphan, Text};
use crate::text;
use crate::tui::camera::Camera;
use crate::tui::dialog::{Confirm, Dialog, Field, Intent, Purpose};
use crate::tui::editor::Editor;
use crate::tui::ink::Tone;
use crate::tui::keeper::Keeper;

impl App {
    /// Whether there are edits to lose. Those of a lesson's task are only an exercise.
    pub fn is_unsaved(&self) -> bool {
        self.lesson().is_none() && *self.map() != self.document.saved
    }

    /// Whether the map is a new one, which has left the document's file behind.
    pub fn is_new(&self) -> bool {
        self.new_from.is_some_and(|depth| self.history.depth() >= depth)
    }

    /// Does what the user asked, once any edits have been saved or given up.
    pub(super) fn intend(&mut self, intent: Intent) {
        if self.is_unsaved() {
            self.open_dialog(Dialog::Confirm(Confirm::Unsaved { then: intent }));
        } else {
            self.proceed(intent);
        }
    }

    pub(super) fn proceed(&mut self, intent: Intent) {
        match intent {
            Intent::Quit => {
                self.keeper.discard();
                self.has_quit = true;
            }
            Intent::Open(loaded) => {
                let picked_ends = loaded.picked_ends;
                self.leave_course();
                self.show(*loaded);
                self.restart();
                self.greet(picked_ends);
            }
            Intent::New => {
                let size = format!("{}x{}", NEW_SIZE.0, NEW_SIZE.1);
                self.open_dialog(Dialog::Field(Field::new(Purpose::NewSize, size)));
            }
            Intent::Lesson(course) => self.begin_course(*course),
            Intent::ReturnToLesson => self.show_page(),
        }
    }

    /// Ends the program with the edits left in their draft.
    pub(super) fn abandon(&mut self) {
        // The draft is a last resort already, and the user has asked twice to leave.
        let _ = self.keeper.flush();
        self.keep_draft();
        let _ = self.keeper.flush();
        self.has_quit = true;
    }

    /// Puts another map in the place of this one.
    pub(super) fn show(&mut self, loaded: Loaded) {
        self.keeper.discard();
        self.document = loaded.into();
        // No command line opens a pasted or generated map, so its draft goes by the map before it.
        self.keeper = match self.document.origin {
            Origin::Loose => self.keeper.sibling(),
            _ => Keeper::new(&self.document, self.draft_folder.clone()),
        };
        self.history = History::new(self.document.saved.clone());
        self.player.breakpoints.clear();
        (self.new_from, self.banner, self.camera) = (None, None, Camera::whole_map());
        self.editor = self.editor.take().map(|_| Editor::new(self.map().clone()));
        self.cursor = self.editor.as_ref().map(|_| self.map().source());
    }

    /// Says what there is to know about a map that was just opened.
    pub(super) fn greet(&mut self, picked_ends: bool) {
        if picked_ends {
            let (source, target) = (self.map().source(), self.map().target());
            self.say(tr!("notice.picked_ends", source = source, target = target), Tone::Strong);
        }
        if let Some(orphan) = self.keeper.orphan() {
            self.open_dialog(Dialog::Confirm(Confirm::Restore(Box::new(orphan))));
        }
    }

    /// Brings a draft back as one edit, which can be undone.
    pub(super) fn restore(&mut self, Orphan { draft, map, unnamed }: Orphan) {
        self.begin_editing();
        self.replace_map(map);
        self.cursor = Some(self.map().source());
        self.new_from = unnamed.then(|| self.history.depth());
        self.keeper.adopt(draft);
    }

    /// Says whether there is a failure to show.
    pub(super) fn keep_draft(&mut self) -> bool {
        if !self.is_unsaved() {
            self.keeper.discard();
            return false;
        }
        let unnamed = self.is_new() || self.document.origin == Origin::Loose;
        let Some(error) = self.keeper.keep(self.history.map(), unnamed) else { return false };
        self.say(tr!("notice.no_draft", cause = text::io_cause(&error)), Tone::Bad);
        true
    }

    pub(super) fn paste(&mut self, pasted: String) {
        if self.is_typing() && pasted.trim().lines().count() <= 1 && !pasted.trim().contains('\r') {
            return self.type_text(pasted.trim());
        }
        if matches!(self.dialog, Some(Dialog::Confirm(_) | Dialog::Field(_))) {
            return;
        }
        self.dialog = None;
        self.end_gesture();
        let text =
            Text { name: tr!("name.pasted"), origin: Origin::Loose, bytes: pasted.into_bytes() };
        match text.load(Ends::ANY) {
            Ok(loaded) => self.intend(Intent::Open(Box::new(loaded))),
            Err(error) => self.say(format!("{error:#}"), Tone::Bad),
        }
    }

    pub(super) fn save(&mut self, then: Option<Intent>) {
        match self.document.path().filter(|_| !self.is_new()) {
            Some(path) => self.save_to(path.to_owned(), then),
            None => self.ask_name(then, None),
        }
    }

    pub(super) fn ask_name(&mut self, then: Option<Intent>, failure: Option<(PathBuf, String)>) {
        let free = |name: &String| !std::path::Path::new(name).exists();
        let mut names =
            (1..).map(|n| if n == 1 { "map.txt".to_owned() } else { format!("map-{n}.txt") });
        let (path, error) = failure.unzip();
        let name =
            path.map(|path| path.to_string_lossy().into_owned()).or_else(|| names.find(free));
        let field = Field::new(Purpose::FileName { then }, name.unwrap_or_default());
        self.open_dialog(Dialog::Field(Field { error, ..field }));
    }

    pub(super) fn save_to(&mut self, path: PathBuf, then: Option<Intent>) {
        let risk = self.document.risk(&path);
        // A new map has no claim on the file that it was started from.
        match risk.or((self.is_new() && path.is_file()).then_some(crate::store::Risk::AnotherFile))
        {
            Some(risk) => {
                self.open_dialog(Dialog::Confirm(Confirm::Overwrite { path, risk, then }))
            }
            None => self.write(path, then),
        }
    }

    pub(super) fn write(&mut self, path: PathBuf, then: Option<Intent>) {
        if let Err(error) = self.document.save(path.clone(), self.map().clone()) {
            return self.ask_name(then, Some((path, format!("{error:#}"))));
        }
        self.keeper.discard();
        self.keeper = Keeper::new(&self.document, self.draft_folder.clone());
        self.new_from = None;
        let name = text::harmless_path(&path);
        let in_order = self.map().source() < self.map().target();
        self.say(
            if in_order {
                tr!("notice.saved", name = name)
            } else {
                tr!("notice.saved_swapped", name = name)
            },
            Tone::Good,
        );
        then.into_iter().for_each(|intent| self.proceed(intent));
    }

    /// For the title.
    pub fn name(&self) -> String {
        if self.is_new() { tr!("name.new") } else { self.document.name.clone() }
    }
}
