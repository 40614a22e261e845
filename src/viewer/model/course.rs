//! A learner's place in a lesson, and their replies.

use std::collections::BTreeMap;
use std::sync::Arc;

use mirrorbeam::problem::Puzzle;

use crate::course::lesson::{Activity, Lesson, Page, Words};
use crate::course::progress::{Progress, Replies, Reply, Standing};
use crate::course::syllabus::{self, Listed};

#[derive(Clone)]
pub struct Course {
    pub lesson: Lesson,
    pub source: Source,
    /// From 0. One past the last page is the closing score.
    pub page_number: usize,
    pub replies: Replies,
    /// By page, the learner's map for each task that they have opened.
    pub drawings: BTreeMap<usize, Arc<Puzzle>>,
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
        Self { lesson, source, page_number: 0, replies: Replies::new(), drawings: BTreeMap::new() }
    }

    /// Where the learner left off, with the replies that they had given on the way there.
    pub fn resumed(listed: Listed, progress: &Progress) -> anyhow::Result<Self> {
        let mut course = Self::new(listed.open()?, Source::Bundled(listed));
        if let Some(standing) =
            progress.of(listed.name).filter(|standing| standing.page < course.lesson.pages.len())
        {
            course.page_number = standing.page;
            course.replies =
                standing.replies.clone().unwrap_or_else(|| course.likely_replies(standing));
        }
        Ok(course)
    }

    /// What the points tell of a try whose replies were not kept. In a retake, those of the open page may
    /// be from the try before, and a missed task may only have been passed by.
    fn likely_replies(&self, standing: &Standing) -> Replies {
        let pages =
            self.lesson.pages.iter().take(standing.page + usize::from(!standing.is_finished));
        let reply = |(number, page): (usize, &Page)| match page.activity {
            _ if standing.earned.contains(&number) => Some((number, Reply::Right)),
            Activity::Edit { .. } | Activity::ByHand => None,
            _ => standing.missed.contains(&number).then_some((number, Reply::Shown)),
        };
        pages.enumerate().filter_map(reply).collect()
    }

    /// All that was missed, as one lesson. There is none if nothing was.
    pub fn review(progress: &Progress) -> anyhow::Result<Option<Self>> {
        let missed = |listed: Listed| {
            let pages = progress.of(listed.name).into_iter().flat_map(|standing| &standing.missed);
            pages.map(move |&number| (listed, number))
        };
        Self::review_of(&syllabus::lessons().flat_map(missed).collect::<Vec<_>>())
    }

    /// These pages of these lessons, as far as they earn a point.
    pub fn review_of(wanted: &[(Listed, usize)]) -> anyhow::Result<Option<Self>> {
        let (mut pages, mut origins) = (Vec::new(), Vec::new());
        for listed in
            syllabus::lessons().filter(|&listed| wanted.iter().any(|page| page.0 == listed))
        {
            for (number, page) in listed.open()?.pages.into_iter().enumerate() {
                if wanted.contains(&(listed, number)) && page.earns_a_point() {
                    pages.push(page);
                    origins.push((listed, number));
                }
            }
        }
        let lesson = Lesson { title: Words::same(tr!("course.review")), pages, file: "".into() };
        Ok((!origins.is_empty()).then(|| Self::new(lesson, Source::Review(origins))))
    }

    pub fn listed(&self) -> Option<Listed> {
        if let Source::Bundled(listed) = self.source { Some(listed) } else { None }
    }

    pub fn next_lesson(&self) -> Option<Listed> {
        self.listed()?.next()
    }

    /// Its place in the list of lessons.
    pub fn place(&self) -> usize {
        let before = syllabus::lessons().take_while(|&other| Some(other) != self.listed()).count();
        before + usize::from(matches!(self.source, Source::File))
    }

    pub fn page(&self) -> Option<&Page> {
        self.lesson.pages.get(self.page_number)
    }

    pub fn reply(&self) -> Option<Reply> {
        self.replies.get(&self.page_number).copied()
    }

    /// Only the first reply to a page counts.
    pub fn set_reply(&mut self, reply: Reply) {
        self.replies.entry(self.page_number).or_insert(reply);
    }

    /// Whether the page has a point to give, and no reply yet.
    pub fn awaits_reply(&self) -> bool {
        self.page().is_some_and(Page::earns_a_point) && self.reply().is_none()
    }

    pub fn is_task(&self) -> bool {
        self.page().is_some_and(|page| matches!(page.activity, Activity::Edit { .. }))
    }

    /// Whether the page shows its map without the search's panels. The score looks like the last page.
    pub fn is_map_only(&self) -> bool {
        self.page().or(self.lesson.pages.last()).is_some_and(|page| page.is_map_only)
    }

    /// The questions and tasks done rightly, and how many there are.
    pub fn score(&self) -> (usize, usize) {
        let right = self.replies.values().filter(|&&reply| reply == Reply::Right).count();
        (right, self.lesson.pages.iter().filter(|page| page.earns_a_point()).count())
    }

    /// Writes in the page that the learner is on, and all of their replies. A teacher's file leaves no mark.
    pub fn note_in(&self, progress: &mut Progress) {
        if let Some(listed) = self.listed() {
            progress.latest = Some(listed.name.to_owned());
            let standing = progress.change(listed.name);
            (standing.page, standing.points) = (self.page_number, self.score().1);
            standing.is_finished |= self.page().is_none();
            standing.replies = self.page().map(|_| self.replies.clone());
        }
        for (number, page) in self.lesson.pages.iter().enumerate() {
            let (listed, number_there) = match &self.source {
                Source::File => return,
                Source::Bundled(listed) => (*listed, number),
                Source::Review(origins) => origins[number],
            };
            // A task that was passed by is missed too.
            let reply = self.replies.get(&number);
            if page.earns_a_point() && (reply.is_some() || number < self.page_number) {
                progress.change(listed.name).note_reply(number_there, reply == Some(&Reply::Right));
            }
        }
    }
}
