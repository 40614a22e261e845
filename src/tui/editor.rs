//! The editor's own state: the stroke being drawn, and the beam that answers it.

use std::sync::Arc;

use mirrorbeam::map::{Cell, Map};
use mirrorbeam::{Beam, solve};

use super::job::Job;
use crate::edit::{History, Laser, Shape};
use crate::replay::Answer;

/// A stroke that follows the cursor. `wall` says whether it builds or erases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Pen { wall: bool },
    Shape { shape: Shape, anchor: Cell, wall: bool },
    Carry(Laser),
}

impl Gesture {
    /// Draws what the cursor's move from one cell to another adds to the stroke.
    pub fn follow(self, history: &mut History, from: Cell, to: Cell) {
        match self {
            Self::Pen { wall } => history.paint(Shape::Line.cells(from, to), wall),
            Self::Shape { shape, anchor, wall } => {
                history.cancel_stroke();
                history.paint(shape.cells(anchor, to), wall);
            }
            // Starting afresh puts back any wall that the laser passed over.
            Self::Carry(laser) => {
                history.cancel_stroke();
                history.place(laser, to);
            }
        }
    }
}

pub struct Editor {
    pub gesture: Option<Gesture>,
    /// A click has fixed one end of the shape, and the next gives the other.
    pub anchored: bool,
    /// The answer before the latest stroke.
    pub before: Option<Answer>,
    solved: Arc<Map>,
    beam: Job<Option<Beam>>,
}

impl Editor {
    pub fn new(map: Arc<Map>) -> Self {
        Self {
            gesture: None,
            anchored: false,
            before: None,
            beam: solving(map.clone()),
            solved: map,
        }
    }

    /// Keeps up with the map, one solve at a time. Says whether there is news.
    pub fn catch_up(&mut self, map: &Arc<Map>) -> bool {
        let news = self.beam.poll();
        if self.beam.is_running() || Arc::ptr_eq(&self.solved, map) {
            return news;
        }
        (self.solved, self.beam) = (map.clone(), solving(map.clone()));
        true
    }

    /// Notes the answer that the next change will be compared with.
    pub fn begin_stroke(&mut self, map: &Arc<Map>) {
        self.catch_up(map);
        self.before = self.answer().or(self.before);
    }

    pub fn is_solving(&self) -> bool {
        self.beam.is_running()
    }

    pub fn beam(&self) -> Option<&Beam> {
        self.beam.result()?.as_ref()
    }

    pub fn answer(&self) -> Option<Answer> {
        self.beam.result().map(|beam| Answer::of(beam.as_ref()))
    }
}

fn solving(map: Arc<Map>) -> Job<Option<Beam>> {
    Job::start(move |_| Some(solve(&map)))
}
