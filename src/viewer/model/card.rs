//! What a lesson or a question has to say right now, as lines of text.

use std::mem;

use mirrorbeam::map::Cell;

use super::app::App;
use super::drawn::row_height;
use super::hand::Hand;
use super::lesson::OpenLesson;
use super::mode::{Mode, Stage};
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
    /// Each is one line, until it is wrapped to the room that it has.
    pub paragraphs: Vec<Line>,
    /// The cells that it speaks of.
    pub marks: Vec<Cell>,
    is_touched: bool,
}

#[derive(Clone)]
pub struct Line {
    /// A choice's number, on its first line.
    pub lead: String,
    pub text: String,
    pub tone: Tone,
    pub choice: Option<usize>,
}

impl Card {
    pub fn of(app: &App) -> Option<Self> {
        Some(Self { is_touched: app.is_touched, ..Self::of_mode(&app.mode)? })
    }

    fn of_mode(mode: &Mode) -> Option<Self> {
        match (&mode.lesson, &mode.stage) {
            (Some(lesson), stage) => Some(Self::of_lesson(lesson, stage)),
            (None, Stage::Quiz(quiz)) => Self::of_quiz(quiz),
            (None, Stage::Hand(hand)) => {
                let mut card = Self { title: tr!("hand.title"), ..Self::default() };
                card.ask_for_move(hand);
                if hand.search.is_over() {
                    card.say(tr!("hand.again_on_fresh_map"), Tone::Key);
                }
                Some(card)
            }
            (None, Stage::Watch(_) | Stage::Edit(_)) => None,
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

    fn of_lesson(lesson: &OpenLesson, stage: &Stage) -> Self {
        let (attempt, sides) = (&lesson.attempt, stage.searches().sides());
        let mut card = Self::default();
        let Some(page) = attempt.page() else {
            let (right, total) = attempt.score();
            card.title = tr!("course.over");
            card.say(text::harmless(attempt.lesson.title.get()), Tone::Strong);
            card.say(tr!("quiz.score", right = right, total = total), Tone::Plain);
            let next = attempt.next_lesson().map(BundledLesson::title);
            let onward = next.map(|title| tr!("course.next", title = title));
            card.say(onward.unwrap_or_else(|| tr!("course.last")), Tone::Key);
            return card;
        };
        let (nth, pages) = (attempt.page_number + 1, attempt.lesson.pages.len());
        card.title = match attempt.bundled().map(BundledLesson::number) {
            Some(number) => tr!("course.numbered", number = number, page = nth, pages = pages),
            None => tr!("course.title", page = nth, pages = pages),
        };
        card.marks.clone_from(&page.marks);
        // The instructions are hidden once a task is done, or a search by hand has begun.
        let task = &lesson.task_state;
        let hand = if let Stage::Hand(hand) = stage { Some(hand) } else { None };
        if !matches!(task, Some(Ok(_))) && hand.is_none_or(|hand| hand.watch.player.step() == 0) {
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
        match (&page.activity, task) {
            (Activity::FindBug { why, .. }, _) => match attempt.reply() {
                None => card.say(tr!("bug.prompt"), Tone::Strong),
                Some(reply) => card.give_verdict(reply, "bug", &page.fill(why, sides)),
            },
            (Activity::Edit { why, .. }, Some(Ok(proof))) => {
                let was_shown = attempt.reply() == Some(Reply::Shown);
                let done = if was_shown { tr!("course.solution") } else { tr!("course.done") };
                card.say(done, Tone::Good);
                let is_editing = matches!(stage, Stage::Edit(_));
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
            self.paragraphs.push(Line { lead: String::new(), text, tone, choice: None });
        }
    }

    fn offer(&mut self, place: usize, mark: char, text: String, tone: Tone) {
        // The tenth choice takes the key after 9.
        let lead = format!("{mark}{}) ", (place + 1) % 10);
        self.paragraphs.push(Line { lead, text, tone, choice: Some(place) });
    }

    /// Says whether a reply was right, in the words of a `quiz` or of a hunt for a `bug`, and why.
    fn give_verdict(&mut self, reply: Reply, activity: &str, why: &str) {
        let verdict = match reply {
            Reply::Right => "right",
            Reply::Wrong(_) => "wrong",
            Reply::Shown => "shown",
        };
        self.say(format!("{} {why}", tr!(&format!("{activity}.{verdict}"))), Tone::Plain);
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
            self.offer(place, mark, text, tone);
        }
        if let Some(reply) = reply {
            self.give_verdict(reply, "quiz", &question.why);
        }
    }

    fn ask_for_move(&mut self, Hand { search, hints, .. }: &Hand) {
        self.say(search.prompt(), Tone::Strong);
        for (place, (text, _)) in search.choices().into_iter().enumerate() {
            self.offer(place, ' ', text, Tone::Plain);
        }
        if search.is_over() {
            self.say(tr!("hand.score", mistakes = search.mistakes, hints = hints), Tone::Plain);
        }
    }

    /// How many rows it takes, counting its title.
    pub fn rows(&self, columns: usize) -> usize {
        1 + self.lines(columns).len()
    }

    /// Its rows, each of which is one line or, where tall choices are short enough, two side by side.
    pub fn lines(&self, columns: usize) -> Vec<Vec<Line>> {
        let fits_in_half =
            |line: &Line| text::width(&line.lead) + text::width(&line.text) < columns / 2;
        let mut rows = Vec::new();
        let is_paired =
            |line: &Line| self.is_touched && line.choice.is_some() && fits_in_half(line);
        for run in self.paragraphs.chunk_by(|one, next| is_paired(one) && is_paired(next)) {
            for abreast in run.chunks(2) {
                let blocks = Vec::from_iter(abreast.iter().map(|it| self.wrapped(it, columns)));
                rows.extend(
                    (0..blocks[0].len())
                        .map(|row| blocks.iter().map(|it| it[row].clone()).collect()),
                );
            }
        }
        rows
    }

    fn wrapped(&self, paragraph: &Line, columns: usize) -> Vec<Line> {
        let (mut lead, indent) = (paragraph.lead.clone(), text::width(&paragraph.lead));
        let line = |text: String| Line {
            lead: mem::replace(&mut lead, " ".repeat(indent)),
            text,
            ..*paragraph
        };
        let mut lines = Vec::from_iter(
            text::wrap(&paragraph.text, columns.saturating_sub(indent)).into_iter().map(line),
        );
        if paragraph.choice.is_some() && self.is_touched {
            let blank = Line { lead: String::new(), text: String::new(), ..*paragraph };
            lines.insert(0, blank.clone());
            lines.resize(lines.len().max(row_height(true)), blank);
        }
        lines
    }
}

fn needs_installed_program(text: &str) -> bool {
    ["start", "check", "replay"].iter().any(|name| text.contains(&format!("mirrorbeam {name}")))
}
