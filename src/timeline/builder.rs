//! Makes a recording from steps, whoever takes them.

use std::sync::Arc;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;
use mirrorbeam::{End, Entry, Outcome};

use super::conclusion::Conclusion;
use super::counters::Tally;
use super::index::{Index, can_repeat};
use super::log::Log;
use super::recording::Recording;
use super::route::route_along;
use super::searcher::Searcher;
use super::work::{STEPS_BETWEEN_PAUSES, pause};

/// A search with more costs than this gives neighbouring costs one colour.
const MOST_BANDS: u32 = 24;

pub struct Builder {
    pub(super) log: Log,
    tally: Tally,
    cost_starts: Vec<usize>,
    highest_cost: Option<u32>,
    arrival: Option<usize>,
}

impl Builder {
    /// At step 0, with this many entries waiting.
    pub fn new(puzzle: &Puzzle, starts: usize) -> Self {
        Self {
            log: Log::new(puzzle.numbering()),
            tally: Tally::new(starts),
            cost_starts: Vec::new(),
            highest_cost: None,
            arrival: None,
        }
    }

    #[inline(always)]
    pub fn step(&mut self, popped: Entry, outcome: Outcome, pushes: &[(Entry, End)]) {
        self.log.push(popped);
        self.tally.push(popped, outcome, pushes);
        if Some(popped.cost()) > self.highest_cost {
            self.highest_cost = Some(popped.cost());
            self.cost_starts.push(self.log.len());
        }
        if outcome == Outcome::Target {
            self.arrival.get_or_insert(self.log.len());
        }
    }

    /// `waiting` is what is left in the frontier, in the order that it would pop.
    pub async fn finish(
        self,
        puzzle: Arc<Puzzle>,
        searcher: impl Into<Searcher>,
        waiting: impl Iterator<Item = Entry>,
        answer: Conclusion,
    ) -> Recording {
        let Self { mut log, tally, cost_starts, highest_cost, arrival } = self;
        let searcher = searcher.into();
        for entry in waiting {
            log.push(entry);
            if log.len() % STEPS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
        }
        // The first such question may take a search, which must not be left for the drawing to do.
        puzzle.closes_at(Cell::new(0, 0));
        let true_answer = match answer {
            Conclusion::Pending => answer,
            _ => Conclusion::true_answer(&puzzle),
        };
        let repeats = searcher.algorithm().is_some_and(can_repeat);
        let index = Index::new(puzzle.grid(), &log, repeats, |at| searcher.is_on_map(at)).await;
        // A repeat can cost more than the cell that is reached last.
        let is_first =
            |&number: &usize| index.firsts(0, log.place(number).0).pop as usize == number;
        let furthest = || match repeats {
            true => (1..=tally.steps()).rev().find(is_first),
            false => cost_starts.last().copied(),
        };
        let arrival = arrival.or_else(|| answer.number().and_then(|_| furthest()));
        Recording {
            route: route_along(&puzzle, log.route(arrival.unwrap_or(0))),
            pops_in_order: !log.has_cost_fallen(),
            costs_per_band: highest_cost.unwrap_or(0) / MOST_BANDS + 1,
            puzzle,
            searcher,
            log,
            index,
            tally,
            cost_starts,
            arrival,
            answer,
            true_answer,
        }
    }
}
