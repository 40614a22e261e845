//! Taking a lesson: each page sets up a search to watch or a map to edit.

use std::mem;
use std::sync::Arc;

use mirrorbeam::problem::Puzzle;

use super::attempt::{LessonAttempt, Source};
use super::command::{Command, Direction, LearnCommand, WatchCommand};
use super::editor::Editor;
use super::hand::Hand;
use super::searches::{Lineup, Searches};
use super::watch::Watch;
use super::workspace::Workspace;
use crate::course::Question;
use crate::course::lesson::{Activity, Bug};
use crate::course::progress::Reply;
use crate::document::Loaded;
use crate::viewer::tone::Tone;
use crate::words::text::Language;

/// A search by hand earns its point with no more wrong moves than this.
const MISTAKES_FORGIVEN: usize = 2;

pub struct LessonMode {
    pub attempt: LessonAttempt,
    pub stage: Stage,
    /// The line of the code that is pointed at, while a bug is looked for. At first there is none, so
    /// pressing Enter twice to turn the page does not name a line.
    pub line: Option<usize>,
    judged: Option<Judged>,
    /// The page and the reply that were last written into the learner's progress.
    noted: Option<(usize, Option<Reply>)>,
}

/// What stands beside a page's text.
pub enum Stage {
    Watch(Watch),
    Edit(Editor),
    Hand(Hand),
}

/// An error says what the task still needs. Once the task is done, this may say what the map proves.
pub type TaskState = Result<Option<String>, String>;

/// A verdict may take a million steps to find, so it is kept until the map or the language changes.
struct Judged {
    map: Arc<Puzzle>,
    language: Language,
    verdict: TaskState,
}

impl Stage {
    pub fn searches(&self) -> &Searches {
        match self {
            Self::Watch(watch) | Self::Hand(Hand { watch, .. }) => &watch.player.searches,
            Self::Edit(editor) => &editor.preview.searches,
        }
    }
}

impl LessonMode {
    /// Keeps the map that is on screen, which may hold the learner's edits for a task.
    pub fn resume(attempt: LessonAttempt, stage: Stage) -> Self {
        Self { attempt, stage, line: None, judged: None, noted: None }
    }

    /// Puts the page's map on screen. The closing page keeps the map and the lineup that are there.
    pub fn open(attempt: LessonAttempt, lineup: Lineup, workspace: &mut Workspace) -> Self {
        let (map, lineup, step) = match attempt.page() {
            None => (workspace.map(), lineup, usize::MAX),
            Some(page) => {
                let step = match page.activity {
                    Activity::Predict(ask) if attempt.reply().is_some() => ask.step,
                    _ => page.step,
                };
                (&page.map, Lineup { algorithm: page.algorithm, versus: page.versus }, step)
            }
        };
        workspace.replace_document(Loaded::loose(tr!("name.lesson"), (**map).clone()).into());
        workspace.camera.prefers_compass = true;
        let mut searches = Searches::new(workspace.map().clone(), lineup);
        searches.advance(workspace.host());
        let stage = match attempt.page().map(|page| &page.activity) {
            Some(Activity::Edit { .. }) => {
                let mut editor = Editor::new(searches, 0, workspace);
                let drawing = attempt.drawings.get(&attempt.page_number);
                if let Some(drawing) = drawing.filter(|&drawing| drawing != workspace.map()) {
                    editor.replace_map((**drawing).clone(), workspace);
                }
                Stage::Edit(editor)
            }
            Some(Activity::ByHand) => Stage::Hand(Hand::new(searches.map, lineup.algorithm)),
            _ => Stage::Watch(Watch::new(searches, step)),
        };
        Self::resume(attempt, stage)
    }

    /// The page's question, and the reply if there has been one.
    pub fn current(&self) -> Option<(Question, Option<Reply>)> {
        Some((self.attempt.page()?.question(self.stage.searches().sides())?, self.attempt.reply()))
    }

    pub fn is_guessing(&self) -> bool {
        let activity = self.attempt.page().map(|page| &page.activity);
        matches!(activity, Some(Activity::Predict(_))) && self.attempt.reply().is_none()
    }

    /// The wrong line of the code, on a page that asks for it.
    pub fn bug(&self) -> Option<&Bug> {
        if let Activity::FindBug { bug, .. } = &self.attempt.page()?.activity {
            Some(bug)
        } else {
            None
        }
    }

    pub fn is_hunting_bug(&self) -> bool {
        self.bug().is_some() && self.attempt.reply().is_none()
    }

    /// The author's answer to a task, for a learner who is in the editor and has not found one.
    pub fn solution(&self) -> Option<&Puzzle> {
        match (&self.attempt.page()?.activity, &self.stage) {
            (Activity::Edit { solution, .. }, Stage::Edit(_)) => {
                solution.as_ref().filter(|_| self.attempt.reply() != Some(Reply::Right))
            }
            _ => None,
        }
    }

    /// There is none if the page sets no task.
    pub fn verdict(&self) -> Option<&TaskState> {
        self.judged.as_ref().map(|judged| &judged.verdict)
    }

    pub fn can(&self, command: Command, workspace: &Workspace) -> bool {
        match (command, &self.stage) {
            (Command::Watch(wanted), Stage::Watch(watch)) => {
                self.lets_watch(wanted) && watch.can(command, workspace)
            }
            (Command::Edit(_), Stage::Edit(editor)) => editor.can(command, workspace),
            (Command::Learn(LearnCommand::Previous), _) => self.attempt.page_number > 0,
            (Command::Learn(LearnCommand::GiveUp), Stage::Hand(hand)) => !hand.search.is_over(),
            (Command::Learn(_), Stage::Hand(hand)) => hand.can(command),
            (Command::Learn(command), _) => self.page_takes(command),
            _ => false,
        }
    }

    /// Whether the page lets the learner move through its search in this way.
    fn lets_watch(&self, command: WatchCommand) -> bool {
        !self.attempt.is_map_only()
            && match command {
                WatchCommand::Inspect(_) => true,
                // The same arrows point at a line of the code while a bug is looked for.
                WatchCommand::Point(_) => !self.is_guessing() && !self.is_hunting_bug(),
                _ => !self.is_guessing(),
            }
    }

    /// Whether a command would reply to the page, or leave it for the next.
    fn page_takes(&self, command: LearnCommand) -> bool {
        let attempt = &self.attempt;
        let open_question = || self.current().filter(|(_, reply)| reply.is_none());
        match command {
            LearnCommand::Choose(place) => {
                open_question().is_some_and(|(question, _)| place < question.choices.len())
            }
            LearnCommand::Line(_) | LearnCommand::NameLine(Some(_)) => self.is_hunting_bug(),
            LearnCommand::NameLine(None) => self.is_hunting_bug() && self.line.is_some(),
            LearnCommand::Reveal => open_question().is_some() || self.is_hunting_bug(),
            LearnCommand::Solution => self.solution().is_some(),
            LearnCommand::GiveUp => attempt.is_task() && attempt.awaits_reply(),
            LearnCommand::Next if attempt.page().is_none() => attempt.next_lesson().is_some(),
            LearnCommand::Next => !attempt.awaits_reply(),
            // No question is skipped here, since the key that skips has just been taught as the key that steps.
            _ => false,
        }
    }

    pub fn run(&mut self, command: LearnCommand, workspace: &mut Workspace) {
        let problem = workspace.map().problem();
        let last_line = problem.pseudocode(problem.default_algorithm()).count() - 1;
        if let Stage::Hand(hand) = &mut self.stage
            && hand.choice_for(command).is_some()
        {
            return hand.run(command, workspace);
        }
        match (command, self.current()) {
            (LearnCommand::Line(Direction::Back), _) => {
                self.line = Some(self.line.map_or(last_line, |line| line.saturating_sub(1)));
            }
            (LearnCommand::Line(Direction::Forward), _) => {
                self.line = Some(self.line.map_or(0, |line| last_line.min(line + 1)));
            }
            (LearnCommand::NameLine(clicked), _) => {
                let Some(line) = clicked.or(self.line) else { return };
                let is_wrong_line = self.bug().is_some_and(|bug| bug.line == line);
                self.reply(
                    if is_wrong_line { Reply::Right } else { Reply::Wrong(line) },
                    workspace,
                );
            }
            (LearnCommand::Choose(place), Some((question, _))) => {
                self.reply(Reply::to(&question, place), workspace);
            }
            (LearnCommand::Reveal | LearnCommand::Solution, _) => {
                if let (Some(map), Stage::Edit(editor)) =
                    (self.solution().cloned(), &mut self.stage)
                {
                    editor.replace_map(map, workspace);
                }
                self.reply(Reply::Shown, workspace);
            }
            _ => {
                let mut attempt = self.attempt.clone();
                match command {
                    LearnCommand::Previous => attempt.page_number -= 1,
                    _ => attempt.page_number += 1,
                }
                *self = Self::open(attempt, self.stage.searches().lineup, workspace);
            }
        }
    }

    fn reply(&mut self, reply: Reply, workspace: &mut Workspace) {
        self.attempt.set_reply(reply);
        let activity = self.attempt.page().map(|page| &page.activity);
        if let (Some(Activity::Predict(ask)), Stage::Watch(watch)) = (activity, &mut self.stage) {
            watch.jump(ask.step, workspace);
        }
    }

    /// Judges what the learner has done, and keeps their progress up to date.
    pub fn catch_up(&mut self, workspace: &mut Workspace) {
        self.judge_task(workspace.map());
        if let Stage::Hand(hand) = &self.stage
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
        if let Some(error) =
            saved.err().filter(|_| !mem::replace(&mut workspace.has_warned_of_progress, true))
        {
            workspace.say(tr!("progress.not_saved", cause = format!("{error:#}")), Tone::Bad);
        }
    }

    fn judge_task(&mut self, map: &Arc<Puzzle>) {
        let (Some(page), language) = (self.attempt.page(), Language::current()) else { return };
        let Activity::Edit { task, .. } = &page.activity else { return };
        if self.judged.as_ref().is_some_and(|known| known.map == *map && known.language == language)
        {
            return;
        }
        let verdict = task.shortfall(&page.map, map).map_or_else(|| Ok(task.proof(map)), Err);
        if verdict.is_ok() {
            self.attempt.set_reply(Reply::Right);
        }
        self.attempt.drawings.insert(self.attempt.page_number, map.clone());
        self.judged = Some(Judged { map: map.clone(), language, verdict });
    }
}
