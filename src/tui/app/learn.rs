//! Predicting, and taking lessons.

use super::App;
use crate::store::Loaded;
use crate::teach::Question;
use crate::teach::lesson::{Activity, BUNDLED, Lesson};
use crate::tui::command::{Learn, Way};
use crate::tui::course::Course;
use crate::tui::dialog::{Dialog, Intent, Menu, MenuKind};
use crate::tui::ink::Tone;
use crate::tui::layout::{Layout, Panels};
use crate::tui::quiz::{Quiz, Reply};

impl App {
    /// The lesson, unless the learner has left it to explore.
    pub fn lesson(&self) -> Option<&Course> {
        self.course.as_ref().filter(|course| !course.away)
    }

    /// The question that waits for an answer.
    pub fn question(&self) -> Option<Question> {
        match (self.lesson(), &self.quiz) {
            (Some(course), _) if course.reply().is_none() => {
                course.page()?.question(self.player.sides())
            }
            (None, Some(quiz)) => {
                quiz.open(self.player.step())?.question(self.player.sides().first()?)
            }
            _ => None,
        }
    }

    /// Whether the recording holds the answer to an open question, and must be kept out of sight.
    pub fn is_guessing(&self) -> bool {
        match (self.lesson(), &self.quiz) {
            (Some(course), _) => {
                course.reply().is_none()
                    && course.page().is_some_and(|it| matches!(it.activity, Activity::Predict(_)))
            }
            (None, quiz) => {
                quiz.as_ref().is_some_and(|quiz| quiz.open(self.player.step()).is_some())
            }
        }
    }

    /// How many of the card's lines do not fit.
    pub fn card_overflow(&self) -> usize {
        Layout::of(self).card_overflow
    }

    pub(super) fn can_learn(&self, command: Learn) -> bool {
        let lesson = self.lesson();
        match command {
            Learn::Predict => {
                lesson.is_none() && self.quiz.is_none() && self.player.steps().is_some()
            }
            Learn::Lessons => self.editor.is_none(),
            Learn::Return => {
                let is_due =
                    |course: &Course| (course.away && course.page().is_some()) || course.is_task();
                self.editor.is_none() && self.course.as_ref().is_some_and(is_due)
            }
            Learn::Choose(place) => {
                self.question().is_some_and(|question| place < question.choices.len())
            }
            Learn::Reveal => self.question().is_some(),
            Learn::Solution => self.editor.is_some() && self.solution().is_some(),
            // In a lesson, the key that skips has just been taught as the key that steps.
            Learn::Skip => lesson.is_none() && self.is_guessing(),
            Learn::Next => (lesson.is_some() || self.quiz.is_some()) && self.question().is_none(),
            Learn::Previous => lesson.is_some_and(|course| course.at > 0),
            Learn::Scroll(_) => self.card_overflow() > 0,
            Learn::Leave => lesson.is_some() || self.quiz.is_some(),
        }
    }

    pub(super) fn run_learn(&mut self, command: Learn) {
        match command {
            Learn::Predict => self.begin_quiz(),
            Learn::Lessons => self.list_lessons(),
            Learn::Return => self.return_to_lesson(),
            Learn::Choose(place) => {
                self.question().into_iter().for_each(|it| self.reply(Reply::to(&it, place)))
            }
            Learn::Reveal | Learn::Skip => self.reply(Reply::Shown),
            Learn::Solution => {
                self.solution().into_iter().for_each(|map| self.replace_map(map));
                self.reply(Reply::Shown);
            }
            Learn::Next => self.go_on(),
            Learn::Previous => self.turn_page(Way::Back),
            Learn::Scroll(Way::Back) => {
                self.card_scroll = self.card_scroll.min(self.card_overflow()).saturating_sub(1)
            }
            Learn::Scroll(Way::On) => {
                self.card_scroll = self.card_overflow().min(self.card_scroll + 1)
            }
            Learn::Leave => self.leave_course(),
        }
    }

    fn solution(&self) -> Option<mirrorbeam::map::Map> {
        let course = self.lesson().filter(|course| course.reply() != Some(Reply::Right))?;
        let Activity::Edit { solution, .. } = &course.page()?.activity else { return None };
        solution.clone()
    }

    fn begin_quiz(&mut self) {
        let from = if self.player.moment(0).is_some_and(|it| it.is_last()) {
            0
        } else {
            self.player.step()
        };
        self.quiz = self.player.sides().first().map(|side| Quiz::new(side, from));
        (self.cursor, self.card_scroll) = (None, 0);
        self.go_on();
    }

    fn reply(&mut self, reply: Reply) {
        let answering = match (&mut self.course, &mut self.quiz) {
            (Some(course), _) if !course.away => {
                course.set_reply(reply);
                course.page().and_then(|page| {
                    if let Activity::Predict(ask) = page.activity { Some(ask.step) } else { None }
                })
            }
            (_, Some(quiz)) => {
                let step = quiz.reply(reply);
                self.player.gate = quiz.gate();
                step
            }
            _ => None,
        };
        answering.into_iter().for_each(|step| self.player.seek(step));
        // The verdict is at the foot of the card.
        self.card_scroll = self.card_overflow();
        self.follow();
    }

    /// To the next question, the next page or the next lesson.
    fn go_on(&mut self) {
        self.card_scroll = 0;
        match (self.lesson(), &self.quiz) {
            (Some(course), _) if course.page().is_some() => self.turn_page(Way::On),
            (Some(&Course { place: Some(place), .. }), _) if place + 1 < BUNDLED.len() => {
                self.take_lesson(place + 1)
            }
            (None, Some(quiz)) if !quiz.is_over() => {
                self.player.gate = quiz.gate();
                self.jump(usize::MAX);
            }
            _ => self.leave_course(),
        }
    }

    /// Ends the quiz, or steps out of the lesson.
    pub(super) fn leave_course(&mut self) {
        (self.quiz, self.player.gate) = (None, usize::MAX);
        if let Some(course) = self.course.as_mut().filter(|course| !course.away) {
            course.away = true;
            if course.page().is_some() {
                self.say(tr!("notice.left_lesson"), Tone::Plain);
            }
        }
    }

    pub(super) fn list_lessons(&mut self) {
        let selected = self.course.as_ref().and_then(|course| course.place).unwrap_or(0);
        self.open_dialog(Dialog::Menu(Menu { kind: MenuKind::Lessons, selected }));
    }

    pub(super) fn take_lesson(&mut self, place: usize) {
        match Lesson::bundled(place) {
            Ok(lesson) => self.intend(Intent::Lesson(Box::new(Course::new(lesson, Some(place))))),
            Err(error) => self.say(format!("{error:#}"), Tone::Bad),
        }
    }

    pub(super) fn begin_course(&mut self, course: Course) {
        (self.course, self.panels) = (Some(course), Panels::All);
        self.show_page();
    }

    /// A task's map that is still on screen is taken up as the learner left it.
    fn return_to_lesson(&mut self) {
        let is_on_screen =
            |course: &Course| course.page().is_some_and(|page| page.map == self.document.saved);
        let is_attempt = self.document.path().is_none()
            && self.course.as_ref().is_some_and(|it| it.is_task() && is_on_screen(it));
        match &mut self.course {
            Some(course) if is_attempt => {
                course.away = false;
                self.begin_editing();
            }
            _ => self.intend(Intent::ReturnToLesson),
        }
    }

    fn turn_page(&mut self, way: Way) {
        if let Some(course) = &mut self.course {
            course.at = if way == Way::On { course.at + 1 } else { course.at - 1 };
        }
        self.show_page();
    }

    /// Sets the viewer up as the page says.
    pub(super) fn show_page(&mut self) {
        let Some(course) = &mut self.course else { return };
        course.away = false;
        let (page, answered) = (course.page().cloned(), course.reply().is_some());
        self.editor = None;
        (self.cursor, self.card_scroll) = (None, 0);
        let Some(page) = page else {
            // The closing page keeps the last map, with whatever the learner made of it.
            self.show(Loaded::loose(tr!("name.lesson"), (**self.map()).clone()));
            self.restart();
            return self.jump(usize::MAX);
        };
        self.show(Loaded::loose(tr!("name.lesson"), (*page.map).clone()));
        (self.player.algorithm, self.player.versus) = (page.algorithm, page.versus);
        match page.activity {
            Activity::Edit { .. } => return self.begin_editing(),
            _ => self.restart(),
        }
        self.player.seek(match page.activity {
            Activity::Predict(ask) if answered => ask.step,
            _ => page.step,
        });
    }

    pub(super) fn judge_task(&mut self) {
        let open = self.lesson().filter(|course| course.reply().is_none());
        if let Some(Ok(_)) = open.and_then(|course| course.verdict(self.map())) {
            self.reply(Reply::Right);
        }
    }
}
