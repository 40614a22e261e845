//! Makes a recording from steps, whoever takes them.

use std::sync::Arc;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;
use mirrorbeam::{Algorithm, End, Entry, Outcome, Search};

use super::conclusion::Conclusion;
use super::counters::Tally;
use super::index::{Index, can_repeat};
use super::log::Log;
use super::recording::Recording;
use super::route::route_along;
use super::searcher::Searcher;
use crate::timeline::work::{self, STEPS_BETWEEN_PAUSES};

/// A search with more costs than this gives neighbouring costs one colour.
const MOST_BANDS: u32 = 24;

pub struct Builder {
    log: Log,
    tally: Tally,
    cost_starts: Vec<usize>,
    highest: Option<u32>,
    arrival: Option<usize>,
    /// For a program, its own id of each entry, in the order of the log.
    pub(super) ids: Vec<usize>,
}

impl Builder {
    /// At step 0, with this many entries waiting.
    pub fn new(map: &Puzzle, starts: usize) -> Self {
        Self {
            log: Log::new(map.numbering()),
            tally: Tally::new(starts),
            cost_starts: Vec::new(),
            highest: None,
            arrival: None,
            ids: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn step(&mut self, popped: Entry, outcome: Outcome, pushes: &[(Entry, End)]) {
        self.log.push(popped);
        self.tally.push(popped, outcome, pushes);
        if Some(popped.cost()) > self.highest {
            self.highest = Some(popped.cost());
            self.cost_starts.push(self.log.len());
        }
        if outcome == Outcome::Target {
            self.arrival.get_or_insert(self.log.len());
        }
    }

    /// `waiting` is what is left, in the order that it would pop. There is no answer while the search goes on.
    pub async fn finish(
        self,
        map: Arc<Puzzle>,
        searcher: impl Into<Searcher>,
        waiting: impl Iterator<Item = Entry>,
        answer: Option<Conclusion>,
    ) -> Recording {
        let Self { mut log, tally, cost_starts, highest, arrival, ids } = self;
        let searcher = searcher.into();
        for entry in waiting {
            log.push(entry);
            if log.len() % STEPS_BETWEEN_PAUSES == 0 {
                work::pause().await;
            }
        }
        // The first such question spreads the fire, which must not be left for the drawing to do.
        map.closes_at(Cell::new(0, 0));
        let true_answer = Conclusion::true_answer(&map);
        let mut numbers = vec![0; ids.len()];
        ids.iter().zip(1..).for_each(|(&id, number)| numbers[id] = number);
        let is_off_map = |number: usize| {
            searcher.program().is_some_and(|run| run.entry(ids[number - 1]).cell.is_none())
        };
        let repeats = searcher.algorithm().is_some_and(can_repeat);
        let index = Index::new(map.grid(), &log, repeats, is_off_map).await;
        // A repeat can cost more than the cell that is reached last.
        let is_first =
            |&number: &usize| index.firsts(0, log.place(number).0).pop as usize == number;
        let furthest = || match repeats {
            true => (1..=tally.steps()).rev().find(is_first),
            false => cost_starts.last().copied(),
        };
        let arrival = arrival.or_else(|| answer?.number().and_then(|_| furthest()));
        Recording {
            route: route_along(&map, log.route(arrival.unwrap_or(0))),
            pops_in_order: searcher.algorithm().is_some() && log.costs_never_fall(),
            costs_per_band: highest.unwrap_or(0) / MOST_BANDS + 1,
            has_ended: answer.is_some(),
            answer: answer.unwrap_or(true_answer),
            map,
            searcher,
            ids,
            numbers,
            log,
            index,
            tally,
            cost_starts,
            arrival,
            true_answer,
        }
    }
}

impl Recording {
    pub fn new(map: Arc<Puzzle>, algorithm: Algorithm) -> Self {
        work::finish(Self::watched(map, algorithm, |_| {}))
    }

    /// Records a search with pauses, and tells `progress` the step at each.
    pub async fn watched(map: Arc<Puzzle>, algorithm: Algorithm, progress: impl Fn(usize)) -> Self {
        let mut search = Search::of(&map, algorithm);
        let mut builder = Builder::new(&map, search.starts().count());
        while let Some(step) = search.advance() {
            builder.step(step.popped(), step.outcome(), step.pushes());
            if step.number() % STEPS_BETWEEN_PAUSES == 0 {
                progress(step.number());
                work::pause().await;
            }
        }
        let answer = search.answer(&|number| builder.log.entry(number));
        let answer = Conclusion::of(map.problem(), answer.map(|found| found.number()));
        let waiting = search.into_frontier();
        builder.finish(map, algorithm, waiting, Some(answer)).await
    }
}
