//! What the user is doing. Each mode owns its data, and runs its own commands.

use std::mem;

use super::attempt::LessonAttempt;
use super::command::Command;
use super::editor::Editor;
use super::hand::Hand;
use super::lesson::{LessonMode, Stage};
use super::quiz::Quiz;
use super::searches::Searches;
use super::watch::Watch;
use super::workspace::Workspace;
#[cfg(test)]
use crate::course::{Question, progress::Reply};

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
        self.attempt().is_some_and(LessonAttempt::is_map_only)
    }

    /// Whether the map has no marks of the search either.
    pub fn is_map_bare(&self) -> bool {
        self.is_map_only() && self.watch().is_some_and(|watch| watch.player.step() == 0)
    }

    pub fn attempt(&self) -> Option<&LessonAttempt> {
        self.lesson().map(|lesson| &lesson.attempt)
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
    #[cfg(test)]
    pub fn question(&self) -> Option<(Question, Option<Reply>)> {
        match self {
            Self::Quiz(quiz) => quiz.current(),
            Self::Lesson(lesson) => lesson.current(),
            Self::Watch(_) | Self::Edit(_) | Self::Hand(_) => None,
        }
    }

    /// Whether the next steps would give away the answer to an open question, and must stay hidden.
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
            Self::Lesson(LessonMode { attempt, .. }) => {
                attempt.awaits_reply().then_some(attempt.page_number)
            }
            Self::Watch(_) | Self::Edit(_) | Self::Hand(_) => None,
        }
    }

    /// Moves the mode out, to be made into another, and leaves a plain watch in its place.
    pub fn take(&mut self) -> Self {
        mem::replace(self, Self::Watch(Watch::new(self.searches().clone(), 0)))
    }

    /// Changes what is watched or edited, without ending a lesson.
    pub fn set_stage(&mut self, stage: Stage) {
        match self {
            Self::Lesson(lesson) => lesson.stage = stage,
            _ => *self = stage.into(),
        }
    }

    /// Whether one of this mode's own commands would do something right now.
    pub fn can(&self, command: Command, workspace: &Workspace) -> bool {
        match self {
            Self::Watch(watch) => watch.can(command, workspace),
            Self::Edit(editor) => editor.can(command, workspace),
            Self::Quiz(quiz) => quiz.can(command, workspace),
            Self::Hand(hand) => hand.can(command),
            Self::Lesson(lesson) => lesson.can(command, workspace),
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
