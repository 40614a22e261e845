//! All that the viewer knows. Each file beside this one runs one group of commands.

mod dialogs;
mod edit;
mod fields;
mod files;
mod general;
mod learn;
mod lists;
mod mouse;
mod stroke;
mod watch;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mirrorbeam::map::{Cell, Map};
use ratatui::layout::Size;

use super::camera::{Camera, View};
use super::canvas::Spot;
use super::command::{self, Command, Edit, General, Watch};
use super::course::Course;
use super::dialog::Dialog;
use super::editor::Editor;
use super::ink::{Ink, Tone};
use super::input::{self, Input, Key};
use super::keeper::Keeper;
use super::layout::{Layout, Panels};
use super::player::Player;
use super::quiz::Quiz;
use super::{Launch, Start};
use crate::edit::History;
use crate::replay::{Entry, Moment};
use crate::store::Document;
use mouse::Drag;

/// While work runs in the background, it is asked after this often, and its progress shown this often.
const POLL: Duration = Duration::from_millis(4);
const PROGRESS: Duration = Duration::from_millis(100);

/// What only the terminal can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Copy(String),
    Suspend,
}

pub struct App {
    pub document: Document,
    pub history: History,
    /// The depth of the history from which the map is a new one, which its file must not be given.
    new_from: Option<usize>,
    keeper: Keeper,
    draft_folder: Option<PathBuf>,
    pub banner: Option<String>,

    pub player: Player,
    /// The next tick to look at, while a difference is being looked for.
    comparing: Option<usize>,
    pub editor: Option<Editor>,
    pub quiz: Option<Quiz>,
    pub course: Option<Course>,
    pub dialog: Option<Dialog>,

    /// The inspected cell, or the editor's cursor.
    pub cursor: Option<Cell>,
    /// The waiting entry that is pointed at.
    pub pointed: Option<Entry>,
    /// A message that stands until the next key, and the cell that it is about.
    pub notice: Option<(String, Tone)>,
    pub noticed: Option<Cell>,
    pub card_scroll: usize,
    pub camera: Camera,
    pub panels: Panels,
    pub ink: Ink,
    pub size: Size,

    /// What can be clicked in the frame last drawn.
    pub spots: Vec<Spot>,
    drag: Option<Drag>,
    progress_shown: Option<Instant>,
    pub effect: Option<Effect>,
    pub has_quit: bool,
}

impl App {
    pub fn new(launch: Launch, ink: Ink, draft_folder: Option<PathBuf>) -> Self {
        let picked_ends = launch.loaded.picked_ends;
        let document = Document::from(launch.loaded);
        let mut app = Self {
            history: History::new(document.saved.clone()),
            new_from: None,
            keeper: Keeper::new(&document, draft_folder.clone()),
            document,
            draft_folder,
            banner: launch.banner,
            player: Player::new(launch.algorithm, launch.versus),
            comparing: None,
            editor: None,
            quiz: None,
            course: None,
            dialog: None,
            cursor: None,
            pointed: None,
            notice: None,
            noticed: None,
            card_scroll: 0,
            camera: Camera::whole_map(),
            panels: Panels::All,
            ink,
            size: Size::new(80, 24),
            spots: Vec::new(),
            drag: None,
            progress_shown: None,
            effect: None,
            has_quit: false,
        };
        match launch.start {
            Start::Edit => app.run(Command::Watch(Watch::Edit)),
            _ => app.restart(),
        }
        match launch.start {
            Start::Step(step) => app.player.seek(step),
            Start::Last => app.player.seek(usize::MAX),
            Start::FirstDifference => app.comparing = Some(1),
            Start::Play(step) => {
                app.player.seek(step);
                app.player.playing = Some(Default::default());
            }
            Start::Edit => {}
            Start::Lessons => app.list_lessons(),
            Start::Lesson(lesson, place) => app.begin_course(Course::new(lesson, place)),
        }
        if app.dialog.is_none() && app.course.is_none() {
            app.greet(picked_ends);
        }
        app
    }

    pub fn map(&self) -> &Arc<Map> {
        self.history.map()
    }

    /// The part of the map that is on screen.
    pub fn view(&self) -> View {
        self.camera.view(self.map().grid(), Layout::of(self).sides[0].room)
    }

    /// What the camera keeps in view: the cursor, or else the cell that the story is about.
    pub fn focus(&self) -> Cell {
        let popped = || self.player.moment(0).and_then(Moment::popped).map(|entry| entry.cell);
        self.noticed.or(self.cursor).or_else(popped).unwrap_or(self.map().source())
    }

    /// Whether a text field has the keys.
    pub fn is_typing(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Field(_) | Dialog::Picker(_)))
    }

    /// Whether a command would do something right now.
    pub fn can(&self, command: Command) -> bool {
        match command {
            Command::Watch(command) => self.editor.is_none() && self.can_watch(command),
            Command::Edit(command) => self.can_edit(command),
            Command::Learn(command) => self.can_learn(command),
            Command::General(command) => self.can_general(command),
        }
    }

    /// The command that a key runs right now.
    pub fn command_for(&self, key: Key) -> Option<Command> {
        let bound = command::rows().flat_map(|row| row.keys).filter(|(bound, _)| *bound == key);
        bound.map(|&(_, command)| command).find(|&command| self.can(command))
    }

    fn run(&mut self, command: Command) {
        let keeps_stroke = matches!(
            command,
            Command::Edit(
                Edit::Move(_) | Edit::Pen | Edit::Shape(_) | Edit::CancelShape | Edit::Wall
            ) | Command::General(General::Zoom(_) | General::Pan(_) | General::Fit)
        );
        if !keeps_stroke {
            self.end_gesture();
        }
        match command {
            Command::Watch(command) => self.run_watch(command),
            Command::Edit(command) => self.run_edit(command),
            Command::Learn(command) => self.run_learn(command),
            Command::General(command) => self.run_general(command),
        }
    }

    /// Says whether the screen may have changed.
    pub fn handle(&mut self, input: Input) -> bool {
        match input {
            Input::Key(key) => {
                self.dismiss();
                self.press(key);
            }
            Input::Paste(text) => {
                self.dismiss();
                self.paste(text);
            }
            Input::Mouse(event) => return self.mouse(event),
            Input::Resize => {}
        }
        true
    }

    fn press(&mut self, key: Key) {
        let keys: Vec<Key> = match key {
            Key::Char(symbol) if !self.is_typing() => {
                input::latin(symbol).chars().map(Key::Char).collect()
            }
            _ => vec![key],
        };
        for key in keys {
            match self.dialog.take() {
                Some(dialog) => self.press_in(dialog, key),
                None => self.command_for(key).into_iter().for_each(|command| self.run(command)),
            }
        }
    }

    /// Ends whatever lasts only until the user's next act.
    fn dismiss(&mut self) {
        self.release();
        (self.notice, self.noticed, self.comparing) = (None, None, None);
    }

    fn say(&mut self, message: String, tone: Tone) {
        self.notice = Some((message, tone));
    }

    pub fn resize(&mut self, size: Size) {
        if std::mem::replace(&mut self.size, size) != size {
            self.follow();
        }
    }

    /// Moves the camera if the focus has left the view.
    fn follow(&mut self) {
        if self.camera.zoom.is_some() && !self.view().holds_well(self.map().grid(), self.focus()) {
            self.camera.centre = self.focus();
        }
    }

    /// Searches the map afresh, or solves it afresh if it is being edited.
    fn restart(&mut self) {
        (self.quiz, self.pointed, self.comparing) = (None, None, None);
        if self.editor.is_none() {
            self.player.record(self.map().clone());
        }
    }

    /// Lets time pass, and collects work that has ended. Says whether the screen has changed.
    pub fn tick(&mut self, now: Instant) -> bool {
        let mut changed = self.player.poll();
        changed |= self.editor.as_mut().is_some_and(|editor| editor.catch_up(self.history.map()));
        changed |= self.poll_dialog();
        changed |= self.play(now);
        changed |= self.compare();
        changed |= self.keep_draft();
        self.judge_task();
        if self.player.progress().is_some()
            && self.progress_shown.is_none_or(|it| now - it >= PROGRESS)
        {
            self.progress_shown = Some(now);
            changed = true;
        }
        changed
    }

    /// How soon [`tick`](Self::tick) has something to do, if ever.
    pub fn next_tick(&self) -> Option<Duration> {
        let busy = self.player.progress().is_some()
            || self.comparing.is_some()
            || self.editor.as_ref().is_some_and(Editor::is_solving)
            || self.keeper.is_writing()
            || self.is_dialog_busy();
        if busy { Some(POLL) } else { self.player.next_move() }
    }
}
