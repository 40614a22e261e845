//! Saving, and leaving a map, neither of which may lose an edit.

use std::mem;
use std::path::{Path, PathBuf};

use mirrorbeam::problem::Ends;

use super::app::{App, Departure};
use super::attempt::LessonAttempt;
use super::dialog::{Confirm, Dialog, Field, Intent, Purpose};
use super::opening;
use crate::course::syllabus::{self, BundledLesson};
use crate::document::edit;
use crate::document::link::Link;
use crate::document::{Loaded, WhichProblem};
use crate::viewer::tone::Tone;
use crate::words::text;

/// Does what the user asked, once any edits have been saved or given up.
pub fn ask_if_unsaved(app: &mut App, intent: Intent) {
    if app.is_unsaved() {
        // The question says whether the edits can be kept, so that must be known.
        if app.workspace.services.drafts.is_writing() {
            let _ = app.workspace.keep_draft_now();
        }
        app.open_dialog(Dialog::Confirm(Confirm::Unsaved { then: intent }));
    } else {
        carry_out(app, intent);
    }
}

/// Opens a map that was read, asks which problem it is for, or says why it could not be read.
pub fn offer_to_open(app: &mut App, loaded: anyhow::Result<Loaded>) {
    match loaded.map_err(anyhow::Error::downcast::<WhichProblem>) {
        Ok(loaded) => ask_if_unsaved(app, Intent::Open(Box::new(loaded))),
        Err(Ok(which)) => opening::list_problems(app, Some(which)),
        Err(Err(error)) => app.workspace.say(format!("{error:#}"), Tone::Bad),
    }
}

/// Opens what a link leads to, or says why it cannot be read.
pub fn offer_to_follow(app: &mut App, link: anyhow::Result<Link>) {
    let followed = link.and_then(|link| {
        match link {
            Link::Search(search) => ask_if_unsaved(app, Intent::Follow(Box::new(search))),
            Link::Lesson(name) => ask_to_open_lesson(app, syllabus::find_linked(&name)?),
        }
        Ok(())
    });
    if let Err(error) = followed {
        app.workspace.say(format!("{error:#}"), Tone::Bad);
    }
}

/// Opens a lesson of the course where it was left off.
pub fn ask_to_open_lesson(app: &mut App, bundled: BundledLesson) {
    let progress = app.workspace.services.progress.load().unwrap_or_default();
    ask_to_open_attempt(app, LessonAttempt::resumed(bundled, &progress).map(Some));
}

pub fn ask_to_open_attempt(app: &mut App, attempt: anyhow::Result<Option<LessonAttempt>>) {
    match attempt {
        Ok(Some(attempt)) => ask_if_unsaved(app, Intent::Lesson(Box::new(attempt))),
        Ok(None) => app.workspace.say(tr!("course.nothing_missed"), Tone::Plain),
        Err(error) => app.workspace.say(format!("{error:#}"), Tone::Bad),
    }
}

/// Does what the user asked. Any edits are given up, and set aside in case that was a mistake.
pub fn carry_out(app: &mut App, intent: Intent) {
    let mut departure = Departure::Quit;
    if app.is_unsaved() {
        // The question that led here said whether drafts can be written.
        if app.workspace.keep_draft_now().is_ok() {
            departure = Departure::QuitGivingUp;
        }
        app.workspace.services.drafts.set_aside();
    } else {
        keep_draft(app);
    }
    match intent {
        Intent::Quit => app.departure = Some(departure),
        Intent::Open(loaded) => {
            opening::open_map(app, *loaded);
            app.workspace.keep_if_loose();
        }
        Intent::Follow(search) => opening::open_linked(app, &search),
        Intent::Practise(loaded) => {
            let algorithm = app.mode.searches().lineup.algorithm;
            opening::open_map(app, *loaded);
            opening::run_by_hand(app, algorithm);
        }
        // A graph has no size to ask for: it starts as one node.
        Intent::New if app.puzzle().board().is_graph() => {
            let blank = edit::blank(app.puzzle().problem(), edit::new_size(app.puzzle().board()));
            if let Some((editor, blank)) = app.mode.editor_mut().zip(blank) {
                editor.start_new_map(blank, &mut app.workspace);
            }
        }
        Intent::New => {
            let board = app.puzzle().board();
            let field = Field::for_size(board, edit::new_size(board), true);
            app.open_dialog(Dialog::Field(field));
        }
        Intent::Lesson(attempt) => opening::open_lesson(app, *attempt),
    }
}

/// Quits with any edits left in their draft.
pub fn abandon(app: &mut App) -> Departure {
    if !app.is_unsaved() {
        return Departure::Quit;
    }
    match app.workspace.keep_draft_now() {
        Ok(path) => Departure::QuitWithDraft(path),
        Err(cause) => Departure::QuitWithoutDraft(app.puzzle().clone(), cause),
    }
}

/// Keeps the draft in step with the edits. Says whether it has just begun to fail.
pub fn keep_draft(app: &mut App) -> bool {
    let (is_unsaved, workspace) = (app.is_unsaved(), &mut app.workspace);
    if !is_unsaved {
        let drafts = &mut workspace.services.drafts;
        if mem::take(&mut workspace.document.sets_draft_aside) {
            drafts.set_aside()
        } else {
            drafts.delete()
        }
        return false;
    }
    workspace.services.drafts.keep(&workspace.document.draft());
    // Only the first failure is told, or the warning would cover the result of every edit.
    let failure = workspace.services.drafts.failure();
    let has_warned = mem::replace(&mut workspace.has_warned_of_draft, failure.is_some());
    let Some(cause) = failure.filter(|_| !has_warned) else { return false };
    workspace.notice = Some((tr!("notice.no_draft", cause = cause), Tone::Bad));
    true
}

pub fn save(app: &mut App, then: Option<Intent>) {
    match app.workspace.document.path() {
        Some(path) => save_to(app, path.to_owned(), then),
        None => ask_name(app, then),
    }
}

/// It suggests a free name for a text file, beside the map's own file if there is one.
pub fn ask_name(app: &mut App, then: Option<Intent>) {
    let (files, own) = (&app.workspace.services.files, app.workspace.document.path());
    let stem = own.unwrap_or(Path::new("map")).with_extension("");
    let stem = stem.display();
    let mut names =
        (1..).map(|n| if n == 1 { format!("{stem}.txt") } else { format!("{stem}-{n}.txt") });
    let is_free = |path: &Path| own != Some(path) && files.existing(path).is_none();
    let name = names.find(|name| is_free(Path::new(name))).unwrap_or_default();
    app.open_field(Purpose::FileName { then }, name);
}

pub fn save_to(app: &mut App, path: PathBuf, then: Option<Intent>) {
    match app.workspace.document.risk(&*app.workspace.services.files, &path) {
        Some(risk) => app.open_dialog(Dialog::Confirm(Confirm::Overwrite { path, risk, then })),
        None => write(app, path, then),
    }
}

pub fn write(app: &mut App, path: PathBuf, then: Option<Intent>) {
    let edits = app.is_unsaved().then(|| app.workspace.document.draft());
    let workspace = &mut app.workspace;
    if let Err(error) = workspace.document.save(&*workspace.services.files, path.clone()) {
        let field = Field::new(Purpose::FileName { then }, path.to_string_lossy().into_owned());
        return app
            .open_dialog(Dialog::Field(Field { error: Some(format!("{error:#}")), ..field }));
    }
    if let Some(edits) = edits {
        workspace.services.drafts.note_saved(&edits);
    }
    let name = text::harmless_path(&path);
    let puzzle = workspace.puzzle();
    let message = match puzzle.problem() {
        problem if problem.ends == Ends::Interchangeable && puzzle.target() < puzzle.source() => {
            tr!("notice.saved_swapped", name = name)
        }
        problem if !problem.names_its_nodes() && !puzzle.parts().network.pins.is_empty() => {
            tr!("edit_graph.saved_without_places", name = name)
        }
        _ => tr!("notice.saved", name = name),
    };
    workspace.say(message, Tone::Good);
    if let Some(intent) = then {
        carry_out(app, intent);
    }
}
