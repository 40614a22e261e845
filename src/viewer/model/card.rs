//! What a lesson or a question has to say right now, as lines of text.

use mirrorbeam::map::Cell;

use super::hand::Hand;
use super::lesson::{LessonMode, Stage};
use super::mode::Mode;
use super::quiz::Quiz;
use crate::course::Question;
use crate::course::lesson::Activity;
use crate::course::progress::Reply;
use crate::course::syllabus::BundledLesson;
use crate::document::edition::IS_PAGE;
use crate::viewer::tone::Tone;
use crate::words::text;

#[derive(Default)]
pub struct Card {
    pub title: String,
    parts: Vec<Part>,
    /// The cells that it speaks of.
    pub marks: Vec<Cell>,
}

enum Part {
    Text(String, Tone),
    Choice { place: usize, mark: char, text: String, tone: Tone },
}

pub struct Line {
    /// A choice's number, on its first line.
    pub lead: String,
    pub text: String,
    pub tone: Tone,
    pub choice: Option<usize>,
}

impl Card {
    pub fn of(mode: &Mode) -> Option<Self> {
        match mode {
            Mode::Lesson(lesson) => Some(Self::of_lesson(lesson)),
            Mode::Quiz(quiz) => Self::of_quiz(quiz),
            Mode::Hand(hand) => {
                let mut card = Self { title: tr!("hand.title"), ..Self::default() };
                card.ask_for_move(hand);
                if hand.search.is_over() {
                    card.say(tr!("hand.again_on_fresh_map"), Tone::Key);
                }
                Some(card)
            }
            Mode::Watch(_) | Mode::Edit(_) => None,
        }
    }

    fn of_quiz(quiz: &Quiz) -> Option<Self> {
        let mut card = Self::default();
        if quiz.is_over() {
            card.title = tr!("quiz.over");
            card.say(tr!("quiz.score", right = quiz.right, total = quiz.asked), Tone::Strong);
            return Some(card);
        }
        let (question, reply) = quiz.current()?;
        let number = quiz.asked + usize::from(reply.is_none());
        card.title = tr!("quiz.title", number = number, total = quiz.total());
        card.ask(question, reply);
        Some(card)
    }

    fn of_lesson(lesson: &LessonMode) -> Self {
        let (attempt, sides) = (&lesson.attempt, lesson.stage.searches().sides());
        let pages = attempt.lesson.pages.len();
        let mut card = Self::default();
        let Some(page) = attempt.page() else {
            let (right, total) = attempt.score();
            card.title = tr!("course.over");
            card.say(text::harmless(attempt.lesson.title.get()), Tone::Strong);
            card.say(tr!("quiz.score", right = right, total = total), Tone::Plain);
            let next = attempt.next_lesson().map(BundledLesson::title);
            card.say(
                next.map_or_else(|| tr!("course.last"), |title| tr!("course.next", title = title)),
                Tone::Key,
            );
            return card;
        };
        card.title = match attempt.bundled() {
            Some(bundled) => {
                tr!(
                    "course.numbered",
                    number = bundled.number(),
                    page = attempt.page_number + 1,
                    pages = pages
                )
            }
            None => tr!("course.title", page = attempt.page_number + 1, pages = pages),
        };
        card.marks.clone_from(&page.marks);
        // The instructions are hidden once a task is done, or a search by hand has begun.
        let verdict = lesson.verdict();
        let hand = if let Stage::Hand(hand) = &lesson.stage { Some(hand) } else { None };
        if !matches!(verdict, Some(Ok(_))) && hand.is_none_or(|hand| hand.watch.player.step() == 0)
        {
            let text = page.text(sides);
            if IS_PAGE && needs_installed_program(&text) {
                card.say(tr!("page.needs_program"), Tone::Strong);
            }
            card.say(text, Tone::Plain);
        }
        if let Some(question) = page.question(sides) {
            card.ask(question, attempt.reply());
        }
        hand.into_iter().for_each(|hand| card.ask_for_move(hand));
        match (&page.activity, verdict) {
            (Activity::FindBug { why, .. }, _) => match attempt.reply() {
                None => card.say(tr!("bug.prompt"), Tone::Strong),
                Some(reply) => card.say(
                    format!("{} {}", verdict_on(reply, "bug"), page.fill(why, sides)),
                    Tone::Plain,
                ),
            },
            (Activity::Edit { why, .. }, Some(Ok(proof))) => {
                let shown = attempt.reply() == Some(Reply::Shown);
                card.say(
                    if shown { tr!("course.solution") } else { tr!("course.done") },
                    Tone::Good,
                );
                let is_editing = matches!(lesson.stage, Stage::Edit(_));
                card.say(proof.clone().filter(|_| is_editing).unwrap_or_default(), Tone::Strong);
                card.say(page.fill(why, sides), Tone::Plain);
            }
            (_, Some(Err(shortfall))) => card.say(shortfall.clone(), Tone::Strong),
            _ => {}
        }
        card
    }

    fn say(&mut self, text: String, tone: Tone) {
        if !text.is_empty() {
            self.parts.push(Part::Text(text, tone));
        }
    }

    fn ask(&mut self, question: Question, reply: Option<Reply>) {
        self.say(question.prompt, Tone::Strong);
        self.marks.extend(question.cells);
        for (place, text) in question.choices.into_iter().enumerate() {
            let (mark, tone) = match reply {
                None => (' ', Tone::Plain),
                Some(_) if place == question.right => ('✓', Tone::Good),
                Some(Reply::Wrong(chosen)) if place == chosen => ('✗', Tone::Bad),
                // Once it is answered, the other choices make room for the reason.
                Some(_) => continue,
            };
            self.parts.push(Part::Choice { place, mark, text, tone });
        }
        if let Some(reply) = reply {
            self.say(format!("{} {}", verdict_on(reply, "quiz"), question.why), Tone::Plain);
        }
    }

    fn ask_for_move(&mut self, Hand { search, hints, .. }: &Hand) {
        self.say(search.prompt(), Tone::Strong);
        let choice =
            |(place, (text, _))| Part::Choice { place, mark: ' ', text, tone: Tone::Plain };
        self.parts.extend(search.choices().into_iter().enumerate().map(choice));
        if search.is_over() {
            self.say(tr!("hand.score", mistakes = search.mistakes, hints = hints), Tone::Plain);
        }
    }

    /// How many rows it takes, counting its title.
    pub fn rows(&self, columns: usize) -> usize {
        1 + self.lines(columns).len()
    }

    pub fn lines(&self, columns: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        for part in &self.parts {
            let (mut lead, text, tone, choice) = match part {
                Part::Text(text, tone) => (String::new(), text, *tone, None),
                Part::Choice { place, mark, text, tone } => {
                    (format!("{mark}{}) ", place + 1), text, *tone, Some(*place))
                }
            };
            let hang = " ".repeat(text::width(&lead));
            for text in text::wrap(text, columns.saturating_sub(hang.len())) {
                lines.push(Line {
                    lead: std::mem::replace(&mut lead, hang.clone()),
                    text,
                    tone,
                    choice,
                });
            }
        }
        lines
    }
}

fn needs_installed_program(text: &str) -> bool {
    ["start", "check", "replay"].iter().any(|name| text.contains(&format!("mirrorbeam {name}")))
}

/// "Right", or its opposite, in the words of a `quiz` or of a hunt for a `bug`.
fn verdict_on(reply: Reply, activity: &str) -> String {
    let verdict = match reply {
        Reply::Right => "right",
        Reply::Wrong(_) => "wrong",
        Reply::Shown => "shown",
    };
    tr!(&format!("{activity}.{verdict}"))
}
