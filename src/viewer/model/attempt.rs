//! One attempt at a lesson: the learner's page, and their replies so far.

use std::collections::BTreeMap;
use std::sync::Arc;

use mirrorbeam::problem::Puzzle;

use crate::course::Question;
use crate::course::lesson::{Activity, Bug, Lesson, Page, Words};
use crate::course::progress::{Progress, Replies, Reply, Standing};
use crate::course::syllabus::{self, BundledLesson};
use crate::timeline::Recording;

#[derive(Clone)]
pub struct LessonAttempt {
    pub lesson: Lesson,
    pub source: Source,
    /// It counts from 0. One past the last page is the closing score.
    pub page_number: usize,
    pub replies: Replies,
    /// The learner's map for each task that they have opened, by page number.
    pub drawings: BTreeMap<usize, Arc<Puzzle>>,
}

#[derive(Clone, Debug)]
pub enum Source {
    File,
    Bundled(BundledLesson),
    /// Pages that were missed, each with its lesson and its number there.
    Review(Vec<(BundledLesson, usize)>),
}

impl LessonAttempt {
    pub fn new(lesson: Lesson, source: Source) -> Self {
        Self { lesson, source, page_number: 0, replies: Replies::new(), drawings: BTreeMap::new() }
    }

    /// Where the learner left off, with the replies that they had given on the way there.
    pub fn resumed(bundled: BundledLesson, progress: &Progress) -> anyhow::Result<Self> {
        let mut attempt = Self::new(bundled.open()?, Source::Bundled(bundled));
        if let Some(standing) =
            progress.of(bundled.name).filter(|standing| standing.page < attempt.lesson.pages.len())
        {
            attempt.page_number = standing.page;
            attempt.replies =
                standing.replies.clone().unwrap_or_else(|| attempt.likely_replies(standing));
        }
        Ok(attempt)
    }

    /// Guesses the replies from the points, for stored progress that holds no replies. In a retake, the open
    /// page is left out, since its point may be from an earlier attempt. So is a missed task, which may only
    /// have been skipped.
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
        let missed = |bundled: BundledLesson| {
            let pages = progress.of(bundled.name).into_iter().flat_map(|standing| &standing.missed);
            pages.map(move |&number| (bundled, number))
        };
        Self::review_of(&syllabus::lessons().flat_map(missed).collect::<Vec<_>>())
    }

    /// Those of these pages that earn a point, as one lesson.
    pub fn review_of(wanted: &[(BundledLesson, usize)]) -> anyhow::Result<Option<Self>> {
        let (mut pages, mut origins) = (Vec::new(), Vec::new());
        let has_wanted =
            |bundled: &BundledLesson| wanted.iter().any(|(lesson, _)| lesson == bundled);
        for bundled in syllabus::lessons().filter(has_wanted) {
            for (number, page) in bundled.open()?.pages.into_iter().enumerate() {
                if wanted.contains(&(bundled, number)) && page.earns_a_point() {
                    pages.push(page);
                    origins.push((bundled, number));
                }
            }
        }
        let lesson = Lesson { title: Words::same(tr!("course.review")), pages, file: "".into() };
        Ok((!origins.is_empty()).then(|| Self::new(lesson, Source::Review(origins))))
    }

    pub fn bundled(&self) -> Option<BundledLesson> {
        if let Source::Bundled(bundled) = self.source { Some(bundled) } else { None }
    }

    pub fn next_lesson(&self) -> Option<BundledLesson> {
        self.bundled()?.next()
    }

    /// Its row in the list of lessons, which ends with the review and then a teacher's lesson.
    pub fn row_in_list(&self) -> usize {
        let before = syllabus::lessons().take_while(|&other| Some(other) != self.bundled()).count();
        before + usize::from(matches!(self.source, Source::File))
    }

    pub fn page(&self) -> Option<&Page> {
        self.lesson.pages.get(self.page_number)
    }

    /// Whether the closing score has been reached.
    pub fn is_over(&self) -> bool {
        self.page().is_none()
    }

    pub fn activity(&self) -> Option<&Activity> {
        self.page().map(|page| &page.activity)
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
        matches!(self.activity(), Some(Activity::Edit { .. }))
    }

    /// The page's question, until it has a reply.
    pub fn open_question(&self, sides: &[Recording]) -> Option<Question> {
        self.page().filter(|_| self.reply().is_none())?.question(sides)
    }

    pub fn is_guessing(&self) -> bool {
        matches!(self.activity(), Some(Activity::Predict(_))) && self.reply().is_none()
    }

    /// The wrong line of the code, on a page that asks for it.
    pub fn bug(&self) -> Option<&Bug> {
        if let Activity::FindBug { bug, .. } = self.activity()? { Some(bug) } else { None }
    }

    pub fn is_hunting_bug(&self) -> bool {
        self.bug().is_some() && self.reply().is_none()
    }

    /// The author's answer to a task, for a learner who has not found one.
    pub fn solution(&self) -> Option<&Puzzle> {
        let Activity::Edit { solution, .. } = self.activity()? else { return None };
        solution.as_ref().filter(|_| self.reply() != Some(Reply::Right))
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

    /// Records the page that the learner is on, and all of their replies. A teacher's lesson is not recorded.
    pub fn note_in(&self, progress: &mut Progress) {
        if let Some(bundled) = self.bundled() {
            progress.latest = Some(bundled.name.to_owned());
            let standing = progress.change(bundled.name);
            (standing.page, standing.points) = (self.page_number, self.score().1);
            standing.is_finished |= self.is_over();
            standing.replies = self.page().map(|_| self.replies.clone());
        }
        for (number, page) in self.lesson.pages.iter().enumerate() {
            let (bundled, number_there) = match &self.source {
                Source::File => return,
                Source::Bundled(bundled) => (*bundled, number),
                Source::Review(origins) => origins[number],
            };
            // A task that was skipped counts as missed.
            let reply = self.replies.get(&number);
            if page.earns_a_point() && (reply.is_some() || number < self.page_number) {
                let is_right = reply == Some(&Reply::Right);
                progress.change(bundled.name).note_reply(number_there, is_right);
            }
        }
    }
}
