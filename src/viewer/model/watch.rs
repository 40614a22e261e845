//! Watching: moving through a search, and looking into it.

use mirrorbeam::map::Cell;

use super::command::{Command, Direction, WatchCommand};
use super::job::Job;
use super::player::Player;
use super::program::ProgramView;
use super::searches::{Searches, first_cell};
use super::workspace::Workspace;
use crate::scene::{difference_at, narrate, no_difference, place};
use crate::timeline::work::{STEPS_BETWEEN_PAUSES, pause};
use crate::timeline::{Moment, RecordedEntry, Recording};
use crate::viewer::tone::Tone;

#[derive(Clone)]
pub struct Watch {
    pub player: Player,
    /// The inspected cell.
    pub cursor: Option<Cell>,
    /// The waiting entry that is pointed at.
    pub pointed: Option<RecordedEntry>,
    /// What the last look for a difference found. It is told for as long as the step stays.
    pub comparison: Option<Comparison>,
    /// The next step at which the two sides differ has been asked for.
    wants_difference: bool,
    /// It looks for that step, once both sides are recorded.
    difference: Option<Job<Option<usize>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    DiffersHere,
    NoneAfterHere,
}

impl Watch {
    pub fn new(searches: Searches, step: usize) -> Self {
        let player = Player::new(searches, step);
        Self {
            player,
            cursor: None,
            pointed: None,
            comparison: None,
            wants_difference: false,
            difference: None,
        }
    }

    /// The cell that the story is about.
    pub fn popped_cell(&self) -> Cell {
        let popped = self.player.moment(0).and_then(Moment::popped);
        popped.map_or(first_cell(&self.player.searches.puzzle), |entry| entry.cell)
    }

    pub fn can(&self, command: Command, workspace: &Workspace) -> bool {
        let command = match command {
            Command::Watch(command) => command,
            Command::Program(command) => return self.can_on_program(command),
            _ => return false,
        };
        match command {
            // The same arrows scroll a card that does not fit.
            WatchCommand::Point(_) => workspace.measures.card_overflow == 0,
            WatchCommand::CostLayer(_) => self.player.steps().is_some(),
            WatchCommand::CellEvent(_) => self.cursor.is_some(),
            WatchCommand::Deselect => {
                let is_on_a_line = self.player.program().is_some_and(|scene| scene.line.is_some());
                self.cursor.is_some()
                    || self.pointed.is_some()
                    || self.player.walk.is_some()
                    || self.comparison.is_some()
                    || is_on_a_line
            }
            WatchCommand::Difference => self.player.searches.is_versus(),
            _ => true,
        }
    }

    pub fn run(&mut self, command: WatchCommand, workspace: &mut Workspace) {
        match command {
            WatchCommand::Step(direction) => {
                self.seek(self.player.stop_at(direction, 1), workspace)
            }
            WatchCommand::Play if self.player.is_playing() => self.player.pause(),
            WatchCommand::Play => {
                if self.player.is_at_end() {
                    self.seek(self.player.stop_at(Direction::Back, usize::MAX), workspace);
                }
                self.player.play();
            }
            WatchCommand::Speed(direction) => {
                self.player.change_speed(direction);
                if !self.player.is_playing() {
                    workspace.say(tr!("notice.speed", speed = self.player.speed()), Tone::Plain);
                }
            }
            WatchCommand::CostLayer(direction) => {
                self.jump(self.player.start_of_cost(direction), workspace)
            }
            WatchCommand::First => self.jump(0, workspace),
            WatchCommand::Last => self.jump(usize::MAX, workspace),
            WatchCommand::Inspect(heading)
                if self.player.program().is_some_and(|scene| !scene.search().has_board()) =>
            {
                self.inspect_sheet(heading)
            }
            WatchCommand::Inspect(heading) => {
                let from = self.cursor.unwrap_or(self.popped_cell());
                let cell = workspace.one_press_from(from, heading);
                (self.cursor, self.pointed) = (Some(cell), None);
                workspace.follow(cell);
            }
            WatchCommand::Point(direction) => self.point(direction, workspace),
            WatchCommand::CellEvent(direction) if self.player.searches.has_program() => {
                self.go_to_use_of_cell(direction, workspace)
            }
            WatchCommand::CellEvent(direction) => self.jump_to_cell_event(direction, workspace),
            WatchCommand::Breakpoint => self.toggle_breakpoint(workspace),
            WatchCommand::Walk => self.toggle_walk(workspace),
            WatchCommand::Difference => {
                self.player.pause();
                self.wants_difference = true;
                self.compare(workspace);
            }
            WatchCommand::Deselect => {
                if self.cursor.is_none() {
                    self.comparison = None;
                    self.program_view().into_iter().for_each(ProgramView::show_whole_step);
                }
                (self.cursor, self.pointed, self.player.walk) = (None, None, None);
            }
        }
    }

    /// Goes to a step and pauses there.
    pub fn seek(&mut self, step: usize, workspace: &mut Workspace) {
        self.player.pause();
        self.player.seek(step);
        self.follow_step(workspace);
    }

    /// Goes to a step and pauses there, and ends any walk along the route.
    pub fn jump(&mut self, step: usize, workspace: &mut Workspace) {
        self.player.walk = None;
        self.seek(step, workspace);
    }

    fn follow_step(&mut self, workspace: &mut Workspace) {
        (self.pointed, self.comparison) = (None, None);
        self.program_view().into_iter().for_each(ProgramView::show_whole_step);
        workspace.follow(workspace.notice_cell.unwrap_or(self.popped_cell()));
    }

    /// Collects work that has ended, and plays on. Says whether the screen has changed.
    pub fn tick(&mut self, workspace: &mut Workspace) -> bool {
        let has_news =
            self.player.advance(workspace.host()) | self.play(workspace) | self.compare(workspace);
        if has_news {
            self.tell_comparison(workspace);
        }
        has_news
    }

    pub fn is_busy(&self) -> bool {
        self.player.steps().is_none() || self.wants_difference
    }

    pub fn stop_looking_for_difference(&mut self) {
        (self.wants_difference, self.difference) = (false, None);
    }

    fn play(&mut self, workspace: &mut Workspace) -> bool {
        let (step, was_playing) = (self.player.step(), self.player.is_playing());
        let breakpoint = self.player.play_until(workspace.host().now(), &workspace.breakpoints);
        if step != self.player.step() {
            (workspace.notice, workspace.notice_cell) = (None, None);
            self.follow_step(workspace);
        }
        if let Some((cell, moment)) = breakpoint.zip(self.player.moment(0)) {
            let hit = tr!("notice.breakpoint_hit", cell = place(workspace.puzzle(), cell));
            workspace.say(format!("{hit} {}", narrate(moment)), Tone::Strong);
        }
        (step, was_playing) != (self.player.step(), self.player.is_playing())
    }

    /// Points at the next entry or the one before, among those on screen.
    fn point(&mut self, direction: Direction, workspace: &mut Workspace) {
        let shown: Vec<RecordedEntry> =
            workspace.drawn.spots.iter().filter_map(|spot| spot.target.entry()).collect();
        let place = match (shown.iter().position(|&entry| Some(entry) == self.pointed), direction) {
            (None, Direction::Forward) => 0,
            (None | Some(0), Direction::Back) => shown.len().saturating_sub(1),
            (Some(place), Direction::Forward) => (place + 1) % shown.len(),
            (Some(place), Direction::Back) => place - 1,
        };
        self.pointed = shown.get(place).copied();
        self.pointed.into_iter().for_each(|entry| workspace.follow(entry.cell));
    }

    fn jump_to_cell_event(&mut self, direction: Direction, workspace: &mut Workspace) {
        let (Some(cell), [side, ..]) = (self.cursor, self.player.sides_so_far()) else { return };
        let events = side.at(usize::MAX).entries(cell);
        let events = events.flat_map(|entry| [entry.pushed_at, entry.popped_at]);
        let now = self.player.step();
        let found = match direction {
            Direction::Forward => events.filter(|&step| step > now && step <= side.steps()).min(),
            Direction::Back => events.filter(|&step| step < now && step <= side.steps()).max(),
        };
        match found {
            Some(step) => self.jump(step, workspace),
            None if !side.has_ended() => workspace.say(tr!("story.recording"), Tone::Plain),
            None => workspace
                .say(tr!("notice.no_event", cell = place(workspace.puzzle(), cell)), Tone::Plain),
        }
    }

    fn toggle_breakpoint(&mut self, workspace: &mut Workspace) {
        let cell = *self.cursor.insert(self.cursor.unwrap_or(self.popped_cell()));
        let is_pushed = |side: &Recording| side.at(usize::MAX).entries(cell).next().is_some();
        let is_ever_pushed = self.player.sides_so_far().iter().any(is_pushed);
        let message = if workspace.breakpoints.remove(&cell) {
            tr!("notice.breakpoint_gone", cell = place(workspace.puzzle(), cell))
        } else if workspace.puzzle().grid().is_wall(cell) && !is_ever_pushed {
            tr!("notice.breakpoint_wall")
        } else {
            workspace.breakpoints.insert(cell);
            tr!("notice.breakpoint_set", cell = place(workspace.puzzle(), cell))
        };
        workspace.say(message, Tone::Plain);
    }

    fn toggle_walk(&mut self, workspace: &mut Workspace) {
        if self.player.walk.take().is_some() {
            return self.player.pause();
        }
        let Some(side) = self.player.sides().first() else { return };
        let mut stops: Vec<usize> = side.winning_steps().collect();
        stops.reverse();
        let Some(&first) = stops.first() else {
            return workspace.say(tr!("notice.no_walk"), Tone::Plain);
        };
        self.seek(first, workspace);
        self.player.walk = Some(stops);
        self.player.play();
    }

    /// Goes on looking for a difference. Says whether the screen has changed.
    fn compare(&mut self, workspace: &mut Workspace) -> bool {
        let recorded = self.player.searches.recordings().cloned().zip(self.player.steps());
        let Some((sides, last)) = recorded.filter(|_| self.wants_difference) else { return false };
        let after = self.player.step();
        let job = self.difference.get_or_insert_with(|| {
            Job::start(workspace.host(), |report| async move {
                for step in after + 1..=last {
                    if step % STEPS_BETWEEN_PAUSES == 0 {
                        report(100 * step / last);
                        pause().await;
                    }
                    if difference_at([&sides[0], &sides[1]], step).is_some() {
                        return Some(step);
                    }
                }
                None
            })
        });
        job.poll();
        let Some(&found) = job.result() else {
            let notice = (tr!("notice.comparing", percent = job.progress()), Tone::Plain);
            return workspace.notice.replace(notice.clone()) != Some(notice);
        };
        self.stop_looking_for_difference();
        (workspace.notice, self.cursor) = (None, None);
        found.into_iter().for_each(|step| self.jump(step, workspace));
        self.comparison =
            Some(found.map_or(Comparison::NoneAfterHere, |_| Comparison::DiffersHere));
        self.tell_comparison(workspace);
        workspace.notice_cell.into_iter().for_each(|cell| workspace.follow(cell));
        true
    }

    /// It gives way to any other notice, and to an inspected cell.
    pub fn tell_comparison(&self, workspace: &mut Workspace) {
        let is_told = workspace.notice.is_none() && self.cursor.is_none();
        let (Some(comparison), [one, other]) =
            (self.comparison.filter(|_| is_told), self.player.sides())
        else {
            return;
        };
        match (comparison, self.player.step()) {
            (Comparison::DiffersHere, step) => {
                let (cell, sentence) = difference_at([one, other], step).unzip();
                (workspace.notice_cell, workspace.notice) =
                    (cell, sentence.map(|it| (it, Tone::Strong)));
            }
            (Comparison::NoneAfterHere, 0) => {
                workspace.say(no_difference([one, other]), Tone::Plain)
            }
            (Comparison::NoneAfterHere, _) => {
                workspace.say(tr!("notice.no_difference_left"), Tone::Plain)
            }
        }
    }
}
