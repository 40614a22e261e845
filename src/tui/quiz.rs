//! Predict: the questions of one search, and the learner's score.

use std::collections::VecDeque;

use crate::replay::Recording;
use crate::teach::{self, Ask, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Right,
    /// With the place of the choice.
    Wrong(usize),
    /// Revealed or skipped, which earns nothing.
    Shown,
}

impl Reply {
    pub fn to(question: &Question, choice: usize) -> Self {
        if choice == question.right { Self::Right } else { Self::Wrong(choice) }
    }
}

pub struct Quiz {
    ahead: VecDeque<Ask>,
    /// The question just answered, for as long as its explanation is up.
    pub answered: Option<(Ask, Reply)>,
    pub asked: usize,
    pub right: usize,
}

impl Quiz {
    pub fn new(recording: &Recording, after: usize) -> Self {
        Self { ahead: teach::plan(recording, after).into(), answered: None, asked: 0, right: 0 }
    }

    pub fn total(&self) -> usize {
        self.asked + self.ahead.len()
    }

    /// The last step that may be seen before the next question is answered.
    pub fn gate(&self) -> usize {
        self.ahead.front().map_or(usize::MAX, |ask| ask.step - 1)
    }

    pub fn is_over(&self) -> bool {
        self.ahead.is_empty() && self.answered.is_none()
    }

    /// The question that waits for an answer with this step on screen.
    pub fn open(&self, step: usize) -> Option<Ask> {
        self.ahead.front().copied().filter(|_| self.answered.is_none() && step == self.gate())
    }

    /// Closes the open question, and gives the step that answers it.
    pub fn reply(&mut self, reply: Reply) -> Option<usize> {
        let ask = self.ahead.pop_front()?;
        self.asked += 1;
        self.right += usize::from(reply == Reply::Right);
        self.answered = Some((ask, reply));
        Some(ask.step)
    }
}
