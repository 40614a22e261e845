//! Where the panels go around a learner's program: its board on the left, and its source on the right.

use ratatui::layout::{Margin, Rect};

use super::{Layout, STRIP_ROWS, Side, divider_of, fitting_zoom, halves};
use crate::scene::program::ProgramScene;
use crate::viewer::draw::area::{indent, narrow, padded, take_bottom, take_right, take_top};
use crate::viewer::draw::program::{sheet, source};
use crate::viewer::model::camera::View;
use crate::viewer::model::{App, Panels};
use crate::words::text::{width, wrap};

/// With fewer columns, the source stands under the board.
const SIDE_BY_SIDE: u16 = 60;
/// With this many, it stays in sight beside two boards.
const THREE_ABREAST: u16 = 130;
/// The board keeps the first for its caption and its legend, and the source the second.
const LEAST_BOARD: usize = 29;
const LEAST_SOURCE: usize = 44;
const LARGE_CELL: usize = 7;
/// The room that a source would like for the notes beside its lines.
const NOTE_COLUMNS: usize = 26;
/// With this many rows there are gaps between the panels, and with this many the inspector hides none.
const AIRY: u16 = 22;
const TALL: u16 = 34;
const SENTENCE_ROWS: usize = 3;
const INSPECTOR_ROWS: usize = 8;

impl Layout {
    pub(super) fn watch_program(&mut self, app: &App, scene: ProgramScene<'_>, mut body: Rect) {
        let (gap, is_tall) = (usize::from(body.height >= AIRY), body.height >= TALL);
        let is_versus = app.mode.searches().is_versus();
        take_top(&mut body, if is_versus { 0 } else { gap });
        self.timeline = padded(take_bottom(&mut body, 1));

        // A long diagnosis takes the gaps first, so that the panels above it stay where they are.
        let text = scene.fault_story().map(|story| story.to_string()).unwrap_or_default();
        let usual = SENTENCE_ROWS.min(usize::from(body.height) / 5);
        let needed = wrap(&text, padded(body).width.into()).len();
        let story = padded(take_bottom(&mut body, needed.max(usual)));
        let gaps = (usual + 2 * gap).saturating_sub(story.height.into());
        take_bottom(&mut body, gaps / 2);
        let has_strip =
            matches!(app.panels, Panels::All | Panels::Frontier) && scene.shown.run.has_searched;
        let strip = take_bottom(&mut body, if has_strip { STRIP_ROWS } else { 0 });
        let foot = Rect { y: body.bottom(), height: story.bottom() - body.bottom(), ..story };
        take_bottom(&mut body, gaps - gaps / 2);
        self.notice = story;

        let mut column = take_source(app, scene, &mut body);
        let is_inspecting = app.cursor().is_some();
        let inspector = match is_tall && column.height > 2 * INSPECTOR_ROWS as u16 && !is_versus {
            _ if !is_inspecting => Rect::default(),
            true => indent(take_bottom(&mut column, INSPECTOR_ROWS), source::gutter(scene)),
            false => foot,
        };
        self.place_source(scene, column, gap);
        self.legend = padded(take_bottom(&mut body, usize::from(scene.search().has_board())));

        if !is_versus {
            let board = self.place_board(app, scene, body);
            self.sides = vec![Side { strip: padded(strip), story, inspector, ..board }];
            return;
        }
        let part_of = |area: Rect, side: usize| padded(halves(area.outer(Margin::new(1, 0)))[side]);
        let side = |(place, mut pane): (usize, Rect)| Side {
            header: padded(take_top(&mut pane, 1)),
            strip: padded(Rect { x: pane.x, width: pane.width, ..strip }),
            story: part_of(story, place),
            inspector: part_of(inspector, place),
            ..Side::with_map(app.puzzle(), pane)
        };
        self.divider = divider_of(body);
        self.sides = halves(body).into_iter().enumerate().map(side).collect();
        if scene.line.is_some() || !text.is_empty() {
            (self.sides[0].story, self.sides[1].story) = (story, Rect::default());
        }
    }

    /// The variables stand right under a source that is shorter than its column.
    fn place_source(&mut self, scene: ProgramScene<'_>, mut column: Rect, gap: usize) {
        let variable_rows =
            if column.height >= TALL / 2 { 3 } else { usize::from(column.height >= 5) };
        let room = usize::from(column.height).saturating_sub(variable_rows + gap);
        // Some rows are kept for the notes that go under their lines.
        self.source = take_top(&mut column, room.min(1 + scene.execution().lines.len() + 3));
        take_top(&mut column, gap);
        self.variables = take_top(&mut column, variable_rows);
    }

    /// A whole map stands right under its caption, with the legend right under it.
    fn place_board(&mut self, app: &App, scene: ProgramScene<'_>, mut pane: Rect) -> Side {
        let (puzzle, header) = (app.puzzle(), padded(take_top(&mut pane, 1)));
        if !scene.search().has_board() {
            return Side { header, map_room: padded(pane), ..Side::default() };
        }
        let mut side = Side { header, ..Side::with_map(puzzle, pane) };
        if puzzle.board().is_graph() {
            side.put_table_under(app);
        } else if is_whole_grid(app, scene) {
            let whole = whole_view(app, pane).area;
            let spare = side.map_room.height - whole.height;
            let x = side.map_room.x + u16::from(side.map_room.width > whole.width);
            side.map_room = Rect { x, y: side.map_room.y, ..whole };
            if spare > 1 {
                let rows = (spare - 1).min(3);
                self.legend = Rect { y: side.map_room.bottom() + 1, height: rows, ..self.legend };
            }
        }
        side
    }
}

/// Whether the board is a grid that is kept whole in view.
fn is_whole_grid(app: &App, scene: ProgramScene<'_>) -> bool {
    let board = app.puzzle().board();
    scene.search().has_board()
        && !board.is_graph()
        && !board.is_line()
        && app.workspace.camera.zoom.is_none()
}

fn whole_view(app: &App, pane: Rect) -> View {
    let (puzzle, room) = (app.puzzle(), Side::with_map(app.puzzle(), pane).map_room);
    View::new(puzzle.grid(), fitting_zoom(puzzle, pane), app.workspace.camera.centre, room)
}

/// Cuts the source's column off. It gets whatever the board has no use for.
fn take_source(app: &App, scene: ProgramScene<'_>, body: &mut Rect) -> Rect {
    let (all, is_versus) = (usize::from(body.width), app.mode.searches().is_versus());
    let longest = scene.execution().lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let wanted = (source::gutter(scene) + longest + NOTE_COLUMNS).min(all / 2).max(LEAST_SOURCE);
    let columns = match app.panels {
        Panels::Frontier | Panels::MapAlone => 0,
        _ if is_versus && body.width < THREE_ABREAST => 0,
        _ if is_versus => wanted.min(all * 2 / 5),
        Panels::Code => all,
        Panels::All if body.width < SIDE_BY_SIDE => {
            let rows = usize::from(body.height) / 2;
            return padded(take_bottom(body, rows));
        }
        Panels::All => {
            let most = all.saturating_sub(wanted).max(all / 3);
            // Cells that are large already do not grow at the source's expense.
            let modest = narrow(*body, (all * 2 / 5).min(most));
            let is_enough = is_whole_grid(app, scene)
                && fitting_zoom(app.puzzle(), modest).text_room().0 >= LARGE_CELL;
            let pane = if is_enough { modest } else { narrow(*body, most) };
            all - board_columns(app, scene, pane).max(LEAST_BOARD).min(most)
        }
    };
    let column = take_right(body, columns);
    narrow(column, columns.saturating_sub(1))
}

/// How much of a pane the board can use.
fn board_columns(app: &App, scene: ProgramScene<'_>, mut pane: Rect) -> usize {
    // The caption and the legend take a row each.
    take_top(&mut pane, 2);
    if !scene.search().has_board() {
        return scene.sheet().map_or(0, |it| sheet::columns_needed(it, pane.height.into()) + 2);
    } else if !is_whole_grid(app, scene) {
        return pane.width.into();
    }
    let gutter = pane.width - Side::with_map(app.puzzle(), pane).map_room.width;
    usize::from(gutter + whole_view(app, pane).area.width) + 2
}
