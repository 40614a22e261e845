//! Makes a recording from steps, whoever takes them.

use std::sync::Arc;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Asks, Puzzle};
use mirrorbeam::{End, Entry, Outcome};

use super::calls::Calls;
use super::conclusion::Conclusion;
use super::counters::Tally;
use super::index::Index;
use super::log::Log;
use super::recording::Recording;
use super::regions::RegionStarts;
use super::route::route_along;
use super::searcher::Searcher;
use super::work::{STEPS_BETWEEN_PAUSES, pause};

/// A search with more costs than this gives neighbouring costs one colour.
const MOST_BANDS: u32 = 24;

pub struct Builder {
    pub(super) log: Log,
    tally: Tally,
    /// The step that first pops a goal.
    arrival: Option<usize>,
}

impl Builder {
    /// At step 0, with this many entries waiting.
    pub fn new(puzzle: &Puzzle, starts: usize) -> Self {
        Self { log: Log::new(puzzle.numbering()), tally: Tally::new(starts), arrival: None }
    }

    #[inline(always)]
    pub fn step(&mut self, popped: Entry, outcome: Outcome, pushes: &[(Entry, End)]) {
        self.log.push(popped);
        self.tally.push(popped, outcome, pushes);
        if outcome == Outcome::Target {
            self.arrival.get_or_insert(self.log.len());
        }
    }

    /// `waiting` is what is left in the frontier, in the order that it would pop.
    pub async fn finish(
        self,
        puzzle: Arc<Puzzle>,
        searcher: Searcher,
        waiting: impl Iterator<Item = Entry>,
        answer: Conclusion,
    ) -> Recording {
        let Self { mut log, tally, arrival } = self;
        let cost_starts = log.cost_starts();
        let highest_cost = cost_starts.last().map_or(0, |&step| log.cost(step));
        for entry in waiting {
            log.push(entry);
            if log.len() % STEPS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
        }
        log.calls = searcher.is_recursive().then(|| Calls::of(&log));
        // The first call may run a search of its own, which would be too slow while drawing.
        puzzle.closes_at(Cell::new(0, 0));
        let true_lines = (answer != Conclusion::Pending).then(|| puzzle.case_answer());
        let true_answer = true_lines
            .as_ref()
            .map_or(answer, |lines| Conclusion::of_answer(&puzzle, lines, searcher.algorithm()));
        let index = Index::new(puzzle.grid(), &log, &searcher).await;
        // With no goal, the route ends at the cell that is reached last. A repeat may be popped later.
        let is_first =
            |&number: &usize| index.first_touch(0, log.place(number).0).pop as usize == number;
        let furthest = || match searcher.can_repeat() && !searcher.is_recursive() {
            true => (1..=tally.steps()).rev().find(is_first),
            false => cost_starts.last().copied(),
        };
        let has_cost = puzzle.asks() == Asks::Cost && answer.is_found();
        let arrival = arrival.or_else(|| has_cost.then(furthest).flatten());
        let way_back = log.lineage(arrival.unwrap_or(0)).map(|number| log.place(number).0);
        let has_regions = puzzle.problem().finds_components && searcher.program().is_none();
        // The log does not hold a program's own costs, so their order means nothing.
        let may_go_by_cost =
            searcher.program().is_none() && !searcher.is_recursive() && !searcher.uses_estimates();
        Recording {
            region_starts: has_regions.then(|| RegionStarts::new(&log, &index, tally.steps())),
            route: route_along(&puzzle, way_back),
            pops_in_order: may_go_by_cost && !log.has_cost_fallen(),
            costs_per_band: highest_cost / MOST_BANDS + 1,
            puzzle,
            searcher,
            log,
            index,
            tally,
            cost_starts,
            arrival,
            answer,
            true_answer,
            lines: None,
            true_lines,
            last_long_step: Default::default(),
        }
    }
}
