//! A search as it stood after some number of pops.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::Range;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Attempt, Fate, Marks, State};
use mirrorbeam::{Algorithm, Entry, Outcome, PushRule};

use super::counters::Counters;
use super::index::can_repeat;
use super::log::RecordedEntry;
use super::recording::Recording;

/// A view of a recording. Nothing here costs more than what it returns.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    recording: &'a Recording,
    step: usize,
}

/// What has become of a state that has been seen. The earlier in this list, the more it stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// Popped by this very step.
    Popped,
    /// Pushed by this very step.
    Pushed,
    Waiting,
    Settled,
}

/// A state that has been seen, by the entry that stands for it: the one just popped, or else the
/// cheapest so far, or if costs are unknown, the last to be pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenState {
    pub entry: RecordedEntry,
    pub phase: Phase,
    /// A cheaper arrival has made that entry worthless.
    pub stale: bool,
}

/// How far the search has got with a cell, or with a square of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Unseen,
    Waiting,
    /// With the cost at which that happened.
    Settled(u32),
}

/// A stretch of the frontier.
pub struct CostGroup {
    /// There is none if the search does not pop in order of cost.
    pub cost: Option<u32>,
    pub count: usize,
    numbers: Range<usize>,
}

impl Recording {
    /// The moment after this many pops, or the last one if there were fewer.
    pub fn at(&self, step: usize) -> Moment<'_> {
        Moment { recording: self, step: step.min(self.steps()) }
    }
}

impl<'a> Moment<'a> {
    pub fn recording(self) -> &'a Recording {
        self.recording
    }

    pub fn step(self) -> usize {
        self.step
    }

    pub fn is_last(self) -> bool {
        self.step == self.recording.steps() && self.recording.has_ended
    }

    /// The moment one pop earlier.
    pub fn before(self) -> Self {
        Self { step: self.step.saturating_sub(1), ..self }
    }

    /// The entry that this step popped; none at step 0.
    pub fn popped(self) -> Option<RecordedEntry> {
        self.recording.popped(self.step)
    }

    /// The same, unless a program has put it off the map.
    pub fn popped_on_map(self) -> Option<RecordedEntry> {
        self.popped().filter(|_| self.recording.is_on_map(self.step))
    }

    pub fn outcome(self) -> Option<Outcome> {
        let entry = self.popped()?;
        Some(match self.recording.tally.is_stale(self.step) {
            true => Outcome::Stale,
            false if self.recording.map.is_goal(entry.state) => Outcome::Target,
            false => Outcome::Expanded,
        })
    }

    /// Each move that this step tried, in order. They are not recorded: the algorithm makes the step again.
    /// What a program tried is not known.
    pub fn moves(self) -> Vec<Attempt> {
        let Some(algorithm) = self.recording.algorithm() else { return Vec::new() };
        let (map, before) = (&self.recording.map, self.before());
        let earlier = |cell| {
            before
                .entries(cell)
                .map(move |entry| (entry.entry(map), entry.popped_at <= before.step))
        };
        self.popped()
            .map_or_else(Vec::new, |entry| map.attempts(algorithm, entry.entry(map), earlier))
    }

    /// What this step popped and then what it pushed, repeats included.
    pub fn fresh_states(self) -> Vec<SeenState> {
        if let Some(run) = self.recording.program() {
            let Recording { log, numbers, .. } = self.recording;
            let pushes =
                run.search.steps[..self.step].last().into_iter().flat_map(|step| &step.pushes);
            let on_map = pushes.filter(|push| push.entry.cell.is_some());
            let pushed = on_map.map(|push| log.get(numbers[push.entry.id]));
            let entries = self.popped_on_map().into_iter().chain(pushed);
            return entries.map(|entry| self.state_of(entry)).collect();
        }
        if !self.recording.has_ended {
            // The algorithm would make pushes that the learner has yet to find.
            let pushes =
                self.frontier().filter(|entry| self.step > 0 && entry.pushed_at == self.step);
            return self
                .popped()
                .into_iter()
                .chain(pushes)
                .map(|entry| self.state_of(entry))
                .collect();
        }
        let pushed = |tried: Attempt| {
            let Fate::Pushed { state, price: cost, .. } = tried.fate else { return None };
            let entry = Entry::new(self.recording.map.numbering(), state, cost, self.step as u32);
            Some(RecordedEntry::new(entry, usize::MAX))
        };
        let entries = self.popped().into_iter().chain(self.moves().into_iter().filter_map(pushed));
        entries.map(|entry| self.state_of(entry)).collect()
    }

    /// Whether the fire has reached a cell by the minute of the state just popped.
    pub fn is_burning(self, cell: Cell) -> bool {
        let minute = || match self.recording.program() {
            _ if self.step == 0 => 0,
            // Its own count may start anywhere, or be unknown.
            Some(run) => run.minute(self.recording.ids[self.step - 1]),
            None => self.recording.log.cost(self.step),
        };
        self.recording.map.closes_at(cell).is_some_and(|starts| starts <= minute())
    }

    pub fn counters(self) -> Counters {
        self.recording.tally.at(self.step)
    }

    /// The entries that wait, in the order that they will pop.
    pub fn frontier(self) -> impl DoubleEndedIterator<Item = RecordedEntry> + 'a {
        self.recording.log.pushed_by(self.step, self.step + 1..self.recording.log.len() + 1)
    }

    /// Whether an entry waits that costs less than the one just popped.
    pub fn has_cheaper_waiting(self) -> bool {
        let is_beaten =
            |popped: RecordedEntry| self.frontier().any(|entry| entry.cost < popped.cost);
        !self.recording.pops_in_order && self.popped().is_some_and(is_beaten)
    }

    /// The frontier from front to back. A search that pops in order of cost holds at most two costs,
    /// and the higher is what it has paid for since the lower began to pop.
    pub fn cost_groups(self) -> Vec<CostGroup> {
        let Recording { log, tally, pops_in_order, .. } = self.recording;
        let Some(front) = self.frontier().next() else { return Vec::new() };
        let (now, end) = (self.counters(), log.len() + 1);
        if !pops_in_order {
            let numbers = front.popped_at..end;
            return vec![CostGroup { cost: None, count: now.frontier(), numbers }];
        }
        let run = log.run(front.popped_at);
        let higher = now.paid_pushes - tally.at(self.step.min(run.start - 1)).paid_pushes;
        let group = |cost, count, numbers| CostGroup { cost: Some(cost), count, numbers };
        let mut groups = vec![group(front.cost, now.frontier() - higher, front.popped_at..run.end)];
        groups.extend((higher > 0).then(|| group(front.cost + 1, higher, run.end..end)));
        groups
    }

    pub fn members(self, group: &CostGroup) -> impl DoubleEndedIterator<Item = RecordedEntry> + 'a {
        self.recording.log.pushed_by(self.step, group.numbers.clone())
    }

    /// The entries pushed into a cell so far, in pop order, less exact repeats.
    pub fn entries(self, cell: Cell) -> impl Iterator<Item = RecordedEntry> + 'a {
        let Recording { index, log, .. } = self.recording;
        index
            .entries(cell)
            .filter(move |&number| self.has_pushed(number))
            .map(|number| log.get(number))
    }

    /// Whether the frontier holds an entry for a cell.
    pub fn has_waiting(self, cell: Cell) -> bool {
        self.recording.index.entries(cell).any(|pop| pop > self.step && self.has_pushed(pop))
    }

    /// Whether the entry with this number has been pushed by now.
    fn has_pushed(self, number: usize) -> bool {
        self.recording.log.place(number).1 as usize <= self.step
    }

    /// What the algorithm's table holds for an arrival: by state or by cell, as it keeps costs.
    pub fn best(self, state: State) -> Option<u32> {
        let by_cell = self
            .recording
            .algorithm()
            .is_some_and(|algorithm| algorithm.rules().marks == Marks::Nodes);
        let rivals = self
            .entries(self.recording.map.cell(state))
            .filter(|entry| by_cell || entry.state == state);
        rivals.map(|entry| entry.cost).min()
    }

    /// Whether the algorithm will skip an entry, because a cheaper one has overtaken it.
    pub fn is_stale(self, entry: RecordedEntry) -> bool {
        let compares = matches!(
            self.recording.algorithm().map(Algorithm::push_rule),
            Some(PushRule::Cheaper | PushRule::CheaperOrEqual)
        );
        compares && self.best(entry.state).is_some_and(|best| best < entry.cost)
    }

    /// The states of a cell that have been seen: one with no heading or sign, then each layer.
    pub fn states(self, cell: Cell) -> impl Iterator<Item = SeenState> + 'a {
        let lacks_costs = self.recording.program().is_some_and(|run| !run.fields.has_cost());
        let slot = |entry: RecordedEntry| (entry.heading.is_some(), entry.state.layer);
        let mut cheapest: BTreeMap<(bool, u32), RecordedEntry> = BTreeMap::new();
        for entry in self.entries(cell) {
            let kept = cheapest.entry(slot(entry)).or_insert(entry);
            if entry.cost < kept.cost || (lacks_costs && entry.pushed_at > kept.pushed_at) {
                *kept = entry;
            }
        }
        if self.step > 0
            && self.recording.log.place(self.step).0 == cell
            && self.recording.is_on_map(self.step)
        {
            let popped = self.recording.log.get(self.step);
            cheapest.insert(slot(popped), popped);
        }
        cheapest.into_values().map(move |entry| self.state_of(entry))
    }

    pub fn state_of(self, entry: RecordedEntry) -> SeenState {
        let phase = match entry.popped_at.cmp(&self.step) {
            Ordering::Greater if entry.pushed_at == self.step && self.step > 0 => Phase::Pushed,
            Ordering::Greater => Phase::Waiting,
            Ordering::Equal => Phase::Popped,
            Ordering::Less => Phase::Settled,
        };
        SeenState { entry, phase, stale: self.is_stale(entry) }
    }

    /// The first entry of a cell to have been popped and not skipped as stale.
    pub fn settler(self, cell: Cell) -> Option<RecordedEntry> {
        let Recording { index, log, tally, .. } = self.recording;
        let mut popped = index.entries(cell).take_while(|&pop| pop <= self.step);
        popped.find(|&pop| !tally.is_stale(pop)).map(|pop| log.get(pop))
    }

    /// The furthest that any cell has got in the square of `2^level` cells a side that holds this
    /// one. Level 0 is the cell alone.
    #[inline]
    pub fn reach(self, level: u32, cell: Cell) -> Reach {
        let Recording { index, log, tally, .. } = self.recording;
        let firsts = index.firsts(level, cell);
        let mut first_pop = Some(firsts.pop as usize).filter(|&pop| pop <= self.step);
        if level == 0 && first_pop.is_some_and(|pop| tally.is_stale(pop)) {
            first_pop = self.settler(cell).map(|entry| entry.popped_at);
        }
        if let Some(pop) = first_pop {
            Reach::Settled(log.cost(pop))
        } else if firsts.push as usize <= self.step {
            Reach::Waiting
        } else {
            Reach::Unseen
        }
    }

    /// The next step after this one that pops the cell.
    pub fn next_pop_of(self, cell: Cell) -> Option<usize> {
        let Recording { index, log, .. } = self.recording;
        let mut later = self.step + 1..=self.recording.steps();
        if self.recording.algorithm().is_some_and(can_repeat) {
            // The index leaves repeats out.
            return later.find(|&step| log.place(step).0 == cell);
        }
        index.entries(cell).find(|number| later.contains(number))
    }

    /// The route so far, from the popped cell back to its start.
    pub fn route(self) -> Box<dyn Iterator<Item = Cell> + 'a> {
        match self.recording.program() {
            Some(_) => Box::new(self.recording.program_route(self.step)),
            None => Box::new(self.recording.log.route(self.step)),
        }
    }
}
