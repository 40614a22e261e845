//! A picture of 16:9. The board has the room that the other parts leave.
//!
//! Text has a fixed size in units, so the fewer units wide a slide is, the larger its text looks
//! and the less room its board has. Each width is tried, with the notes beside the board and below it.

use super::board::Board;
use super::column::{BOTTOM_MARGIN, CODE_WIDTH, Column, MARGIN};
use super::outline::Outline;
use super::page::{CodePlace, Page};
use super::parts::Parts;
use super::plan::{Facts, Plan};
use super::subject::Subject;
use super::{code, header};
use crate::export::film::Frame;
use crate::export::scene::Scene;
use crate::timeline::Moment;

/// The widest has room for two searches and the longest caption.
const WIDTHS: std::ops::RangeInclusive<u16> = 576..=1440;
const WIDTH_STEP: usize = 32;
const LEGEND_WIDTH: f32 = 124.0;
const NARROWEST_NOTES: f32 = 270.0;
/// About the height of all that stands above and below a board with its notes beside it.
const ROUND_A_BOARD: f32 = 125.0;
/// Cells that show their costs count as this much larger.
const WORTH_OF_COSTS: f32 = 1.5;
/// Text that is 10% larger is worth cells that are about 15% smaller.
const WEIGHT_OF_TEXT: f32 = 1.5;

/// Where each block begins.
pub struct Slide {
    boards_top: f32,
    panel_top: f32,
    caption_top: f32,
}

impl Slide {
    /// The most legible slide that has room for each of these frames.
    pub fn fit<'a>(subject: Subject<'a>, facts: Facts, frames: &[Frame]) -> (Self, Parts<'a>) {
        let widths = WIDTHS.step_by(WIDTH_STEP).map(f32::from);
        let pages = widths.flat_map(|width| pages(subject, facts, width));
        let fitting = pages.filter_map(|page| Self::on(Parts::new(subject, facts, page, frames)));
        let best =
            fitting.max_by(|(_, a), (_, b)| legibility(&a.plan).total_cmp(&legibility(&b.plan)));
        best.expect("the widest slide has room for everything")
    }

    /// Shrinks the cells until all fits, if it can, and centres each block in the height.
    fn on(mut parts: Parts) -> Option<(Self, Parts)> {
        let (mut scratch, below_title) = parts.titled_scene(0);
        let top = below_title + 4.0;
        let given = parts.captions.draw_given(&mut scratch, 0.0);
        let caption_top = height_for(scratch.width) - BOTTOM_MARGIN - given;
        let room = caption_top - top;

        let Plan { outline, cell, facts, .. } = parts.plan;
        let [_, cells_height] = outline.size(cell);
        let left_for_cells = room - (boards(&parts, &mut scratch, 0.0, 0, None) - cells_height);
        let [_, thinnest] = outline.size(0.0);
        if left_for_cells < thinnest {
            return None;
        }
        let cell = parts.plan.page.cell.min(left_for_cells / outline.down);
        parts.plan = Plan::new(parts.subject, facts, Page { cell, ..parts.plan.page });

        let heights =
            [boards(&parts, &mut scratch, 0.0, 0, None), panel(&parts, &mut scratch, 0.0, 0)];
        let [boards_top, panel_top] = heights.map(|height| top + (room - height) / 2.0);
        (panel_top >= top).then_some((Self { boards_top, panel_top, caption_top }, parts))
    }

    pub fn scene(&self, parts: &Parts, board: &Board, step: usize) -> Scene {
        let (mut scene, _) = parts.titled_scene(step);
        boards(parts, &mut scene, self.boards_top, step, Some(board));
        panel(parts, &mut scene, self.panel_top, step);
        parts.captions.draw_given(&mut scene, self.caption_top);
        scene.height = height_for(scene.width);
        scene
    }
}

fn height_for(width: f32) -> f32 {
    width * 9.0 / 16.0
}

/// Weighs the size of a cell against that of the text, as each looks on the screen.
fn legibility(plan: &Plan) -> f32 {
    let worth = if plan.cost_font.is_some() { WORTH_OF_COSTS } else { 1.0 };
    let unit = 1.0 / plan.page.width;
    worth * plan.page.cell * unit * unit.powf(WEIGHT_OF_TEXT)
}

/// The ways to divide a slide of this width, each with the largest cells that its columns allow.
fn pages(subject: Subject, facts: Facts, width: f32) -> Vec<Page> {
    let (outline, whole) = (Outline::of(subject.map()), Column::across(width));
    let shows_code = subject.shows_code(facts.every_step);
    let page = |columns: Vec<Column>, panel, place| Page {
        width,
        cell: outline.cell_within(columns[0].width, height_for(width)),
        columns,
        panel,
        code: if shows_code { place } else { CodePlace::Nowhere },
    };
    if subject.sides.len() > 1 {
        return vec![page(whole.halves().to_vec(), None, CodePlace::Nowhere)];
    }

    let narrowest = match (subject.is_bare, shows_code) {
        (true, _) => LEGEND_WIDTH,
        (false, true) => CODE_WIDTH + MARGIN + LEGEND_WIDTH,
        (false, false) => NARROWEST_NOTES,
    };
    // The panel takes what a tall board does not need, up to half of the slide.
    let cell = outline.cell_within(whole.width, height_for(width) - ROUND_A_BOARD);
    let spare = whole.width - outline.size(cell)[0] - outline.ruler_width() - MARGIN;
    let widest = if subject.is_bare { narrowest } else { whole.width / 2.0 };
    let [left, right] = whole.split(spare.min(widest).max(narrowest));
    let mut pages = vec![page(vec![whole], None, CodePlace::BesideCaption)];
    // The key needs some width, however thin the board is.
    if left.width >= CODE_WIDTH {
        pages.push(page(vec![left], Some(right), CodePlace::BesideBoard));
    }
    pages
}

/// Each side's board, and under it whatever is not in a panel.
fn boards(parts: &Parts, scene: &mut Scene, top: f32, step: usize, board: Option<&Board>) -> f32 {
    let (sides, page) = (parts.subject.sides, &parts.plan.page);
    let mut bottom = top;
    for (recording, &column) in sides.iter().zip(&page.columns) {
        let (moment, mut y) = (recording.at(step), top);
        if sides.len() > 1 {
            y = header::side_title(scene, column, y, moment);
        }
        y = parts.board(scene, column, y, moment, board);
        if page.code == CodePlace::BesideCaption {
            bottom = code::draw(scene, column.split(CODE_WIDTH)[1], y, moment);
        }
        if page.panel.is_none() {
            y = notes(
                parts,
                scene,
                page.clear_of_code(column, CodePlace::BesideCaption),
                y,
                moment,
            );
        }
        if page.panel.is_none() && sides.len() == 1 {
            y = parts.legend(scene, page.caption_column(), y);
        }
        bottom = bottom.max(y);
    }
    if sides.len() > 1 { parts.legend(scene, page.whole(), bottom) } else { bottom }
}

fn panel(parts: &Parts, scene: &mut Scene, top: f32, step: usize) -> f32 {
    let Some(column) = parts.plan.page.panel else { return top };
    let moment = parts.subject.sides[0].at(step);
    if parts.plan.page.code == CodePlace::Nowhere {
        let bottom = notes(parts, scene, column, top, moment);
        return parts.legend(scene, column, bottom);
    }
    let [left, right] = column.split(LEGEND_WIDTH);
    let bottom =
        code::draw(scene, left, top + 10.0, moment).max(parts.legend(scene, right, top - 2.0));
    notes(parts, scene, column, bottom, moment)
}

fn notes(parts: &Parts, scene: &mut Scene, column: Column, top: f32, moment: Moment) -> f32 {
    let bottom = parts.strip(scene, column, top, moment);
    parts.captions.draw_side(scene, column, bottom, moment)
}
