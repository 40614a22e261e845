//! The parts that both a page and a slide are made of, each left out if it is not wanted.

use super::board::BoardPainter;
use super::caption::Captions;
use super::column::{Column, MARGIN};
use super::page::Page;
use super::plan::{Content, Plan};
use super::subject::Subject;
use super::{header, key, legend, strip};
use crate::export::film::Frame;
use crate::export::font;
use crate::export::picture::Picture;
use crate::timeline::Moment;

pub struct Sections<'a> {
    pub subject: Subject<'a>,
    pub plan: Plan,
    pub captions: Captions,
}

impl<'a> Sections<'a> {
    pub fn new(subject: Subject<'a>, content: Content, page: Page, frames: &[Frame]) -> Self {
        let plan = Plan::new(subject, content, page);
        Self { subject, captions: Captions::new(subject, &plan, frames), plan }
    }

    /// A picture with only its title, and the bottom of that.
    pub fn titled_picture(&self, step: usize) -> (Picture, f32) {
        let mut picture = Picture {
            title: font::drawable(self.subject.name),
            palette: self.subject.theme.palette(),
            scale: self.plan.scale,
            width: self.plan.page.width,
            height: 0.0,
            shapes: Vec::new(),
        };
        let bottom = header::title(&mut picture, MARGIN, self.subject, step);
        (picture, bottom)
    }

    /// A board and its key. To measure them there is no need for a `board`, which is slow to make.
    pub fn board(
        &self,
        picture: &mut Picture,
        column: Column,
        top: f32,
        moment: Moment,
        board: Option<&BoardPainter>,
    ) -> f32 {
        let plan = &self.plan;
        let area = plan.board_area(column, top);
        if let Some(board) = board {
            board.draw(picture, area, plan, moment);
        }
        let bottom = area.bottom() + plan.footprint.room_below(plan.cell);
        if plan.is_bare { bottom } else { key::draw(picture, column, bottom, moment, plan) }
    }

    pub fn strip(&self, picture: &mut Picture, column: Column, top: f32, moment: Moment) -> f32 {
        let is_shown =
            self.subject.with_frontier && !self.plan.is_bare && self.plan.shows_entries();
        if is_shown { strip::draw(picture, column, top, moment, self.subject) } else { top }
    }

    pub fn legend(&self, picture: &mut Picture, column: Column, top: f32) -> f32 {
        legend::draw(picture, column, top, &self.plan, self.subject.sides)
    }
}
