//! What the page needs beyond keys and frames, for its address and for the buttons round the screen.

use super::Viewer;
use super::input::Key;
use super::model::command::{self, Row};
use super::model::course::{Course, Source};
use super::model::searches::Lineup;
use super::model::{App, command_for, mouse, opening, saving};
use crate::document::{Ends, Text};
use crate::link::{Link, LinkedSearch};
use crate::look::Theme;
use crate::teach::course::Listed;
use crate::teach::lesson::Lesson;

impl Viewer {
    /// To the lesson that is being taken, or else to what is on screen.
    pub fn link(&self) -> Link {
        let mode = &self.app.mode;
        if let Some(listed) = mode.course().and_then(Course::listed) {
            return Link::Lesson(listed);
        }
        let Lineup { algorithm, versus } = mode.searches().lineup_for(self.app.map());
        Link::Search(LinkedSearch {
            map: self.app.map().clone(),
            algorithm,
            versus,
            step: mode.watch().map_or(0, |watch| {
                watch.player.wanted_step().min(watch.player.steps().unwrap_or(usize::MAX))
            }),
            is_editing: mode.editor().is_some(),
        })
    }

    pub fn open_map(&mut self, text: Text) {
        let loaded = text.load_expecting(self.app.map().problem(), Ends::ANY);
        saving::offer_to_open(self.interrupt(), loaded);
    }

    pub fn open_lesson(&mut self, lesson: anyhow::Result<Lesson>) {
        let course = lesson.map(|lesson| Some(Course::new(lesson, Source::File)));
        saving::ask_to_open_course(self.interrupt(), course);
    }

    pub fn resume_lesson(&mut self, listed: Listed) {
        saving::ask_to_open_lesson(self.interrupt(), listed);
    }

    pub fn list_lessons(&mut self) {
        opening::list_lessons(self.interrupt());
    }

    pub fn theme(&self) -> Theme {
        self.app.theme
    }

    pub fn set_theme(&mut self, theme: Theme) {
        (self.app.theme, self.is_drawn) = (theme, false);
    }

    pub fn is_typing(&self) -> bool {
        self.app.is_typing()
    }

    /// The first key of each command that works right now, and what it does.
    pub fn commands(&self) -> Vec<(Key, String)> {
        let working = |row: &'static Row| {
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
        command_for(app, key).into_iter().for_each(|command| mouse::click(app, command));
    }

    /// Ends whatever the user was in the middle of.
    pub fn interrupt(&mut self) -> &mut App {
        let app = &mut self.app;
        if let Some(editor) = app.mode.editor_mut() {
            editor.end_gesture(&mut app.workspace);
        }
        app.mode.watch_mut().into_iter().for_each(|watch| watch.player.pause());
        (app.dialog, app.drag, app.workspace.notice, self.is_drawn) = (None, None, None, false);
        app
    }
}
