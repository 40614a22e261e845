//! Gives maps to a program.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use mirrorbeam::map::Map;
use mirrorbeam::solve;

use super::program::Program;
use super::run::Limits;
use super::trial::{Fault, Trial};
use super::{Progress, pool};

/// Enough to start a program.
const LEAST_TIME: Duration = Duration::from_millis(300);

/// Every map that it is given must have a beam.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub program: &'a Program,
    pub limits: Limits,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl Judge<'_> {
    /// With a fifth of the time. Its time-outs are suspicions, to be confirmed.
    pub fn hasty(self) -> Self {
        let time = (self.limits.time / 5).max(LEAST_TIME).min(self.limits.time);
        Self { limits: Limits { time, ..self.limits }, ..self }
    }

    /// The trials in order, up to and with the first that fails.
    pub fn hunt(self, maps: &[Map]) -> anyhow::Result<Vec<Trial>> {
        let mut trials: Vec<Trial> = Vec::new();
        let mut side_by_side = self.hasty();
        while trials.len() < maps.len() && trials.last().is_none_or(|it| it.fault.is_none()) {
            let (done, total) = (AtomicUsize::new(trials.len()), maps.len());
            (self.progress)(Progress::Trying { done: trials.len(), total });
            trials.extend(side_by_side.until(&maps[trials.len()..], |trial| {
                let done = done.fetch_add(1, Ordering::Relaxed) + 1;
                (self.progress)(Progress::Trying { done, total });
                trial.fault.is_some()
            })?);
            // Only a run that has the machine and the whole limit to itself can be too slow.
            if let Some(slow) = trials.pop_if(|trial| trial.fault == Some(Fault::Timeout)) {
                (self.progress)(Progress::Confirming);
                trials.push(self.alone(&slow.map)?);
                side_by_side = self;
            }
        }
        Ok(trials)
    }

    /// The trials in order, up to and with the first that is `enough`. They run on every core.
    pub fn until(
        self,
        maps: &[Map],
        enough: impl Fn(&Trial) -> bool + Sync,
    ) -> anyhow::Result<Vec<Trial>> {
        pool::until(maps, |map, unwanted| self.trial(map, unwanted), enough)
    }

    pub fn alone(self, map: &Map) -> anyhow::Result<Trial> {
        self.trial(map, &|| false)
    }

    fn trial(self, map: &Map, unwanted: &dyn Fn() -> bool) -> anyhow::Result<Trial> {
        let beam = solve(map).expect("the judge gives only maps with a beam");
        let run = self.program.run(&map.to_string(), self.limits, unwanted);
        Ok(Trial::new(map.clone(), beam, run.map_err(|error| self.program.cannot_run(&error))?))
    }
}
