//! What can stand in front of a mode and take its keys.

use std::path::PathBuf;

use mirrorbeam::map::Heading;
use mirrorbeam::problem::{Board, Outline, Problem, Slices};
use tui_input::Input;

use super::answers::Answers;
use super::attempt::LessonAttempt;
use super::document::Risk;
use super::picker::Picker;
use super::text_field;
use crate::course::progress::Progress;
use crate::course::syllabus;
use crate::document::edit;
use crate::document::edition::LARGEST_SIDE;
use crate::document::link::LinkedSearch;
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

impl Dialog {
    /// The others are lists, which scroll, and which a click outside closes.
    pub fn is_question(&self) -> bool {
        matches!(self, Self::Confirm(_) | Self::Field(_))
    }
}

/// What the user set out to do, which would drop the map on screen.
pub enum Intent {
    Quit,
    Open(Box<Loaded>),
    /// Opens a map, to run its search by hand.
    Practise(Box<Loaded>),
    /// Opens the search that a pasted link leads to.
    Follow(Box<LinkedSearch>),
    New,
    Lesson(Box<LessonAttempt>),
}

/// A question that a letter answers.
pub enum Confirm {
    Unsaved {
        then: Intent,
    },
    Overwrite {
        path: PathBuf,
        risk: Risk,
        then: Option<Intent>,
    },
    Restore(Box<Leftover>),
    /// About the draft that is selected in this list, which comes back afterwards.
    DeleteDraft(Box<Picker>),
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
    /// The same for a box, with its number of slices.
    Box {
        is_new: bool,
    },
    /// The two ends of a number line.
    Positions,
    /// That of the edge at this place in a graph's list.
    Weight(usize),
    /// Another name for the selected node.
    NodeName,
    NodeToFind,
    FileName {
        then: Option<Intent>,
    },
}

impl Purpose {
    /// Whether it asks for one number, which the up and down arrows count.
    pub fn is_one_number(&self) -> bool {
        matches!(self, Self::Step | Self::Side { .. } | Self::Weight(_))
    }

    /// How a size is to be typed.
    pub fn size_form(&self) -> String {
        match self {
            Self::Side { .. } => tr!("field.side_form"),
            Self::Box { .. } => tr!("field.box_form"),
            _ => tr!("field.size_form"),
        }
    }
}

impl Field {
    pub fn new(purpose: Purpose, suggestion: String) -> Self {
        Self { purpose, text: suggestion.into(), is_suggested: true, error: None }
    }

    /// Asks for a size in the form that a board needs.
    pub fn for_size(board: Board, size: Slices, is_new: bool) -> Self {
        match board.outline {
            Outline::Square => Self::new(Purpose::Side { is_new }, size.height.to_string()),
            Outline::Slices => Self::new(Purpose::Box { is_new }, size_text(size, true)),
            _ => Self::new(Purpose::Size { is_new }, size_text(size, false)),
        }
    }

    /// The size that has been typed, if it has the form that was asked for.
    pub fn size(&self) -> Option<Slices> {
        let typed = self.text.value().trim();
        let (sides, count) = match self.purpose {
            Purpose::Size { .. } => (Recipe::parse_size(typed)?, 1),
            Purpose::Side { .. } => (typed.parse().map(|side| (side, side)).ok()?, 1),
            Purpose::Box { .. } => {
                let (sides, count) = typed.rsplit_once(|symbol: char| !symbol.is_ascii_digit())?;
                (Recipe::parse_size(sides)?, count.parse().ok()?)
            }
            _ => return None,
        };
        Some(Slices { width: sides.0, height: sides.1, count })
    }

    /// Up and Down count a single number. In a size, the arrows move the right and the bottom edge, and `-` and `+` count the slices.
    pub fn press(&mut self, key: Key) {
        self.error = None;
        if let Key::Arrow(way @ (Heading::Up | Heading::Down)) = key
            && self.purpose.is_one_number()
        {
            let number: usize = self.text.value().trim().parse().unwrap_or(0);
            self.text = number
                .saturating_add_signed(if way == Heading::Up { 1 } else { -1 })
                .to_string()
                .into();
            return;
        }
        let is_box = matches!(self.purpose, Purpose::Box { .. });
        let mut size = self.size().unwrap_or(Slices { width: 1, height: 1, count: 1 });
        let nudge = match key {
            _ if !is_box && !matches!(self.purpose, Purpose::Size { .. }) => None,
            Key::Arrow(Heading::Left) => Some((&mut size.width, -1)),
            Key::Arrow(Heading::Right) => Some((&mut size.width, 1)),
            Key::Arrow(Heading::Up) => Some((&mut size.height, -1)),
            Key::Arrow(Heading::Down) => Some((&mut size.height, 1)),
            Key::Char('-') if is_box => Some((&mut size.count, -1)),
            Key::Char('+' | '=') if is_box => Some((&mut size.count, 1)),
            _ => None,
        };
        if let Some((number, by)) = nudge {
            *number = number.saturating_add_signed(by).clamp(1, LARGEST_SIDE);
            self.text = size_text(size, is_box).into();
            return;
        }
        if self.is_suggested && matches!(key, Key::Char(_)) {
            self.text.reset();
        }
        self.is_suggested &= !text_field::edit(&mut self.text, key);
    }
}

fn size_text(Slices { width, height, count }: Slices, is_box: bool) -> String {
    if is_box { format!("{width}x{height}x{count}") } else { format!("{width}x{height}") }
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
    /// The tiles that the editor can paint.
    Brushes(Problem),
    /// With a text, the problem to read it as; without, the problem to switch to.
    Problems {
        problems: Vec<Problem>,
        text: Option<Text>,
        /// As much of a judge's number as has been typed.
        typed: String,
    },
}

impl Menu {
    /// The key that chooses an item: a brush's own letter, or else one of the first nine digits.
    pub fn key_of(&self, place: usize) -> Option<char> {
        match self.kind {
            // In the list of all problems, digits are for a judge's number.
            MenuKind::Lessons { .. } | MenuKind::Problems { text: None, .. } => None,
            MenuKind::Brushes(problem) => {
                Some(problem.tile_kind(*edit::brushes(problem).get(place)?).letter)
            }
            _ => char::from_digit(place as u32 + 1, 10),
        }
    }

    /// Selects the first problem whose number starts with the digits typed. A digit that leads to none
    /// starts a new number.
    pub fn type_digit(&mut self, digit: char) {
        let MenuKind::Problems { problems, typed, .. } = &mut self.kind else { return };
        let first_with = |digits: String| {
            let starts_so = |number: u32| number.to_string().starts_with(&digits);
            let place = problems.iter().position(|it| it.judge_number().is_some_and(starts_so))?;
            Some((digits, place))
        };
        let found = first_with(format!("{typed}{digit}")).or_else(|| first_with(digit.into()));
        (*typed, self.selected) = found.unwrap_or((String::new(), self.selected));
    }

    /// The item that a key chooses.
    pub fn place_of(&self, symbol: char) -> Option<usize> {
        (0..self.len()).find(|&place| self.key_of(place) == Some(symbol))
    }

    /// The list for the second side ends with "none".
    pub fn len(&self) -> usize {
        match &self.kind {
            MenuKind::Algorithms { versus, answers } => {
                answers.algorithms().len() + usize::from(*versus)
            }
            MenuKind::Problems { problems, .. } => problems.len(),
            MenuKind::Brushes(problem) => edit::brushes(*problem).len(),
            MenuKind::Lessons { own_title, .. } => {
                syllabus::lessons().count() + 1 + own_title.iter().len()
            }
        }
    }
}
