//! Where each panel goes, at any size.

use mirrorbeam::map::Grid;
use ratatui::layout::{Margin, Rect};

use super::app::App;
use super::camera::Zoom;
use super::canvas::{indent, narrow, take_bottom, take_top};
use super::card::Card;
use crate::teach::code_length;

/// From this many columns, panels stand beside the map; with fewer, below it.
const WIDE: u16 = 72;
/// Panels this wide, in this many rows, have room for the story too.
const ROOMY_PANELS: u16 = 50;
const TALL: u16 = 36;
/// The longest story of a step takes about this many columns.
const STORY_COLUMNS: u16 = 230;
/// A box is drawn only if it gets this many rows, its edges included.
const LEAST_BOX: u16 = 5;
/// The cell panel: its top edge, a heading and four states.
const CELL_ROWS: usize = 6;

/// What `Tab` cycles through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panels {
    All,
    Frontier,
    Code,
    MapAlone,
}

impl Panels {
    pub fn next(self, versus: bool) -> Self {
        match self {
            Self::MapAlone => Self::All,
            Self::All if !versus => Self::Frontier,
            Self::Frontier if !versus => Self::Code,
            _ => Self::MapAlone,
        }
    }
}

/// What belongs to one search.
#[derive(Clone, Copy, Default)]
pub struct Side {
    /// Its name and result, when there are two.
    pub header: Rect,
    /// For the map, inside its rulers.
    pub room: Rect,
    pub frontier: Rect,
    /// The counters and the frontier in brief, where it has no box.
    pub brief: Rect,
    pub story: Rect,
}

/// An empty area is a panel that is not shown. Boxes above one another share an edge.
#[derive(Default)]
pub struct Layout {
    pub title: Rect,
    /// Never empty.
    pub sides: Vec<Side>,
    pub legend: Rect,
    pub card: Rect,
    /// How many of the card's lines do not fit.
    pub card_overflow: usize,
    pub code: Rect,
    pub cell: Rect,
    pub tools: Rect,
    /// For a notice, or for what the editor has to say.
    pub notice: Rect,
    pub timeline: Rect,
    pub hints: Rect,
}

impl Layout {
    pub fn of(app: &App) -> Self {
        let mut body = Rect::new(0, 0, app.size.width, app.size.height);
        let mut layout = Self {
            title: take_top(&mut body, 1),
            hints: take_bottom(&mut body, 1),
            ..Self::default()
        };
        if app.editor.is_none() {
            layout.timeline = padded(take_bottom(&mut body, 1));
        }
        let card = Card::of(app);
        match app.player.versus {
            Some(_) if app.editor.is_none() => layout.two_sides(app, card.as_ref(), body),
            _ => layout.one_side(app, card.as_ref(), body),
        }
        layout
    }

    fn one_side(&mut self, app: &App, card: Option<&Card>, mut body: Rect) {
        let wide = body.width >= WIDE;
        let panel_columns = panel_columns(app, card.is_some(), body.width);
        // On a very wide screen the story goes under the panels, which leaves the map the whole height.
        let aside = panel_columns >= ROOMY_PANELS && app.editor.is_none() && body.height >= TALL;
        let rows_at = |columns: u16| STORY_COLUMNS.div_ceil(columns.max(3) - 2);
        let story_rows = match (&app.editor, card) {
            _ if aside => 0,
            (_, Some(_)) if !wide => 0,
            (Some(_), _) => 2 + u16::from(!wide),
            (None, _) => rows_at(body.width).max(2).min(body.height / 4),
        };
        let mut story = padded(take_bottom(&mut body, story_rows.into()));
        let (mut pane, mut panels) = (body, Rect::default());
        if wide {
            let columns = usize::from(body.width - panel_columns);
            (pane, panels) = (narrow(body, columns), indent(body, columns));
            if aside {
                story = padded(take_bottom(&mut panels, rows_at(panel_columns).into()));
            }
        } else if card.is_some() || (app.editor.is_none() && app.panels != Panels::MapAlone) {
            let rows = card.map_or(usize::from(body.height) * 3 / 7, |card| card_rows(card, body));
            panels = take_bottom(&mut pane, rows.min(usize::from(body.height) * 2 / 3));
        }

        // Under a card on a narrow screen there is no room for the frontier's box.
        let brief_rows = if !wide && card.is_some() && app.editor.is_none() { 2 } else { 0 };
        let brief = padded(take_bottom(&mut pane, brief_rows));

        // The legend gives way to a closer zoom.
        let grid = app.map().grid();
        let mut shorter = pane;
        let under_map = take_bottom(&mut shorter, 1);
        if Zoom::fitting(grid, room(grid, shorter)) == Zoom::fitting(grid, room(grid, pane)) {
            (pane, self.legend) = (shorter, under_map);
        } else if wide && card.is_none() && app.editor.is_none() {
            self.legend = take_bottom(&mut panels, 1);
        }
        let frontier = self.stack(app, card, panels);
        self.notice = if story.is_empty() { take_bottom(&mut body, 3) } else { story };
        self.sides =
            vec![Side { room: room(grid, pane), frontier, brief, story, ..Side::default() }];
    }

    /// Shares a column among the boxes that are wanted, and gives what is left for the frontier.
    fn stack(&mut self, app: &App, card: Option<&Card>, mut column: Rect) -> Rect {
        if let Some(card) = card {
            let rows = card_rows(card, column);
            let alone = app.editor.is_some() || app.panels == Panels::MapAlone;
            let leaves_room = !alone && rows + usize::from(LEAST_BOX) - 1 <= column.height.into();
            self.card = if leaves_room || alone {
                top_box(&mut column, rows - 1)
            } else {
                std::mem::take(&mut column)
            };
            self.card_overflow = rows.saturating_sub(self.card.height.into());
        }
        if app.editor.is_some() {
            self.tools =
                if card.is_some() && column.height < LEAST_BOX { Rect::default() } else { column };
            return Rect::default();
        }
        if app.panels == Panels::MapAlone {
            return Rect::default();
        }
        let code_rows = code_length(app.player.algorithm) + 1;
        let spare = |column: Rect, rows: usize| {
            usize::from(column.height) >= rows + usize::from(LEAST_BOX) + 2
        };
        let inspecting =
            app.cursor.is_some() && !app.is_guessing() && usize::from(column.height) > CELL_ROWS;
        if inspecting && spare(column, code_rows - 2 + CELL_ROWS) {
            self.cell = Rect {
                y: column.bottom() - 1 - CELL_ROWS as u16,
                height: CELL_ROWS as u16 + 1,
                ..column
            };
            column.height -= CELL_ROWS as u16;
        } else if inspecting && column.width >= 32 {
            self.cell = top_box(&mut column, CELL_ROWS);
        }
        match app.panels {
            Panels::Code if card.is_none() && column.height >= LEAST_BOX => {
                self.code = std::mem::take(&mut column)
            }
            // Its first two lines, the start and the loop, are the first to go.
            Panels::All if spare(column, code_rows - 2) => {
                let rows = if spare(column, code_rows + 2) { code_rows } else { code_rows - 2 };
                self.code = top_box(&mut column, rows);
            }
            _ => {}
        }
        if column.height >= LEAST_BOX - 1 { column } else { Rect::default() }
    }

    fn two_sides(&mut self, app: &App, card: Option<&Card>, mut body: Rect) {
        if let Some(card) = card {
            let rows = card_rows(card, body);
            let most = usize::from(body.height) * 3 / 5;
            self.card = take_bottom(&mut body, rows.min(most));
            self.card_overflow = rows.saturating_sub(self.card.height.into());
        }
        let grid = app.map().grid();
        let half = usize::from(body.width) / 2;
        let [left, right] =
            [narrow(body, half), narrow(indent(body, usize::from(body.width) - half), half)];
        // Boxes and whole stories are shown if they cost the map nothing, or if there is plenty of room.
        let zoom_less = |rows: u16| {
            Zoom::fitting(
                grid,
                room(grid, Rect { height: left.height.saturating_sub(rows), ..left }),
            )
        };
        let story_rows = STORY_COLUMNS.div_ceil(left.width.max(3) - 2).min(5);
        let full = story_rows + LEAST_BOX + 2;
        let roomy = card.is_none()
            && left.height > full + 4
            && (left.height >= 3 * full || zoom_less(full) == zoom_less(4));
        let side = |mut pane: Rect| {
            let mut side = Side { header: padded(take_top(&mut pane, 1)), ..Side::default() };
            if app.panels != Panels::MapAlone && roomy {
                side.story = padded(take_bottom(&mut pane, story_rows.into()));
                let rows = (LEAST_BOX + 1).max(pane.height / 4);
                side.frontier = take_bottom(&mut pane, rows.into());
            } else if app.panels != Panels::MapAlone {
                side.story = padded(take_bottom(&mut pane, usize::from(card.is_none())));
                side.brief = padded(take_bottom(&mut pane, if card.is_none() { 2 } else { 1 }));
            }
            Side { room: room(grid, pane), ..side }
        };
        self.sides = vec![side(left), side(right)];
        self.notice = padded(take_bottom(&mut body, if roomy { story_rows.into() } else { 2 }));
    }
}

/// How wide the column of panels is.
fn panel_columns(app: &App, has_card: bool, screen: u16) -> u16 {
    let usual = (screen / 3).clamp(40, 58);
    match app.panels {
        _ if has_card => usual,
        // The tools leave room for a new map's 30 cells at 80 columns.
        _ if app.editor.is_some() && screen < 100 => 17,
        _ if app.editor.is_some() => 22,
        Panels::All | Panels::Code => usual,
        Panels::Frontier if app.cursor.is_some() => usual,
        Panels::Frontier => usual - 18,
        Panels::MapAlone => 0,
    }
}

/// A box from the top of a column, whose bottom edge stays in the column for the next box to share.
fn top_box(column: &mut Rect, rows: usize) -> Rect {
    let area = take_top(column, rows);
    Rect { height: area.height + column.height.min(1), ..area }
}

/// The rows of a card's box, edges included.
fn card_rows(card: &Card, area: Rect) -> usize {
    card.lines(usize::from(area.width).saturating_sub(4)).len() + 2
}

fn padded(area: Rect) -> Rect {
    if area.width > 2 { area.inner(Margin::new(1, 0)) } else { area }
}

/// What is left of a pane inside its rulers.
fn room(grid: &Grid, mut pane: Rect) -> Rect {
    take_top(&mut pane, 1);
    indent(pane, (grid.height() - 1).to_string().len() + 1)
}
