//! Lessons: pages of text, questions and tasks, each of which sets up the viewer.

mod figures;
mod file;
mod read;
mod task;

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use mirrorbeam::Algorithm;
use mirrorbeam::map::{Cell, Map};

use super::{Ask, Question};
use crate::replay::Recording;
use crate::store::read_file;
use crate::text::{self, Language};
pub use read::read;
pub use task::Task;

macro_rules! bundle {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("lessons/", $name, ".toml")))),*] };
}

/// The names and texts of the course, in order.
pub const BUNDLED: [(&str, &str); 8] =
    bundle!["bfs", "shortest", "heading", "deque", "stale", "dijkstra", "ties", "rays"];

#[derive(Clone, Debug)]
pub struct Lesson {
    pub title: Words,
    /// Never empty.
    pub pages: Vec<Page>,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub map: Arc<Map>,
    pub algorithm: Algorithm,
    pub versus: Option<Algorithm>,
    /// `usize::MAX` for the last.
    pub step: usize,
    pub marks: Vec<Cell>,
    text: Words,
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
    Edit {
        task: Task,
        solution: Option<Map>,
        why: Words,
    },
}

/// A text in both languages, safe to show.
#[derive(Clone, Debug, Default)]
pub struct Words {
    english: String,
    korean: String,
}

impl Words {
    pub fn get(&self) -> &str {
        match Language::current() {
            Language::English => &self.english,
            Language::Korean => &self.korean,
        }
    }
}

impl Lesson {
    /// The lesson at a place in [`BUNDLED`].
    pub fn bundled(place: usize) -> anyhow::Result<Self> {
        let (name, text) = BUNDLED[place];
        read(text.as_bytes()).context(name)
    }

    /// The title of the lesson at a place in the course, without the work of checking its pages.
    pub fn title_of(place: usize) -> Option<String> {
        let file: file::LessonFile = toml::from_str(BUNDLED.get(place)?.1).ok()?;
        Some(file.title.get().to_owned())
    }

    /// The place in the course of the lesson with this number or name.
    pub fn place_of(name: &str) -> Option<usize> {
        (0..BUNDLED.len()).find(|&at| name == BUNDLED[at].0 || name == (at + 1).to_string())
    }

    pub fn open(path: &Path) -> anyhow::Result<Self> {
        read(&read_file(path, read::MAX_BYTES)?).with_context(|| text::harmless_path(path))
    }
}

impl Page {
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
            Activity::Read | Activity::Edit { .. } => None,
        }
    }
}

#[cfg(test)]
mod tests;
