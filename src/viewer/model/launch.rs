//! What the viewer opens with.

use std::sync::Arc;
use std::time::Duration;

use mirrorbeam::Algorithm;

use super::app::{App, Panels};
use super::attempt::{LessonAttempt, Source};
use super::command::{Command, WatchCommand};
use super::document::{Document, Ownership};
use super::mode::{Mode, Stage};
use super::searches::{Lineup, Searches};
use super::watch::Watch;
use super::workspace::Workspace;
use super::{opening, saving};
use crate::course::lesson::Lesson;
use crate::course::syllabus::BundledLesson;
use crate::document::{Loaded, WhichProblem};
use crate::scene::look::Theme;
use crate::scene::program::ShownRun;
use crate::timeline::Replay;
use crate::viewer::host::Services;

pub struct Launch {
    pub loaded: Loaded,
    pub algorithm: Algorithm,
    pub versus: Option<Algorithm>,
    /// The user has named the algorithm, so it stays through edits even if it is the usual one.
    pub is_algorithm_named: bool,
    pub start: Start,
    /// Stays in the title for as long as the map is unchanged.
    pub banner: Option<String>,
    /// If there is none, the host decides.
    pub theme: Option<Theme>,
    pub ascii: bool,
    /// Which drafts are offered with the map.
    pub ownership: Ownership,
}

/// What the viewer does first.
pub enum Start {
    Step(usize),
    Last,
    FirstDifference,
    /// Plays from this step.
    Play(usize),
    Edit,
    /// Shows a program's search, at the step where it went wrong if that is known.
    Program(Arc<Replay>),
    Lessons,
    /// Asks which problem a text is for, and opens it.
    Ask(WhichProblem),
    /// A lesson of the course, where it was left off.
    BundledLesson(BundledLesson),
    /// A teacher's lesson, from a file.
    Lesson(Lesson),
}

impl Launch {
    pub fn new(loaded: Loaded) -> Self {
        let (algorithm, start) = (loaded.puzzle.default_algorithm(), Start::Step(0));
        Self {
            loaded,
            algorithm,
            versus: None,
            is_algorithm_named: false,
            start,
            banner: None,
            theme: None,
            ascii: false,
            ownership: Ownership::Home,
        }
    }
}

pub fn start(launch: Launch, mut services: Services) -> App {
    let Launch { loaded, algorithm, versus, start, banner, theme, ownership, .. } = launch;
    let mut lineup = Lineup::found_with(&loaded.puzzle, algorithm, versus);
    lineup.is_chosen |= launch.is_algorithm_named;
    let picked_ends = loaded.picked_ends;
    let document = Document { ownership, ..loaded.into() };
    if let Some(home) = document.as_owner().filter(|_| ownership == Ownership::Home) {
        services.drafts.home = home;
    }
    let mut workspace = Workspace { banner, ..Workspace::new(document, services) };
    workspace.keep_if_loose();
    let step = match start {
        Start::Step(step) | Start::Play(step) => step,
        Start::Last => usize::MAX,
        _ => 0,
    };
    let mut watch = Watch::new(Searches::new(workspace.puzzle().clone(), lineup), step);
    if let Start::Play(_) = start {
        watch.player.play();
    }
    let mut app = App {
        workspace,
        mode: Mode { stage: Stage::Watch(watch), lesson: None },
        dialog: None,
        paused_attempt: None,
        theme: theme.unwrap_or_default(),
        panels: Panels::All,
        card_scroll: 0,
        drag: None,
        pointer: None,
        is_touched: false,
        tapped_button: None,
        click_that_changed_screen: None,
        progress_drawn_at: Duration::ZERO,
        departure: None,
    };
    match start {
        Start::Step(_) | Start::Last | Start::Play(_) => {}
        Start::FirstDifference => {
            app.mode.run(Command::Watch(WatchCommand::Difference), &mut app.workspace);
        }
        Start::Program(replay) => {
            let run = ShownRun::of(&replay, app.puzzle());
            app.mode.stage = Stage::Watch(Watch::of_program(run, &mut app.workspace));
        }
        Start::Edit => opening::edit(&mut app),
        Start::Ask(which) => opening::list_problems(&mut app, Some(which)),
        Start::Lessons => opening::list_lessons(&mut app),
        Start::BundledLesson(bundled) => saving::ask_to_open_lesson(&mut app, bundled),
        Start::Lesson(lesson) => {
            opening::open_lesson(&mut app, LessonAttempt::new(lesson, Source::File))
        }
    }
    if app.dialog.is_none() && app.program().is_none_or(|scene| scene.search().has_rules()) {
        opening::announce_picked_ends(&mut app, picked_ends);
        opening::offer_draft(&mut app);
    }
    app
}
