//! A picture of 16:9. The board has the room that the other parts leave.
//!
//! Text has a fixed size in units, so the fewer units wide a slide is, the larger its text looks
//! and the less room its board has. Each width is tried, with the notes beside the board and below it.

use super::board::BoardPainter;
use super::column::{BOTTOM_MARGIN, CODE_WIDTH, Column, MARGIN};
use super::footprint::Footprint;
use super::page::{CodePlace, Page};
use super::plan::{Content, Plan};
use super::sections::Sections;
use super::subject::Subject;
use super::{code, header};
use crate::export::film::Frame;
use crate::export::picture::Picture;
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
    pub fn fit<'a>(
        subject: Subject<'a>,
        content: Content,
        frames: &[Frame],
    ) -> (Self, Sections<'a>) {
        let widths = WIDTHS.step_by(WIDTH_STEP).map(f32::from);
        let pages = widths.flat_map(|width| pages(subject, content, width));
        let fitting =
            pages.filter_map(|page| Self::on(Sections::new(subject, content, page, frames)));
        let best =
            fitting.max_by(|(_, a), (_, b)| legibility(&a.plan).total_cmp(&legibility(&b.plan)));
        best.expect("the widest slide has room for everything")
    }

    /// Shrinks the cells until all fits, if it can, and centres each block in the height.
    fn on(mut sections: Sections) -> Option<(Self, Sections)> {
        let (mut scratch, below_title) = sections.titled_picture(0);
        let top = below_title + 4.0;
        let given = sections.captions.draw_given(&mut scratch, 0.0);
        let caption_top = height_for(scratch.width) - BOTTOM_MARGIN - given;
        let room = caption_top - top;

        let Plan { footprint, cell, content, .. } = sections.plan;
        let [_, cells_height] = footprint.size(cell);
        let left_for_cells = room - (boards(&sections, &mut scratch, 0.0, 0, None) - cells_height);
        let [_, thinnest] = footprint.size(0.0);
        if left_for_cells < thinnest {
            return None;
        }
        let cell = sections.plan.page.cell.min(left_for_cells / footprint.down);
        sections.plan = Plan::new(sections.subject, content, Page { cell, ..sections.plan.page });

        let heights =
            [boards(&sections, &mut scratch, 0.0, 0, None), panel(&sections, &mut scratch, 0.0, 0)];
        let [boards_top, panel_top] = heights.map(|height| top + (room - height) / 2.0);
        (panel_top >= top).then_some((Self { boards_top, panel_top, caption_top }, sections))
    }

    pub fn picture(&self, sections: &Sections, board: &BoardPainter, step: usize) -> Picture {
        let (mut picture, _) = sections.titled_picture(step);
        boards(sections, &mut picture, self.boards_top, step, Some(board));
        panel(sections, &mut picture, self.panel_top, step);
        sections.captions.draw_given(&mut picture, self.caption_top);
        picture.height = height_for(picture.width);
        picture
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
fn pages(subject: Subject, content: Content, width: f32) -> Vec<Page> {
    let (footprint, whole) = (Footprint::of(subject.map()), Column::across(width));
    let shows_code = subject.shows_code(content.every_step);
    let page = |columns: Vec<Column>, panel, place| Page {
        width,
        cell: footprint.cell_within(columns[0].width, height_for(width)),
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
    let cell = footprint.cell_within(whole.width, height_for(width) - ROUND_A_BOARD);
    let spare = whole.width - footprint.size(cell)[0] - footprint.ruler_width() - MARGIN;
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
fn boards(
    sections: &Sections,
    picture: &mut Picture,
    top: f32,
    step: usize,
    board: Option<&BoardPainter>,
) -> f32 {
    let (sides, page) = (sections.subject.sides, &sections.plan.page);
    let mut bottom = top;
    for (recording, &column) in sides.iter().zip(&page.columns) {
        let (moment, mut y) = (recording.at(step), top);
        if sides.len() > 1 {
            y = header::side_title(picture, column, y, moment);
        }
        y = sections.board(picture, column, y, moment, board);
        if page.code == CodePlace::BesideCaption {
            bottom = code::draw(picture, column.split(CODE_WIDTH)[1], y, moment);
        }
        if page.panel.is_none() {
            y = notes(
                sections,
                picture,
                page.clear_of_code(column, CodePlace::BesideCaption),
                y,
                moment,
            );
        }
        if page.panel.is_none() && sides.len() == 1 {
            y = sections.legend(picture, page.caption_column(), y);
        }
        bottom = bottom.max(y);
    }
    if sides.len() > 1 { sections.legend(picture, page.whole(), bottom) } else { bottom }
}

fn panel(sections: &Sections, picture: &mut Picture, top: f32, step: usize) -> f32 {
    let Some(column) = sections.plan.page.panel else { return top };
    let moment = sections.subject.sides[0].at(step);
    if sections.plan.page.code == CodePlace::Nowhere {
        let bottom = notes(sections, picture, column, top, moment);
        return sections.legend(picture, column, bottom);
    }
    let [left, right] = column.split(LEGEND_WIDTH);
    let bottom = code::draw(picture, left, top + 10.0, moment).max(sections.legend(
        picture,
        right,
        top - 2.0,
    ));
    notes(sections, picture, column, bottom, moment)
}

fn notes(
    sections: &Sections,
    picture: &mut Picture,
    column: Column,
    top: f32,
    moment: Moment,
) -> f32 {
    let bottom = sections.strip(picture, column, top, moment);
    sections.captions.draw_side(picture, column, bottom, moment)
}
