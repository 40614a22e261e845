//! The parts that both a page and a slide are made of, each left out if it is not wanted.

use super::board::Board;
use super::caption::Captions;
use super::column::{Column, MARGIN};
use super::page::Page;
use super::plan::{Facts, Plan};
use super::subject::Subject;
use super::{header, key, legend, strip};
use crate::export::film::Frame;
use crate::export::font;
use crate::export::scene::Scene;
use crate::timeline::Moment;

pub struct Parts<'a> {
    pub subject: Subject<'a>,
    pub plan: Plan,
    pub captions: Captions,
}

impl<'a> Parts<'a> {
    pub fn new(subject: Subject<'a>, facts: Facts, page: Page, frames: &[Frame]) -> Self {
        let plan = Plan::new(subject, facts, page);
        Self { subject, captions: Captions::new(subject, &plan, frames), plan }
    }

    /// A scene with only its title, and the bottom of that.
    pub fn titled_scene(&self, step: usize) -> (Scene, f32) {
        let mut scene = Scene {
            title: font::drawable(self.subject.name),
            palette: self.subject.theme.palette(),
            scale: self.plan.scale,
            width: self.plan.page.width,
            height: 0.0,
            shapes: Vec::new(),
        };
        let bottom = header::title(&mut scene, MARGIN, self.subject, step);
        (scene, bottom)
    }

    /// A board and its key. To measure them there is no need for a `board`, which is slow to make.
    pub fn board(
        &self,
        scene: &mut Scene,
        column: Column,
        top: f32,
        moment: Moment,
        board: Option<&Board>,
    ) -> f32 {
        let plan = &self.plan;
        let area = plan.board_area(column, top);
        if let Some(board) = board {
            board.draw(scene, area, plan, moment);
        }
        let bottom = area.bottom() + plan.outline.room_below(plan.cell);
        if plan.is_bare { bottom } else { key::draw(scene, column, bottom, moment, plan) }
    }

    pub fn strip(&self, scene: &mut Scene, column: Column, top: f32, moment: Moment) -> f32 {
        let is_shown =
            self.subject.with_frontier && !self.plan.is_bare && self.plan.shows_entries();
        if is_shown { strip::draw(scene, column, top, moment, self.subject) } else { top }
    }

    pub fn legend(&self, scene: &mut Scene, column: Column, top: f32) -> f32 {
        legend::draw(scene, column, top, &self.plan, self.subject.sides)
    }
}
