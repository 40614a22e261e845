//! Starts an algorithm, steps it and stops it.

use std::iter::{self, FusedIterator};

use super::best::Best;
use super::frontier::Frontier;
use super::{Algorithm, End, Entry, FrontierKind, Outcome, Step};
use super::{bfs, dijkstra, fifo, per_cell, rays, visit_on_push, zero_one};
use crate::map::Map;

const MIN_STEP_LIMIT: usize = 1_000_000;
const STEPS_PER_CELL: usize = 16;
/// A recording takes 12 bytes an entry, and may take 2 GiB.
const ENTRY_LIMIT: usize = (2 << 30) / 12;

/// An algorithm at work on a map: an iterator of its pops.
///
/// It is cut off after 1,000,000 steps or 16 steps per cell, whichever is more, or once it has
/// pushed as many entries as 2 GiB can record.
///
/// ```
/// use mirrorbeam::{Algorithm, Outcome, Search};
///
/// let map = "C.\n.C".parse()?;
/// let mut search = Search::new(&map, Algorithm::ZeroOne);
/// let last = search.by_ref().last().unwrap();
/// assert_eq!((last.outcome(), last.popped().cost()), (Outcome::Target, 1));
/// assert!(search.cut_off().is_none());
/// # Ok::<(), mirrorbeam::map::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Search<'a> {
    map: &'a Map,
    algorithm: Algorithm,
    frontier: Frontier,
    best: Best,
    step_limit: usize,
    arrived: bool,
}

/// A search reached its limit before its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was cut off after {steps} steps")]
pub struct CutOff {
    steps: usize,
}

impl CutOff {
    /// How many steps it had made.
    pub fn steps(self) -> usize {
        self.steps
    }
}

impl<'a> Search<'a> {
    /// The search at step 0, with the source in its frontier.
    pub fn new(map: &'a Map, algorithm: Algorithm) -> Self {
        let (grid, source) = (map.grid(), map.source());
        let mut frontier = Frontier::new(source);
        let mut best = Best::new(grid, algorithm.keeps_headings());
        let end = if algorithm.frontier() == FrontierKind::Heap { End::Heap } else { End::Back };
        for &heading in algorithm.starts() {
            frontier.push(end, source, heading, 0);
            if algorithm.keeps_headings() {
                best[(source, heading)] = 0;
            } else {
                best[source] = 0;
            }
        }
        let step_limit = MIN_STEP_LIMIT.max(STEPS_PER_CELL * grid.width() * grid.height());
        Self { map, algorithm, frontier, best, step_limit, arrived: false }
    }

    /// Makes one pop, as [`next`](Iterator::next) does, but lends the step, which is faster.
    #[inline(always)]
    pub fn advance(&mut self) -> Option<&Step> {
        if self.arrived || self.cut_off().is_some() {
            return None;
        }
        let (map, frontier, best) = (self.map, &mut self.frontier, &mut self.best);
        let outcome = match self.algorithm {
            Algorithm::ZeroOne => zero_one::step(map, frontier, best),
            Algorithm::Dijkstra => dijkstra::step(map, frontier, best),
            Algorithm::CellTies => per_cell::step(map, frontier, best, true),
            Algorithm::Rays => rays::step(map, frontier, best),
            Algorithm::Bfs => bfs::step(map, frontier, best),
            Algorithm::Fifo => fifo::step(map, frontier, best),
            Algorithm::CellStrict => per_cell::step(map, frontier, best, false),
            Algorithm::VisitOnPush => visit_on_push::step(map, frontier, best),
        }?;
        self.arrived = outcome == Outcome::Target && self.algorithm != Algorithm::Dijkstra;
        Some(frontier.close_step(outcome))
    }

    /// Whether it has stopped at its limit, with work left to do.
    #[inline]
    pub fn cut_off(&self) -> Option<CutOff> {
        let (steps, waiting) = (self.frontier.pops(), self.frontier.len());
        let at_limit = steps >= self.step_limit || steps + waiting >= ENTRY_LIMIT;
        (at_limit && waiting > 0 && !self.arrived).then_some(CutOff { steps })
    }

    /// Ends the search, and gives the entries that still wait, in the order that they would pop.
    pub fn into_frontier(self) -> impl Iterator<Item = Entry> + use<> {
        let mut frontier = self.frontier;
        iter::from_fn(move || frontier.take())
    }
}

impl Iterator for Search<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.advance().cloned()
    }
}

impl FusedIterator for Search<'_> {}
