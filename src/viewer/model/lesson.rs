//! Taking a lesson: each page sets up a search to watch or a map to edit.

use std::mem;
use std::sync::Arc;

use mirrorbeam::problem::Puzzle;

use super::attempt::{LessonAttempt, Source};
use super::command::{Command, Direction, LearnCommand, WatchCommand};
use super::editor::Editor;
use super::hand::Hand;
use super::mode::Stage;
use super::searches::{Lineup, Searches};
use super::watch::Watch;
use super::workspace::Workspace;
use crate::course::lesson::Activity;
use crate::course::progress::Reply;
use crate::document::Loaded;
use crate::viewer::tone::Tone;
use crate::words::text::Language;

/// A search by hand earns its point with no more wrong moves than this.
const MISTAKES_FORGIVEN: usize = 2;

/// A lesson that is being taken.
pub struct OpenLesson {
    pub attempt: LessonAttempt,
    /// The line of the code that is pointed at, while a bug is looked for. At first there is none, so
    /// pressing Enter twice to turn the page does not name a line.
    pub line: Option<usize>,
    /// There is none if the page sets no task.
    pub task_state: Option<TaskState>,
    /// What that was worked out for. It may take a million steps, so it is kept until these change.
    judged: Option<(Arc<Puzzle>, Language)>,
    /// The page and the reply that were last written into the learner's progress.
    noted: Option<(usize, Option<Reply>)>,
}

/// An error says what the task still needs. Once the task is done, this may say what the map proves.
pub type TaskState = Result<Option<String>, String>;

impl OpenLesson {
    pub fn new(attempt: LessonAttempt) -> Self {
        Self { attempt, line: None, task_state: None, judged: None, noted: None }
    }

    /// Puts the page's map on screen. The closing page keeps the map and the lineup that are there.
    pub fn set_stage(&self, lineup: Lineup, workspace: &mut Workspace) -> Stage {
        let attempt = &self.attempt;
        let (puzzle, lineup, step) = match attempt.page() {
            None => (workspace.puzzle(), lineup, usize::MAX),
            Some(page) => {
                let step = match page.activity {
                    Activity::Predict(ask) if attempt.reply().is_some() => ask.step,
                    _ => page.step,
                };
                (&page.puzzle, Lineup::chosen(page.algorithm, page.versus), step)
            }
        };
        workspace.replace_document(Loaded::loose(tr!("name.lesson"), (**puzzle).clone()).into());
        let mut searches = Searches::new(workspace.puzzle().clone(), lineup);
        searches.advance(workspace.host());
        match attempt.activity() {
            Some(Activity::Edit { .. }) => {
                let mut editor = Editor::new(searches, 0, workspace);
                let drawing = attempt.drawings.get(&attempt.page_number);
                if let Some(drawing) = drawing.filter(|&drawing| drawing != workspace.puzzle()) {
                    editor.replace_puzzle((**drawing).clone(), workspace);
                }
                Stage::Edit(editor)
            }
            Some(Activity::ByHand) => Stage::Hand(Hand::new(searches.puzzle, lineup.algorithm)),
            _ => Stage::Watch(Watch::new(searches, step)),
        }
    }

    pub fn can(&self, command: Command, stage: &Stage, workspace: &Workspace) -> bool {
        match (command, stage) {
            (Command::Watch(wanted), _) if !self.lets_watch(wanted) => false,
            (Command::Learn(LearnCommand::Previous), _) => self.attempt.page_number > 0,
            (Command::Learn(LearnCommand::GiveUp), Stage::Hand(hand)) => !hand.search.is_over(),
            (Command::Learn(command), Stage::Watch(_) | Stage::Edit(_)) => {
                self.page_takes(command, stage)
            }
            _ => stage.can(command, workspace),
        }
    }

    /// Whether the page lets the learner move through its search in this way.
    fn lets_watch(&self, command: WatchCommand) -> bool {
        !self.attempt.is_map_only()
            && match command {
                WatchCommand::Inspect(_) => true,
                // The same arrows point at a line of the code while a bug is looked for.
                WatchCommand::Point(_) => {
                    !self.attempt.is_guessing() && !self.attempt.is_hunting_bug()
                }
                _ => !self.attempt.is_guessing(),
            }
    }

    /// Whether a command would reply to the page, or leave it for the next.
    fn page_takes(&self, command: LearnCommand, stage: &Stage) -> bool {
        let attempt = &self.attempt;
        let open_question = || attempt.open_question(stage.searches().sides());
        match command {
            LearnCommand::Choose(place) => {
                open_question().is_some_and(|question| place < question.choices.len())
            }
            LearnCommand::Line(_)
            | LearnCommand::PointAtLine(_)
            | LearnCommand::NameLine(Some(_)) => attempt.is_hunting_bug(),
            LearnCommand::NameLine(None) => attempt.is_hunting_bug() && self.line.is_some(),
            LearnCommand::Reveal => open_question().is_some() || attempt.is_hunting_bug(),
            LearnCommand::Solution => {
                attempt.solution().is_some() && matches!(stage, Stage::Edit(_))
            }
            LearnCommand::GiveUp => attempt.is_task() && attempt.awaits_reply(),
            LearnCommand::Next if attempt.is_over() => attempt.next_lesson().is_some(),
            LearnCommand::Next => !attempt.awaits_reply(),
            // `Skip` is refused, since its key is the arrow that the lessons teach for stepping.
            _ => false,
        }
    }

    pub fn run(&mut self, command: LearnCommand, stage: &mut Stage, workspace: &mut Workspace) {
        let reply = match command {
            LearnCommand::Line(direction) => {
                let Some(bug) = self.attempt.bug() else { return };
                let last_line = bug.pseudocode(workspace.puzzle()).len() - 1;
                self.line = Some(match direction {
                    Direction::Back => self.line.map_or(last_line, |line| line.saturating_sub(1)),
                    Direction::Forward => self.line.map_or(0, |line| last_line.min(line + 1)),
                });
                return;
            }
            LearnCommand::PointAtLine(line) => {
                self.line = Some(line);
                return;
            }
            LearnCommand::NameLine(clicked) => {
                let (Some(line), Some(bug)) = (clicked.or(self.line), self.attempt.bug()) else {
                    return;
                };
                if line == bug.line { Reply::Right } else { Reply::Wrong(line) }
            }
            LearnCommand::Choose(place)
                if let Some(question) = self.attempt.open_question(stage.searches().sides()) =>
            {
                Reply::to(&question, place)
            }
            LearnCommand::Reveal | LearnCommand::Solution => {
                if let (Some(puzzle), Stage::Edit(editor)) = (self.attempt.solution(), &mut *stage)
                {
                    editor.replace_puzzle(puzzle.clone(), workspace);
                }
                Reply::Shown
            }
            _ => {
                match command {
                    LearnCommand::Previous => self.attempt.page_number -= 1,
                    _ => self.attempt.page_number += 1,
                }
                *self = Self::new(self.attempt.clone());
                *stage = self.set_stage(stage.searches().lineup, workspace);
                return;
            }
        };
        self.attempt.set_reply(reply);
        if let (Some(Activity::Predict(ask)), Stage::Watch(watch)) =
            (self.attempt.activity(), stage)
        {
            watch.jump(ask.step, workspace);
        }
    }

    /// Judges what the learner has done, and keeps their progress up to date.
    pub fn catch_up(&mut self, stage: &Stage, workspace: &mut Workspace) {
        self.judge_task(workspace.puzzle());
        if let Stage::Hand(hand) = stage
            && hand.search.is_over()
        {
            let is_earned = hand.hints == 0 && hand.search.mistakes <= MISTAKES_FORGIVEN;
            self.attempt.set_reply(if is_earned { Reply::Right } else { Reply::Shown });
        }
        let now = (self.attempt.page_number, self.attempt.reply());
        if self.noted.replace(now) == Some(now) || matches!(self.attempt.source, Source::File) {
            return;
        }
        let saved = workspace.services.progress.update(&|progress| self.attempt.note_in(progress));
        if let Err(error) = saved
            && !mem::replace(&mut workspace.has_warned_of_progress, true)
        {
            workspace.say(tr!("progress.not_saved", cause = format!("{error:#}")), Tone::Bad);
        }
    }

    fn judge_task(&mut self, puzzle: &Arc<Puzzle>) {
        let Some(page) = self.attempt.page() else { return };
        let Activity::Edit { task, .. } = &page.activity else { return };
        let now = Some((puzzle.clone(), Language::current()));
        if self.judged == now {
            return;
        }
        let state =
            task.shortfall(&page.puzzle, puzzle).map_or_else(|| Ok(task.proof(puzzle)), Err);
        if state.is_ok() {
            self.attempt.set_reply(Reply::Right);
        }
        self.attempt.drawings.insert(self.attempt.page_number, puzzle.clone());
        (self.task_state, self.judged) = (Some(state), now);
    }
}
