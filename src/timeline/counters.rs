//! The work that a search has done by any step.

use std::collections::BTreeMap;

use mirrorbeam::{End, Entry, Outcome};

/// Whole counters are kept once in this many steps, and the steps between are added up.
const STRIDE: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    pub pops: usize,
    /// The starts count as pushes.
    pub pushes: usize,
    pub stale_pops: usize,
    pub largest_frontier: usize,
    /// The pushes that cost the same as the entry which their step popped.
    pub(super) free_pushes: usize,
}

impl Counters {
    /// How many entries wait.
    pub fn frontier(self) -> usize {
        self.pushes - self.pops
    }
}

#[derive(Clone, Copy)]
struct Pushes {
    all: u32,
    free: u32,
}

/// A step is kept in one byte: four bits for all of its pushes, and four for the free ones. No step
/// has more free pushes than pushes, so these two bytes can mean something else.
const STALE: u8 = 0x01;
const TOO_MANY_PUSHES: u8 = 0x02;

/// The counters of every step, at little more than a byte a step.
pub struct Tally {
    steps: Vec<u8>,
    /// The steps whose pushes do not fit in a byte, by their numbers.
    large_steps: BTreeMap<usize, Pushes>,
    checkpoints: Vec<Counters>,
}

impl Tally {
    /// At step 0, with this many entries in the frontier.
    pub fn new(starts: usize) -> Self {
        let first = Counters { pushes: starts, largest_frontier: starts, ..Counters::default() };
        Self { steps: Vec::new(), large_steps: BTreeMap::new(), checkpoints: vec![first] }
    }

    #[inline]
    pub fn push(&mut self, popped: Entry, outcome: Outcome, pushes: &[(Entry, End)]) {
        let step = self.steps() + 1;
        // A step that starts the search again has pushed the very entry that it pops.
        let new_starts = usize::from(popped.pushed_at() == step);
        let free = pushes.iter().filter(|(entry, _)| entry.cost() == popped.cost()).count();
        let (all, free) = ((new_starts + pushes.len()) as u32, (new_starts + free) as u32);
        self.steps.push(match all {
            _ if outcome == Outcome::Stale => STALE,
            ..16 => (all << 4 | free) as u8,
            _ => {
                self.large_steps.insert(step, Pushes { all, free });
                TOO_MANY_PUSHES
            }
        });
        if step.is_multiple_of(STRIDE) {
            self.checkpoints.push(self.one_step_on(self.at(step - 1)));
        }
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    pub fn is_stale(&self, step: usize) -> bool {
        self.steps[step - 1] == STALE
    }

    pub fn at(&self, step: usize) -> Counters {
        let checkpoint = self.checkpoints[step / STRIDE];
        (0..step % STRIDE).fold(checkpoint, |counters, _| self.one_step_on(counters))
    }

    #[inline]
    fn one_step_on(&self, before: Counters) -> Counters {
        let step = before.pops + 1;
        let Pushes { all, free } = self.pushes_of(step);
        let pushes = before.pushes + all as usize;
        Counters {
            pops: step,
            pushes,
            stale_pops: before.stale_pops + usize::from(self.is_stale(step)),
            largest_frontier: before.largest_frontier.max(pushes - step),
            free_pushes: before.free_pushes + free as usize,
        }
    }

    #[inline]
    fn pushes_of(&self, step: usize) -> Pushes {
        match self.steps[step - 1] {
            STALE => Pushes { all: 0, free: 0 },
            TOO_MANY_PUSHES => self.large_steps[&step],
            byte => Pushes { all: u32::from(byte >> 4), free: u32::from(byte & 0x0f) },
        }
    }
}
