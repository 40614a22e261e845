//! What a picture of a map shows, at any zoom.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Problem, Puzzle, Role, Tile};

use super::crossings::Crossings;
use crate::scene::Mark;
use crate::scene::look::{Palette, Rgb};
use crate::timeline::{Conclusion, Moment, Phase, Reach, RecordedEntry, SeenState};
use crate::viewer::model::App;
use crate::viewer::model::camera::View;
use crate::viewer::model::preview::has_same_shape;
use crate::viewer::model::what_if::WhatIf;

/// While a search runs, only this much of the beam so far is traced back from the pop.
const LONGEST_TRACE: usize = 200_000;

pub struct Contents<'a> {
    pub map: &'a Puzzle,
    pub moment: Option<Moment<'a>>,
    /// The finished route.
    route: &'a [Cell],
    /// The route before the last stroke.
    earlier_route: &'a [Cell],
    /// With the answer as it stands.
    what_if: Option<(&'a WhatIf, Conclusion)>,
    pub cursor: Option<Cell>,
    /// Cells that something else on screen speaks of.
    pub marks: Vec<Cell>,
    pub breakpoints: Vec<Cell>,
    /// A question about the next step is open.
    pub is_guessing: bool,
    pub is_editing: bool,
}

/// What one wall more or less would do to the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Worse(usize),
    Blocked,
    Better(usize),
    /// There would be a beam where there is none, with this answer.
    Opened(usize),
}

impl<'a> Contents<'a> {
    /// A map and its route, with no search.
    pub fn solved(map: &'a Puzzle, route: &'a [Cell]) -> Self {
        Self {
            map,
            moment: None,
            route,
            earlier_route: &[],
            what_if: None,
            cursor: None,
            marks: Vec::new(),
            breakpoints: Vec::new(),
            is_guessing: false,
            is_editing: false,
        }
    }

    pub fn of(app: &'a App, side: usize) -> Self {
        let mut contents = Self { cursor: app.cursor(), ..Self::solved(app.map(), &[]) };
        contents.marks.extend(app.workspace.notice_cell);
        contents.is_editing = app.mode.editor().is_some();
        if let Some(watch) = app.mode.watch() {
            contents.moment = watch.player.moment(side);
            contents.route = contents.moment.map_or(&[], |moment| moment.recording().route());
            contents.marks.extend(watch.pointed.map(|entry| entry.cell));
            contents.breakpoints.extend(&app.workspace.breakpoints);
            contents.is_guessing = app.mode.is_guessing();
            if app.mode.is_map_bare() {
                (contents.moment, contents.route) = (None, &[]);
            }
        }
        // For a moment after a resize, the preview is still that of the old size.
        if let Some(editor) = app
            .mode
            .editor()
            .filter(|editor| has_same_shape(&editor.preview.searches.map, app.map()))
        {
            contents.moment =
                editor.preview.colours(side).map(|recording| recording.at(usize::MAX));
            contents.route = editor.preview.route(side);
            let earlier = editor.before.as_ref().and_then(|before| before.routes.get(side));
            contents.earlier_route = earlier.map_or(&[], |route| route);
            contents.what_if = editor.preview.what_if().zip(editor.preview.answer());
        }
        contents
    }

    /// The search, unless it has ended: then only its costs and its beam are shown.
    pub fn running(&self) -> Option<Moment<'a>> {
        self.moment.filter(|moment| !moment.is_last())
    }

    /// The finished route, or else the route so far.
    pub fn beam_crossings(&self, view: &View) -> Crossings {
        match self.running() {
            Some(moment) => self.crossings(view, moment.route().take(LONGEST_TRACE)),
            None => self.crossings(view, self.route.iter().copied()),
        }
    }

    pub fn earlier_crossings(&self, view: &View) -> Crossings {
        self.crossings(view, self.earlier_route.iter().copied())
    }

    fn crossings(&self, view: &View, cells: impl Iterator<Item = Cell>) -> Crossings {
        if self.map.problem().board().is_line() {
            Crossings::stopping_at(view, cells)
        } else {
            Crossings::along(view, cells)
        }
    }

    /// A cell's states, for as long as the search runs.
    pub fn states(&self, cell: Cell) -> impl Iterator<Item = SeenState> {
        self.running().into_iter().flat_map(move |moment| moment.states(cell))
    }

    /// The entry that settled a cell, unless the cell has been painted over since.
    pub fn settler(&self, cell: Cell) -> Option<RecordedEntry> {
        self.moment
            .filter(|moment| moment.recording().map().tile(cell) == self.map.tile(cell))?
            .settler(cell)
    }

    /// Whether a cell is open, and the search has not reached it.
    pub fn is_untouched(&self, cell: Cell) -> bool {
        self.map.tile(cell) == Tile::OPEN
            && self.moment.is_none_or(|moment| moment.reach(0, cell) == Reach::Unseen)
    }

    /// Whether a cell can have one cost before a wall is broken and another after.
    fn has_two_costs(&self) -> bool {
        self.map.problem().layers().are_counted()
    }

    /// The entries whose costs a cell of so many rows could show, the most telling first: the one that
    /// settled it, and then the others from the cheapest.
    pub fn costs(
        &self,
        cell: Cell,
        rows: i32,
    ) -> impl Iterator<Item = (RecordedEntry, Mark)> + use<> {
        let settler = self.settler(cell);
        let shown = self.moment.filter(|moment| match settler {
            Some(_) => self.has_two_costs() || moment.has_waiting(cell),
            None => !moment.is_last(),
        });
        let mut states: Vec<SeenState> =
            shown.into_iter().flat_map(|moment| moment.states(cell)).collect();
        states.retain(|state| {
            self.running().is_some() || matches!(state.phase, Phase::Popped | Phase::Settled)
        });
        states.sort_by_key(|state| state.entry.cost);
        // With no room for arrows, the cost's colour says that something waits.
        let waits = rows == 1 && states.iter().any(|state| state.phase == Phase::Waiting);
        let mark = move |entry: RecordedEntry, phase: Phase| match phase {
            Phase::Waiting => (entry, Mark::State(phase)),
            _ if waits => (entry, Mark::State(Phase::Waiting)),
            _ => (entry, cost_mark(entry)),
        };
        let others = states.into_iter().map(move |state| mark(state.entry, state.phase));
        settler.map(|entry| mark(entry, Phase::Settled)).into_iter().chain(others)
    }

    /// Where a cell has a cost before the break and one after it, the finished route's own. The
    /// route's line leaves room for only one.
    pub fn route_costs(&self) -> impl Iterator<Item = (RecordedEntry, Mark)> {
        let finished = self
            .moment
            .filter(|moment| moment.is_last() && self.has_two_costs() && !self.is_editing);
        finished.map(Moment::recording).into_iter().flat_map(|recording| {
            let goal = recording.winning_steps().next().and_then(|step| recording.popped(step));
            std::iter::successors(goal, |&entry| recording.parent(entry))
                .take(LONGEST_TRACE)
                .map(|entry| (entry, cost_mark(entry)))
        })
    }

    pub fn cost_text(&self, entry: RecordedEntry) -> String {
        self.moment
            .map_or_else(|| entry.cost.to_string(), |moment| moment.recording().cost_text(entry))
    }

    /// Whether a cell is alight at the moment on show.
    pub fn is_burning(&self, cell: Cell) -> bool {
        let has_spread = || self.moment.is_some_and(|moment| moment.is_burning(cell));
        self.map.tile_kind(cell).role == Role::Hazard
            || (self.map.tile(cell) == Tile::OPEN && has_spread())
    }

    /// The source and the target, if the problem has them.
    pub fn ends(&self) -> impl Iterator<Item = (Mark, Cell)> + use<> {
        let ends = [(Mark::Source, self.map.source()), (Mark::Target, self.map.target())];
        ends.into_iter().filter_map(|(end, cell)| Some((end, cell?)))
    }

    /// The what-if's cells in the rows of a view.
    pub fn changes(&self, view: &View) -> impl Iterator<Item = (Cell, Change)> {
        let rows = Cell::new(view.rows.start, 0)..Cell::new(view.rows.end, 0);
        self.what_if.into_iter().flat_map(move |(changes, now)| {
            changes
                .range(rows.clone())
                .map(move |(&cell, &then)| (cell, Change::between(now, then)))
        })
    }
}

impl Change {
    fn between(now: Conclusion, then: Conclusion) -> Self {
        match (now.number(), then.number()) {
            (_, None) => Self::Blocked,
            (None, Some(then)) => Self::Opened(then),
            (Some(now), Some(then)) if then > now => Self::Worse(then - now),
            (Some(now), Some(then)) => Self::Better(now - then),
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Worse(more) => format!("+{more}"),
            Self::Blocked => "×".to_owned(),
            Self::Better(fewer) => format!("-{fewer}"),
            Self::Opened(answer) => format!("={answer}"),
        }
    }

    pub fn colour(self, palette: &Palette) -> Rgb {
        match self {
            Self::Worse(_) => palette.popped,
            Self::Blocked => palette.waiting,
            Self::Better(_) | Self::Opened(_) => palette.right,
        }
    }
}

pub fn is_broken(entry: RecordedEntry) -> bool {
    entry.state.layer > 0
        && entry.heading.is_none()
        && entry.state.layer != mirrorbeam::problem::Layers::NO_HEADING
}

/// How the source or the target is written.
pub fn end_label(end: Mark, problem: Problem) -> String {
    if end == Mark::Target { format!("[{}]", end.letter(problem)) } else { end.letter(problem) }
}

fn cost_mark(entry: RecordedEntry) -> Mark {
    if is_broken(entry) { Mark::Broken } else { Mark::Cost }
}
