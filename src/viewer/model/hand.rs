//! A search by hand, in which the learner makes every pop and every push.

use std::sync::Arc;

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Puzzle;

use super::command::{Command, LearnCommand};
use super::searches::Searches;
use super::watch::Watch;
use super::workspace::Workspace;
use crate::course::by_hand::{Choice, HandSearch};
use crate::viewer::tone::Tone;

pub struct Hand {
    pub search: HandSearch,
    /// Shows the search so far.
    pub watch: Watch,
    /// How many moves were revealed.
    pub hints: usize,
}

impl Hand {
    pub fn new(puzzle: Arc<Puzzle>, algorithm: Algorithm) -> Self {
        let search = HandSearch::new(puzzle.clone(), algorithm);
        let so_far = Searches::recorded(puzzle, algorithm, search.recording.clone());
        Self { search, watch: Watch::new(so_far, usize::MAX), hints: 0 }
    }

    /// The move that a command stands for right now.
    pub fn choice_for(&self, command: LearnCommand) -> Option<Choice> {
        let mut choices = self.search.choices().into_iter().map(|(_, choice)| choice);
        match command {
            LearnCommand::Choose(place) => choices.nth(place),
            LearnCommand::Toward(heading) => self.search.choice_of(heading.way()),
            // Enter also turns to this page. A second press must not make a move, which hides the instructions.
            LearnCommand::Next if self.watch.player.step() == 0 => None,
            LearnCommand::Next => choices.next().filter(|_| choices.next().is_none()),
            LearnCommand::Reveal => self.search.right_choice(),
            _ => None,
        }
    }

    pub fn can(&self, command: Command) -> bool {
        match command {
            Command::Learn(LearnCommand::Next) if self.search.is_over() => true,
            Command::Learn(command) => self.choice_for(command).is_some(),
            _ => false,
        }
    }

    pub fn run(&mut self, command: LearnCommand, workspace: &mut Workspace) {
        self.hints += usize::from(command == LearnCommand::Reveal);
        if let Some(choice) = self.choice_for(command) {
            self.choose(choice, workspace);
        }
    }

    pub fn choose(&mut self, choice: Choice, workspace: &mut Workspace) {
        if let Err(why) = self.search.choose(choice) {
            return workspace.say(why, Tone::Bad);
        }
        let Searches { puzzle, lineup, .. } = self.watch.player.searches.clone();
        let so_far = Searches::recorded(puzzle, lineup.algorithm, self.search.recording.clone());
        self.watch = Watch::new(so_far, usize::MAX);
        workspace.follow(self.watch.popped_cell());
    }
}
