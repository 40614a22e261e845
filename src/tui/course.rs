//! A learner's place in a lesson.

use std::cell::RefCell;
use std::sync::Arc;

use mirrorbeam::map::Map;

use super::quiz::Reply;
use crate::teach::lesson::{Activity, Lesson, Page};
use crate::text::Language;

/// What a task still wants, or once it is done, what the map proves, if anything.
pub type Verdict = Result<Option<String>, String>;
/// A page, a language and a map.
type Attempt = (usize, Language, Arc<Map>);

pub struct Course {
    pub lesson: Lesson,
    /// Its place among the bundled lessons, if it is one.
    pub place: Option<usize>,
    /// One past the last page is the closing score.
    pub at: usize,
    /// The learner has left to explore, and may return.
    pub away: bool,
    replies: Vec<Option<Reply>>,
    /// A frame asks for the verdict several times, and it may take a million steps to find.
    judged: RefCell<Option<(Attempt, Verdict)>>,
}

impl Course {
    pub fn new(lesson: Lesson, place: Option<usize>) -> Self {
        let replies = vec![None; lesson.pages.len()];
        Self { lesson, place, at: 0, away: false, replies, judged: RefCell::default() }
    }

    pub fn page(&self) -> Option<&Page> {
        self.lesson.pages.get(self.at)
    }

    pub fn reply(&self) -> Option<Reply> {
        *self.replies.get(self.at)?
    }

    /// Only the first reply to a page counts.
    pub fn set_reply(&mut self, reply: Reply) {
        if let Some(slot) = self.replies.get_mut(self.at) {
            slot.get_or_insert(reply);
        }
    }

    pub fn is_task(&self) -> bool {
        self.page().is_some_and(|page| matches!(page.activity, Activity::Edit { .. }))
    }

    /// There is none if the page sets no task.
    pub fn verdict(&self, map: &Arc<Map>) -> Option<Verdict> {
        let page = self.page()?;
        let Activity::Edit { task, .. } = &page.activity else { return None };
        let attempt = (self.at, Language::current(), map.clone());
        let verdict = match self.judged.take() {
            Some((known, verdict)) if known == attempt => verdict,
            _ => task.shortfall(&page.map, map).map_or_else(|| Ok(task.proof(map)), Err),
        };
        self.judged.replace(Some((attempt, verdict.clone())));
        Some(verdict)
    }

    /// The questions and tasks done rightly, and how many there are.
    pub fn score(&self) -> (usize, usize) {
        let right = self.replies.iter().filter(|&&reply| reply == Some(Reply::Right)).count();
        let is_set = |page: &&Page| !matches!(page.activity, Activity::Read);
        (right, self.lesson.pages.iter().filter(is_set).count())
    }
}
