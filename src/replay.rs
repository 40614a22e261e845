//! The recording of a search, from which any moment can be read without running it again.
//!
//! Entries are kept in pop order, so an entry's place is the step that pops it, and its parent is
//! the entry popped by the step that pushed it. What the search left in its frontier follows, in the
//! order that it would have popped. The frontier at step `t` is then the entries past `t` that were
//! pushed by `t`, and that holds for a deque, a queue and a heap alike.

mod answer;
mod counters;
mod index;
mod log;
mod moment;
mod moves;

use std::ops::ControlFlow;
use std::sync::Arc;

use mirrorbeam::map::Map;
use mirrorbeam::{Algorithm, Beam, Outcome, Search};

pub use answer::Answer;
pub use counters::Counters;
use counters::Tally;
use index::Index;
pub use log::Entry;
use log::Log;
pub use moment::{Moment, Phase, Reach, State};
pub use moves::{Fate, Move};

/// Progress is reported once in this many steps.
const REPORT_EVERY: usize = 1 << 14;
/// A search with more costs than this gives neighbouring costs one colour.
const MOST_BANDS: u32 = 24;

pub struct Recording {
    map: Arc<Map>,
    algorithm: Algorithm,
    log: Log,
    index: Index,
    tally: Tally,
    /// The steps that pop a higher cost than any before them.
    layers: Vec<usize>,
    /// The step that first pops the target.
    arrival: Option<usize>,
    beam: Option<Beam>,
    answer: Answer,
    fewest: Answer,
    costs_per_band: u32,
}

impl Recording {
    pub fn new(map: Arc<Map>, algorithm: Algorithm) -> Self {
        let never_stop = |_| ControlFlow::<std::convert::Infallible>::Continue(());
        let ControlFlow::Continue(recording) = Self::watched(map, algorithm, never_stop);
        recording
    }

    /// Records a search, telling `progress` the step now and then; it may break off.
    pub fn watched<Stop>(
        map: Arc<Map>,
        algorithm: Algorithm,
        mut progress: impl FnMut(usize) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop, Self> {
        let fewest = Answer::fewest(&map);
        let (mut log, mut tally) = (Log::default(), Tally::new(algorithm.starts().len()));
        let (mut layers, mut highest, mut arrival) = (Vec::new(), None, None);
        let mut search = Search::new(&map, algorithm);
        while let Some(step) = search.advance() {
            log.push(step.popped());
            tally.push(step);
            if Some(step.popped().cost()) > highest {
                highest = Some(step.popped().cost());
                layers.push(step.number());
            }
            if step.outcome() == Outcome::Target {
                arrival.get_or_insert(step.number());
            }
            if step.number() % REPORT_EVERY == 0 {
                progress(step.number())?;
            }
        }
        let cut_off = search.cut_off().is_some();
        search.into_frontier().for_each(|entry| log.push(entry));

        // A beam reads the same from either end, so only its few corners need turning round.
        let backward = arrival.and_then(|step| Beam::along(log.route(step)));
        let beam = backward.and_then(|beam| Beam::along(beam.corners().iter().rev().copied()));
        let answer = if cut_off { Answer::CutOff } else { Answer::of(beam.as_ref()) };
        let index = Index::new(map.grid(), algorithm, &log);
        let costs_per_band = highest.unwrap_or(0) / MOST_BANDS + 1;
        ControlFlow::Continue(Self {
            map,
            algorithm,
            log,
            index,
            tally,
            layers,
            arrival,
            beam,
            answer,
            fewest,
            costs_per_band,
        })
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The number of the last step.
    pub fn steps(&self) -> usize {
        self.tally.steps()
    }

    /// The moment after this many pops, or the last one if there were fewer.
    pub fn at(&self, step: usize) -> Moment<'_> {
        Moment::new(self, step.min(self.steps()))
    }

    /// The entry that a step pops.
    pub fn popped(&self, step: usize) -> Option<Entry> {
        (1..=self.steps()).contains(&step).then(|| self.log.get(step))
    }

    /// The beam that this algorithm found, right or wrong.
    pub fn beam(&self) -> Option<&Beam> {
        self.beam.as_ref()
    }

    /// The steps that pop the entries of that beam, from the target back to the source.
    pub fn winning_steps(&self) -> impl Iterator<Item = usize> {
        self.log.lineage(self.arrival.unwrap_or(0))
    }

    /// What this algorithm answers.
    pub fn answer(&self) -> Answer {
        self.answer
    }

    /// The true answer.
    pub fn fewest(&self) -> Answer {
        self.fewest
    }

    /// The true answer, if this algorithm did not give it.
    pub fn correction(&self) -> Option<Answer> {
        (self.answer != self.fewest).then_some(self.fewest)
    }

    /// The steps at which a new cost layer begins.
    pub fn layers(&self) -> &[usize] {
        &self.layers
    }

    /// Gives a cost the same colour in every search that counts mirrors.
    pub fn match_colours(sides: &mut [Self]) {
        if sides.iter().all(|side| side.algorithm != Algorithm::Bfs) {
            let most = sides.iter().map(|side| side.costs_per_band).max().unwrap_or(1);
            sides.iter_mut().for_each(|side| side.costs_per_band = most);
        }
    }

    /// Which layer's colours a cost takes.
    pub fn band(&self, cost: u32) -> u32 {
        cost / self.costs_per_band
    }
}

#[cfg(test)]
mod tests;
