//! Lays out a moment of one search, or of two, as a scene.

mod beam;
mod board;
mod caption;
mod cell;
mod footer;
mod frontier;
mod header;
mod legend;
mod marks;
mod placed;
mod plan;

use super::film::Frame;
use super::font;
use super::scene::{Area, Point, Scene, WIDTH};
use crate::look::Theme;
use crate::replay::{Moment, Recording};
use board::Board;
use caption::Captions;
use plan::{MARGIN, Plan};

/// What the pictures are of, and how they should look.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub name: &'a str,
    /// One search, or two of the same map.
    pub sides: &'a [Recording],
    pub theme: Theme,
    /// In pixels.
    pub width: u16,
    /// In place of our own.
    pub caption: Option<&'a str>,
}

impl Subject<'_> {
    /// A step is one pop on each side, and a side that has finished waits.
    pub fn steps(self) -> usize {
        self.sides.iter().map(Recording::steps).max().unwrap_or(0)
    }
}

/// All that is the same at every step, so that nothing jumps in an animation.
pub struct Layout<'a> {
    subject: Subject<'a>,
    plan: Plan,
    board: Board,
    captions: Captions,
}

impl<'a> Layout<'a> {
    /// A layout with room for each of these frames.
    pub fn new(subject: Subject<'a>, frames: &[Frame]) -> Self {
        let plan = Plan::new(subject);
        let board = Board::new(subject.sides[0].map().grid(), &plan);
        let captions = Captions::new(subject, &plan, frames);
        Self { subject, plan, board, captions }
    }

    /// The user's caption was too long to show whole.
    pub fn cuts_caption(&self) -> bool {
        self.captions.is_cut()
    }

    pub fn scene(&self, step: usize) -> Scene {
        let Self { subject, plan, .. } = self;
        let mut scene = Scene {
            title: font::drawable(subject.name),
            palette: subject.theme.palette(),
            scale: plan.scale,
            height: 0.0,
            shapes: Vec::new(),
        };
        let top = header::title(&mut scene, MARGIN, *subject, step);
        let mut bottom = top;
        for (recording, &column) in subject.sides.iter().zip(&plan.columns) {
            let start = if column == Column::WHOLE { bottom } else { top };
            bottom = bottom.max(self.side(&mut scene, column, start, recording.at(step)));
        }
        bottom = self.captions.draw_given(&mut scene, bottom);
        bottom = legend::draw(&mut scene, bottom, plan, subject.sides);
        scene.height = plan.scale.snap(bottom + MARGIN - 6.0);
        scene
    }

    /// Like each part of a picture, a side is drawn down from `top` and returns its bottom.
    fn side(&self, scene: &mut Scene, column: Column, top: f32, moment: Moment) -> f32 {
        let mut y = top;
        if self.subject.sides.len() > 1 {
            y = header::side_title(scene, column, y, moment);
        }
        y = header::timeline(scene, column, y, moment, self.subject.steps());
        let places = self.plan.places(column, y);
        self.board.draw(scene, places.board, moment);
        if let Some(panel) = places.frontier {
            frontier::draw(scene, panel, moment);
        }
        y = footer::draw(scene, column, places.bottom, moment, self.plan.detail);
        self.captions.draw_side(scene, column, y, moment)
    }
}

/// A strip of the page from top to bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Column {
    left: f32,
    width: f32,
}

impl Column {
    const WHOLE: Self = Self { left: MARGIN, width: WIDTH - 2.0 * MARGIN };

    fn row(self, top: f32, height: f32) -> Area {
        Area::new(Point::new(self.left, top), self.width, height)
    }

    fn left_at(self, y: f32) -> Point {
        Point::new(self.left, y)
    }

    fn right_at(self, y: f32) -> Point {
        Point::new(self.left + self.width, y)
    }
}

/// The cost of the dearest layer that a search pops.
fn highest_cost(recording: &Recording) -> u32 {
    layer_cost(recording, recording.steps())
}

/// The cost of the dearest layer that has begun by this step.
fn layer_cost(recording: &Recording, step: usize) -> u32 {
    let begun = &recording.layers()[..recording.layers().partition_point(|&start| start <= step)];
    begun.last().and_then(|&start| recording.popped(start)).map_or(0, |entry| entry.cost)
}

#[cfg(test)]
mod tests;
