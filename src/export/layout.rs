//! Lays out a moment of one search, or of two, as a picture.
//!
//! Each part of a picture is drawn down from a given top, and returns its bottom.

mod board;
mod caption;
mod cell;
mod code;
mod column;
mod footprint;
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
mod sections;
mod signs;
mod slide;
mod strip;
mod subject;

use super::film::Frame;
use super::picture::Picture;
use crate::timeline::Moment;
use board::BoardPainter;
use column::{BOTTOM_MARGIN, CODE_WIDTH, Column};
use page::{CodePlace, Page};
use plan::Content;
use sections::Sections;
use slide::Slide;
pub use subject::Subject;

/// All that is the same at every step, so that nothing jumps in an animation.
pub struct Layout<'a> {
    sections: Sections<'a>,
    board: BoardPainter,
    slide: Option<Slide>,
}

impl<'a> Layout<'a> {
    /// A layout with room for each of these frames.
    pub fn new(subject: Subject<'a>, frames: &[Frame]) -> Self {
        let every_step = frames.windows(2).all(|pair| pair[1].step == pair[0].step + 1);
        let content = Content::new(subject, every_step);
        let (slide, sections) = if subject.is_slide {
            let (slide, sections) = Slide::fit(subject, content, frames);
            (Some(slide), sections)
        } else {
            (None, Sections::new(subject, content, Page::usual(subject, every_step), frames))
        };
        Self { board: BoardPainter::new(subject.map(), &sections.plan), sections, slide }
    }

    /// Whether the user's caption was too long to show whole.
    pub fn cuts_caption(&self) -> bool {
        self.sections.captions.is_cut()
    }

    pub fn picture(&self, step: usize) -> Picture {
        match &self.slide {
            Some(slide) => slide.picture(&self.sections, &self.board, step),
            None => self.page(step),
        }
    }

    fn page(&self, step: usize) -> Picture {
        let (sections, page) = (&self.sections, &self.sections.plan.page);
        let (mut picture, top) = sections.titled_picture(step);
        let mut bottom = top;
        for (recording, &column) in sections.subject.sides.iter().zip(&page.columns) {
            let start = if column == page.whole() { bottom } else { top };
            bottom = bottom.max(self.side(&mut picture, column, start, recording.at(step)));
        }
        if page.code == CodePlace::Nowhere {
            bottom = sections.legend(&mut picture, page.whole(), bottom);
        }
        bottom = sections.captions.draw_given(&mut picture, bottom);
        picture.height = picture.scale.snap(bottom + BOTTOM_MARGIN);
        picture
    }

    fn side(&self, picture: &mut Picture, column: Column, top: f32, moment: Moment) -> f32 {
        let (sections, page) = (&self.sections, &self.sections.plan.page);
        let [_, code_column] = column.split(CODE_WIDTH);
        let mut y = top;
        if sections.subject.sides.len() > 1 {
            y = header::side_title(picture, column, y, moment);
        }
        if !sections.subject.is_bare {
            y = header::timeline(picture, column, y, moment, sections.subject.steps());
        }

        let board_column = page.clear_of_code(column, CodePlace::BesideBoard);
        let board_top = sections.plan.board_area(board_column, y).y;
        y = sections.board(picture, board_column, y, moment, Some(&self.board));
        if page.code == CodePlace::BesideBoard {
            let below_code = code::draw(picture, code_column, board_top, moment);
            y = y.max(sections.legend(picture, code_column, below_code));
        }
        y = sections.strip(picture, column, y, moment);

        let caption_column = page.clear_of_code(column, CodePlace::BesideCaption);
        let bottom = sections.captions.draw_side(picture, caption_column, y, moment);
        if page.code != CodePlace::BesideCaption {
            return bottom;
        }
        let below_code = code::draw(picture, code_column, y + 8.0, moment);
        below_code.max(sections.legend(picture, caption_column, bottom))
    }
}

#[cfg(test)]
pub mod tests;
