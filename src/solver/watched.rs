//! A frontier whose pops and pushes are noted as steps, so that the algorithms need not note them.

use super::entry::Entry;
use super::frontier::Frontier;
use super::rules::FrontierKind;
use super::state::State;
use super::step::{End, Outcome, Step};
use crate::map::Cell;

#[derive(Debug)]
pub struct Watched {
    pub frontier: Frontier,
    /// The last pop, and the pushes since. Each step is written over the one before.
    pub step: Step,
}

impl Watched {
    pub fn new(kind: FrontierKind, starts: impl Iterator<Item = Entry>) -> Self {
        let mut frontier = Frontier::new(kind);
        let end = if kind == FrontierKind::Stack { End::Top } else { End::Back };
        for (earlier, start) in starts.enumerate() {
            frontier.push(end, start, earlier);
        }
        // Step 0 pops nothing, and is never shown.
        let popped = Entry::new(State::at(Cell::new(0, 0)), 0, 0);
        let step = Step { number: 0, popped, outcome: Outcome::Expanded, pushes: Vec::new() };
        Self { frontier, step }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(State, u32)> {
        let entry = self.frontier.pop()?;
        self.step.number += 1;
        self.step.popped = entry;
        self.step.pushes.clear();
        Some((entry.state(), entry.cost()))
    }

    /// Kept out of line, so that the compiler unrolls the loop over moves that calls it.
    #[inline(never)]
    pub fn push(&mut self, end: End, state: State, cost: u32) {
        let entry = Entry::new(state, cost, self.step.number);
        self.frontier.push(end, entry, self.step.pushes.len());
        self.step.pushes.push((entry, end));
    }
}
