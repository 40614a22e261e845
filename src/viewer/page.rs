//! What the page needs beyond keys and frames, for its address and for the buttons round the screen.

use ratatui::layout::Rect;

use super::Viewer;
use super::draw::story;
use super::input::Input;
use super::model::attempt::{LessonAttempt, Source};
use super::model::dialog::Dialog;
use super::model::reload::{TabWriter, search_on_screen};
use super::model::{App, opening, saving};
use crate::course::lesson::Lesson;
use crate::course::syllabus::BundledLesson;
use crate::document::link::{self, Link, LinkedSearch};
use crate::document::{Text, WantedEnds};
use crate::scene::look::Theme;
use crate::words::text::{Language, wrap};

/// A text that is scrolled into sight when it is new, by one of its rows.
pub struct Landmark {
    pub text: String,
    pub row: u16,
}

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

    /// Moves the open or paused lesson on to its stored page, if that is further. Otherwise it would store its own page again.
    pub fn catch_up_with_progress(&mut self) {
        let app = self.interrupt();
        let progress = app.workspace.services.progress.load().unwrap_or_default();
        let further = |attempt: &LessonAttempt| {
            let stored = LessonAttempt::resumed(attempt.bundled()?, &progress).ok()?;
            (stored.page_number > attempt.page_number)
                .then(|| LessonAttempt { drawings: attempt.drawings.clone(), ..stored })
        };
        if let Some(attempt) = app.mode.attempt().and_then(further) {
            opening::open_lesson(app, attempt);
        } else if let Some(attempt) = app.paused_attempt.as_ref().and_then(further) {
            app.paused_attempt = Some(attempt);
        }
    }

    pub fn set_theme(&mut self, theme: Theme) {
        (self.app.theme, self.is_drawn) = (theme, false);
    }

    /// The notice goes, since it would stay in the old language.
    pub fn switch_language(&mut self) {
        Language::current().other().select();
        self.app.workspace.notice = None;
        self.receive(vec![Input::Resize]);
    }

    /// The map of the link must be on screen already.
    pub fn show_linked(&mut self, search: &LinkedSearch) {
        opening::show_linked(&mut self.app, search);
    }

    /// What a screen reader is to be told. Play would be too quick to follow, so it is only named.
    pub fn speech(&self) -> Vec<String> {
        match self.app.mode.watch().is_some_and(|watch| watch.player.is_playing()) {
            true => vec![tr!("page.playing")],
            false => self.app.workspace.drawn.speech.iter().map(|said| said.text.clone()).collect(),
        }
    }

    /// A notice, a line of code that is pointed at, a lesson's page and a step's sentence, in the order in which they deserve to be in sight.
    pub fn landmarks(&mut self) -> Vec<Landmark> {
        let (layout, app) = (self.measure(), &self.app);
        let last_row = |area: Rect, text: &str| {
            area.y + (wrap(text, area.width.into()).len() as u16).min(area.height).saturating_sub(1)
        };
        let notice = app
            .workspace
            .notice
            .clone()
            .map(|(text, _)| Landmark { row: last_row(layout.notice, &text), text });
        let pointed = app
            .mode
            .lesson
            .as_ref()
            .and_then(|lesson| lesson.line)
            .map(|line| Landmark { text: line.to_string(), row: layout.code.y + line as u16 });
        let page = layout.card.as_ref().map(|(area, card)| Landmark {
            text: card.paragraphs.iter().map(|line| line.text.as_str()).collect(),
            row: area.y,
        });
        let paused =
            app.mode.watch().filter(|watch| watch.player.step() > 0 && !watch.player.is_playing());
        let sentence = paused.filter(|_| !layout.sides[0].story.is_empty()).map(|watch| {
            let text = story::of_step(app, watch, 0, false).to_string();
            Landmark { row: last_row(layout.sides[0].story, &text), text }
        });
        [notice, pointed, page, sentence].into_iter().flatten().collect()
    }

    /// Whether a text field asks for a number alone.
    pub fn wants_number(&self) -> bool {
        matches!(&self.app.dialog, Some(Dialog::Field(field)) if field.purpose.is_one_number())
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
