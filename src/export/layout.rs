//! Lays out a moment of one search, or of two, as a scene.
//!
//! Each part of a picture is drawn down from a given top, and returns its bottom.

mod board;
mod caption;
mod cell;
mod code;
mod column;
mod header;
mod jumps;
mod key;
mod legend;
mod marks;
mod outline;
mod page;
mod parts;
mod placement;
mod plan;
mod route;
mod signs;
mod slide;
mod strip;
mod subject;
mod tiles;

use super::film::Frame;
use super::scene::Scene;
use crate::timeline::Moment;
use board::Board;
use column::{BOTTOM_MARGIN, CODE_WIDTH, Column};
use page::{CodePlace, Page};
use parts::Parts;
use plan::Facts;
use slide::Slide;
pub use subject::Subject;

/// All that is the same at every step, so that nothing jumps in an animation.
pub struct Layout<'a> {
    parts: Parts<'a>,
    board: Board,
    slide: Option<Slide>,
}

impl<'a> Layout<'a> {
    /// A layout with room for each of these frames.
    pub fn new(subject: Subject<'a>, frames: &[Frame]) -> Self {
        let every_step = frames.windows(2).all(|pair| pair[1].step == pair[0].step + 1);
        let facts = Facts::new(subject, every_step);
        let (slide, parts) = if subject.is_slide {
            let (slide, parts) = Slide::fit(subject, facts, frames);
            (Some(slide), parts)
        } else {
            (None, Parts::new(subject, facts, Page::usual(subject, every_step), frames))
        };
        Self { board: Board::new(subject.map(), &parts.plan), parts, slide }
    }

    /// Whether the user's caption was too long to show whole.
    pub fn cuts_caption(&self) -> bool {
        self.parts.captions.is_cut()
    }

    pub fn scene(&self, step: usize) -> Scene {
        match &self.slide {
            Some(slide) => slide.scene(&self.parts, &self.board, step),
            None => self.page(step),
        }
    }

    fn page(&self, step: usize) -> Scene {
        let (parts, page) = (&self.parts, &self.parts.plan.page);
        let (mut scene, top) = parts.titled_scene(step);
        let mut bottom = top;
        for (recording, &column) in parts.subject.sides.iter().zip(&page.columns) {
            let start = if column == page.whole() { bottom } else { top };
            bottom = bottom.max(self.side(&mut scene, column, start, recording.at(step)));
        }
        if page.code == CodePlace::Nowhere {
            bottom = parts.legend(&mut scene, page.whole(), bottom);
        }
        bottom = parts.captions.draw_given(&mut scene, bottom);
        scene.height = scene.scale.snap(bottom + BOTTOM_MARGIN);
        scene
    }

    fn side(&self, scene: &mut Scene, column: Column, top: f32, moment: Moment) -> f32 {
        let (parts, page) = (&self.parts, &self.parts.plan.page);
        let [_, code_column] = column.split(CODE_WIDTH);
        let mut y = top;
        if parts.subject.sides.len() > 1 {
            y = header::side_title(scene, column, y, moment);
        }
        if !parts.subject.is_bare {
            y = header::timeline(scene, column, y, moment, parts.subject.steps());
        }

        let board_column = page.clear_of_code(column, CodePlace::BesideBoard);
        let board_top = parts.plan.board_area(board_column, y).y;
        y = parts.board(scene, board_column, y, moment, Some(&self.board));
        if page.code == CodePlace::BesideBoard {
            let below_code = code::draw(scene, code_column, board_top, moment);
            y = y.max(parts.legend(scene, code_column, below_code));
        }
        y = parts.strip(scene, column, y, moment);

        let caption_column = page.clear_of_code(column, CodePlace::BesideCaption);
        let bottom = parts.captions.draw_side(scene, caption_column, y, moment);
        if page.code != CodePlace::BesideCaption {
            return bottom;
        }
        let below_code = code::draw(scene, code_column, y + 8.0, moment);
        below_code.max(parts.legend(scene, caption_column, bottom))
    }
}

#[cfg(test)]
mod tests;
