//! The work that a search has done by any step.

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
    /// The pushes that cost more than the entry which was popped to make them.
    pub(super) paid_pushes: usize,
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
            paid_pushes: self.paid_pushes + work.paid_pushes(),
        }
    }
}

/// One step in 16 bits: 13 for its pushes, of which a ray makes at most 8,190, and 3 for how many
/// of them were free.
#[derive(Clone, Copy)]
struct Work(u16);

impl Work {
    /// Only a ray makes more than four pushes, and those all cost the same.
    const ALL_FREE: usize = 6;
    const STALE: Self = Self(7);

    #[inline]
    fn of(popped: Entry, outcome: Outcome, pushes: &[(Entry, End)]) -> Self {
        if outcome == Outcome::Stale {
            return Self::STALE;
        }
        let cost = popped.cost();
        let free = pushes.iter().filter(|(entry, _)| entry.cost() == cost).count();
        Self((pushes.len() << 3 | free.min(Self::ALL_FREE)) as u16)
    }

    fn is_stale(self) -> bool {
        self.0 == Self::STALE.0
    }

    fn pushes(self) -> usize {
        usize::from(self.0 >> 3)
    }

    fn paid_pushes(self) -> usize {
        match usize::from(self.0 & 7) {
            free @ ..Self::ALL_FREE => self.pushes() - free,
            _ => 0,
        }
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
    pub fn push(&mut self, popped: Entry, outcome: Outcome, pushes: &[(Entry, End)]) {
        let work = Work::of(popped, outcome, pushes);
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
