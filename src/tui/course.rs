//! A learner's place in a lesson.

use super::quiz::Reply;
use crate::teach::lesson::{Activity, Lesson, Page};

pub struct Course {
    pub lesson: Lesson,
    /// Its place among the bundled lessons, if it is one.
    pub place: Option<usize>,
    /// One past the last page is the closing score.
    pub at: usize,
    /// The learner has left to explore, and may return.
    pub away: bool,
    replies: Vec<Option<Reply>>,
}

impl Course {
    pub fn new(lesson: Lesson, place: Option<usize>) -> Self {
        Self { replies: vec![None; lesson.pages.len()], lesson, place, at: 0, away: false }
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

    /// The questions and tasks done rightly, and how many there are.
    pub fn score(&self) -> (usize, usize) {
        let right = self.replies.iter().filter(|&&reply| reply == Some(Reply::Right)).count();
        (
            right,
            self.lesson
                .pages
                .iter()
                .filter(|page| !matches!(page.activity, Activity::Read))
                .count(),
        )
    }
}
