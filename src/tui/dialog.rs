//! What can stand in front of the viewer and take its keys.

use std::path::PathBuf;

use super::answers::Answers;
use super::course::Course;
use super::picker::Picker;
use crate::store::{Loaded, Orphan, Risk};
use crate::teach::lesson::BUNDLED;

pub enum Dialog {
    Help { scroll: usize },
    Confirm(Confirm),
    Field(Field),
    Menu(Menu),
    Picker(Picker),
}

/// What the user set out to do, which would drop the map on screen.
pub enum Intent {
    Quit,
    Open(Box<Loaded>),
    New,
    Lesson(Box<Course>),
    ReturnToLesson,
}

/// A question that a letter answers.
pub enum Confirm {
    Unsaved { then: Intent },
    Overwrite { path: PathBuf, risk: Risk, then: Option<Intent> },
    Restore(Box<Orphan>),
}

pub struct Field {
    pub purpose: Purpose,
    pub text: String,
    /// The text is our suggestion, which typing replaces.
    pub suggested: bool,
    pub error: Option<String>,
}

pub enum Purpose {
    Step,
    NewSize,
    Resize,
    FileName { then: Option<Intent> },
}

impl Field {
    pub fn new(purpose: Purpose, suggestion: String) -> Self {
        Self { purpose, text: suggestion, suggested: true, error: None }
    }
}

pub struct Menu {
    pub kind: MenuKind,
    pub selected: usize,
}

pub enum MenuKind {
    Algorithms { versus: bool, answers: Answers },
    Lessons,
}

impl Menu {
    /// The list for the second side ends with "none".
    pub fn len(&self) -> usize {
        match &self.kind {
            MenuKind::Algorithms { versus, .. } => {
                mirrorbeam::Algorithm::ALL.len() + usize::from(*versus)
            }
            MenuKind::Lessons => BUNDLED.len(),
        }
    }
}
