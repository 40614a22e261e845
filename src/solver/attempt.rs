//! The moves that a step tried. A recording does not keep them, so the algorithm makes that one
//! step again, on just the marks that it could see.

use std::collections::HashMap;
use std::iter;
use std::ops::{Index, IndexMut};

use super::algorithm::Algorithm;
use super::best::{BestCosts, UNSEEN};
use super::entry::Entry;
use super::rays;
use super::rules::{Counts, Marks, PushRule};
use super::space::{Blocked, Move, Space, Way, Ways, open_cell};
use super::state::State;
use super::step::{End, Outcome};
use super::watched::Watched;
use crate::map::{Cell, Heading};

/// A move that a step tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// Which move it was. A ray makes one attempt for each cell along it.
    pub way: Way,
    /// What came of it.
    pub fate: Fate,
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The problem does not allow it.
    Blocked(Blocked),
    /// The algorithm pushed it.
    Pushed {
        /// Where it leads.
        state: State,
        /// The cost of arriving this way.
        price: u32,
        /// Where in the frontier it went.
        end: End,
        /// The cost that was marked there before.
        best: Option<u32>,
    },
    /// The algorithm's push rule turned it away.
    Refused {
        /// Where it leads.
        state: State,
        /// The cost of arriving this way.
        price: u32,
        /// The cost that was marked there.
        best: u32,
    },
}

pub fn attempts(
    space: &impl Space,
    algorithm: Algorithm,
    popped: Entry,
    earlier: &dyn Fn(Cell) -> Vec<(Entry, bool)>,
) -> Vec<Attempt> {
    let rules = algorithm.rules();
    let marks_on_pop = rules.push_rule == PushRule::NotYetPopped;
    let ways = ways(space, rules.counts, popped);

    let mut best = FewCosts { marks: rules.marks, costs: HashMap::new() };
    let arrivals = ways.iter().filter_map(|&(_, arrival)| Some(arrival.ok()?.0));
    let known = arrivals.chain([popped.state()]).flat_map(|state| earlier(state.cell()));
    for (entry, was_popped) in known.chain([(popped, true)]) {
        if was_popped || !marks_on_pop {
            best[entry.state()] = best[entry.state()].min(entry.cost());
        }
    }

    let mut frontier = Watched::new(rules.frontier, iter::once(popped));
    if algorithm.step(space, &mut frontier, &mut best.clone()) != Some(Outcome::Expanded) {
        return Vec::new();
    }

    // The pushes are some of the moves, in the same order.
    let mut pushes = frontier.step.pushes.into_iter().peekable();
    let mut fate_of = |(state, toll): (State, u32)| {
        let (price, before) = (popped.cost() + toll, best[state]);
        match pushes.next_if(|(entry, _)| (entry.state(), entry.cost()) == (state, price)) {
            Some((_, end)) => {
                best[state] = if marks_on_pop { before } else { price };
                Fate::Pushed { state, price, end, best: (before != UNSEEN).then_some(before) }
            }
            None => Fate::Refused { state, price, best: before },
        }
    };
    let attempt = |(way, arrival): (Way, Move)| Attempt {
        way,
        fate: arrival.map_or_else(Fate::Blocked, &mut fate_of),
    };
    ways.into_iter().map(attempt).collect()
}

/// The ways out of an entry, with the tolls that the algorithm counts for them.
fn ways<S: Space>(space: &S, counts: Counts, from: Entry) -> Vec<(Way, Move)> {
    let ways = space.ways().map(|way| (way.into_way(), space.go(from.state(), from.cost(), way)));
    let ways = ways.filter(|&(_, arrival)| arrival != Err(Blocked::UTurn));
    let one_move = |(next, _)| (S::LAYERS.without_tolls(next), 1);
    let along_ray = |way| {
        let blocked = open_cell(space.grid(), from.cell(), way).err().map(Err);
        let toll = rays::toll(space, from.state());
        let cells = rays::ray(space.grid(), from.state(), way).map(move |next| Ok((next, toll)));
        cells.chain(blocked).map(move |arrival| (Way::Toward(way), arrival))
    };
    match counts {
        Counts::Tolls => ways.collect(),
        Counts::Moves => ways.map(|(way, arrival)| (way, arrival.map(one_move))).collect(),
        Counts::Rays => Heading::ALL.into_iter().flat_map(along_ray).collect(),
    }
}

/// The costs of a few states.
#[derive(Clone)]
struct FewCosts {
    marks: Marks,
    costs: HashMap<State, u32>,
}

impl FewCosts {
    fn key(&self, state: State) -> State {
        if self.marks == Marks::Cells { state.plain() } else { state }
    }
}

impl BestCosts for FewCosts {}

impl Index<State> for FewCosts {
    type Output = u32;

    fn index(&self, state: State) -> &u32 {
        self.costs.get(&self.key(state)).unwrap_or(&UNSEEN)
    }
}

impl IndexMut<State> for FewCosts {
    fn index_mut(&mut self, state: State) -> &mut u32 {
        self.costs.entry(self.key(state)).or_insert(UNSEEN)
    }
}
