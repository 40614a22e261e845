//! What the screen shows on a map at any zoom: a scene, and the viewer's own marks over it.

use std::ops::Range;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Problem, Puzzle, Role};

use crate::scene::look::{Palette, Rgb, tile_glyph};
use crate::scene::program::ProgramScene;
use crate::scene::{Mark, Route, Scene, changes_slice};
use crate::timeline::{Conclusion, Moment, Phase, SeenState};
use crate::viewer::model::App;
use crate::viewer::model::camera::View;
use crate::viewer::model::preview::has_same_shape;
use crate::viewer::model::what_if::WhatIf;
use crate::viewer::model::zoom::Zoom;

/// So that a frame stays quick, a route is traced back for only this many cells.
pub const LONGEST_TRACE: usize = 200_000;

pub struct Contents<'a> {
    pub scene: Scene<'a>,
    /// The route before the last stroke.
    pub earlier_route: Route<'a>,
    /// What changing each cell would do, and the answer without any change.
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
    /// There would be a route where there is none, with this answer.
    Opened(usize),
}

impl<'a> Contents<'a> {
    /// A map and its route, with no search.
    pub fn solved(puzzle: &'a Puzzle, route: &'a [Cell]) -> Self {
        Self {
            scene: Scene::unsearched(puzzle, route),
            earlier_route: Route::through(puzzle, &[]),
            what_if: None,
            cursor: None,
            marks: Vec::new(),
            breakpoints: Vec::new(),
            is_guessing: false,
            is_editing: false,
        }
    }

    pub fn of(app: &'a App, side: usize) -> Self {
        let puzzle: &Puzzle = app.puzzle();
        let mut contents = Self { cursor: app.cursor(), ..Self::solved(puzzle, &[]) };
        let is_graph = puzzle.board().is_graph();
        contents.marks.extend(app.workspace.notice_cell);
        contents.is_editing = app.mode.editor().is_some();
        if let Some(watch) = app.mode.watch() {
            if let Some(moment) = watch.player.moment(side).filter(|_| !app.mode.is_map_bare()) {
                // A graph finds for itself which of its drawn edges are on the route.
                let route = Route::at(moment, if is_graph { 0 } else { LONGEST_TRACE });
                let program = watch.player.program().filter(|_| side == 0);
                contents.marks.extend(program.and_then(ProgramScene::cell_of_line));
                contents.scene = Scene { puzzle, moment: Some(moment), route, program };
            }
            contents.marks.extend(watch.pointed.map(|entry| entry.cell));
            contents.breakpoints.extend(&app.workspace.breakpoints);
            contents.is_guessing = app.mode.is_guessing();
        }
        // For a moment after a resize, the preview is still that of the old size.
        let editor = app.mode.editor();
        if let Some(editor) =
            editor.filter(|it| has_same_shape(&it.preview.searches.puzzle, puzzle))
        {
            // The search may still be of a graph as it was before its edges changed.
            let colours = editor.preview.colours(side);
            let colours = colours.filter(|it| !is_graph || it.puzzle().shares_edges_with(puzzle));
            let moment = colours.map(|recording| recording.at(usize::MAX));
            contents.scene =
                Scene { moment, ..Scene::unsearched(puzzle, editor.preview.route(side)) };
            let earlier = editor.before.as_ref().and_then(|before| before.routes.get(side));
            contents.earlier_route = Route::through(puzzle, earlier.map_or(&[], |route| route));
            contents.what_if = editor.preview.what_if().zip(editor.preview.answer());
        }
        contents
    }

    /// What this step popped and pushed. Once the search has ended, nothing is.
    pub fn fresh_states(&self) -> Vec<SeenState> {
        let states = self.scene.running().into_iter().flat_map(Moment::fresh_states);
        states.map(|state| self.without_clues(state)).collect()
    }

    /// Once the search has ended, these are only the states that it visited. The editor shows none.
    pub fn states(&self, cell: Cell) -> impl Iterator<Item = SeenState> {
        let moment = self.scene.moment.filter(|_| !self.is_editing);
        let has_ended = self.scene.running().is_none();
        moment.into_iter().flat_map(move |moment| moment.states(cell)).filter_map(move |state| {
            match state.phase {
                _ if !has_ended => Some(self.without_clues(state)),
                Phase::Popped | Phase::Settled => {
                    Some(SeenState { phase: Phase::Settled, ..state })
                }
                Phase::Pushed | Phase::Waiting => None,
            }
        })
    }

    /// Which entries are stale, and which were pushed last, would give a question away.
    fn without_clues(&self, state: SeenState) -> SeenState {
        match state.phase {
            _ if !self.is_guessing => state,
            Phase::Pushed => SeenState { stale: false, phase: Phase::Waiting, ..state },
            _ => SeenState { stale: false, ..state },
        }
    }

    /// The hops to join with dots. In a box, the moves within a slice are lines already.
    pub fn dotted_hops(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let (route, board) = (&self.scene.route, self.scene.puzzle.board());
        route
            .joined_hops()
            .filter(move |&(from, to)| !route.has_runs() || changes_slice(board, from, to))
    }

    /// The what-if's cells in the rows of a view.
    pub fn changes(&self, view: &View) -> impl Iterator<Item = (Cell, Change)> {
        let rows = Cell::new(view.rows.start, 0)..Cell::new(view.rows.end, 0);
        self.what_if.into_iter().flat_map(move |(changes, now)| {
            changes.range(rows.clone()).map(move |(&at, &then)| (at, Change::between(now, then)))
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

    /// The first character of the label, for where there is room for no more.
    pub fn sign(self) -> char {
        self.label().chars().next().unwrap_or(' ')
    }

    pub fn colour(self, palette: &Palette) -> Rgb {
        match self {
            Self::Worse(_) => palette.popped,
            Self::Blocked => palette.waiting,
            Self::Better(_) | Self::Opened(_) => palette.right,
        }
    }
}

/// How the source or the target is written.
pub fn end_label(end: Mark, problem: Problem) -> String {
    if end == Mark::Target { format!("[{}]", end.letter(problem)) } else { end.letter(problem) }
}

/// When a hazard will reach a cell. The hazard's own glyph tells that from a cost, where it fits.
pub fn closing_label(cost: u32, problem: Problem, zoom: Zoom) -> String {
    let hazard =
        problem.tile_with(Role::Hazard).filter(|_| cost.to_string().len() + 1 < zoom.text_room().0);
    let glyph = hazard.and_then(|tile| problem.tile_kind(tile).glyph);
    format!("{}{cost}", String::from_iter(glyph.map(tile_glyph)))
}

/// A weight is what entering adds to the cost. The plus sign tells it from a cost, where that fits.
pub fn weight_label(weight: u32, zoom: Zoom) -> String {
    if zoom.text_room().0 > 2 { format!("+{weight}") } else { weight.to_string() }
}

/// In reading order.
pub fn cells_in(rows: Range<usize>, cols: Range<usize>) -> impl Iterator<Item = Cell> {
    rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
}
