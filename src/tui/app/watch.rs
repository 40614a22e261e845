//! Moving through a search, and looking into it.

use std::time::{Duration, Instant};

use mirrorbeam::map::{Cell, Heading};

use super::App;
use crate::replay::Entry;
use crate::teach::difference_at;
use crate::tui::canvas::Target;
use crate::tui::command::{Watch, Way};
use crate::tui::dialog::{Dialog, Field, Purpose};
use crate::tui::editor::Editor;
use crate::tui::ink::Tone;
use crate::tui::player::Clock;

/// A difference is looked for this long at a time, so that keys still answer.
const SLICE: Duration = Duration::from_millis(10);
/// From this many cells to a half block, the cursor moves a whole half block at a time.
const COARSE: usize = 6;

impl App {
    pub(super) fn can_watch(&self, command: Watch) -> bool {
        match command {
            Watch::Inspect(_) | Watch::Panels => true,
            _ if self.is_guessing() => false,
            Watch::Point(_) => self.card_overflow() == 0,
            Watch::Layer(_) => self.player.steps().is_some(),
            Watch::CellEvent(_) => self.cursor.is_some(),
            Watch::Deselect => {
                self.cursor.is_some() || self.pointed.is_some() || self.player.walk.is_some()
            }
            Watch::Difference => self.player.versus.is_some(),
            Watch::Walk | Watch::Algorithm | Watch::Versus => self.quiz.is_none(),
            _ => true,
        }
    }

    pub(super) fn run_watch(&mut self, command: Watch) {
        match command {
            Watch::Step(way) => self.seek(self.player.stop_at(way, 1)),
            Watch::Play => self.toggle_play(),
            Watch::Speed(way) => {
                self.player.change_speed(way);
                if self.player.playing.is_none() {
                    self.say(tr!("notice.speed", speed = self.player.speed()), Tone::Plain);
                }
            }
            Watch::Layer(way) => self.jump(self.player.layer(way)),
            Watch::Rim(Way::Back) => self.jump(0),
            Watch::Rim(Way::On) => self.jump(usize::MAX),
            Watch::GoTo => {
                self.open_dialog(Dialog::Field(Field::new(Purpose::Step, String::new())))
            }
            Watch::Inspect(heading) => {
                let from = self.cursor.unwrap_or(self.focus());
                (self.cursor, self.pointed) = (Some(self.moved(from, heading)), None);
                self.follow();
            }
            Watch::Point(way) => self.point(way),
            Watch::CellEvent(way) => self.jump_to_cell_event(way),
            Watch::Breakpoint => self.toggle_breakpoint(),
            Watch::Walk => self.toggle_walk(),
            Watch::Edit => {
                if !self.course.as_ref().is_some_and(|course| course.is_task()) {
                    self.leave_course();
                }
                self.begin_editing();
            }
            Watch::Algorithm => self.list_algorithms(false),
            Watch::Versus => self.list_algorithms(true),
            Watch::Difference => {
                self.player.playing = None;
                self.comparing = Some(self.player.step() + 1);
                self.compare();
            }
            Watch::Panels => self.panels = self.panels.next(self.player.versus.is_some()),
            Watch::Deselect => (self.cursor, self.pointed, self.player.walk) = (None, None, None),
        }
    }

    pub(super) fn begin_editing(&mut self) {
        self.player.stop();
        (self.quiz, self.pointed, self.cursor) = (None, None, Some(self.map().source()));
        self.editor = Some(Editor::new(self.map().clone()));
        self.follow();
    }

    /// The cell one press of an arrow away.
    pub(super) fn moved(&self, from: Cell, heading: Heading) -> Cell {
        let stride = Some(self.view().zoom.scale()).filter(|&scale| scale >= COARSE).unwrap_or(1);
        (0..stride).fold(from, |cell, _| self.map().grid().neighbour(cell, heading).unwrap_or(cell))
    }

    /// Goes to a step and pauses there.
    pub(super) fn seek(&mut self, step: usize) {
        self.player.playing = None;
        self.player.seek(step);
        self.arrive();
    }

    /// The same, off the winning beam if that was being walked.
    pub(super) fn jump(&mut self, step: usize) {
        self.player.walk = None;
        self.seek(step);
    }

    fn arrive(&mut self) {
        self.pointed = None;
        if let Some(quiz) = &mut self.quiz {
            quiz.answered = None;
        }
        // The camera follows the pop, even away from an inspected cell.
        let cursor = self.cursor.take();
        self.follow();
        self.cursor = cursor;
    }

    fn toggle_play(&mut self) {
        if self.player.playing.take().is_none() {
            if self.player.is_at_end() {
                self.seek(self.player.stop_at(Way::Back, usize::MAX));
            }
            self.player.playing = Some(Clock::default());
        }
    }

    pub(super) fn play(&mut self, now: Instant) -> bool {
        let before = (self.player.step(), self.player.playing.is_some());
        if let Some(cell) = self.player.play(now) {
            let story = self.player.moment(0).map(crate::teach::narrate).unwrap_or_default();
            self.say(
                format!("{} {story}", tr!("notice.breakpoint_hit", cell = cell)),
                Tone::Strong,
            );
        } else if before.0 != self.player.step() {
            self.notice = None;
        }
        if before.0 != self.player.step() {
            self.arrive();
        }
        before != (self.player.step(), self.player.playing.is_some())
    }

    /// Points at the entry above or below, among those on screen.
    fn point(&mut self, way: Way) {
        let entry =
            |target: &Target| if let Target::Entry(entry) = *target { Some(entry) } else { None };
        let shown: Vec<Entry> = self.spots.iter().filter_map(|spot| entry(&spot.target)).collect();
        let place = match (shown.iter().position(|&entry| Some(entry) == self.pointed), way) {
            (None, Way::On) => 0,
            (None | Some(0), Way::Back) => shown.len().saturating_sub(1),
            (Some(place), Way::On) => (place + 1) % shown.len(),
            (Some(place), Way::Back) => place - 1,
        };
        self.pointed = shown.get(place).copied();
        self.noticed = self.pointed.map(|entry| entry.cell);
        self.follow();
    }

    fn jump_to_cell_event(&mut self, way: Way) {
        let (Some(cell), Some(side)) = (self.cursor, self.player.sides().first()) else { return };
        let entries = side.at(usize::MAX).entries(cell);
        let events = entries
            .flat_map(|entry| [entry.pushed_at, entry.popped_at])
            .filter(|&it| it <= side.steps());
        let now = self.player.step();
        let found = match way {
            Way::On => events.filter(|&step| step > now).min(),
            Way::Back => events.filter(|&step| step < now).max(),
        };
        match found {
            Some(step) => self.jump(step),
            None => self.say(tr!("notice.no_event", cell = cell), Tone::Plain),
        }
    }

    fn toggle_breakpoint(&mut self) {
        let cell = *self.cursor.insert(self.focus());
        let message = if self.map().grid().is_wall(cell) {
            tr!("notice.breakpoint_wall")
        } else if self.player.breakpoints.insert(cell) {
            tr!("notice.breakpoint_set", cell = cell)
        } else {
            self.player.breakpoints.remove(&cell);
            tr!("notice.breakpoint_gone", cell = cell)
        };
        self.say(message, Tone::Plain);
    }

    fn toggle_walk(&mut self) {
        if self.player.walk.take().is_some() {
            self.player.playing = None;
        } else if let Some(side) = self.player.sides().first() {
            let mut stops: Vec<usize> = side.winning_steps().collect();
            stops.reverse();
            let Some(&first) = stops.first() else {
                return self.say(tr!("notice.no_walk"), Tone::Plain);
            };
            self.seek(first);
            (self.player.walk, self.player.playing) = (Some(stops), Some(Clock::default()));
        }
    }

    /// Looks a little further for the next difference. Says whether the screen has changed.
    pub(super) fn compare(&mut self) -> bool {
        let (Some(from), [left, right]) = (self.comparing, self.player.sides()) else {
            return false;
        };
        let start = Instant::now();
        let last = left.steps().max(right.steps());
        for tick in from..=last {
            if let Some((cell, sentence)) = difference_at([left, right], tick) {
                self.noticed = Some(cell);
                self.jump(tick);
                self.comparing = None;
                self.say(sentence, Tone::Strong);
                return true;
            }
            if tick % 4096 == 0 && start.elapsed() > SLICE {
                self.comparing = Some(tick + 1);
                let notice = (tr!("notice.comparing", percent = 100 * tick / last), Tone::Plain);
                return self.notice.replace(notice.clone()) != Some(notice);
            }
        }
        self.comparing = None;
        self.say(
            if from == 1 { tr!("notice.no_difference") } else { tr!("notice.no_difference_left") },
            Tone::Plain,
        );
        true
    }
}
