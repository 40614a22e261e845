//! Finds the command for a key, and runs those that work across modes.

use mirrorbeam::map::{Cell, Heading};

use super::answers::Answers;
use super::app::{App, Departure, Panels};
use super::command::{self, Command, Direction, GeneralCommand, LearnCommand};
use super::dialog::{Dialog, Field, Intent, MenuKind, Purpose};
use super::editor::Editor;
use super::lesson::OpenLesson;
use super::mode::{Mode, Stage};
use super::picker::Picker;
use super::quiz::Quiz;
use super::{opening, saving};
use crate::course::by_hand::practice_map;
use crate::document::Loaded;
use crate::scene;
use crate::viewer::input::Key;
use crate::viewer::tone::Tone;
use crate::words::text::Language;

/// The command that a key runs right now. The key that skips a task does so even while the task's
/// search is watched, where it would otherwise step.
pub fn command_for(app: &App, key: Key) -> Option<Command> {
    let bound = command::rows().flat_map(|row| row.keys).filter(|(bound, _)| *bound == key);
    let working = bound.map(|&(_, command)| command).filter(|&command| can(app, command));
    working.min_by_key(|&command| command != Command::Learn(LearnCommand::GiveUp))
}

/// Whether a command would do something right now.
pub fn can(app: &App, command: Command) -> bool {
    use GeneralCommand::*;
    if app.program_view().is_some_and(|view| !view.has_use_for(command)) {
        return false;
    }
    let Command::General(command) = command else { return app.mode.can(command, &app.workspace) };
    let (mode, is_watching) = (&app.mode, app.mode.watch().is_some());
    let may_explore =
        is_watching && !mode.is_guessing() && !mode.is_hunting_bug() && mode.hand().is_none();
    let may_change_search = may_explore && mode.quiz().is_none();
    let is_graph = app.puzzle().board().is_graph();
    let is_only_watching = is_watching && !mode.is_learning();
    match command {
        GoToStep | StartEditing => may_explore,
        StopEditing => !is_watching,
        Resize => !is_watching && !is_graph,
        NewMap => !is_watching && !app.puzzle().board().is_line(),
        ChooseProblem | RunByHand | Predict => is_only_watching,
        Case(_) => !mode.is_learning() && app.puzzle().cases().len() > 1,
        ChooseAlgorithm => may_change_search || !(is_watching || mode.is_learning()),
        ChooseVersus => may_change_search,
        CyclePanels => is_watching && !mode.is_hunting_bug(),
        ListLessons => is_watching,
        AnotherMap => mode.hand().is_some() && mode.lesson.is_none(),

        ReturnToLesson => is_watching && (app.attempt_to_resume().is_some() || mode.is_task()),
        StopLearning => mode.is_learning(),
        ScrollCard(_) => app.workspace.measures.card_overflow > 0,
        ZoomIn if is_graph => app.workspace.graph_view().is_some_and(|view| view.is_whole),
        ZoomOut | Fit if is_graph => app.workspace.camera.is_close_up,
        Fit | Pan(_) => app.workspace.camera.zoom.is_some(),
        Suspend => is_watching && app.workspace.host().can_suspend(),
        ZoomIn | ZoomOut | Open | Save | SaveAs | Copy | NextTheme | OtherLanguage | Help
        | Quit => true,
    }
}

pub fn run(app: &mut App, command: Command) {
    if let Some(editor) = app.mode.editor_mut().filter(|_| !command.keeps_stroke()) {
        editor.end_gesture(&mut app.workspace);
    }
    if let Some(dialog) = app.mode.editor().and_then(|it| it.dialog_for(command, app.puzzle())) {
        return app.open_dialog(dialog);
    }
    let is_next = command == Command::Learn(LearnCommand::Next);
    match (command, app.mode.attempt(), app.mode.hand()) {
        (Command::General(command), ..) => run_general(app, command),
        (_, None, Some(hand)) if is_next && hand.search.is_over() => practise_on_another_map(app),
        (_, Some(attempt), _)
            if is_next
                && attempt.is_over()
                && let Some(next) = attempt.next_lesson() =>
        {
            saving::ask_to_open_lesson(app, next)
        }
        _ => app.mode.run(command, &mut app.workspace),
    }
    if let Command::Learn(command) = command {
        // A new page is read from its top, and a verdict stands at the foot.
        let turns_page = matches!(command, LearnCommand::Next | LearnCommand::Previous);
        app.card_scroll = if turns_page { 0 } else { usize::MAX };
    }
}

fn run_general(app: &mut App, command: GeneralCommand) {
    use GeneralCommand::*;
    match command {
        GoToStep => app.open_field(Purpose::Step, String::new()),
        StartEditing => opening::edit(app),
        StopEditing => opening::stop_editing(app),
        NewMap => saving::ask_if_unsaved(app, Intent::New),
        Resize if app.puzzle().board().is_line() => {
            let puzzle = app.puzzle();
            let ends = [puzzle.source(), puzzle.target()].into_iter().flatten();
            let positions = Vec::from_iter(ends.map(|end| scene::place(puzzle, end)));
            app.open_field(Purpose::Positions, positions.join(" "))
        }
        Resize => {
            let (board, size) = (app.puzzle().board(), app.puzzle().parts().slices());
            app.open_dialog(Dialog::Field(Field::for_size(board, size, false)));
        }
        ChooseAlgorithm | ChooseVersus => list_algorithms(app, command == ChooseVersus),
        CyclePanels => {
            app.panels = match (app.panels, app.mode.searches().is_versus()) {
                (Panels::MapAlone, _) => Panels::All,
                (Panels::All, false) => Panels::Code,
                (Panels::Code, false) => Panels::Frontier,
                _ => Panels::MapAlone,
            };
        }
        Predict => {
            if let Stage::Watch(watch) = &app.mode.stage {
                app.mode.stage = Stage::Quiz(Quiz::new(watch.clone(), &mut app.workspace));
            }
        }
        RunByHand => opening::run_by_hand(app, app.mode.searches().lineup.algorithm),
        AnotherMap => practise_on_another_map(app),
        ChooseProblem => opening::list_problems(app, None),
        Case(direction) => opening::turn_to_case(app, direction),
        ListLessons => opening::list_lessons(app),
        ReturnToLesson => return_to_lesson(app),
        StopLearning => {
            opening::stop_learning(app);
            if app.attempt_to_resume().is_some() {
                opening::offer_draft(app);
            }
        }
        ScrollCard(Direction::Back) => app.card_scroll = app.card_scroll.saturating_sub(1),
        ScrollCard(Direction::Forward) => app.card_scroll += 1,
        ZoomIn | ZoomOut => zoom(app, command == ZoomIn, None),
        Fit => (app.workspace.camera.zoom, app.workspace.camera.is_close_up) = (None, false),
        Pan(heading) => pan(app, heading),
        Open => app.open_dialog(Dialog::Picker(Picker::new(&app.workspace))),
        Save => saving::save(app, None),
        SaveAs => saving::ask_name(app, None),
        Copy if app.workspace.host().copy(app.puzzle().to_string()) => {
            app.workspace.say(tr!("notice.copied"), Tone::Good);
        }
        Copy => app.workspace.say(tr!("notice.copy_offered"), Tone::Plain),
        NextTheme => app.theme = app.theme.next(),
        OtherLanguage => Language::current().other().select(),
        Help => app.open_dialog(Dialog::Help { scroll: 0 }),
        Suspend => app.departure = Some(Departure::Suspend),
        Quit => saving::ask_if_unsaved(app, Intent::Quit),
    }
}

fn practise_on_another_map(app: &mut App) {
    let (algorithm, seed) = (app.mode.searches().lineup.algorithm, app.workspace.host().random());
    if let Some(puzzle) = practice_map(app.puzzle().problem(), algorithm, seed) {
        let loaded = Loaded::loose(tr!("name.practice"), puzzle);
        saving::ask_if_unsaved(app, Intent::Practise(Box::new(loaded)));
    }
}

fn list_algorithms(app: &mut App, versus: bool) {
    if let Some(editor) = app.mode.editor_mut() {
        editor.preview.solve(app.workspace.puzzle(), app.workspace.host());
    }
    let searches = app.mode.searches();
    let answers = Answers::new(searches);
    let algorithms = answers.algorithms();
    let place = |wanted| algorithms.iter().position(|&listed| listed == wanted).unwrap_or(0);
    let (first, second) = (place(searches.lineup.algorithm), searches.lineup.versus.map(place));
    let current = if versus { second } else { Some(first) };
    let selected = current.unwrap_or(usize::from(first == 0));
    // With no second search, the list's last row, "none", is the one in use.
    let current = current.or(Some(algorithms.len()));
    app.open_menu(MenuKind::Algorithms { versus, answers }, selected, current);
}

/// If a task's map is still on screen, the task goes on with the learner's edits.
pub fn return_to_lesson(app: &mut App) {
    let Some(attempt) = app.latest_attempt().cloned() else { return };
    let document = &app.workspace.document;
    let is_on_screen = attempt.page().is_some_and(|page| page.puzzle == document.saved);
    let is_lessons_own = document.path().is_none() && !document.history.is_new_map();
    if attempt.is_task() && is_on_screen && is_lessons_own {
        // A task has no draft. One that was kept while exploring is set aside, so it can still be opened.
        app.workspace.services.drafts.set_aside();
        let editor = Editor::new(app.mode.searches().clone(), 0, &mut app.workspace);
        app.mode = Mode { stage: Stage::Edit(editor), lesson: Some(OpenLesson::new(attempt)) };
        app.paused_attempt = None;
    } else {
        saving::ask_if_unsaved(app, Intent::Lesson(Box::new(attempt)));
    }
}

/// Zooms about a cell, or else about the focus if that is in view.
pub fn zoom(app: &mut App, closer: bool, about: Option<Cell>) {
    if app.puzzle().board().is_graph() {
        app.workspace.camera.is_close_up = closer;
        return;
    }
    let (puzzle, view) = (app.puzzle().clone(), app.workspace.view());
    let in_view = Some(app.focus()).filter(|&focus| view.square_of(focus).is_some());
    app.workspace.camera.step_zoom(closer, puzzle.grid(), app.workspace.measures.map_room);
    app.workspace.camera.centre = about.or(in_view).unwrap_or(view.centre());
}

/// Pans by half a view. The editor's cursor comes along.
fn pan(app: &mut App, heading: Heading) {
    let (view, workspace) = (app.workspace.view(), &mut app.workspace);
    let cells = if heading.is_vertical() { view.rows.len() } else { view.cols.len() }.div_ceil(2);
    workspace.camera.centre = workspace.slide(view.centre(), heading, cells);
    if let Some(editor) = app.mode.editor_mut() {
        editor.move_cursor(workspace.slide(editor.cursor, heading, cells), workspace);
    }
}
