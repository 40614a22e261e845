//! A learner's place in a lesson, and their replies.

use crate::teach::Question;
use crate::teach::course::{self, Listed};
use crate::teach::lesson::{Activity, Lesson, Page, Words};
use crate::teach::progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Right,
    /// With the place of the choice.
    Wrong(usize),
    /// Revealed or skipped, which earns nothing.
    Shown,
}

impl Reply {
    pub fn to(question: &Question, choice: usize) -> Self {
        if choice == question.right { Self::Right } else { Self::Wrong(choice) }
    }
}

#[derive(Clone)]
pub struct Course {
    pub lesson: Lesson,
    pub source: Source,
    /// From 0. One past the last page is the closing score.
    pub page_number: usize,
    replies: Vec<Option<Reply>>,
}

#[derive(Clone, Debug)]
pub enum Source {
    File,
    Bundled(Listed),
    /// Pages that were missed, each with its lesson and its number there.
    Review(Vec<(Listed, usize)>),
}

impl Course {
    pub fn new(lesson: Lesson, source: Source) -> Self {
        let replies = vec![None; lesson.pages.len()];
        Self { lesson, source, page_number: 0, replies }
    }

    /// Where the learner left off, with the replies that they had given on the way there.
    pub fn resumed(listed: Listed, progress: &Progress) -> anyhow::Result<Self> {
        let mut course = Self::new(listed.open()?, Source::Bundled(listed));
        if let Some(standing) =
            progress.of(listed.name).filter(|standing| standing.page < course.replies.len())
        {
            course.page_number = standing.page;
            for (page, reply) in course.replies.iter_mut().enumerate().take(standing.page + 1) {
                let missed = standing.missed.contains(&page).then_some(Reply::Shown);
                *reply = standing.earned.contains(&page).then_some(Reply::Right).or(missed);
            }
        }
        Ok(course)
    }

    /// All that was missed, as one lesson. There is none if nothing was.
    pub fn review(progress: &Progress) -> anyhow::Result<Option<Self>> {
        let (mut pages, mut origins) = (Vec::new(), Vec::new());
        for listed in course::lessons() {
            let Some(standing) =
                progress.of(listed.name).filter(|standing| !standing.missed.is_empty())
            else {
                continue;
            };
            for (number, page) in listed.open()?.pages.into_iter().enumerate() {
                if standing.missed.contains(&number) && page.earns_a_point() {
                    pages.push(page);
                    origins.push((listed, number));
                }
            }
        }
        let title = Words::same(tr!("course.review"));
        Ok((!pages.is_empty()).then(|| Self::new(Lesson { title, pages }, Source::Review(origins))))
    }

    pub fn listed(&self) -> Option<Listed> {
        if let Source::Bundled(listed) = self.source { Some(listed) } else { None }
    }

    /// Its place in the list of lessons, which ends with the review.
    pub fn place(&self) -> Option<usize> {
        match self.source {
            Source::File => None,
            Source::Bundled(listed) => course::lessons().position(|other| other == listed),
            Source::Review(_) => Some(course::lessons().count()),
        }
    }

    pub fn page(&self) -> Option<&Page> {
        self.lesson.pages.get(self.page_number)
    }

    pub fn reply(&self) -> Option<Reply> {
        *self.replies.get(self.page_number)?
    }

    /// Only the first reply to a page counts.
    pub fn set_reply(&mut self, reply: Reply) {
        if let Some(slot) = self.replies.get_mut(self.page_number) {
            slot.get_or_insert(reply);
        }
    }

    pub fn is_task(&self) -> bool {
        self.page().is_some_and(|page| matches!(page.activity, Activity::Edit { .. }))
    }

    /// The questions and tasks done rightly, and how many there are.
    pub fn score(&self) -> (usize, usize) {
        let right = self.replies.iter().filter(|&&reply| reply == Some(Reply::Right)).count();
        (right, self.lesson.pages.iter().filter(|page| page.earns_a_point()).count())
    }

    /// Writes in the page that the learner is on, and their reply to it. A teacher's file leaves no mark.
    pub fn note_in(&self, progress: &mut Progress) {
        let origin = match &self.source {
            Source::File => None,
            Source::Review(origins) => origins.get(self.page_number).copied(),
            &Source::Bundled(listed) => {
                progress.latest = Some(listed.name.to_owned());
                let standing = progress.change(listed.name);
                (standing.page, standing.points) = (self.page_number, self.score().1);
                standing.is_finished |= self.page().is_none();
                // A task that was passed by is missed too.
                let passed =
                    self.lesson.pages.iter().zip(&self.replies).enumerate().take(self.page_number);
                for (number, _) in
                    passed.filter(|(_, (page, reply))| page.earns_a_point() && reply.is_none())
                {
                    standing.note_reply(number, false);
                }
                Some((listed, self.page_number))
            }
        };
        if let Some(((listed, page), reply)) = origin.zip(self.reply()) {
            progress.change(listed.name).note_reply(page, reply == Reply::Right);
        }
    }
}
