//! What the pictures are of, and how they should look.

use mirrorbeam::problem::{Puzzle, RouteStyle};

use crate::export::film::Frame;
use crate::scene::{look::Theme, mixes_costs};
use crate::timeline::{Moment, Reach, Recording};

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

    pub fn puzzle(self) -> &'a Puzzle {
        self.sides[0].puzzle()
    }
}

/// What the frames need room for, however they are laid out.
#[derive(Clone, Copy)]
pub struct Needs {
    /// False for an animation that leaves steps out.
    pub every_step: bool,
    pub code: bool,
    /// The mark for a wall that a route goes through.
    pub crossed_walls: bool,
    /// For each side, a cost under each entry of the strip.
    pub entry_costs: [bool; 2],
}

impl Needs {
    pub fn of(subject: Subject, frames: &[Frame]) -> Self {
        let (puzzle, sides) = (subject.puzzle(), subject.sides);
        let every_step = frames.windows(2).all(|pair| pair[1].step == pair[0].step + 1);
        // Only runs go through walls. Other maps can be too large to look through for nothing.
        let may_enter = puzzle.board().route == RouteStyle::Runs && !subject.is_bare;
        let enters_walls = |side: &Recording| {
            let mut walls = puzzle.grid().cells().filter(|&cell| puzzle.grid().is_wall(cell));
            walls.any(|cell| side.at(usize::MAX).reach(0, cell) != Reach::Unseen)
        };
        let ever_mixes = |side: &Recording| {
            mixes_costs(side.at(0)) || frames.iter().any(|frame| mixes_costs(side.at(frame.step)))
        };
        Self {
            every_step,
            // Two searches leave no room for it, and it cannot be followed if steps are left out.
            code: subject.with_code && !subject.is_bare && every_step && sides.len() == 1,
            crossed_walls: may_enter && sides.iter().any(enters_walls),
            entry_costs: [0, 1].map(|side| sides.get(side).is_some_and(ever_mixes)),
        }
    }
}

/// The highest cost that has been popped by this moment.
pub fn highest_cost(moment: Moment) -> u32 {
    let recording = moment.recording();
    let begun = recording.cost_starts().partition_point(|&start| start <= moment.step());
    let start = recording.cost_starts()[..begun].last();
    start.and_then(|&start| recording.popped(start)).map_or(0, |entry| entry.cost)
}
