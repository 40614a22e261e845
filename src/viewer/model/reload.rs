//! What a tab keeps for itself as JSON, so that a reload gives back its document and its lesson.
//!
//! The page's address is not enough: it is meant to be shared, so it holds no name and no replies.

use std::path::PathBuf;
use std::sync::Arc;

use mirrorbeam::problem::Puzzle;
use serde::{Deserialize, Serialize};

use super::app::App;
use super::attempt::{LessonAttempt, Source};
use super::document::{Document, Ownership};
use super::opening;
use super::searches::Lineup;
use super::watch::Comparison;
use crate::course::progress::Replies;
use crate::course::{lesson, syllabus};
use crate::document::link::{self, Link, LinkedSearch};
use crate::document::{Loaded, Origin, bundled};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct TabState {
    version: u32,
    name: String,
    origin: StoredOrigin,
    /// The bytes of the map's file, packed as in a link.
    file: String,
    /// Links to the screen, and to the map as it was last saved.
    screen: String,
    saved: String,
    is_new_map: bool,
    /// It is false for an [`Ownership::Guest`].
    has_draft_owner: bool,
    draft: Option<PathBuf>,
    #[serde(rename = "course")]
    attempt: Option<StoredAttempt>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredOrigin {
    File(PathBuf),
    Bundled(String),
    Loose,
}

#[derive(Serialize, Deserialize)]
pub struct StoredAttempt {
    source: StoredSource,
    page: usize,
    replies: Replies,
    /// The learner has left it to explore.
    is_paused: bool,
}

/// A lesson of the course goes by its name, and a teacher's by its text.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredSource {
    File(String),
    Bundled(String),
    Review(Vec<(String, usize)>),
}

/// It keeps what it packed last, since that is slow for a large map and seldom changes.
#[derive(Default)]
pub struct TabWriter {
    saved: link::Writer,
    file: (Arc<Vec<u8>>, Option<String>),
}

impl TabWriter {
    /// There is none if a map is too large for a link. `links` is the writer of the address.
    pub fn write(&mut self, app: &mut App, links: &mut link::Writer) -> Option<String> {
        let draft = app.is_unsaved().then(|| app.workspace.keep_draft_now().ok()).flatten();
        let (document, mut screen) = (&app.workspace.document, search_on_screen(app));
        if let Some(editor) = app.mode.editor() {
            screen.step = editor.step_to_watch(app.puzzle());
        }
        let Lineup { algorithm, versus, .. } = Lineup::usual_for(&document.saved);
        let saved = LinkedSearch { puzzle: document.saved.clone(), algorithm, versus, ..screen };
        if !Arc::ptr_eq(&self.file.0, &document.file_bytes) {
            self.file = (document.file_bytes.clone(), None);
        }
        let is_paused = app.mode.lesson.is_none();
        let state = TabState {
            version: VERSION,
            name: document.name.clone(),
            origin: match &document.origin {
                Origin::File(path) => StoredOrigin::File(path.clone()),
                Origin::Bundled(bundled) => StoredOrigin::Bundled(bundled.name.to_owned()),
                Origin::Loose => StoredOrigin::Loose,
            },
            file: self.file.1.get_or_insert_with(|| link::pack_bytes(&document.file_bytes)).clone(),
            screen: links.write(&Link::Search(screen)).ok()?,
            saved: self.saved.write(&Link::Search(saved)).ok()?,
            is_new_map: document.history.is_new_map(),
            has_draft_owner: document.ownership != Ownership::Guest,
            draft,
            attempt: app.latest_attempt().map(|attempt| StoredAttempt::of(attempt, is_paused)),
        };
        serde_json::to_string(&state).ok()
    }
}

impl StoredAttempt {
    fn of(attempt: &LessonAttempt, is_paused: bool) -> Self {
        let source = match &attempt.source {
            Source::File => StoredSource::File(attempt.lesson.file.to_string()),
            Source::Bundled(bundled) => StoredSource::Bundled(bundled.name.to_owned()),
            Source::Review(pages) => StoredSource::Review(
                pages.iter().map(|(bundled, page)| (bundled.name.to_owned(), *page)).collect(),
            ),
        };
        Self { source, page: attempt.page_number, replies: attempt.replies.clone(), is_paused }
    }

    fn open(self) -> Option<LessonAttempt> {
        let attempt = match self.source {
            StoredSource::File(text) => {
                LessonAttempt::new(lesson::read(text.as_bytes()).ok()?, Source::File)
            }
            StoredSource::Bundled(name) => {
                let bundled = syllabus::find(&name)?;
                LessonAttempt::new(bundled.open().ok()?, Source::Bundled(bundled))
            }
            StoredSource::Review(pages) => {
                let pages =
                    pages.iter().filter_map(|(name, page)| Some((syllabus::find(name)?, *page)));
                LessonAttempt::review_of(&pages.collect::<Vec<_>>()).ok()??
            }
        };
        let page_number = self.page.min(attempt.lesson.pages.len());
        Some(LessonAttempt { page_number, replies: self.replies, ..attempt })
    }
}

pub fn search_on_screen(app: &App) -> LinkedSearch {
    let Lineup { algorithm, versus, .. } = app.mode.searches().lineup_for(app.puzzle());
    let step = app.mode.watch().map_or(0, |watch| {
        watch.player.wanted_step.min(watch.player.steps().unwrap_or(usize::MAX))
    });
    let is_editing = app.mode.editor().is_some();
    let shows_difference =
        app.mode.watch().is_some_and(|it| it.comparison == Some(Comparison::DiffersHere));
    LinkedSearch {
        puzzle: app.puzzle().clone(),
        algorithm,
        versus,
        step,
        is_editing,
        shows_difference,
    }
}

/// What a tab had before, which is not yet back on screen.
pub struct Reloaded {
    /// The document as it was last saved.
    pub document: Document,
    pub screen: LinkedSearch,
    pub is_new_map: bool,
    pub draft: Option<PathBuf>,
    pub attempt: Option<StoredAttempt>,
}

impl Reloaded {
    /// There is none if the text is damaged, or of a later version.
    pub fn read(text: &str) -> Option<Self> {
        let state: TabState = serde_json::from_str(text).ok()?;
        (state.version == VERSION).then_some(())?;
        let (Ok(Link::Search(saved)), Ok(Link::Search(screen))) =
            (Link::read(&state.saved), Link::read(&state.screen))
        else {
            return None;
        };
        let loaded = Loaded {
            origin: match state.origin {
                StoredOrigin::File(path) => Origin::File(path),
                StoredOrigin::Bundled(name) => Origin::Bundled(bundled::find(&name)?),
                StoredOrigin::Loose => Origin::Loose,
            },
            bytes: link::unpack_bytes(&state.file).ok()?,
            ..Loaded::loose(state.name, Arc::unwrap_or_clone(saved.puzzle))
        };
        let ownership = if state.has_draft_owner { Ownership::Own } else { Ownership::Guest };
        let document = Document { ownership, ..loaded.into() };
        let TabState { is_new_map, draft, attempt, .. } = state;
        Some(Self { document, screen, is_new_map, draft, attempt })
    }

    /// The edits come back as one edit. A draft is written more often than a tab's state, so its map is preferred.
    pub fn show(self, app: &mut App, drafted: Option<Puzzle>) {
        let Self { mut document, screen, is_new_map, attempt, .. } = self;
        let puzzle = drafted.unwrap_or_else(|| (*screen.puzzle).clone());
        document.history.bring_back(puzzle.clone(), is_new_map);
        document.history.end_stroke();
        document.sets_draft_aside = true;
        let is_paused = attempt.as_ref().is_some_and(|stored| stored.is_paused);
        let attempt = attempt.and_then(StoredAttempt::open);
        let may_be_lesson_map = attempt.is_some() && document.ownership != Ownership::Guest;
        app.workspace.replace_document(document);
        if !may_be_lesson_map {
            app.workspace.keep_if_loose();
        }

        opening::show_linked(app, &screen);
        match attempt {
            Some(attempt) if !is_paused => {
                opening::open_lesson(app, attempt);
                if let Some(task) = app.mode.editor_mut() {
                    task.replace_puzzle(puzzle, &mut app.workspace);
                }
            }
            paused => app.paused_attempt = paused,
        }
        opening::offer_draft(app);
    }
}
