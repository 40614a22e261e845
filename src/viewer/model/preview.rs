//! What the searches make of a map that is being edited, kept up to date in the background.
//!
//! The fast solver answers first. The searches, which colour the map, and the what-if follow.

use std::sync::Arc;
use std::time::Duration;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;

use super::job::Job;
use super::searches::Searches;
use super::what_if::{WhatIf, what_if};
use crate::timeline::{Conclusion, Recording, Stops, quick_solution};
use crate::viewer::host::Host;

/// A map of more cells than this is searched only when the strokes pause for this long.
const QUICK_CELLS: usize = 200 * 200;
const PAUSE: Duration = Duration::from_millis(120);
/// A longer recording is too large to keep while the next is made.
const MOST_STEPS_KEPT: usize = 10_000_000;

pub struct Preview {
    pub searches: Searches,
    /// The recordings of an earlier map, which colour this one until its own are ready.
    earlier: Option<Arc<[Recording]>>,
    solution: Job<(Conclusion, Stops)>,
    changed_at: Duration,
    pub wants_what_if: bool,
    what_if: Option<Job<WhatIf>>,
}

impl Preview {
    pub fn new(searches: Searches, host: &dyn Host) -> Self {
        let puzzle = searches.puzzle.clone();
        Self {
            searches,
            earlier: None,
            solution: Job::start(host, |_| async move { quick_solution(&puzzle) }),
            changed_at: host.now(),
            wants_what_if: false,
            what_if: None,
        }
    }

    /// Keeps the answer up with the map, one solve at a time. Says whether there is news.
    pub fn solve(&mut self, puzzle: &Arc<Puzzle>, host: &dyn Host) -> bool {
        let has_news = self.solution.poll();
        if self.solution.is_running() || Arc::ptr_eq(&self.searches.puzzle, puzzle) {
            return has_news;
        }

        let is_useful = |side: &Recording| {
            side.program().is_none()
                && has_same_shape(side.puzzle(), puzzle)
                && side.steps() <= MOST_STEPS_KEPT
        };
        let earlier = self.searches.recordings().cloned().or(self.earlier.take());
        // Whatever still runs for the old map is stopped first, to leave the processor free.
        (self.searches, self.what_if) = (self.searches.again_on(puzzle), None);
        *self = Self {
            earlier: earlier.filter(|sides| sides.iter().all(is_useful)),
            wants_what_if: self.wants_what_if && puzzle.board().has_mirrors(),
            ..Self::new(self.searches.clone(), host)
        };
        true
    }

    /// The same for the answer, the colours and the what-if.
    pub fn catch_up(&mut self, puzzle: &Arc<Puzzle>, host: &dyn Host) -> bool {
        let mut has_news = self.solve(puzzle, host);
        let is_quick = puzzle.grid().width() * puzzle.grid().height() <= QUICK_CELLS;
        if self.solution.is_running() || !(is_quick || host.now() >= self.changed_at + PAUSE) {
            return has_news;
        }
        if self.searches.advance(host) {
            (self.earlier, has_news) = (None, true);
        }
        match &mut self.what_if {
            _ if !self.wants_what_if => self.what_if = None,
            Some(job) => has_news |= job.poll(),
            // The colours get a frame of their own first.
            None if has_news => {}
            None => {
                let puzzle = puzzle.clone();
                self.what_if =
                    Some(Job::start(host, |report| async move { what_if(&puzzle, report).await }));
                has_news = true;
            }
        }
        has_news
    }

    pub fn is_busy(&self) -> bool {
        self.solution.is_running()
            || self.searches.sides().is_empty()
            || self.what_if_progress().is_some()
    }

    /// The true answer.
    pub fn answer(&self) -> Option<Conclusion> {
        self.solution.result().map(|&(answer, _)| answer)
    }

    /// A side's own route, or the quick solution's until that is known.
    pub fn route(&self, side: usize) -> &[Cell] {
        let quick = || self.solution.result().map_or(&[][..], |(_, route)| route);
        self.searches.sides().get(side).map_or_else(quick, Recording::route)
    }

    /// The recording that gives a side its colours.
    pub fn colours(&self, side: usize) -> Option<&Recording> {
        self.searches.recordings().or(self.earlier.as_ref())?.get(side)
    }

    pub fn what_if(&self) -> Option<&WhatIf> {
        self.what_if.as_ref()?.result()
    }

    /// As a percentage, while it is wanted and not yet known.
    pub fn what_if_progress(&self) -> Option<usize> {
        (self.wants_what_if && self.what_if().is_none())
            .then(|| self.what_if.as_ref().map_or(0, Job::progress))
    }
}

/// Whether what was found on one map can be drawn on the other.
pub fn has_same_shape(one: &Puzzle, other: &Puzzle) -> bool {
    let shape = |puzzle: &Puzzle| (puzzle.problem(), puzzle.parts().slices());
    shape(one) == shape(other) && one.chosen_case() == other.chosen_case()
}
