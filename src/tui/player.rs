//! The searches on show, and the step that they are at.

use std::collections::BTreeSet;
use std::iter;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mirrorbeam::Algorithm;
use mirrorbeam::map::{Cell, Map};

use super::command::Way;
use super::job::Job;
use crate::replay::{Moment, Recording};

/// At top speed a whole search takes this many seconds, and at the first speed about this many.
const FASTEST_SECONDS: usize = 5;
const USUAL_SECONDS: usize = 30;
const FRAME: Duration = Duration::from_millis(25);

pub struct Player {
    pub algorithm: Algorithm,
    pub versus: Option<Algorithm>,
    /// There is none while the map is being edited.
    searches: Option<Job<Vec<Recording>>>,
    /// The step asked for, which is past the end if it was asked before the end was known.
    wanted: usize,
    /// No step past this one is shown, because a question waits there.
    pub gate: usize,
    pub playing: Option<Clock>,
    /// Pops a second, once the user has chosen.
    speed: Option<usize>,
    pub breakpoints: BTreeSet<Cell>,
    /// While the winning beam is walked: the only steps to stop at, in order.
    pub walk: Option<Vec<usize>>,
}

/// When play last moved, and the part of a step that was left over.
#[derive(Clone, Copy, Default)]
pub struct Clock {
    last: Option<Instant>,
    owed: f64,
}

impl Player {
    pub fn new(algorithm: Algorithm, versus: Option<Algorithm>) -> Self {
        let breakpoints = BTreeSet::new();
        Self {
            algorithm,
            versus,
            searches: None,
            wanted: 0,
            gate: usize::MAX,
            playing: None,
            speed: None,
            breakpoints,
            walk: None,
        }
    }

    pub fn algorithms(&self) -> Vec<Algorithm> {
        iter::once(self.algorithm).chain(self.versus).collect()
    }

    /// Forgets the searches, and cancels any that still runs.
    pub fn stop(&mut self) {
        let breakpoints = std::mem::take(&mut self.breakpoints);
        *self = Self { breakpoints, ..Self::new(self.algorithm, self.versus) };
    }

    /// Starts fresh searches of a map, at step 0.
    pub fn record(&mut self, map: Arc<Map>) {
        self.stop();
        self.breakpoints.retain(|&cell| !map.grid().is_wall(cell));
        let algorithms = self.algorithms();
        self.searches = Some(Job::start(move |progress| {
            let record = |algorithm| {
                Recording::watched(map.clone(), algorithm, |step| progress.report(step))
            };
            let sides = algorithms.into_iter().map(|algorithm| record(algorithm).continue_value());
            let mut sides: Vec<Recording> = sides.collect::<Option<_>>()?;
            Recording::match_colours(&mut sides);
            Some(sides)
        }));
    }

    /// Whether the searches have become ready since this was last asked.
    pub fn poll(&mut self) -> bool {
        self.searches.as_mut().is_some_and(Job::poll)
    }

    /// How many steps have been recorded, while that goes on.
    pub fn progress(&self) -> Option<usize> {
        self.searches.as_ref().filter(|job| job.is_running()).map(Job::progress)
    }

    /// One recording, or two side by side, or none until they are ready.
    pub fn sides(&self) -> &[Recording] {
        self.searches.as_ref().and_then(Job::result).map_or(&[], Vec::as_slice)
    }

    pub fn moment(&self, side: usize) -> Option<Moment<'_>> {
        Some(self.sides().get(side)?.at(self.step()))
    }

    /// The last step of the longer search.
    pub fn steps(&self) -> Option<usize> {
        self.sides().iter().map(Recording::steps).max()
    }

    pub fn step(&self) -> usize {
        self.wanted.min(self.steps().unwrap_or(0))
    }

    pub fn is_at_end(&self) -> bool {
        self.steps() == Some(self.step())
    }

    pub fn seek(&mut self, step: usize) {
        self.wanted = step.min(self.gate);
    }

    /// The step a number of stops away.
    pub fn stop_at(&self, way: Way, stops: usize) -> usize {
        let step = self.wanted.min(self.steps().unwrap_or(usize::MAX));
        match (&self.walk, way) {
            (None, Way::On) => step.saturating_add(stops),
            (None, Way::Back) => step.saturating_sub(stops),
            (Some(walk), Way::On) => {
                let passed = walk.partition_point(|&stop| stop <= step);
                walk.get(passed + stops - 1).copied().unwrap_or(usize::MAX)
            }
            (Some(walk), Way::Back) => {
                walk[walk.partition_point(|&stop| stop < step).saturating_sub(stops)]
            }
        }
    }

    /// The first step of the next cost layer, or of this one or the last.
    pub fn layer(&self, way: Way) -> usize {
        let mut starts = self.sides().first().map_or(&[][..], Recording::layers).iter().copied();
        match way {
            Way::On => starts.find(|&start| start > self.step()).unwrap_or(usize::MAX),
            Way::Back => starts.rfind(|&start| start < self.step()).unwrap_or(0),
        }
    }

    fn stops(&self) -> usize {
        self.walk.as_ref().map_or(self.steps().unwrap_or(0), Vec::len)
    }

    /// Stops a second.
    pub fn speed(&self) -> usize {
        let usual = (self.stops() / USUAL_SECONDS).max(3).next_power_of_two();
        self.speed.unwrap_or(usual).min(self.top_speed())
    }

    fn top_speed(&self) -> usize {
        self.stops().div_ceil(FASTEST_SECONDS).max(4)
    }

    /// Doubles or halves the speed.
    pub fn change_speed(&mut self, way: Way) {
        self.speed = Some(match way {
            Way::On => (2 * self.speed()).min(self.top_speed()),
            Way::Back => (self.speed().next_power_of_two() / 2).max(1),
        });
    }

    /// How soon play moves again.
    pub fn next_move(&self) -> Option<Duration> {
        let Clock { owed, .. } = self.playing.filter(|_| self.steps().is_some())?;
        Some(Duration::from_secs_f64((1.0 - owed) / self.speed() as f64).max(FRAME))
    }

    /// Plays up to now. Gives the cell whose breakpoint stopped it, if one did.
    pub fn play(&mut self, now: Instant) -> Option<Cell> {
        let Clock { last, owed } = self.playing.filter(|_| self.steps().is_some())?;
        let due = owed + last.map_or(0.0, |last| (now - last).as_secs_f64()) * self.speed() as f64;
        self.playing = Some(Clock { last: Some(now), owed: due.fract() });
        if due < 1.0 {
            return None;
        }
        let goal = self.stop_at(Way::On, due as usize).min(self.gate);
        let moments = || (0..2).filter_map(|side| self.moment(side));
        let pops = self
            .breakpoints
            .iter()
            .flat_map(|&cell| moments().filter_map(move |it| Some((it.next_pop_of(cell)?, cell))));
        let hit = pops.min().filter(|&(step, _)| step <= goal && self.walk.is_none());
        self.seek(hit.map_or(goal, |(step, _)| step));
        if hit.is_some() || self.is_at_end() || self.step() == self.gate {
            self.playing = None;
        }
        hit.map(|(_, cell)| cell)
    }
}
