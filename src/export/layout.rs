//! Lays out a moment of one search, or of two, as a picture.
//!
//! Each part of a picture is drawn down from a given top, and returns its bottom.

mod board;
mod caption;
mod cell;
mod code;
mod column;
mod curve;
mod footprint;
mod graph;
mod ground;
mod header;
mod jumps;
mod key;
mod legend;
mod marks;
mod page;
mod placement;
mod plan;
mod route;
mod slices;
mod slide;
mod strip;
mod subject;
mod tally;

use super::film::Frame;
use super::picture::Picture;
use crate::timeline::Moment;
use column::{BOTTOM_MARGIN, CODE_WIDTH, Column};
use ground::Ground;
use page::{CodePlace, Page};
use plan::Plan;
use slide::Slide;
use subject::Needs;
pub use subject::Subject;

/// All that is the same at every step, so that nothing jumps in an animation.
pub struct Layout<'a> {
    plan: Plan<'a>,
    ground: Ground,
    slide: Option<Slide>,
}

impl<'a> Layout<'a> {
    /// A layout with room for each of these frames.
    pub fn new(subject: Subject<'a>, frames: &[Frame]) -> Self {
        let needs = Needs::of(subject, frames);
        let (slide, plan) = if subject.is_slide {
            let (slide, plan) = Slide::fit(subject, needs, frames);
            (Some(slide), plan)
        } else {
            (None, Plan::new(subject, needs, Page::usual(subject, needs), frames))
        };
        Self { ground: Ground::new(&plan), plan, slide }
    }

    /// Whether the user's caption was too long to show whole.
    pub fn cuts_caption(&self) -> bool {
        caption::given_lines(&self.plan).len() > caption::MOST_GIVEN_LINES
    }

    pub fn picture(&self, step: usize) -> Picture {
        let Self { plan, ground, slide } = self;
        if let Some(slide) = slide {
            return slide.picture(plan, ground, step);
        }
        let (mut picture, whole) = (header::titled_picture(plan, step), plan.page.whole());
        let mut bottom = header::BELOW_TITLE;
        for (recording, &column) in plan.subject.sides.iter().zip(&plan.page.columns) {
            let top = if column == whole { bottom } else { header::BELOW_TITLE };
            bottom = bottom.max(self.side(&mut picture, column, top, recording.at(step)));
        }
        if plan.page.code == CodePlace::Nowhere {
            bottom = legend::draw(&mut picture, plan, whole, bottom);
        }
        bottom = caption::draw_given(&mut picture, plan, bottom);
        picture.height = picture.scale.snap(bottom + BOTTOM_MARGIN);
        picture
    }

    /// One search, on a page that is no slide.
    fn side(&self, picture: &mut Picture, column: Column, top: f32, moment: Moment) -> f32 {
        let (plan, page) = (&self.plan, &self.plan.page);
        let [_, code_column] = column.split(CODE_WIDTH);
        let is_versus = plan.subject.sides.len() > 1;
        let mut y = if is_versus { header::side_title(picture, column, top, moment) } else { top };
        if !plan.subject.is_bare {
            y = header::timeline(picture, column, y, moment, plan.subject.steps());
        }

        let board_column = page.clear_of_code(column, CodePlace::BesideBoard);
        let board = plan.place_board(board_column, y);
        board::draw(picture, board, &self.ground, moment);
        y = key::draw(picture, plan, board_column, board.bottom(), moment);
        if page.code == CodePlace::BesideBoard {
            let below_code = code::draw(picture, code_column, board.area.y, moment);
            y = y.max(legend::draw(picture, plan, code_column, below_code));
        }
        y = strip::draw(picture, plan, column, y, moment);

        let caption_column = page.clear_of_code(column, CodePlace::BesideCaption);
        let bottom = caption::draw(picture, plan, caption_column, y, moment);
        if page.code != CodePlace::BesideCaption {
            return bottom;
        }
        let below_code = code::draw(picture, code_column, y + 8.0, moment);
        below_code.max(legend::draw(picture, plan, caption_column, bottom))
    }
}

#[cfg(test)]
pub mod tests;
