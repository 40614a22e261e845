//! What the pictures are of, and how they should look.

use mirrorbeam::problem::Puzzle;

use crate::scene::look::Theme;
use crate::timeline::{Moment, Recording};

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub name: &'a str,
    /// One search, or two of the same map.
    pub sides: &'a [Recording],
    pub theme: Theme,
    /// The width of a picture in pixels.
    pub width: u16,
    /// The user's caption, which takes the place of ours.
    pub caption: Option<&'a str>,
    /// Whether the picture is 16:9, and not as high as its contents.
    pub is_slide: bool,
    /// The map alone, with nothing of the search.
    pub is_bare: bool,
    pub with_code: bool,
    pub with_frontier: bool,
}

impl<'a> Subject<'a> {
    /// A step is one pop on each side, and a side that has finished waits.
    pub fn steps(self) -> usize {
        self.sides.iter().map(Recording::steps).max().unwrap_or(0)
    }

    /// Two searches leave no room for the code, and it cannot be followed if steps are left out.
    pub fn shows_code(self, every_step: bool) -> bool {
        self.with_code && !self.is_bare && every_step && self.sides.len() == 1
    }

    pub fn map(self) -> &'a Puzzle {
        self.sides[0].map()
    }
}

/// Whether the search has ended with a route, which then has the map to itself.
pub fn shows_answer(moment: Moment) -> bool {
    let recording = moment.recording();
    moment.is_last() && (recording.answer().number().is_some() || !recording.route().is_empty())
}

/// The highest cost that a search ever pops.
pub fn highest_cost(recording: &Recording) -> u32 {
    highest_cost_by(recording.at(recording.steps()))
}

/// The highest cost that has been popped by this moment.
pub fn highest_cost_by(moment: Moment) -> u32 {
    let recording = moment.recording();
    let begun = recording.cost_starts().partition_point(|&start| start <= moment.step());
    let start = recording.cost_starts()[..begun].last();
    start.and_then(|&start| recording.popped(start)).map_or(0, |entry| entry.cost)
}
