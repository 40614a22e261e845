//! What the page needs beyond keys and frames, for its address and for the buttons round the screen.

use super::Viewer;
use super::input::Key;
use super::model::attempt::{LessonAttempt, Source};
use super::model::command::{self, HelpRow};
use super::model::reload::{TabWriter, search_on_screen};
use super::model::{App, command_for, mouse, opening, saving};
use crate::course::lesson::Lesson;
use crate::course::syllabus::BundledLesson;
use crate::document::link::{self, Link};
use crate::document::{Text, WantedEnds};
use crate::scene::look::Theme;

impl Viewer {
    /// A link to the lesson that is being taken, or else to what is on screen.
    pub fn link(&self) -> Link {
        let bundled = self.app.mode.attempt().and_then(LessonAttempt::bundled);
        match bundled {
            Some(bundled) => Link::Lesson(bundled.name.to_owned()),
            None => Link::Search(search_on_screen(&self.app)),
        }
    }

    /// What a reload is to bring back. The draft is brought up to date too.
    pub fn tab_state(
        &mut self,
        tab_writer: &mut TabWriter,
        links: &mut link::Writer,
    ) -> Option<String> {
        tab_writer.write(&mut self.app, links)
    }

    pub fn open_map(&mut self, text: Text) {
        let loaded = text.load_expecting(self.app.puzzle().problem(), WantedEnds::ANY);
        saving::offer_to_open(self.interrupt(), loaded);
    }

    pub fn open_lesson(&mut self, lesson: anyhow::Result<Lesson>) {
        let attempt = lesson.map(|lesson| Some(LessonAttempt::new(lesson, Source::File)));
        saving::ask_to_open_attempt(self.interrupt(), attempt);
    }

    pub fn resume_lesson(&mut self, bundled: BundledLesson) {
        saving::ask_to_open_lesson(self.interrupt(), bundled);
    }

    pub fn list_lessons(&mut self) {
        opening::list_lessons(self.interrupt());
    }

    pub fn set_theme(&mut self, theme: Theme) {
        (self.app.theme, self.is_drawn) = (theme, false);
    }

    /// The first key of each command that works right now, and what it does.
    pub fn commands(&self) -> Vec<(Key, String)> {
        let working = |row: &'static HelpRow| {
            let keys = row.nth_keys(0).filter(|&(key, command)| {
                self.app.dialog.is_none() && command_for(&self.app, key) == Some(command)
            });
            keys.map(|(key, _)| (key, row.help()))
        };
        command::rows().flat_map(working).collect()
    }

    /// Takes a click on the command that has this key.
    pub fn click(&mut self, key: Key) {
        let app = self.interrupt();
        if let Some(command) = command_for(app, key) {
            mouse::click(app, command);
        }
    }

    /// Ends whatever the user was in the middle of.
    pub fn interrupt(&mut self) -> &mut App {
        let app = &mut self.app;
        if let Some(editor) = app.mode.editor_mut() {
            editor.put_down_tool(&mut app.workspace);
        }
        if let Some(watch) = app.mode.watch_mut() {
            watch.player.pause();
        }
        (app.dialog, app.drag, app.workspace.notice, self.is_drawn) = (None, None, None, false);
        app
    }
}
