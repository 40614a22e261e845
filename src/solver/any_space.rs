//! A [`Space`] of any type behind one pointer. Each algorithm is still compiled for each space, so
//! that only the call of a whole step is indirect.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::algorithm::Algorithm;
use super::attempt::{Attempt, attempts};
use super::best::CostTable;
use super::entry::Entry;
use super::rules::{Counts, Marks, PushRule};
use super::space::{Layers, Space};
use super::state::State;
use super::step::Outcome;
use super::watched::Watched;
use crate::map::{Cell, Grid};

pub trait AnySpace: Any + Debug + Send + Sync + RefUnwindSafe {
    fn layout(&self) -> &Grid;

    fn start_entries(&self, algorithm: Algorithm) -> Box<dyn Iterator<Item = Entry> + '_>;

    /// The algorithm's marks at step 0.
    fn table(&self, algorithm: Algorithm) -> CostTable;

    fn step(
        &self,
        algorithm: Algorithm,
        frontier: &mut Watched,
        best: &mut CostTable,
    ) -> Option<Outcome>;

    fn attempts(
        &self,
        algorithm: Algorithm,
        popped: Entry,
        earlier: &dyn Fn(Cell) -> Vec<(Entry, bool)>,
    ) -> Vec<Attempt>;

    /// Whether the algorithm's costs are not the problem's, so that its route must be priced anew.
    fn ignores_tolls(&self, algorithm: Algorithm) -> bool;

    /// What the problem charges for a route.
    fn price(&self, route: &[Cell]) -> u32;

    fn is_at_goal(&self, state: State) -> bool;

    /// The answer of a search that reached a goal at this cost, or else left these marks.
    fn answer(&self, arrival: Option<u32>, best: &CostTable) -> Option<u32>;

    /// The minute at which a cell starts to burn.
    fn burns_at(&self, cell: Cell) -> Option<u32>;
}

impl<S: Space + Any + Debug + Send + Sync + RefUnwindSafe> AnySpace for S {
    fn layout(&self) -> &Grid {
        self.grid()
    }

    fn start_entries(&self, algorithm: Algorithm) -> Box<dyn Iterator<Item = Entry> + '_> {
        let headings = if S::LAYERS == Layers::Headings { algorithm.starts() } else { &[None] };
        let states = self.starts().flat_map(move |start| {
            headings.iter().map(move |heading| heading.map_or(start, |way| start.facing(way)))
        });
        let cost = if self.ignores_tolls(algorithm) { 0 } else { self.start_cost() };
        Box::new(states.map(move |state| Entry::new(state, cost, 0)))
    }

    fn table(&self, algorithm: Algorithm) -> CostTable {
        let rules = algorithm.rules();
        let by_heading = S::LAYERS == Layers::Headings && algorithm.keeps_headings();
        let by_layer = S::LAYERS != Layers::Headings && rules.marks == Marks::States;
        let layers = if by_heading || by_layer { S::LAYERS.count() } else { 1 };
        let mut best = CostTable::new(self.grid(), layers, rules.counts == Counts::Rays);
        if rules.push_rule != PushRule::NotYetPopped {
            // Among headings, a start that has none needs no mark: nothing leads back to it.
            let has_mark = |start: &Entry| !by_heading || start.heading().is_some();
            for start in self.start_entries(algorithm).filter(has_mark) {
                best[start.state()] = start.cost();
            }
        }
        best
    }

    fn step(
        &self,
        algorithm: Algorithm,
        frontier: &mut Watched,
        best: &mut CostTable,
    ) -> Option<Outcome> {
        algorithm.step(self, frontier, best)
    }

    fn attempts(
        &self,
        algorithm: Algorithm,
        popped: Entry,
        earlier: &dyn Fn(Cell) -> Vec<(Entry, bool)>,
    ) -> Vec<Attempt> {
        attempts(self, algorithm, popped, earlier)
    }

    fn ignores_tolls(&self, algorithm: Algorithm) -> bool {
        S::HAS_FREE_MOVES && algorithm.rules().counts == Counts::Moves
    }

    fn price(&self, route: &[Cell]) -> u32 {
        let Some((&first, rest)) = route.split_first() else { return self.start_cost() };
        let (mut state, mut cost) = (State::at(first), self.start_cost());
        for &cell in rest {
            let onward = self
                .ways()
                .flat_map(|way| self.go(state, cost, way))
                .find(|(next, _)| next.cell() == cell);
            let Some((next, toll)) = onward else { break };
            (state, cost) = (next, cost + toll);
        }
        cost
    }

    fn answer(&self, arrival: Option<u32>, best: &CostTable) -> Option<u32> {
        match arrival {
            Some(cost) => Some(self.answer_at_goal(cost)),
            None => {
                self.answer_when_empty(best.reached().count(), best.reached().max().unwrap_or(0))
            }
        }
    }

    fn is_at_goal(&self, state: State) -> bool {
        self.is_goal(state)
    }

    fn burns_at(&self, cell: Cell) -> Option<u32> {
        self.closes_at(cell)
    }
}
