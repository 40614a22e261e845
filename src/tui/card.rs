//! What a lesson or a question has to say right now, as lines of text.

use mirrorbeam::map::Cell;

use super::app::App;
use super::course::Course;
use super::ink::Tone;
use super::quiz::{Quiz, Reply};
use crate::teach::Question;
use crate::teach::lesson::{Activity, Lesson};
use crate::text;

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
    pub fn of(app: &App) -> Option<Self> {
        match app.lesson() {
            Some(course) => Some(Self::of_lesson(app, course)),
            None => Self::of_quiz(app, app.quiz.as_ref()?),
        }
    }

    fn of_quiz(app: &App, quiz: &Quiz) -> Option<Self> {
        let mut card = Self::default();
        if quiz.is_over() {
            card.title = tr!("quiz.over");
            card.say(tr!("quiz.score", right = quiz.right, total = quiz.asked), Tone::Strong);
            return Some(card);
        }
        let (ask, reply) = match quiz.answered {
            Some((ask, reply)) => (ask, Some(reply)),
            None => (quiz.open(app.player.step())?, None),
        };
        card.title = tr!(
            "quiz.title",
            number = quiz.asked + usize::from(reply.is_none()),
            total = quiz.total()
        );
        card.ask(ask.question(app.player.sides().first()?)?, reply);
        Some(card)
    }

    fn of_lesson(app: &App, course: &Course) -> Self {
        let (sides, pages) = (app.player.sides(), course.lesson.pages.len());
        let mut card = Self::default();
        let Some(page) = course.page() else {
            let (right, total) = course.score();
            card.title = tr!("course.over");
            card.say(text::harmless(course.lesson.title.get()), Tone::Strong);
            card.say(tr!("quiz.score", right = right, total = total), Tone::Plain);
            let next = course.place.and_then(|place| Lesson::title_of(place + 1));
            card.say(
                next.map_or_else(|| tr!("course.last"), |title| tr!("course.next", title = title)),
                Tone::Key,
            );
            return card;
        };
        card.title = match course.place {
            Some(place) => {
                tr!("course.numbered", number = place + 1, page = course.at + 1, pages = pages)
            }
            None => tr!("course.title", page = course.at + 1, pages = pages),
        };
        card.marks.clone_from(&page.marks);
        // A task's instructions give way to its reason once it is done.
        let verdict = course.verdict(app.map());
        if !matches!(verdict, Some(Ok(_))) {
            card.say(page.text(sides), Tone::Plain);
        }
        if let Some(question) = page.question(sides) {
            card.ask(question, course.reply());
        }
        match (&page.activity, verdict) {
            (Activity::Edit { why, .. }, Some(Ok(proof))) => {
                let shown = course.reply() == Some(Reply::Shown);
                card.say(
                    if shown { tr!("course.solution") } else { tr!("course.done") },
                    Tone::Good,
                );
                card.say(proof.filter(|_| app.editor.is_some()).unwrap_or_default(), Tone::Queued);
                card.say(page.fill(why, sides), Tone::Plain);
            }
            (_, Some(Err(shortfall))) => card.say(shortfall, Tone::Queued),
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
        let verdict = match reply {
            None => return,
            Some(Reply::Right) => tr!("quiz.right"),
            Some(Reply::Wrong(_)) => tr!("quiz.wrong", number = question.right + 1),
            Some(Reply::Shown) => tr!("quiz.shown", number = question.right + 1),
        };
        self.say(format!("{verdict} {}", question.why), Tone::Plain);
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
