//! Watching a learner's program: moving line by line, and choosing its table and its search.

use std::sync::Arc;

use mirrorbeam::map::{Cell, Heading};

use super::command::{Command, Direction, GeneralCommand, ProgramCommand, WatchCommand};
use super::searches::Searches;
use super::spot::Target;
use super::watch::Watch;
use super::workspace::Workspace;
use crate::document::Loaded;
use crate::scene::program::{ProgramScene, ShownRun, ShownSearch};
use crate::timeline::execution::EventId;
use crate::viewer::tone::Tone;

/// The first and the last step read the input and scan the tables, so their loops are folded. Any
/// other step must have this many visits for that.
const LONG_STEP: usize = 300;
const LINES_A_SCROLL: usize = 3;

#[derive(Clone)]
pub struct ProgramView {
    pub shown: Arc<ShownSearch>,
    /// The last event that has happened, while a step is followed line by line.
    pub line: Option<EventId>,
    /// How many visits of a long loop the last move passed over.
    pub passed_over: usize,
    pub table: usize,
    pub is_beside_right: bool,
    /// The first line in sight, once the user has scrolled the source.
    pub scrolled_to: Option<usize>,
}

impl ProgramView {
    fn new(run: Arc<ShownRun>, place: usize) -> Self {
        let shown = Arc::new(ShownSearch::of(run, place));
        Self {
            shown,
            line: None,
            passed_over: 0,
            table: 0,
            is_beside_right: false,
            scrolled_to: None,
        }
    }

    /// A line counts only within its own step. Beside a longer search, the program waits at its end.
    pub fn at(&self, step: usize) -> ProgramScene<'_> {
        let events = self.shown.search.step_events.get(step);
        let line = self.line.filter(|line| events.is_some_and(|events| events.contains(line)));
        ProgramScene { line, ..self.shown.at(step, self.table) }
    }

    pub fn show_whole_step(&mut self) {
        (self.line, self.passed_over, self.scrolled_to) = (None, 0, None);
    }

    /// Whether a command of the usual viewer means anything beside this program.
    pub fn has_use_for(&self, command: Command) -> bool {
        use GeneralCommand::*;
        use WatchCommand::{Breakpoint, CostLayer, Difference, Point, Walk};
        let search = &self.shown.search;
        match command {
            Command::Watch(Point(_))
            | Command::General(Predict | RunByHand | ListLessons | ChooseVersus | Case(_)) => false,
            Command::Watch(CostLayer(_)) => search.has_costs,
            Command::Watch(Walk | Difference)
            | Command::Program(ProgramCommand::RightSearch)
            | Command::General(
                StartEditing | ChooseAlgorithm | ChooseProblem | Open | Save | SaveAs | Copy,
            ) => search.has_rules(),
            Command::Watch(Breakpoint) | Command::General(ZoomIn | ZoomOut | Fit | Pan(_)) => {
                search.has_board()
            }
            _ => true,
        }
    }
}

/// The visits that `↑` and `↓` stop at.
fn stops(scene: ProgramScene<'_>) -> Vec<EventId> {
    let (history, events) = (scene.history(), scene.step_events());
    let is_an_end = scene.step == 0 || scene.step == scene.search().pops.len();
    match is_an_end || history.count_visits(events.clone()) > LONG_STEP {
        true => history.visits_without_repeats(events),
        false => history.visits(events).collect(),
    }
}

impl Watch {
    /// It opens on what went wrong, or else at the start.
    pub fn of_program(run: Arc<ShownRun>, workspace: &mut Workspace) -> Self {
        let view = ProgramView::new(run.clone(), run.first);
        let mut watch = Self::new(searches_of(view, workspace), 0);
        match run.fault.as_ref().filter(|fault| fault.search == run.first) {
            Some(_) => watch.go_to_fault(workspace),
            None if run.has_searched => {
                let notes = run.searches[run.first].notes().join(" ");
                workspace.notice = (!notes.trim().is_empty()).then_some((notes, Tone::Plain));
            }
            None => {}
        }
        watch
    }

    pub(super) fn program_view(&mut self) -> Option<&mut ProgramView> {
        self.player.searches.program.as_mut()
    }

    pub(super) fn can_on_program(&self, command: ProgramCommand) -> bool {
        let Some(scene) = self.player.program() else { return false };
        match command {
            // Beside the right search, the same key then goes on to the next difference.
            ProgramCommand::Fault if self.player.searches.is_versus() && scene.is_on_fault() => {
                false
            }
            ProgramCommand::Fault => scene.shown.run.fault.is_some(),
            ProgramCommand::NextTable => scene.shown.tables.len() > 1,
            ProgramCommand::Search(_) => scene.shown.run.searches.len() > 1,
            ProgramCommand::Line(_) | ProgramCommand::Scroll(_) | ProgramCommand::RightSearch => {
                true
            }
        }
    }

    pub fn run_on_program(&mut self, command: ProgramCommand, workspace: &mut Workspace) {
        let step = self.player.step();
        let Some(view) = self.program_view() else { return };
        match command {
            ProgramCommand::Line(direction) => self.move_by_line(direction, workspace),
            ProgramCommand::Fault => self.go_to_fault(workspace),
            ProgramCommand::RightSearch => {
                view.is_beside_right ^= true;
                self.player.searches = searches_of(view.clone(), workspace);
                self.player.seek(step);
            }
            ProgramCommand::NextTable => {
                view.table = (view.table + 1) % view.shown.tables.len();
                if !view.shown.search.has_board() {
                    self.cursor = None;
                }
            }
            ProgramCommand::Search(direction) => {
                let count = view.shown.run.searches.len();
                let ahead = if direction == Direction::Forward { 1 } else { count - 1 };
                let place = (view.shown.place + ahead) % count;
                self.turn_to_search(place, workspace);
            }
            ProgramCommand::Scroll(direction) => scroll(view, direction, workspace),
        }
    }

    /// The table of the same name stays chosen.
    fn turn_to_search(&mut self, place: usize, workspace: &mut Workspace) {
        let Some(old) = self.program_view().filter(|view| view.shown.place != place) else {
            return;
        };
        let mut view = ProgramView::new(old.shown.run.clone(), place);
        let name = old.shown.tables.get(old.table).map(|table| &table.name);
        view.table = view.shown.tables.iter().position(|it| Some(&it.name) == name).unwrap_or(0);
        view.is_beside_right = old.is_beside_right && view.shown.search.has_rules();
        *self = Self::new(searches_of(view, workspace), 0);
    }

    fn go_to_fault(&mut self, workspace: &mut Workspace) {
        let Some(run) = self.program_view().map(|view| view.shown.run.clone()) else { return };
        let Some(fault) = &run.fault else { return };
        self.turn_to_search(fault.search, workspace);
        self.go_to_line(fault.step, fault.event, workspace);
        let cell = fault.diagnosis.cell(workspace.puzzle());
        workspace.notice_cell = cell.filter(|_| run.searches[fault.search].has_board());
        workspace.notice_cell.into_iter().for_each(|cell| workspace.follow(cell));
    }

    fn go_to_line(&mut self, step: usize, line: Option<EventId>, workspace: &mut Workspace) {
        self.jump(step, workspace);
        self.program_view().into_iter().for_each(|view| view.line = line);
        if let Some(cell) = self.player.program().and_then(ProgramScene::cell_of_line) {
            workspace.follow(cell);
        }
    }

    pub fn go_to_event(&mut self, event: EventId, workspace: &mut Workspace) {
        if let Some(step) = self.player.program().and_then(|scene| scene.search().step_of(event)) {
            self.go_to_line(step, Some(event), workspace);
        }
    }

    fn move_by_line(&mut self, direction: Direction, workspace: &mut Workspace) {
        let Some(scene) = self.player.program() else { return };
        let visit = scene.line.map(|line| scene.history().visit(line, &scene.step_events()));
        let stops_at = |step: usize| stops(ProgramScene { step, line: None, ..scene });
        let found = match direction {
            Direction::Forward => (scene.step..=scene.search().pops.len())
                .flat_map(stops_at)
                .find(|&stop| visit.as_ref().is_none_or(|visit| stop >= visit.end)),
            Direction::Back => (0..=scene.step)
                .flat_map(stops_at)
                .rfind(|&stop| visit.as_ref().is_none_or(|visit| stop < visit.start)),
        };
        let Some(stop) = found else { return };
        let from = scene.line.unwrap_or(stop);
        let visits = scene.history().count_visits(from.min(stop)..from.max(stop).next());
        self.go_to_event(stop, workspace);
        self.program_view()
            .into_iter()
            .for_each(|view| view.passed_over = visits.saturating_sub(2));
    }

    /// Goes to a line's next visit in this step, or after its last, to its first.
    pub fn go_to_visit_of(&mut self, line: usize, workspace: &mut Workspace) {
        let Some(scene) = self.player.program() else { return };
        let (history, events) = (scene.history(), scene.step_events());
        let after = scene.line.map_or(events.start, |now| history.visit(now, &events).end);
        let later = history.on_line(line, after..events.end).first();
        let next = later.or(history.on_line(line, events.clone()).first());
        if let Some(stop) = next.and_then(|&it| history.visits(history.visit(it, &events)).next()) {
            self.go_to_event(stop, workspace);
        }
    }

    /// Goes to the next or the previous line that read, wrote, pushed or popped the inspected cell.
    pub(super) fn go_to_use_of_cell(&mut self, direction: Direction, workspace: &mut Workspace) {
        let Some((scene, cell)) = self.player.program().zip(self.cursor) else { return };
        let uses = scene.uses_of(cell, &self.player.sides()[0]);
        let mut events = uses.iter().map(|it| it.event);
        let now = scene.visit().unwrap_or(scene.step_events());
        let found = match direction {
            Direction::Forward => events.find(|&event| event >= now.end),
            Direction::Back => events.rfind(|&event| event < now.start),
        };
        match found {
            Some(event) => self.go_to_event(event, workspace),
            None => {
                workspace.say(tr!("program.no_use", cell = scene.name_of_cell(cell)), Tone::Plain)
            }
        }
    }

    /// With no board, the cursor moves over the rows and the columns of the table.
    pub(super) fn inspect_sheet(&mut self, heading: Heading) {
        let Some(sheet) = self.player.program().and_then(ProgramScene::sheet) else { return };
        let (rows, columns) = sheet.size();
        let moved = |cell: Cell| match heading {
            Heading::Up => Cell::new(cell.row().saturating_sub(1), cell.col()),
            Heading::Left => Cell::new(cell.row(), cell.col().saturating_sub(1)),
            Heading::Down => Cell::new(cell.row() + usize::from(cell.row() + 1 < rows), cell.col()),
            Heading::Right => {
                Cell::new(cell.row(), cell.col() + usize::from(cell.col() + 1 < columns))
            }
        };
        self.cursor = Some(self.cursor.map_or_else(|| sheet.focus(), moved));
    }
}

/// Each case of an input has a map of its own, which becomes the document.
fn searches_of(view: ProgramView, workspace: &mut Workspace) -> Searches {
    let puzzle = &view.shown.search.puzzle;
    if **workspace.puzzle() != *puzzle {
        let banner = workspace.banner.take();
        workspace.replace_document(Loaded::loose(workspace.document.name(), puzzle.clone()).into());
        workspace.banner = banner;
    }
    Searches::of_program(view, workspace.puzzle().clone())
}

fn scroll(view: &mut ProgramView, direction: Direction, workspace: &Workspace) {
    let in_sight = workspace.drawn.spots.iter().filter_map(|spot| match spot.target {
        Target::SourceLine(line) => Some(line),
        _ => None,
    });
    let (Some(first), Some(last)) = (in_sight.clone().min(), in_sight.max()) else { return };
    let rest = &view.shown.search.execution.lines[last..];
    let from = view.scrolled_to.unwrap_or(first);
    view.scrolled_to = match direction {
        Direction::Back => Some(from.min(first).saturating_sub(LINES_A_SCROLL)),
        Direction::Forward if rest.iter().all(|line| line.trim().is_empty()) => view.scrolled_to,
        Direction::Forward => Some(from.max(first) + LINES_A_SCROLL),
    };
}
