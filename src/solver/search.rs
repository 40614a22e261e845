//! Starts an algorithm, steps it and stops it.

use std::iter::FusedIterator;

use super::{Algorithm, Answer, AnySpace, End, Entry, Findings, Frontier, FrontierKind};
use super::{Graph, Numbering, Outcome, PackedState, Pops, PushRule, State, Step, UNSEEN, Visits};
use crate::map::{Cell, Grid, Node};

const MIN_STEP_LIMIT: usize = 1_000_000;
const STEPS_PER_NODE: usize = 16;
const STEPS_PER_STATE: usize = 4;
/// Repeated work fills memory whatever the map's size, so its limit does not grow with the map.
const REPEAT_LIMIT: usize = 4_000_000;
/// A recording takes 12 bytes an entry, its index included, and may take 2 GiB.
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
    graph: Graph<'a>,
    algorithm: Algorithm,
    numbering: Numbering,
    frontier: Frontier,
    found: Findings,
    step_limit: usize,
    /// A bit for each state that has been expanded, if the algorithm can expand one again.
    expanded: Option<Vec<u8>>,
    repeats: usize,
    /// The first goal that was popped.
    arrival: Option<Entry>,
    last_start: Node,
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
    /// The search at step 0, with the starts in its frontier. The nodes lie on the cells of `grid`.
    pub(crate) fn over(space: &'a dyn AnySpace, grid: &Grid, algorithm: Algorithm) -> Self {
        let (nodes, layers) = (grid.width() * grid.height(), space.layers());
        let numbering = Numbering::new(grid, layers);
        let steps_per_node = STEPS_PER_NODE.max(STEPS_PER_STATE * layers.count as usize);
        let mut search = Self {
            graph: Graph::new(space),
            algorithm,
            numbering,
            frontier: Frontier::new(algorithm.frontier(), numbering),
            found: Findings::new(algorithm.empty_table(layers)),
            step_limit: MIN_STEP_LIMIT.max(steps_per_node.saturating_mul(nodes)),
            expanded: algorithm.can_expand_again(space.weights()).then(Vec::new),
            repeats: 0,
            arrival: None,
            last_start: 0,
            finished: false,
        };
        search.starts().for_each(|start| search.add_start(start));
        search
    }

    /// The entries that waited at step 0, in the order that they were pushed. There may be any
    /// number of them, or none.
    pub fn starts(&self) -> impl Iterator<Item = Entry> + use<'a> {
        let (numbering, cost) = (self.numbering, self.start_cost());
        let headings =
            if self.graph.layers.are_headings { self.algorithm.starts() } else { &[None] };
        self.graph.space.starts().flat_map(move |start| {
            let facing = move |heading| State { layer: heading as u32, ..start };
            let states = headings.iter().map(move |heading| heading.map_or(start, facing));
            states.map(move |state| Entry::new(numbering, state, cost, 0))
        })
    }

    fn start_cost(&self) -> u32 {
        if self.ignores_weights() { 0 } else { self.graph.space.start_cost() }
    }

    fn add_start(&mut self, start: Entry) {
        let has_mark = self.algorithm.has_mark_for(start.state(), self.graph.layers);
        if has_mark && self.algorithm.push_rule() != PushRule::NotYetPopped {
            self.found.best[start.state()] = start.cost();
        }
        let is_stack = self.algorithm.frontier() == FrontierKind::Stack;
        self.frontier.add(if is_stack { End::Top } else { End::Back }, start);
    }

    /// Pushes a start in the next component, if the problem wants each of them searched. The step
    /// that pops it counts as having pushed it, and it has no parent.
    #[cold]
    fn start_again(&mut self) {
        let is_reached = |state: State| self.found.best[state] != UNSEEN;
        if let Some(start) = self.graph.space.next_start(self.last_start, &is_reached) {
            let step = self.frontier.step.number + 1;
            self.add_start(Entry::new(self.numbering, start, self.start_cost(), step));
            self.found.component_sizes.push(0);
            self.last_start = start.node;
        }
    }

    /// Makes one pop, as [`next`](Iterator::next) does, but returns a reference, which is faster.
    #[inline]
    pub fn advance(&mut self) -> Option<&Step> {
        if self.finished || self.cut_off().is_some() {
            return None;
        }
        if self.frontier.len() == 0 {
            self.start_again();
        }
        let outcome =
            self.algorithm.step(&mut self.graph, &mut self.frontier, &mut self.found.best)?;
        let popped = self.frontier.step.popped;
        if outcome == Outcome::Expanded {
            if self.is_repeat(popped.packed) {
                // Going on with a call repeats no work.
                self.repeats += usize::from(!self.algorithm.is_recursive());
            } else if let Some(size) = self.found.component_sizes.last_mut() {
                *size += 1;
            }
        } else if outcome == Outcome::Target {
            self.arrival.get_or_insert(popped);
            self.finished = self.algorithm.rules().stops_at_goal;
        }
        self.frontier.step.outcome = outcome;
        Some(&self.frontier.step)
    }

    /// Notes that a state is being expanded, and says whether it has been before.
    #[inline]
    fn is_repeat(&mut self, PackedState(state): PackedState) -> bool {
        let Some(expanded) = &mut self.expanded else { return false };
        let (byte, bit) = (state as usize / 8, 1 << (state % 8));
        expanded.resize(expanded.len().max(byte + 1), 0);
        let is_repeat = expanded[byte] & bit != 0;
        expanded[byte] |= bit;
        is_repeat
    }

    /// Whether it has stopped at its limit, with work left to do.
    #[inline]
    pub fn cut_off(&self) -> Option<CutOff> {
        let (steps, waiting) = (self.frontier.step.number(), self.frontier.len());
        let at_limit = steps >= self.step_limit
            || self.repeats >= REPEAT_LIMIT
            || steps + waiting >= ENTRY_LIMIT;
        (at_limit && waiting > 0 && !self.finished).then_some(CutOff { steps })
    }

    /// Whether it counts moves though they differ in weight. Its [`answer`](Self::answer) is then what
    /// the problem charges for its route or, with no goal, for each of its routes.
    #[doc(hidden)]
    pub fn ignores_weights(&self) -> bool {
        self.algorithm.ignores(self.graph.space.weights())
    }

    /// Whether its answer depends on the entries that it has popped, which it does not keep.
    pub(super) fn answers_from_pops(&self) -> bool {
        self.ignores_weights() || self.graph.space.asks_for_visits()
    }

    /// The answer that it has found, right or wrong, once it has no more steps. `popped_at` gives
    /// the entry that a step popped. Where nothing else keeps those, use a [`Run`](super::Run).
    ///
    /// # Errors
    /// If it was cut off.
    #[doc(hidden)]
    pub fn answer(&mut self, popped_at: &dyn Fn(usize) -> Entry) -> Result<Answer, CutOff> {
        if let Some(cut_off) = self.cut_off() {
            return Err(cut_off);
        }
        let pops = Pops { steps: self.frontier.step.number(), popped_at };
        self.found.goal_cost = match self.arrival {
            Some(goal) if self.ignores_weights() => {
                let nodes = pops.route_to(goal).into_iter().map(|entry| entry.state().node);
                Some(self.graph.cost_of(&nodes.collect::<Vec<Node>>()))
            }
            arrival => arrival.map(Entry::cost),
        };
        if self.graph.space.asks_for_visits() {
            let is_depth_first = self.algorithm.frontier() == FrontierKind::Stack;
            self.found.visits = Some(Visits { is_depth_first, nodes: pops.visits() });
        }
        if self.arrival.is_none() && self.ignores_weights() && self.graph.layers.count == 1 {
            let component_sizes = self.found.component_sizes.clone();
            let priced = Findings::new(pops.route_costs(&mut self.graph));
            return Ok(self.graph.space.answer(&Findings { component_sizes, ..priced }));
        }
        Ok(self.graph.space.answer(&self.found))
    }

    /// Runs a search from step 0, and gives the route to the first goal or, where it answers with no
    /// goal, to a cell of the highest cost. The route is empty if there is no answer.
    pub(crate) fn into_route(mut self) -> Result<Vec<Cell>, CutOff> {
        let mut popped: Vec<Entry> = Vec::new();
        while let Some(step) = self.advance() {
            popped.push(step.popped());
            if step.outcome() == Outcome::Target {
                break;
            }
        }
        let popped_at = |number: usize| popped[number - 1];
        let mut last = self.arrival;
        if last.is_none() && !self.answer(&popped_at)?.is_none() {
            // A repeat can cost more than the cell that is reached last.
            let is_best = |entry: &Entry| entry.cost() == self.found.best[entry.state()];
            last = popped.iter().copied().filter(is_best).max_by_key(|entry| entry.cost());
        }
        let pops = Pops { steps: popped.len(), popped_at: &popped_at };
        Ok(last.into_iter().flat_map(|last| pops.route_to(last)).map(Entry::cell).collect())
    }

    /// Ends the search, and gives the entries that still wait, in the order that they would pop.
    pub fn into_frontier(self) -> impl Iterator<Item = Entry> + use<> {
        self.frontier.into_entries()
    }
}

impl Iterator for Search<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.advance().cloned()
    }
}

impl FusedIterator for Search<'_> {}
