//! Questions about a step, with answers read from the recording. Each topic has a file.

mod answer;
mod call;
mod next_pop;
mod next_start;
mod push;
mod stale;
mod update;

use mirrorbeam::map::Cell;
use serde::Deserialize;

use crate::timeline::Recording;
pub use push::{Push, costs_around};
pub use stale::skips_stale_entries;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    NextPop,
    End,
    Cost,
    Stale,
    /// Whether a move lowers a cost that is known already.
    Update,
    /// Where the outer loop starts its next search.
    NextStart,
    /// Whether a recursion calls on or returns, and where to.
    Call,
    #[serde(alias = "mirrors")]
    Answer,
}

/// A topic, and the step that answers it. It is asked with the step before on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ask {
    pub step: usize,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub prompt: String,
    pub choices: Vec<String>,
    /// The place of the right choice.
    pub right: usize,
    pub why: String,
    /// The cells that it speaks of.
    pub cells: Vec<Cell>,
}

impl Ask {
    /// In the current language. There is none if the step has nothing to ask on this topic.
    pub fn question(self, recording: &Recording) -> Option<Question> {
        let (entry, moment) = (recording.popped(self.step)?, recording.at(self.step));
        match self.topic {
            Topic::Answer => answer::question(recording),
            Topic::NextStart => next_start::question(moment.before(), entry),
            Topic::Call => call::question(moment, entry),
            // A recursion's code has no pop and no push to ask about.
            _ if recording.searcher().is_recursive() => None,
            Topic::NextPop => next_pop::question(moment.before(), entry),
            Topic::End | Topic::Cost => push::question(self.topic, moment, entry),
            Topic::Stale => stale::question(moment, entry),
            Topic::Update => update::question(moment, entry),
        }
    }
}

impl Question {
    /// Turns the choices round, so that the right one does not always stand in the same place.
    fn rotated(mut self, turns: usize) -> Self {
        let count = self.choices.len();
        self.choices.rotate_right(turns % count);
        Self { right: (self.right + turns) % count, ..self }
    }
}

#[cfg(test)]
mod tests;
