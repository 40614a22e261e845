//! What each algorithm answers on a map, found one after another in the background.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use mirrorbeam::Algorithm;
use mirrorbeam::map::Map;

use super::job::Job;
use crate::replay::{Answer, Recording};

#[derive(Clone, Copy)]
pub struct Found {
    pub answer: Answer,
    pub fewest: Answer,
}

pub struct Answers {
    /// In the order of [`Algorithm::ALL`].
    found: Arc<[OnceLock<Found>]>,
    /// How many had been found when last asked.
    known: usize,
    job: Job<()>,
}

impl Found {
    fn of(recording: &Recording) -> Self {
        Self { answer: recording.answer(), fewest: recording.fewest() }
    }
}

impl Answers {
    /// The searches on show are not run again.
    pub fn new(map: Arc<Map>, sides: &[Recording]) -> Self {
        let slot = |&algorithm: &Algorithm| {
            let side = sides.iter().find(|side| side.algorithm() == algorithm);
            side.map_or_else(OnceLock::new, |side| Found::of(side).into())
        };
        let found: Arc<[OnceLock<Found>]> = Algorithm::ALL.iter().map(slot).collect();
        let slots = found.clone();
        let job = Job::start(move |progress| {
            let mut wanted: Vec<_> = Algorithm::ALL.iter().copied().zip(&*slots).collect();
            // These two take longest, and must not hold up the rest.
            wanted.sort_by_key(|&(it, _)| (it == Algorithm::CellTies, it == Algorithm::Dijkstra));
            for (algorithm, slot) in wanted.into_iter().filter(|(_, slot)| slot.get().is_none()) {
                match Recording::watched(map.clone(), algorithm, |step| progress.report(step)) {
                    ControlFlow::Continue(recording) => slot.get_or_init(|| Found::of(&recording)),
                    ControlFlow::Break(()) => return None,
                };
            }
            Some(())
        });
        Self { found, known: 0, job }
    }

    pub fn get(&self, place: usize) -> Option<Found> {
        self.found[place].get().copied()
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    /// Whether more have been found since this was last asked.
    pub fn poll(&mut self) -> bool {
        self.job.poll();
        let known = self.found.iter().filter_map(OnceLock::get).count();
        std::mem::replace(&mut self.known, known) != known
    }
}
