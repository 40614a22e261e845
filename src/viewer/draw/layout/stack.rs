//! On a narrow screen the panels stand one under another, each as wide as the screen.

use ratatui::layout::Rect;

use super::{LEGEND_ROWS, Layout, STRIP_ROWS, Side, WIDE, code_rows, is_inspecting, story_rows};
use crate::viewer::draw::area::{padded, take_top};
use crate::viewer::draw::graph::TABLE_ROWS;
use crate::viewer::draw::map::caption_rows;
use crate::viewer::draw::{editing, inspector, story};
use crate::viewer::model::camera::Camera;
use crate::viewer::model::card::Card;
use crate::viewer::model::{App, Panels};
use crate::words::text::wrap;

/// The rows that a map is offered at least, with its rulers. A graph or a number line takes them all.
const MAP_ROWS: usize = 17;
/// The same where a lesson's page or a second search shares the screen.
const SHARED_MAP_ROWS: usize = 13;
const MOST_GRAPH_ROWS: usize = 24;

/// Those of one search have the number of its side.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Card,
    Code,
    Header(usize),
    Map(usize),
    Table(usize),
    Inspector(usize),
    Strip(usize),
    Story(usize),
    Legend,
    /// Where there is no story for a notice to cover.
    Notice,
    Timeline,
}

/// A screen that is too short for them all has the brief code beside the map, but that cannot show a bug.
pub fn suits(app: &App, card: Option<&Card>, body: Rect) -> bool {
    body.width < WIDE
        && app.program().is_none()
        && (has_bug(app) || rows_needed(app, card, body.width) <= body.height.into())
}

fn has_bug(app: &App) -> bool {
    app.mode.attempt().is_some_and(|attempt| attempt.bug().is_some())
}

pub fn rows_needed(app: &App, card: Option<&Card>, columns: u16) -> usize {
    panels(app, card, columns, 0).iter().map(|&(_, rows)| rows).sum()
}

impl Layout {
    pub(super) fn stack(&mut self, app: &App, mut card: Option<Card>, mut body: Rect) {
        let spare =
            usize::from(body.height).saturating_sub(rows_needed(app, card.as_ref(), body.width));
        self.sides = vec![Side::default(); app.mode.searches().searchers().len()];
        for (panel, mut rows) in panels(app, card.as_ref(), body.width, spare / self.sides.len()) {
            if panel == Panel::Card && spare == 0 && has_bug(app) {
                rows = rows.min(usize::from(body.height).saturating_sub(code_rows(app)));
            }
            let pane = take_top(&mut body, rows);
            let area = padded(pane);
            match panel {
                Panel::Card => self.card = card.take().map(|card| (area, card)),
                Panel::Code => self.code = area,
                Panel::Header(side) => self.sides[side].header = area,
                Panel::Map(side) => {
                    self.sides[side] = Side {
                        header: self.sides[side].header,
                        ..Side::with_map(app.puzzle(), pane)
                    }
                }
                Panel::Table(side) => self.sides[side].table = area,
                Panel::Inspector(side) => self.sides[side].inspector = area,
                Panel::Strip(side) => self.sides[side].strip = area,
                Panel::Story(side) => (self.sides[side].story, self.notice) = (area, area),
                Panel::Legend => self.legend = area,
                Panel::Notice => self.notice = area,
                Panel::Timeline => self.timeline = area,
            }
        }
    }
}

/// Each panel from the top down, with its rows. A map may take some spare ones.
fn panels(app: &App, card: Option<&Card>, columns: u16, spare: usize) -> Vec<(Panel, usize)> {
    let (mode, line) = (&app.mode, padded(Rect::new(0, 0, columns, u16::MAX)));
    let sides = mode.searches().searchers().len();
    let shows_search = mode.watch().is_some() && !mode.is_map_only();
    let shows_code = shows_search
        && sides == 1
        && mode.hand().is_none()
        && matches!(app.panels, Panels::All | Panels::Code);
    let has_story =
        shows_search && !mode.is_guessing() && mode.hand().is_none_or(|it| it.search.is_over());
    let offered = if card.is_some() || sides > 1 { SHARED_MAP_ROWS } else { MAP_ROWS };

    let mut panels = Vec::new();
    let mut add = |panel: Panel, is_shown: bool, rows: usize| {
        panels.extend(is_shown.then_some((panel, rows)))
    };
    add(Panel::Card, card.is_some(), card.map_or(0, |card| card.rows(line.width.into()) + 1));
    // What is said of a wrong move stands right under the choices, and leaves them where they are.
    let is_by_hand = card.is_some() && mode.hand().is_some() && !has_story;
    let notice = app.workspace.notice.as_ref().map_or("", |(notice, _)| notice);
    add(Panel::Notice, is_by_hand, wrap(notice, line.width.into()).len().max(2));
    add(Panel::Code, shows_code && has_bug(app), code_rows(app));
    for side in 0..sides {
        add(Panel::Header(side), sides > 1, 1);
        add(Panel::Map(side), true, map_rows(app, columns, offered, spare));
        add(Panel::Table(side), shows_search && app.puzzle().board().is_graph(), TABLE_ROWS + 1);
        add(Panel::Inspector(side), shows_search && is_inspecting(app), inspector::ROWS);
        add(
            Panel::Strip(side),
            shows_search && matches!(app.panels, Panels::All | Panels::Frontier),
            STRIP_ROWS,
        );
        add(
            Panel::Story(side),
            has_story,
            story_rows(line, 1).max(story::rows_in(line, app, side, false)),
        );
    }
    let advice = mode.editor().map(|editor| editing::advice(app, editor).0).unwrap_or_default();
    add(
        Panel::Notice,
        !has_story && !is_by_hand,
        1 + wrap(&advice, line.width.into()).len().max(2),
    );
    add(Panel::Timeline, shows_search && mode.hand().is_none(), 1);
    add(Panel::Code, shows_code && !has_bug(app), code_rows(app) + 1);
    add(Panel::Legend, true, LEGEND_ROWS);
    panels
}

/// As many of the rows on offer as a map can use. It is offered enough to keep its costs.
fn map_rows(app: &App, columns: u16, offered: usize, spare: usize) -> usize {
    let puzzle = app.puzzle();
    if puzzle.board().is_graph() {
        return (offered + spare).min(MOST_GRAPH_ROWS);
    } else if puzzle.board().is_line() {
        return offered + spare.min(offered / 2);
    }
    let with_costs = 1 + caption_rows(puzzle) + puzzle.grid().height();
    let rows = offered.max(with_costs.min(MAP_ROWS));
    let used = |rows: usize| {
        let room = Side::with_map(puzzle, Rect::new(0, 0, columns, rows as u16)).map_room;
        rows - usize::from(room.height - Camera::default().view(puzzle.grid(), room).area.height)
    };
    // A map that is zoomed in can use them all.
    let least = used(rows);
    if app.workspace.camera.zoom.is_some() { least + spare } else { used(least + spare).max(least) }
}
