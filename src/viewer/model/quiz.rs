//! Predicting: the questions of one search, and the learner's score.

use std::collections::VecDeque;

use super::command::{Command, LearnCommand, WatchCommand};
use super::watch::Watch;
use super::workspace::Workspace;
use crate::course::progress::Reply;
use crate::course::{self, Ask, Question};
use crate::timeline::Moment;

pub struct Quiz {
    pub watch: Watch,
    /// The questions to come.
    ahead: VecDeque<Ask>,
    /// The question just answered, for as long as its explanation is up.
    answered: Option<(Ask, Reply)>,
    pub asked: usize,
    pub right: usize,
}

impl Quiz {
    /// Asks from the step on screen, or from the start if the search has ended.
    pub fn new(mut watch: Watch, workspace: &mut Workspace) -> Self {
        let plan_from =
            |now: Moment| course::plan(now.recording(), if now.is_last() { 0 } else { now.step() });
        let ahead = watch.player.moment(0).map(plan_from).unwrap_or_default().into();
        watch.cursor = None;
        let mut quiz = Self { watch, ahead, answered: None, asked: 0, right: 0 };
        quiz.run(LearnCommand::Next, workspace);
        quiz
    }

    pub fn total(&self) -> usize {
        self.asked + self.ahead.len()
    }

    pub fn is_over(&self) -> bool {
        self.ahead.is_empty() && self.answered.is_none()
    }

    /// The question for the step on screen, and the reply if there has been one.
    pub fn current(&self) -> Option<(Question, Option<Reply>)> {
        let (ask, reply) = match self.answered {
            Some((ask, reply)) => (ask, Some(reply)),
            None => (*self.ahead.front().filter(|_| self.is_guessing())?, None),
        };
        Some((ask.question(self.watch.player.sides().first()?)?, reply))
    }

    pub fn is_guessing(&self) -> bool {
        self.answered.is_none() && self.watch.player.step() == self.watch.player.last_allowed
    }

    pub fn can(&self, command: Command, workspace: &Workspace) -> bool {
        let open_question = || self.current().filter(|(_, reply)| reply.is_none());
        match command {
            Command::Watch(WatchCommand::Inspect(_)) => true,
            // Walking the route would give away the answers to come.
            Command::Watch(WatchCommand::Walk) => false,
            Command::Watch(_) => !self.is_guessing() && self.watch.can(command, workspace),
            Command::Learn(LearnCommand::Choose(place)) => {
                open_question().is_some_and(|(question, _)| place < question.choices.len())
            }
            Command::Learn(LearnCommand::Reveal) => open_question().is_some(),
            Command::Learn(LearnCommand::Skip) => self.is_guessing(),
            // The score is shown nowhere else, so the key that brought it up does not close it.
            Command::Learn(LearnCommand::Next) => !self.is_guessing() && !self.is_over(),
            _ => false,
        }
    }

    pub fn run(&mut self, command: LearnCommand, workspace: &mut Workspace) {
        match (command, self.current()) {
            (LearnCommand::Choose(place), Some((question, _))) => {
                self.reply(Reply::to(&question, place), workspace);
            }
            (LearnCommand::Reveal | LearnCommand::Skip, _) => self.reply(Reply::Shown, workspace),
            _ => {
                self.answered = None;
                self.go_to(usize::MAX, workspace);
            }
        }
    }

    /// An explanation goes once the learner steps away from it.
    pub fn catch_up(&mut self) {
        self.answered.take_if(|(ask, _)| ask.step != self.watch.player.step());
    }

    fn reply(&mut self, reply: Reply, workspace: &mut Workspace) {
        let Some(ask) = self.ahead.pop_front() else { return };
        self.asked += 1;
        self.right += usize::from(reply == Reply::Right);
        self.answered = Some((ask, reply));
        self.go_to(ask.step, workspace);
    }

    /// Goes to a step, but stops before the one that answers the next question.
    fn go_to(&mut self, step: usize, workspace: &mut Workspace) {
        self.watch.player.last_allowed = self.ahead.front().map_or(usize::MAX, |ask| ask.step - 1);
        self.watch.jump(step, workspace);
    }
}
