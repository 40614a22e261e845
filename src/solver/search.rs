//! Starts an algorithm, steps it and stops it.

use std::iter::{self, FusedIterator};

use super::algorithm::Algorithm;
use super::any_space::AnySpace;
use super::best::CostTable;
use super::entry::Entry;
use super::repeats::Repeats;
use super::step::{Outcome, Step};
use super::watched::Watched;
use crate::map::Cell;

const MIN_STEP_LIMIT: usize = 1_000_000;
const STEPS_PER_CELL: usize = 16;
/// Repeated work fills memory whatever the map's size, so its limit does not grow with the map.
const REPEAT_LIMIT: usize = 4_000_000;
/// A recording takes 12 bytes an entry, and may take 2 GiB.
const ENTRY_LIMIT: usize = (2 << 30) / 12;

/// An algorithm at work on a map or a puzzle: an iterator of its pops.
///
/// It is cut off after 1,000,000 steps or 16 steps per cell, whichever is more; once 4,000,000 of
/// its steps have expanded a state again; or once it has pushed as many entries as 2 GiB can record.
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
    space: &'a dyn AnySpace,
    algorithm: Algorithm,
    watched: Watched,
    best: CostTable,
    step_limit: usize,
    repeats: Repeats,
    /// The first goal that was popped.
    arrival: Option<Entry>,
    finished: bool,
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
    /// The search at step 0, with the starts in its frontier.
    pub(crate) fn over(space: &'a dyn AnySpace, algorithm: Algorithm) -> Self {
        let grid = space.layout();
        Self {
            space,
            algorithm,
            watched: Watched::new(algorithm.frontier(), space.start_entries(algorithm)),
            best: space.table(algorithm),
            step_limit: MIN_STEP_LIMIT.max(STEPS_PER_CELL * grid.width() * grid.height()),
            repeats: Repeats::new(grid),
            arrival: None,
            finished: false,
        }
    }

    /// The entries that waited at step 0, in the order that they were pushed. There may be any
    /// number of them, or none.
    pub fn starts(&self) -> impl Iterator<Item = Entry> + use<'a> {
        self.space.start_entries(self.algorithm)
    }

    /// Makes one pop, as [`next`](Iterator::next) does, but returns a reference, which is faster.
    #[inline(always)]
    pub fn advance(&mut self) -> Option<&Step> {
        if self.finished || self.cut_off().is_some() {
            return None;
        }
        let outcome = self.space.step(self.algorithm, &mut self.watched, &mut self.best)?;
        if outcome == Outcome::Expanded {
            self.repeats.note(self.watched.step.popped.state());
        } else if outcome == Outcome::Target {
            self.arrival.get_or_insert(self.watched.step.popped);
            self.finished = self.algorithm.rules().stops_at_goal;
        }
        self.watched.step.outcome = outcome;
        Some(&self.watched.step)
    }

    /// Whether it has stopped at its limit, with work left to do.
    #[inline]
    pub fn cut_off(&self) -> Option<CutOff> {
        let (steps, waiting) = (self.watched.step.number(), self.watched.frontier.len());
        let at_limit = steps >= self.step_limit
            || self.repeats.count >= REPEAT_LIMIT
            || steps + waiting >= ENTRY_LIMIT;
        (at_limit && waiting > 0 && !self.finished).then_some(CutOff { steps })
    }

    /// The answer that it has found, right or wrong, once it has no more steps.
    ///
    /// `popped_at` gives the entry that a step popped. It is called only where the algorithm counts
    /// moves and some moves are free: the answer is then what the problem charges for the route.
    ///
    /// ```
    /// use mirrorbeam::problem::Problem;
    /// use mirrorbeam::{Algorithm, Search};
    ///
    /// let puzzle = Problem::from_name("ripen").unwrap().read(b"4 1\n1 0 0 1")?;
    /// let mut search = Search::of(&puzzle, Algorithm::Bfs);
    /// let steps: Vec<_> = search.by_ref().collect();
    /// assert_eq!(search.starts().count(), 2);
    /// assert_eq!(search.answer(|number| steps[number - 1].popped()), Ok(Some(1)));
    /// # Ok::<(), mirrorbeam::map::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If it was cut off.
    #[doc(hidden)]
    pub fn answer(&self, popped_at: impl Fn(usize) -> Entry) -> Result<Option<u32>, CutOff> {
        if let Some(cut_off) = self.cut_off() {
            return Err(cut_off);
        }
        let cost = if self.space.ignores_tolls(self.algorithm) {
            self.arrival.map(|goal| self.space.price(&Self::route_to(goal, popped_at)))
        } else {
            self.arrival.map(Entry::cost)
        };
        Ok(self.space.answer(cost, &self.best))
    }

    /// Runs a search from step 0, and gives the route to the first goal or, where it answers with no
    /// goal, to a cell of the highest cost. The route is empty if there is no answer.
    pub(crate) fn into_route(mut self) -> Result<Vec<Cell>, CutOff> {
        let mut popped: Vec<Entry> = Vec::new();
        while let Some(step) = self.advance() {
            popped.push(step.popped());
            if step.outcome() == Outcome::Target {
                return Ok(Self::route_to(step.popped(), |number| popped[number - 1]));
            }
        }
        let popped_at = |number: usize| popped[number - 1];
        // A repeat can cost more than the cell that is reached last.
        let marked = popped.iter().filter(|entry| entry.cost() == self.best[entry.state()]);
        let furthest = self.answer(popped_at)?.and(marked.max_by_key(|entry| entry.cost()));
        Ok(furthest.map(|&last| Self::route_to(last, popped_at)).unwrap_or_default())
    }

    /// The cells of an entry's ancestors, from a start on, and then its own.
    fn route_to(last: Entry, popped_at: impl Fn(usize) -> Entry) -> Vec<Cell> {
        let parent = |entry: &Entry| (entry.pushed_at() > 0).then(|| popped_at(entry.pushed_at()));
        let mut route: Vec<Cell> = iter::successors(Some(last), parent).map(Entry::cell).collect();
        route.reverse();
        route
    }

    /// Ends the search, and gives the entries that still wait, in the order that they would pop.
    pub fn into_frontier(self) -> impl Iterator<Item = Entry> + use<> {
        let mut frontier = self.watched.frontier;
        iter::from_fn(move || frontier.pop())
    }
}

impl Iterator for Search<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.advance().cloned()
    }
}

impl FusedIterator for Search<'_> {}
