//! A lesson as it is shown.

use std::sync::Arc;

use mirrorbeam::Algorithm;
use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;

use super::figures;
use super::task::Task;
use crate::course::questions::{Ask, Question};
use crate::scene::code::{CodeLine, pseudocode};
use crate::timeline::Recording;
use crate::words::text::Language;

#[derive(Clone, Debug)]
pub struct Lesson {
    pub title: Words,
    /// Never empty.
    pub pages: Vec<Page>,
    /// The text that it was read from, since a browser cannot read the file again after a reload.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    pub file: Arc<str>,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub puzzle: Arc<Puzzle>,
    pub algorithm: Algorithm,
    pub versus: Option<Algorithm>,
    /// `usize::MAX` for the last.
    pub step: usize,
    pub marks: Vec<Cell>,
    /// The search's panels are hidden, and at step 0 so are its marks on the map.
    pub is_map_only: bool,
    pub(super) text: Words,
    pub activity: Activity,
}

#[derive(Clone, Debug)]
pub enum Activity {
    Read,
    /// A question whose answer comes from the recording.
    Predict(Ask),
    /// A question that the author wrote.
    Choose {
        choices: Vec<Words>,
        right: usize,
        why: Words,
    },
    /// The learner runs the search.
    ByHand,
    /// The learner names the wrong line of the pseudocode.
    FindBug {
        bug: Bug,
        why: Words,
    },
    Edit {
        task: Task,
        solution: Option<Puzzle>,
        why: Words,
    },
}

/// The one line in which a page's wrong search differs from the problem's right pseudocode.
#[derive(Clone, Debug)]
pub struct Bug {
    /// From 0.
    pub line: usize,
    pub code: Words,
}

/// A text in both languages, safe to show.
#[derive(Clone, Debug, Default)]
pub struct Words {
    pub(super) english: String,
    pub(super) korean: String,
}

impl Words {
    pub fn same(text: String) -> Self {
        Self { english: text.clone(), korean: text }
    }

    pub fn get(&self) -> &str {
        match Language::current() {
            Language::English => &self.english,
            Language::Korean => &self.korean,
        }
    }
}

impl Bug {
    pub fn pseudocode(&self, puzzle: &Puzzle) -> Vec<CodeLine> {
        let mut lines = pseudocode(puzzle, puzzle.default_algorithm(), None);
        let wrong = &mut lines[self.line];
        (wrong.text, wrong.brief) = (self.code.get().to_owned(), self.code.get().to_owned());
        lines
    }
}

impl Page {
    /// Those of the one or two searches that it shows.
    pub fn algorithms(&self) -> impl Iterator<Item = Algorithm> + use<> {
        [self.algorithm].into_iter().chain(self.versus)
    }

    pub fn earns_a_point(&self) -> bool {
        !matches!(self.activity, Activity::Read)
    }

    /// Its text, with the figures filled in from the searches that it shows.
    pub fn text(&self, sides: &[Recording]) -> String {
        self.fill(&self.text, sides)
    }

    pub fn fill(&self, words: &Words, sides: &[Recording]) -> String {
        figures::fill(words.get(), sides, self.step)
    }

    pub fn question(&self, sides: &[Recording]) -> Option<Question> {
        match &self.activity {
            Activity::Predict(ask) => ask.question(sides.first()?),
            Activity::Choose { choices, right, why } => Some(Question {
                prompt: String::new(),
                choices: choices.iter().map(|choice| self.fill(choice, sides)).collect(),
                right: *right,
                why: self.fill(why, sides),
                cells: Vec::new(),
            }),
            _ => None,
        }
    }
}
