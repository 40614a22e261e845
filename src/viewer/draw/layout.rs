//! Where each panel goes, at any size. The map comes first: an extra panel gets the rows that the
//! map can spare without zooming out.

mod graph;
mod program;
mod stack;

use mirrorbeam::problem::Puzzle;
use ratatui::layout::{Position, Rect, Size};

use super::area::{indent, narrow, padded, take_bottom, take_right, take_top};
use super::map::{caption_rows, row_label};
use super::{code, help, inspector};
use crate::viewer::model::attempt::LessonAttempt;
use crate::viewer::model::card::Card;
use crate::viewer::model::zoom::Zoom;
use crate::viewer::model::{App, Measures, Panels};

/// From this many columns, a full column of panels fits beside the map.
const WIDE: u16 = 72;
/// With fewer, not even the brief code does.
const NARROW: u16 = 40;
/// The longest story of a step takes about this many columns.
const STORY_COLUMNS: usize = 230;
const STRIP_ROWS: usize = 2;
/// Past this many rows for its jumps, a number line's cells grow too.
const MOST_JUMP_ROWS: usize = 14;
const LEGEND_ROWS: usize = 3;
/// The strip, the story, the timeline, the legend and the gaps between them.
const ROWS_AROUND_COLUMN: usize = 13;

/// What belongs to one search.
#[derive(Clone, Copy, Default)]
pub struct Side {
    /// Its name and result, when there are two.
    pub header: Rect,
    /// Inside the rulers.
    pub map_room: Rect,
    /// Under a number line.
    pub jumps: Rect,
    /// A graph's costs and parents.
    pub table: Rect,
    /// How many pops and pushes it has made.
    pub work: Rect,
    pub strip: Rect,
    pub story: Rect,
    /// This is drawn over the other panels.
    pub inspector: Rect,
}

/// The rows of the panels around two searches that stand side by side.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct SideRows {
    work: usize,
    strip: usize,
    story: usize,
    legend: usize,
}

/// An empty area is a panel that is not shown.
#[derive(Default)]
pub struct Layout {
    pub title: Rect,
    /// One, or two when searches are compared.
    pub sides: Vec<Side>,
    /// The line between two searches that stand side by side.
    pub divider: Rect,
    pub card: Option<(Rect, Card)>,
    pub code: Rect,
    /// A learner's program, and its variables.
    pub source: Rect,
    pub variables: Rect,
    pub tools: Rect,
    pub legend: Rect,
    /// For a notice, or for what the editor has to say.
    pub notice: Rect,
    pub timeline: Rect,
    pub hints: Rect,
    help_overflow: usize,
}

impl Layout {
    pub fn of(app: &App, size: Size) -> Self {
        let mut body = Rect::from((Position::ORIGIN, size));
        let mut layout = Self { help_overflow: help::overflow(app, body), ..Self::default() };
        layout.title = padded(take_top(&mut body, 1));
        layout.hints = padded(take_bottom(&mut body, usize::from(!app.is_touched)));
        let is_versus = app.mode.searches().is_versus();
        let is_watching = app.mode.watch().is_some();
        let mut card = card_on_show(app);
        if stack::suits(app, card.as_ref(), body) {
            layout.stack(app, card, body);
            return layout;
        }
        // A lesson keeps the code in sight, so where the two do not fit in one column, its page goes below.
        let code_rows = code_rows(app);
        let is_crowded = |card: &Card| {
            card.rows(full_column(body) - 2) + code_rows + ROWS_AROUND_COLUMN > body.height.into()
        };
        let shows_code = is_watching
            && app.mode.lesson.is_some()
            && app.mode.hand().is_none()
            && !app.mode.is_map_only()
            && app.panels == Panels::All;
        let is_below =
            is_versus || size.width < WIDE || (shows_code && card.as_ref().is_some_and(is_crowded));
        if let Some(card) = card.take_if(|_| is_below) {
            let rows = card.rows(padded(body).width.into()).min(usize::from(body.height) * 3 / 5);
            layout.card = Some((padded(take_bottom(&mut body, rows)), card));
        }
        let is_graph = app.puzzle().board().is_graph();
        match (is_watching, is_versus) {
            _ if let Some(scene) = app.program() => layout.watch_program(app, scene, body),
            _ if app.mode.is_map_only() => layout.map_only(app, card, body),
            (true, false) if is_graph => layout.watch_one_graph(app, card, body),
            (true, true) if is_graph => layout.watch_two_graphs(app, body),
            (true, false) => layout.watch_one(app, card, body),
            (true, true) => layout.watch_two(app, body),
            (false, _) => layout.edit(app, card, body),
        }
        layout
    }

    pub fn measures(&self) -> Measures {
        let overflow = |(area, card): &(Rect, Card)| {
            card.rows(area.width.into()).saturating_sub(area.height.into())
        };
        Measures {
            map_room: self.sides[0].map_room,
            bottom_line: self.hints,
            card_overflow: self.card.as_ref().map_or(0, overflow),
            help_overflow: self.help_overflow,
        }
    }

    /// The fewest rows in which nothing is cut, and at least those of the screen, for a host that can scroll.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn rows_for_everything(app: &App, screen: Size) -> u16 {
        /// The panels of a wide screen are made for this many, and a dialog needs this many.
        const USUAL_ROWS: u16 = 24;
        const DIALOG_ROWS: u16 = 14;
        let frame_rows = 1 + u16::from(!app.is_touched);
        if app.dialog.is_some() {
            return screen.height.max(DIALOG_ROWS);
        } else if screen.width < WIDE {
            let needed = stack::rows_needed(app, card_on_show(app).as_ref(), screen.width);
            return screen.height.max(frame_rows + needed as u16);
        }
        let least = screen.height.max(USUAL_ROWS);
        let is_whole = |&rows: &u16| Self::of(app, Size::new(screen.width, rows)).is_whole(app);
        (least..3 * USUAL_ROWS).find(is_whole).unwrap_or(least)
    }

    #[cfg(any(test, target_family = "wasm"))]
    fn is_whole(&self, app: &App) -> bool {
        let holds_story = |(place, Side { story, .. }): (usize, &Side)| {
            story.is_empty()
                || super::story::rows_in(*story, app, place, story.height == 1)
                    <= story.height.into()
        };
        self.measures().card_overflow == 0
            && (self.code.is_empty() || code_rows(app) <= self.code.height.into())
            && self.sides.iter().enumerate().all(holds_story)
    }

    fn watch_one(&mut self, app: &App, card: Option<Card>, mut body: Rect) {
        let puzzle = app.puzzle();
        let code_rows = code_rows(app);
        let story_rows = match self.card {
            Some(_) => usize::from(body.height)
                .saturating_sub(code_rows + STRIP_ROWS)
                .min(story_rows(body, 4)),
            None => story_rows(body, 4),
        };
        let strip_rows =
            if matches!(app.panels, Panels::All | Panels::Frontier) { STRIP_ROWS } else { 0 };
        let mut pane = shorter(body, story_rows + strip_rows);
        let columns = if card.is_some() { full_column(body) } else { code_column(app, pane) };
        take_right(&mut pane, columns);

        let column_rows = match &card {
            Some(card) => card.rows(columns - 2),
            None if columns > 0 => code_rows,
            None => 0,
        };
        let column_spare = usize::from(pane.height).saturating_sub(column_rows);
        let spare = spare_rows(puzzle, pane, 2).min(column_spare);
        let is_legend_beside = columns >= code::FULL_COLUMNS && column_spare > LEGEND_ROWS;
        let legend_rows = usize::from(!is_legend_beside && spare > 0);
        if spare > legend_rows {
            self.timeline = padded(take_bottom(&mut body, 1));
        }
        let story = padded(take_bottom(&mut body, story_rows));
        let strip = padded(take_bottom(&mut body, strip_rows));
        self.legend = padded(take_bottom(&mut body, legend_rows));
        let mut column = padded(take_right(&mut body, columns));
        let mut side = Side { story, strip, ..Side::with_map(puzzle, body) };
        self.notice = story;

        let has_room = |column: Rect, rows: usize| usize::from(column.height) >= rows;
        if self.timeline.is_empty() && has_room(column, column_rows + 1) {
            self.timeline = take_top(&mut column, 1);
        }
        let is_inspecting = is_inspecting(app);
        let inspector_fits =
            columns >= code::FULL_COLUMNS && has_room(column, column_rows + inspector::ROWS);
        if is_inspecting {
            let mut foot = Rect { y: 0, height: story.bottom(), ..story };
            side.inspector =
                take_bottom(if inspector_fits { &mut column } else { &mut foot }, inspector::ROWS);
        }
        if self.legend.is_empty() {
            if is_inspecting && has_room(column, column_rows + 2 * LEGEND_ROWS) {
                take_bottom(&mut column, 1);
            }
            let rows = usize::from(column.height).saturating_sub(column_rows + 1);
            self.legend = take_bottom(&mut column, rows.min(LEGEND_ROWS + usize::from(rows > 6)));
        }
        if has_room(column, column_rows + 2) {
            take_top(&mut column, 1);
        }
        let has_card_beside = card.is_some();
        if let Some(card) = card {
            self.card = Some((take_top(&mut column, column_rows), card));
            take_top(&mut column, 1);
        }
        if !has_card_beside || has_room(column, code_rows) {
            self.code = take_top(&mut column, code_rows);
            take_top(&mut column, 1);
        }
        if has_room(column, 2) && columns >= code::FULL_COLUMNS {
            side.work = indent(take_top(&mut column, 1), 1);
        }
        self.sides = vec![side];
    }

    fn watch_two(&mut self, app: &App, mut body: Rect) {
        let puzzle = app.puzzle();
        self.timeline = padded(take_bottom(&mut body, 1));
        let is_alone = app.panels == Panels::MapAlone;
        let mut pane = shorter(halves(body)[0], 1);
        let mut rows_for = |least: usize, most: usize| {
            let spare = spare_rows(puzzle, shorter(pane, least), most - least);
            let rows = if is_alone { 0 } else { least + spare };
            pane = shorter(pane, rows);
            rows
        };
        let work_rows = rows_for(1, 1);
        let (strip_rows, story_rows) = if self.card.is_some() {
            (rows_for(0, STRIP_ROWS) / STRIP_ROWS * STRIP_ROWS, 0)
        } else {
            let (half, usual) = (halves(body)[0], story_rows(halves(body)[0], 5));
            // A map that has lost its text needs the rows more than the story does.
            let keeps_text = fitting_zoom(puzzle, shorter(half, 2 + STRIP_ROWS + usual)).has_text();
            let least = if keeps_text || half.height > 40 { usual } else { 1 };
            (rows_for(STRIP_ROWS, STRIP_ROWS), rows_for(least, story_rows(half, 3).max(least)))
        };
        let legend = spare_rows(puzzle, pane, 1);
        let rows = SideRows { story: story_rows, strip: strip_rows, work: work_rows, legend };
        self.split_in_two(app, body, rows);
    }

    fn split_in_two(&mut self, app: &App, mut body: Rect, rows: SideRows) {
        self.legend = padded(take_bottom(&mut body, rows.legend));
        self.notice = padded(take_bottom(&mut { body }, rows.story));
        let side = |mut pane: Rect| {
            let inspector_rows = if is_inspecting(app) { inspector::ROWS } else { 0 };
            Side {
                inspector: padded(take_bottom(&mut { pane }, inspector_rows)),
                header: padded(take_top(&mut pane, 1)),
                work: padded(take_top(&mut pane, rows.work)),
                story: padded(take_bottom(&mut pane, rows.story)),
                strip: padded(take_bottom(&mut pane, rows.strip)),
                ..Side::with_map(app.puzzle(), pane)
            }
        };
        self.sides = halves(body).map(side).into();
        self.divider = divider_of(body);
    }

    fn map_only(&mut self, app: &App, card: Option<Card>, mut body: Rect) {
        self.legend = padded(take_bottom(&mut body, 1));
        self.notice = padded(take_bottom(&mut body, 1));
        let columns = if card.is_some() { full_column(body) } else { 0 };
        let mut column = padded(take_right(&mut body, columns));
        take_top(&mut column, 1);
        self.card = self.card.take().or(card.map(|card| (column, card)));
        self.sides = vec![Side::with_map(app.puzzle(), body)];
    }

    fn edit(&mut self, app: &App, card: Option<Card>, mut body: Rect) {
        let (puzzle, is_versus) = (app.puzzle(), app.mode.searches().is_versus());
        let notice_rows = if self.card.is_some() { 1 } else { 2 + usize::from(body.width < WIDE) };
        self.notice = padded(take_bottom(&mut body, notice_rows));
        let columns = match body.width / if is_versus { 2 } else { 1 } {
            _ if card.is_some() => full_column(body),
            _ if app.is_touched => 0,
            ..WIDE => 0,
            // This leaves room for a new map's 30 cells at 80 columns.
            WIDE..100 => 17,
            _ => 22,
        };
        let panes = |mut body: Rect| {
            take_right(&mut body, columns);
            if is_versus { halves(body).into() } else { vec![body] }
        };
        let header_rows = usize::from(is_versus);
        let legend_rows = spare_rows(puzzle, shorter(panes(body)[0], header_rows), 1);
        self.legend = padded(take_bottom(&mut body, legend_rows));
        let side = |mut pane: Rect| {
            let header = padded(take_top(&mut pane, header_rows));
            Side { header, ..Side::with_map(puzzle, pane) }
        };
        self.sides = panes(body).into_iter().map(side).collect();
        self.tools = padded(take_right(&mut body, columns));
        if let Some(card) = card {
            let rows = card.rows(self.tools.width.into());
            self.card = Some((take_top(&mut self.tools, rows), card));
        }
        // A tool's row is thinner than a finger, for which the host lists the commands.
        take_top(&mut self.tools, if app.is_touched { usize::MAX } else { 1 });
    }
}

fn card_on_show(app: &App) -> Option<Card> {
    Card::of(app).filter(|_| app.panels != Panels::Code || app.mode.watch().is_none())
}

fn code_rows(app: &App) -> usize {
    let problem = app.puzzle().problem();
    match app.mode.attempt().and_then(LessonAttempt::bug) {
        Some(bug) => bug.pseudocode(app.puzzle()).len(),
        None => problem.pseudocode(app.mode.searches().lineup.algorithm).count(),
    }
}

fn is_inspecting(app: &App) -> bool {
    app.cursor().is_some() && !app.mode.is_guessing()
}

fn full_column(body: Rect) -> usize {
    (usize::from(body.width) / 3).clamp(code::FULL_COLUMNS, 58)
}

/// The code is put briefly where that lets the map keep its costs, show every cell, or be twice as large.
fn code_column(app: &App, pane: Rect) -> usize {
    let zoom_beside = |columns: usize| {
        fitting_zoom(app.puzzle(), narrow(pane, usize::from(pane.width).saturating_sub(columns)))
    };
    let coarseness = |zoom: Zoom| if zoom.has_text() { 0 } else { zoom.scale().min(2) };
    let is_brief_better = || {
        let [brief, full] = [code::BRIEF_COLUMNS, code::FULL_COLUMNS].map(zoom_beside);
        coarseness(brief) < coarseness(full)
            || (!full.has_text() && brief.cell_area() >= 2.0 * full.cell_area())
    };
    match (app.panels, pane.width) {
        (Panels::Frontier | Panels::MapAlone, _) | (_, ..NARROW) => 0,
        (Panels::All, ..WIDE) => code::BRIEF_COLUMNS,
        (Panels::All, _) if is_brief_better() => code::BRIEF_COLUMNS,
        _ => code::FULL_COLUMNS,
    }
}

/// Enough for the longest story, unless that is more than one part in so many of the height.
fn story_rows(area: Rect, parts: usize) -> usize {
    let rows = STORY_COLUMNS.div_ceil(usize::from(padded(area).width).max(1));
    rows.max(2).min(usize::from(area.height) / parts)
}

fn shorter(mut area: Rect, rows: usize) -> Rect {
    take_bottom(&mut area, rows);
    area
}

/// Two equal panes, with a column between them.
fn halves(area: Rect) -> [Rect; 2] {
    let half = usize::from(area.width).saturating_sub(1) / 2;
    [narrow(area, half), narrow(indent(area, half + 1), half)]
}

fn divider_of(area: Rect) -> Rect {
    narrow(indent(area, halves(area)[0].width.into()), 1)
}

/// How many of these rows a pane can give up before its map shows less.
fn spare_rows(puzzle: &Puzzle, pane: Rect, wanted: usize) -> usize {
    if puzzle.board().is_graph() {
        return graph::spare_rows(pane, wanted);
    }
    let zoom = fitting_zoom(puzzle, pane);
    let keeps_detail =
        |&rows: &usize| fitting_zoom(puzzle, shorter(pane, rows)).is_as_detailed(zoom);
    (1..=wanted).take_while(keeps_detail).count()
}

fn fitting_zoom(puzzle: &Puzzle, pane: Rect) -> Zoom {
    Zoom::fitting(puzzle.grid(), Side::with_map(puzzle, pane).map_room)
}

impl Side {
    /// The map gets what is left of a pane inside its rulers. A number line shares it with its jumps.
    fn with_map(puzzle: &Puzzle, mut pane: Rect) -> Self {
        if puzzle.board().is_graph() {
            return Self { map_room: pane, ..Self::default() };
        }
        let height = usize::from(pane.height);
        let jump_rows = height
            .saturating_sub(2 * puzzle.grid().height() + 2)
            .min(MOST_JUMP_ROWS)
            .max(height * 2 / 5);
        let is_line = puzzle.board().is_line();
        let jumps = padded(take_bottom(&mut pane, if is_line { jump_rows } else { 0 }));
        take_top(&mut pane, 1 + caption_rows(puzzle));
        let gutter = row_label(puzzle, puzzle.grid().height() - 1).len() + 1;
        Self { map_room: indent(pane, gutter), jumps, ..Self::default() }
    }
}
