//! What can stand in front of a mode and take its keys.

use std::path::PathBuf;

use mirrorbeam::map::Heading;
use mirrorbeam::problem::{Board, Outline, Problem};
use tui_input::Input;

use super::answers::Answers;
use super::attempt::LessonAttempt;
use super::document::Risk;
use super::picker::Picker;
use super::text_field;
use crate::course::progress::Progress;
use crate::course::syllabus;
use crate::document::edition::LARGEST_SIDE;
use crate::document::{Loaded, Recipe, Text};
use crate::viewer::drafts::Leftover;
use crate::viewer::input::Key;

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
    /// Opens a map, to run its search by hand.
    Practise(Box<Loaded>),
    New,
    Lesson(Box<LessonAttempt>),
}

/// A question that a letter answers.
pub enum Confirm {
    Unsaved { then: Intent },
    Overwrite { path: PathBuf, risk: Risk, then: Option<Intent> },
    Restore(Box<Leftover>),
}

pub struct Field {
    pub purpose: Purpose,
    pub text: Input,
    /// The text is our suggestion, which typing replaces.
    pub is_suggested: bool,
    pub error: Option<String>,
}

pub enum Purpose {
    Step,
    /// The width and the height of a new map, or of this one.
    Size {
        is_new: bool,
    },
    /// The same for a board that is always square.
    Side {
        is_new: bool,
    },
    /// The two ends of a number line.
    Positions,
    FileName {
        then: Option<Intent>,
    },
}

impl Field {
    pub fn new(purpose: Purpose, suggestion: String) -> Self {
        Self { purpose, text: suggestion.into(), is_suggested: true, error: None }
    }

    /// Asks for a size in the form that a board needs.
    pub fn for_size(board: Board, size: (usize, usize), is_new: bool) -> Self {
        match board.outline {
            Outline::Square => Self::new(Purpose::Side { is_new }, size.1.to_string()),
            _ => Self::new(Purpose::Size { is_new }, size_text(size)),
        }
    }

    /// In a size, the arrows move the right and the bottom edge.
    pub fn press(&mut self, key: Key) {
        self.error = None;
        if let (Purpose::Size { .. }, Key::Arrow(heading)) = (&self.purpose, key) {
            let (width, height) = Recipe::parse_size(self.text.value()).unwrap_or((1, 1));
            let nudge = |side: usize, less: Heading| match heading {
                _ if heading == less => side.saturating_sub(1).max(1),
                _ if heading == less.opposite() => side.min(LARGEST_SIDE - 1) + 1,
                _ => side,
            };
            self.text = size_text((nudge(width, Heading::Left), nudge(height, Heading::Up))).into();
            return;
        }
        if self.is_suggested && matches!(key, Key::Char(_)) {
            self.text.reset();
        }
        self.is_suggested &= !text_field::edit(&mut self.text, key);
    }
}

fn size_text((width, height): (usize, usize)) -> String {
    format!("{width}x{height}")
}

pub struct Menu {
    pub kind: MenuKind,
    pub selected: usize,
    /// The row of what is on screen already. Choosing it only closes the list.
    pub current: Option<usize>,
}

pub enum MenuKind {
    Algorithms {
        versus: bool,
        answers: Answers,
    },
    /// The course, and after it the review of what was missed and any teacher's lesson that is open.
    Lessons {
        progress: Progress,
        own_title: Option<String>,
    },
    /// With a text, the problem to read it as; without, the problem to switch to.
    Problems {
        problems: Vec<Problem>,
        text: Option<Text>,
    },
}

impl Menu {
    /// The list for the second side ends with "none".
    pub fn len(&self) -> usize {
        match &self.kind {
            MenuKind::Algorithms { versus, answers } => {
                answers.algorithms().len() + usize::from(*versus)
            }
            MenuKind::Problems { problems, .. } => problems.len(),
            MenuKind::Lessons { own_title, .. } => {
                syllabus::lessons().count() + 1 + own_title.iter().len()
            }
        }
    }
}
