//! What the user is doing. Each mode owns its data, and runs its own commands.

use std::mem;

use super::command::{Command, LearnCommand, WatchCommand};
use super::course::Course;
use super::editor::Editor;
use super::hand::Hand;
use super::lesson::{LessonMode, Stage};
use super::quiz::Quiz;
use super::searches::Searches;
use super::watch::Watch;
use super::workspace::Workspace;
use crate::course::Question;
use crate::course::progress::Reply;

#[allow(clippy::large_enum_variant, reason = "There is only ever one mode.")]
pub enum Mode {
    Watch(Watch),
    Edit(Editor),
    Quiz(Quiz),
    Hand(Hand),
    Lesson(LessonMode),
}

impl From<Stage> for Mode {
    fn from(stage: Stage) -> Self {
        match stage {
            Stage::Watch(watch) => Self::Watch(watch),
            Stage::Edit(editor) => Self::Edit(editor),
            Stage::Hand(hand) => Self::Hand(hand),
        }
    }
}

impl Mode {
    pub fn watch(&self) -> Option<&Watch> {
        match self {
            Self::Watch(watch)
            | Self::Quiz(Quiz { watch, .. })
            | Self::Hand(Hand { watch, .. })
            | Self::Lesson(LessonMode {
                stage: Stage::Watch(watch) | Stage::Hand(Hand { watch, .. }),
                ..
            }) => Some(watch),
            _ => None,
        }
    }

    pub fn watch_mut(&mut self) -> Option<&mut Watch> {
        match self {
            Self::Watch(watch)
            | Self::Quiz(Quiz { watch, .. })
            | Self::Hand(Hand { watch, .. })
            | Self::Lesson(LessonMode {
                stage: Stage::Watch(watch) | Stage::Hand(Hand { watch, .. }),
                ..
            }) => Some(watch),
            _ => None,
        }
    }

    pub fn editor(&self) -> Option<&Editor> {
        match self {
            Self::Edit(editor) | Self::Lesson(LessonMode { stage: Stage::Edit(editor), .. }) => {
                Some(editor)
            }
            _ => None,
        }
    }

    pub fn editor_mut(&mut self) -> Option<&mut Editor> {
        match self {
            Self::Edit(editor) | Self::Lesson(LessonMode { stage: Stage::Edit(editor), .. }) => {
                Some(editor)
            }
            _ => None,
        }
    }

    pub fn hand(&self) -> Option<&Hand> {
        match self {
            Self::Hand(hand) | Self::Lesson(LessonMode { stage: Stage::Hand(hand), .. }) => {
                Some(hand)
            }
            _ => None,
        }
    }

    pub fn hand_mut(&mut self) -> Option<&mut Hand> {
        match self {
            Self::Hand(hand) | Self::Lesson(LessonMode { stage: Stage::Hand(hand), .. }) => {
                Some(hand)
            }
            _ => None,
        }
    }

    pub fn lesson(&self) -> Option<&LessonMode> {
        if let Self::Lesson(lesson) = self { Some(lesson) } else { None }
    }

    /// Whether a wrong line of the code is being looked for, so that the search's name must not show.
    pub fn is_hunting_bug(&self) -> bool {
        self.lesson().is_some_and(LessonMode::is_hunting_bug)
    }

    /// Whether a lesson's page shows its map without the search's panels.
    pub fn is_map_only(&self) -> bool {
        // The closing page keeps the look of the last.
        let page = |course: &Course| {
            course.page().or(course.lesson.pages.last()).map(|page| page.is_map_only)
        };
        self.course().and_then(page).unwrap_or(false)
    }

    /// Whether the map has no marks of the search either.
    pub fn is_map_bare(&self) -> bool {
        self.is_map_only() && self.watch().is_some_and(|watch| watch.player.step() == 0)
    }

    pub fn course(&self) -> Option<&Course> {
        self.lesson().map(|lesson| &lesson.course)
    }

    pub fn searches(&self) -> &Searches {
        match self {
            Self::Watch(watch)
            | Self::Quiz(Quiz { watch, .. })
            | Self::Hand(Hand { watch, .. }) => &watch.player.searches,
            Self::Edit(editor) => &editor.preview.searches,
            Self::Lesson(lesson) => lesson.stage.searches(),
        }
    }

    pub fn is_learning(&self) -> bool {
        matches!(self, Self::Quiz(_) | Self::Hand(_) | Self::Lesson(_))
    }

    /// The question on screen, and the reply if there has been one.
    pub fn question(&self) -> Option<(Question, Option<Reply>)> {
        match self {
            Self::Quiz(quiz) => quiz.current(),
            Self::Lesson(lesson) => lesson.current(),
            Self::Watch(_) | Self::Edit(_) | Self::Hand(_) => None,
        }
    }

    /// Whether the recording holds the answer to an open question, and must be kept out of sight.
    pub fn is_guessing(&self) -> bool {
        match self {
            Self::Quiz(quiz) => quiz.is_guessing(),
            Self::Lesson(lesson) => lesson.is_guessing(),
            Self::Watch(_) | Self::Edit(_) | Self::Hand(_) => false,
        }
    }

    /// The number of the page or the question on screen, if it waits for a reply.
    pub fn open_exercise(&self) -> Option<usize> {
        match self {
            Self::Quiz(quiz) => quiz.is_guessing().then_some(quiz.asked),
            Self::Lesson(LessonMode { course, .. }) => {
                course.awaits_reply().then_some(course.page_number)
            }
            Self::Watch(_) | Self::Edit(_) | Self::Hand(_) => None,
        }
    }

    /// Moves the mode out, to be made into another, and leaves a plain watch in its place.
    pub fn take(&mut self) -> Self {
        mem::replace(self, Self::Watch(Watch::new(self.searches().clone(), 0)))
    }

    /// Changes what is watched or edited. A lesson goes on round it.
    pub fn set_stage(&mut self, stage: Stage) {
        match self {
            Self::Lesson(lesson) => lesson.stage = stage,
            _ => *self = stage.into(),
        }
    }

    /// Whether one of this mode's own commands would do something right now.
    pub fn can(&self, command: Command, workspace: &Workspace) -> bool {
        let open_question = || self.question().filter(|(_, reply)| reply.is_none());
        match (command, self) {
            (Command::Watch(_), _) if self.hand().is_some() || self.is_map_only() => false,
            (Command::Learn(command), _)
                if self.hand().is_some_and(|hand| hand.choice_for(command).is_some()) =>
            {
                true
            }
            (Command::Learn(LearnCommand::NameLine(None)), Self::Lesson(lesson)) => {
                lesson.is_hunting_bug() && lesson.line.is_some()
            }
            (Command::Learn(LearnCommand::Line(_) | LearnCommand::NameLine(_)), _) => {
                self.is_hunting_bug()
            }
            (Command::Watch(WatchCommand::Point(_)), _) if self.is_hunting_bug() => false,
            (Command::Learn(LearnCommand::Next), _) if let Some(hand) = self.hand() => {
                hand.search.is_over()
            }
            (Command::Learn(LearnCommand::GiveUp), Self::Lesson(_))
                if let Some(hand) = self.hand() =>
            {
                !hand.search.is_over()
            }
            (Command::Learn(LearnCommand::GiveUp), Self::Lesson(lesson)) => {
                lesson.course.is_task() && lesson.course.awaits_reply()
            }
            (Command::Watch(WatchCommand::Inspect(_)), _) => self.watch().is_some(),
            (Command::Watch(WatchCommand::Walk), Self::Quiz(_)) => false,
            (Command::Watch(WatchCommand::Point(_)), _) if workspace.measures.card_overflow > 0 => {
                false
            }
            (Command::Watch(command), _) => {
                !self.is_guessing() && self.watch().is_some_and(|watch| watch.can(command))
            }
            (Command::Edit(command), _) => {
                self.editor().is_some_and(|editor| editor.can(command, &workspace.document.history))
            }
            (Command::Learn(LearnCommand::Choose(place)), _) => {
                open_question().is_some_and(|(question, _)| place < question.choices.len())
            }
            (Command::Learn(LearnCommand::Reveal), _) => {
                open_question().is_some() || self.is_hunting_bug()
            }
            // A score may be shown nowhere else, so the key that brought it up does not close it.
            (Command::Learn(LearnCommand::Next), Self::Quiz(quiz)) if quiz.is_over() => false,
            (Command::Learn(LearnCommand::Next), Self::Lesson(LessonMode { course, .. }))
                if course.page().is_none() =>
            {
                course.next_lesson().is_some()
            }
            (Command::Learn(LearnCommand::Next), _) => {
                self.is_learning() && self.open_exercise().is_none()
            }
            // In a lesson, the key that skips has just been taught as the key that steps.
            (Command::Learn(LearnCommand::Skip), Self::Quiz(quiz)) => quiz.is_guessing(),
            (Command::Learn(LearnCommand::Solution), Self::Lesson(lesson)) => {
                lesson.solution().is_some()
            }
            (Command::Learn(LearnCommand::Previous), Self::Lesson(lesson)) => {
                lesson.course.page_number > 0
            }
            (Command::Learn(_) | Command::General(_), _) => false,
        }
    }

    pub fn run(&mut self, command: Command, workspace: &mut Workspace) {
        match (command, self) {
            (Command::Watch(command), mode) => {
                mode.watch_mut().into_iter().for_each(|watch| watch.run(command, workspace));
            }
            (Command::Edit(command), mode) => {
                mode.editor_mut().into_iter().for_each(|editor| editor.run(command, workspace));
            }
            (Command::Learn(command), Self::Quiz(quiz)) => quiz.run(command, workspace),
            (Command::Learn(command), Self::Hand(hand)) => hand.run(command, workspace),
            (Command::Learn(command), Self::Lesson(lesson)) => lesson.run(command, workspace),
            (Command::Learn(_) | Command::General(_), _) => {}
        }
    }

    /// Brings a quiz or a lesson in line with the step and the map.
    pub fn catch_up(&mut self, workspace: &mut Workspace) {
        match self {
            Self::Quiz(quiz) => quiz.catch_up(),
            Self::Lesson(lesson) => lesson.catch_up(workspace),
            Self::Watch(_) | Self::Edit(_) | Self::Hand(_) => {}
        }
    }
}
