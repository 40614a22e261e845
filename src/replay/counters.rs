//! The work that a search has done by any step.

use mirrorbeam::{End, Outcome, Step};

/// Whole counters are kept once in this many steps, and the steps between are added up.
const STRIDE: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    pub pops: usize,
    /// The starts count as pushes.
    pub pushes: usize,
    pub stale_pops: usize,
    pub largest_frontier: usize,
    /// The pushes that did not go to the front, starts aside.
    pub(super) back_pushes: usize,
}

impl Counters {
    /// How many entries wait.
    pub fn frontier(self) -> usize {
        self.pushes - self.pops
    }

    fn after(self, work: Work) -> Self {
        let (pops, pushes) = (self.pops + 1, self.pushes + work.pushes());
        Self {
            pops,
            pushes,
            stale_pops: self.stale_pops + usize::from(work.is_stale()),
            largest_frontier: self.largest_frontier.max(pushes - pops),
            back_pushes: self.back_pushes + work.pushes() - work.front_pushes(),
        }
    }
}

/// One step in 16 bits: 13 for its pushes, and 3 for how many of them went to the front, or 7 if it
/// was stale. A ray pushes at most 8,190 entries.
#[derive(Clone, Copy)]
struct Work(u16);

impl Work {
    const STALE: Self = Self(7);

    #[inline]
    fn of(step: &Step) -> Self {
        if step.outcome() == Outcome::Stale {
            return Self::STALE;
        }
        let fronts = step.pushes().iter().filter(|&&(_, end)| end == End::Front).count();
        Self((step.pushes().len() << 3 | fronts) as u16)
    }

    fn is_stale(self) -> bool {
        self.0 == Self::STALE.0
    }

    fn pushes(self) -> usize {
        usize::from(self.0 >> 3)
    }

    fn front_pushes(self) -> usize {
        if self.is_stale() { 0 } else { usize::from(self.0 & 7) }
    }
}

pub struct Tally {
    steps: Vec<Work>,
    checkpoints: Vec<Counters>,
}

impl Tally {
    /// At step 0, with this many entries in the frontier.
    pub fn new(starts: usize) -> Self {
        let first = Counters { pushes: starts, largest_frontier: starts, ..Counters::default() };
        Self { steps: Vec::new(), checkpoints: vec![first] }
    }

    #[inline]
    pub fn push(&mut self, step: &Step) {
        let work = Work::of(step);
        self.steps.push(work);
        if self.steps().is_multiple_of(STRIDE) {
            self.checkpoints.push(self.at(self.steps() - 1).after(work));
        }
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    pub fn is_stale(&self, step: usize) -> bool {
        self.steps[step - 1].is_stale()
    }

    pub fn at(&self, step: usize) -> Counters {
        let since = &self.steps[step - step % STRIDE..step];
        since.iter().copied().fold(self.checkpoints[step / STRIDE], Counters::after)
    }
}
