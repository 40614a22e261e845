//! Puts another map, another search or another mode on screen, without asking.

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Problem;

use super::app::{App, Panels};
use super::attempt::{LessonAttempt, Source};
use super::command::Direction;
use super::dialog::{Confirm, Dialog, MenuKind};
use super::document::{Document, Ownership};
use super::editor::Editor;
use super::hand::Hand;
use super::lesson::OpenLesson;
use super::mode::{Mode, Stage};
use super::searches::{Lineup, Searches, first_cell};
use super::watch::{Comparison, Watch};
use super::workspace::Workspace;
use crate::course::by_hand::can_run_by_hand;
use crate::course::progress::Standing;
use crate::course::syllabus::{self, BundledLesson};
use crate::document::link::LinkedSearch;
use crate::document::{Loaded, Origin, WhichProblem};
use crate::viewer::drafts::Leftover;
use crate::viewer::tone::Tone;

pub fn open_map(app: &mut App, loaded: Loaded) {
    let picked_ends = loaded.picked_ends;
    let ownership = if loaded.origin == Origin::Loose { Ownership::Guest } else { Ownership::Own };
    app.workspace.openings += 1;
    app.workspace.replace_document(Document { ownership, ..loaded.into() });
    start_new_searches(app, app.mode.searches().lineup_for(app.puzzle()), 0);
    announce_picked_ends(app, picked_ends);
    offer_draft(app);
}

pub fn open_linked(app: &mut App, search: &LinkedSearch) {
    open_map(app, search.loaded());
    app.workspace.keep_if_loose();
    show_linked(app, search);
}

/// Shows the searches and the step of a link, whose map is on screen already or has been edited since.
pub fn show_linked(app: &mut App, search: &LinkedSearch) {
    let lineup = Lineup::found_with(&search.puzzle, search.algorithm, search.versus);
    let mut watch = Watch::new(
        Searches::new(search.puzzle.clone(), lineup).again_on(app.puzzle()),
        search.step,
    );
    watch.comparison = search.shows_difference.then_some(Comparison::DiffersHere);
    app.mode = Mode { stage: Stage::Watch(watch), lesson: None };
    if search.is_editing {
        edit(app);
    }
}

/// Watching or editing goes on, with new searches of the map.
pub fn start_new_searches(app: &mut App, lineup: Lineup, step: usize) {
    stop_learning(app);
    let mut searches = Searches::new(app.puzzle().clone(), lineup);
    app.mode.stage = match app.mode.editor().map(|editor| editor.cursor) {
        Some(cursor) => {
            let mut editor = Editor::new(searches, 0, &mut app.workspace);
            if app.puzzle().grid().contains(cursor) && app.mode.searches().puzzle == *app.puzzle() {
                editor.cursor = cursor;
            }
            Stage::Edit(editor)
        }
        None => {
            searches.advance(app.workspace.host());
            Stage::Watch(Watch::new(searches, step))
        }
    };
}

/// Shows the next case of the input or the one before, and the first after the last.
pub fn turn_to_case(app: &mut App, direction: Direction) {
    let (case, cases) = (app.puzzle().chosen_case(), app.puzzle().cases().len());
    let next = if direction == Direction::Forward { case + 1 } else { case + cases - 1 };
    app.workspace.document.history.choose_case(next % cases);
    app.workspace.forget_places();
    start_new_searches(app, app.mode.searches().lineup_for(app.puzzle()), 0);
}

pub fn announce_picked_ends(app: &mut App, were_picked: bool) {
    if were_picked && let Some((source, target)) = app.puzzle().source().zip(app.puzzle().target())
    {
        let notice = tr!("notice.picked_ends", source = source, target = target);
        app.workspace.say(notice, Tone::Strong);
    }
}

/// Offers the newest draft that an earlier run left for the map on screen.
pub fn offer_draft(app: &mut App) {
    let may_offer = !app.is_unsaved() && !app.mode.is_learning();
    let Workspace { document, services, .. } = &mut app.workspace;
    let Some(owner) = document.as_owner().filter(|_| may_offer) else { return };
    let is_wanted = |leftover: &Leftover| document.wants(leftover);
    if let Some(leftover) = services.drafts.find_leftover(&owner, &document.file_bytes, is_wanted) {
        app.open_dialog(Dialog::Confirm(Confirm::Restore(Box::new(leftover))));
    }
}

/// Brings a draft back as one edit, which can be undone.
pub fn restore(app: &mut App, leftover: &Leftover) {
    edit(app);
    if let Some(editor) = app.mode.editor_mut() {
        editor.change(&mut app.workspace, |history| {
            history.bring_back(leftover.puzzle.clone(), leftover.needs_name)
        });
        editor.cursor = first_cell(&leftover.puzzle);
    }
    app.workspace.document.note_restored(leftover);
    app.workspace.services.drafts.adopt_leftover();
}

/// Only a lesson's task goes on while its map is edited.
pub fn edit(app: &mut App) {
    if !app.mode.is_task() {
        stop_learning(app);
    }
    if let Some(Watch { player, .. }) = app.mode.watch() {
        let editor = Editor::new(
            player.searches.with_right_search(),
            player.wanted_step,
            &mut app.workspace,
        );
        app.mode.stage = Stage::Edit(editor);
    }
}

pub fn stop_editing(app: &mut App) {
    let (Some(editor), puzzle) = (app.mode.editor(), app.puzzle().clone()) else { return };
    let mut searches = editor.preview.searches.clone();
    if searches.puzzle != puzzle {
        searches = searches.again_on(&puzzle);
    }
    searches.advance(app.workspace.host());
    app.mode.stage = Stage::Watch(Watch::new(searches, editor.step_to_watch(&puzzle)));
    app.workspace.breakpoints.retain(|&cell| puzzle.grid().contains(cell));
}

/// Ends the quiz or the search by hand, or steps out of the lesson.
pub fn stop_learning(app: &mut App) {
    if let Some(OpenLesson { attempt, .. }) = app.mode.lesson.take() {
        if !attempt.is_over() {
            app.workspace.say(tr!("notice.left_lesson"), Tone::Plain);
        }
        app.paused_attempt = Some(attempt);
    }
    let mut watch = match &app.mode.stage {
        Stage::Quiz(quiz) => quiz.watch.clone(),
        Stage::Hand(_) => Watch::new(app.mode.searches().again_on(app.puzzle()), 0),
        Stage::Watch(_) | Stage::Edit(_) => return,
    };
    watch.player.last_allowed = usize::MAX;
    app.mode.stage = Stage::Watch(watch);
}

pub fn open_lesson(app: &mut App, attempt: LessonAttempt) {
    app.workspace.openings += 1;
    let lesson = OpenLesson::new(attempt);
    let stage = lesson.set_stage(app.mode.searches().lineup, &mut app.workspace);
    app.mode = Mode { stage, lesson: Some(lesson) };
    (app.paused_attempt, app.panels, app.card_scroll) = (None, Panels::All, 0);
}

pub fn list_lessons(app: &mut App) {
    let progress = app.workspace.services.progress.load().unwrap_or_default();
    let is_closed =
        |bundled: BundledLesson| progress.of(bundled.name).is_some_and(Standing::is_closed);
    let latest = progress.latest.as_deref().and_then(syllabus::find);
    let from_latest = std::iter::successors(latest, |bundled| bundled.next());
    let next = from_latest.chain(syllabus::lessons()).find(|&bundled| !is_closed(bundled));
    let next_row = syllabus::lessons().take_while(|&bundled| Some(bundled) != next).count();
    // Once it is over, only a lesson of the course stays in the list.
    let open = app.latest_attempt().filter(|open| !open.is_over() || open.bundled().is_some());
    let selected = open.map_or(next_row, LessonAttempt::row_in_list);
    let current = app.mode.attempt().is_some_and(|open| !open.is_over()).then_some(selected);
    let own = open.filter(|attempt| matches!(attempt.source, Source::File));
    let own_title = own.map(|attempt| attempt.lesson.title.get().to_owned());
    app.open_menu(MenuKind::Lessons { progress, own_title }, selected, current);
}

/// If the wanted algorithm cannot be run by hand, the map's usual one is run.
pub fn run_by_hand(app: &mut App, wanted: Algorithm) {
    let puzzle = app.puzzle();
    let algorithm =
        if can_run_by_hand(puzzle, wanted) { wanted } else { puzzle.default_algorithm() };
    if algorithm != wanted {
        app.workspace
            .say(tr!("notice.other_by_hand", wanted = wanted, algo = algorithm), Tone::Strong);
    }
    app.mode.stage = Stage::Hand(Hand::new(app.puzzle().clone(), algorithm));
    app.panels = Panels::All;
}

/// Lists the problems that could read a text, or with no text, all of them.
pub fn list_problems(app: &mut App, which: Option<WhichProblem>) {
    let (problems, text) = which.map_or((Problem::ALL.to_vec(), None), |which| {
        ([which.candidates, which.turned].concat(), Some(which.text))
    });
    let selected =
        problems.iter().position(|&listed| listed == app.puzzle().problem()).unwrap_or(0);
    let current = text.is_none().then_some(selected);
    app.open_menu(MenuKind::Problems { problems, text, typed: String::new() }, selected, current);
}
