//! Scripts of keys, clicks and pastes, with real map files and real background jobs. Drafts and
//! progress are kept in memory.

mod cases;
mod catalogue;
mod course;
mod editing;
mod editing_graphs;
mod exercises;
mod graph_screen;
mod learning;
mod legibility;
mod lists;
mod monkey;
mod mouse_alone;
mod painting;
mod phone;
mod places;
mod points;
mod problems;
mod program;
mod refusals;
mod speech;
mod states;
mod watching;

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::thread;

use mirrorbeam::Algorithm;
use mirrorbeam::map::{Cell, Heading};
use mirrorbeam::problem::Problem;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::drafts::Drafts;
use super::drafts::memory::Memory;
use super::host::{Files, FolderEntry, Host, ProgressStore, Work};
use super::input::{Button, Key, MouseAction};
use super::model::command;
use super::model::dialog::{Dialog, Menu, MenuKind};
use super::*;
use crate::course::Question;
use crate::course::progress::{Progress, Reply};
use crate::document::{Loaded, Origin, Text, WantedEnds, bundled, name_of};
use crate::scene::look::{Colours, Theme};
use crate::timeline::tests::read;
use crate::words::text;

/// A computer whose clock and background work the test controls.
#[derive(Default)]
struct Computer {
    now: Duration,
    /// While there is a list, work waits in it.
    held: Option<Vec<Work>>,
    copied: Vec<String>,
    refuses_copies: bool,
}

impl Host for Rc<RefCell<Computer>> {
    fn now(&self) -> Duration {
        self.borrow().now
    }

    fn run(&self, mut work: Work) {
        match &mut self.borrow_mut().held {
            Some(held) => held.push(work),
            None => thread::spawn(move || while work() {}).join().unwrap(),
        }
    }

    fn copy(&self, text: String) -> bool {
        self.borrow_mut().copied.push(text);
        !self.borrow().refuses_copies
    }

    fn random(&self) -> u64 {
        self.now().as_micros() as u64
    }

    fn can_suspend(&self) -> bool {
        true
    }
}

/// Reads and writes files with none of a host's care.
struct PlainFiles;

impl Files for PlainFiles {
    fn path_of(&self, typed: &str) -> PathBuf {
        typed.into()
    }

    fn existing(&self, path: &Path) -> Option<PathBuf> {
        path.is_file().then(|| path.to_owned())
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let listed =
            |path: PathBuf| FolderEntry { is_folder: path.is_dir(), name: name_of(&path), path };
        let entries = fs::read_dir(folder).into_iter().flatten();
        entries.map(|entry| listed(entry.unwrap().path())).collect()
    }

    fn read(&self, path: &Path) -> anyhow::Result<Text> {
        Ok(Text::new(name_of(path), Origin::File(path.to_owned()), fs::read(path)?))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
        Ok(fs::write(path, bytes)?)
    }
}

/// Its clones share the learner's progress, as viewers on one computer do.
type SharedProgress = Rc<RefCell<Progress>>;

impl ProgressStore for SharedProgress {
    fn load(&self) -> anyhow::Result<Progress> {
        Ok(Progress::read(&self.borrow().to_bytes()).unwrap())
    }

    fn update(&self, change: &dyn Fn(&mut Progress)) -> anyhow::Result<()> {
        change(&mut self.borrow_mut());
        Ok(())
    }
}

/// Someone at the viewer.
pub struct User {
    pub viewer: Viewer,
    computer: Rc<RefCell<Computer>>,
    buffer: Buffer,
    display: Display,
    /// What is in sight of a screen that is touched and that scrolls.
    phone: Option<Size>,
    pub departure: Option<Departure>,
}

/// A bundled map by its name, or else a file.
pub fn launch(map: impl AsRef<Path>) -> Launch {
    let bundled = map.as_ref().to_str().and_then(bundled::find);
    let text = bundled.map_or_else(|| PlainFiles.read(map.as_ref()).unwrap(), Text::from);
    Launch::new(text.load(WantedEnds::ANY).unwrap())
}

fn open(map: impl AsRef<Path>) -> User {
    User::new(launch(map))
}

fn sample() -> User {
    open("sample")
}

fn first_map(problem: Problem) -> User {
    open(bundled::first_of(problem).name)
}

pub fn launch_text(text: &str) -> Launch {
    Launch::new(Loaded::loose("test".to_owned(), read("laser", text)))
}

fn editing(text: &str) -> User {
    User::new(Launch { start: Start::Edit, ..launch_text(text) })
}

fn editing_as(problem: &str, text: &str) -> User {
    let loaded = Loaded::loose("test".to_owned(), read(problem, text));
    User::new(Launch { start: Start::Edit, ..Launch::new(loaded) })
}

/// Opens a file as an input of a problem.
fn open_as(problem: &str, path: &Path) -> User {
    let text = Text { problem: Problem::from_name(problem), ..PlainFiles.read(path).unwrap() };
    User::new(Launch::new(text.load(WantedEnds::ANY).unwrap()))
}

pub fn file_of(text: &str) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    fs::write(&path, text).unwrap();
    (folder, path)
}

pub fn lesson(name: &str) -> Launch {
    Launch {
        start: Start::BundledLesson(crate::course::syllabus::find(name).unwrap()),
        ..launch("sample")
    }
}

/// A lesson of version 2 with these pages.
pub fn own_lesson(pages: &str) -> Launch {
    let lesson =
        crate::course::lesson::read(format!("version = 2\ntitle = 'T'\n{pages}").as_bytes());
    Launch { start: Start::Lesson(lesson.unwrap()), ..launch("sample") }
}

fn lesson_list(progress: &SharedProgress) -> User {
    User::with_progress(Launch { start: Start::Lessons, ..launch("sample") }, progress)
}

/// `Right`, `C-s` or a character.
pub fn key(name: &str) -> Input {
    use Key::*;
    let heading =
        |name: &str| Heading::ALL.into_iter().find(|heading| format!("{heading:?}") == name);
    let named = [Enter, Esc, Tab, Backspace, Delete, Home, End, PageUp, PageDown];
    let named =
        named.into_iter().find(|key| format!("{key:?}") == name).or(heading(name).map(Arrow));
    Input::Key(named.unwrap_or_else(|| match name.split_at_checked(2) {
        Some(("C-", letter)) => Ctrl(letter.parse().unwrap()),
        Some(("S-", arrow)) => ShiftArrow(heading(arrow).unwrap()),
        _ if name == "Space" => Char(' '),
        _ if name == "\n" => Enter,
        _ => Char(name.parse().unwrap()),
    }))
}

fn mouse(action: MouseAction, point: (u16, u16)) -> Input {
    Input::Mouse(action, point.into())
}

impl User {
    /// At 80×24.
    pub fn with(
        launch: Launch,
        files: Arc<dyn Files>,
        drafts: Drafts,
        progress: Box<dyn ProgressStore>,
    ) -> Self {
        let (computer, buffer) = (Rc::default(), Buffer::empty(Rect::new(0, 0, 80, 24)));
        let services = Services { host: Box::new(Rc::clone(&computer)), files, drafts, progress };
        let display = Display { colours: Colours::True, ascii: launch.ascii };
        let viewer = Viewer::new(launch, services, buffer.area.as_size());
        let mut user = Self { viewer, computer, buffer, display, phone: None, departure: None };
        user.wait(0.0);
        user
    }

    fn with_progress(launch: Launch, progress: &SharedProgress) -> Self {
        let drafts = Drafts::new(Memory::default());
        Self::with(launch, Arc::new(PlainFiles), drafts, Box::new(progress.clone()))
    }

    pub fn new(launch: Launch) -> Self {
        Self::with_progress(launch, &SharedProgress::default())
    }

    pub fn app(&self) -> &App {
        self.viewer.app()
    }

    /// The question on screen, and the reply if there has been one.
    fn question(&self) -> Option<(Question, Option<Reply>)> {
        let mode = &self.app().mode;
        match mode.attempt() {
            Some(attempt) => {
                Some((attempt.page()?.question(mode.searches().sides())?, attempt.reply()))
            }
            None => mode.quiz()?.current(),
        }
    }

    fn answer(&mut self, rightly: bool) -> &mut Self {
        let (Question { right, choices, .. }, _) = self.question().unwrap();
        let place = if rightly { right } else { (right + 1) % choices.len() };
        self.keys(&(place + 1).to_string())
    }

    /// Moves to a problem in the list that is open, wherever it stands there.
    pub fn select_problem(&mut self, name: &str) -> &mut Self {
        let Some(Dialog::Menu(Menu { kind: MenuKind::Problems { problems, .. }, .. })) =
            &self.app().dialog
        else {
            panic!("no list of problems in\n{}", self.screen());
        };
        let place = problems.iter().position(|problem| problem.name() == name).unwrap();
        self.keys(&format!("Home Down*{place}"))
    }

    /// Runs the host's loop until this much time has passed and nothing is left to do.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        let until = self.computer.now() + Duration::from_secs_f64(seconds);
        while self.departure.is_none() {
            if self.viewer.update() {
                if let Some(in_sight) = self.phone {
                    self.buffer
                        .resize(Rect::from((Position::ORIGIN, self.viewer.size_on(in_sight))));
                }
                self.viewer.draw(&mut self.buffer, self.display);
            }
            self.departure = self.viewer.take_departure();
            let is_busy = model::is_busy(self.app()) && self.computer.borrow().held.is_none();
            match self.viewer.longest_wait() {
                Some(pause) if pause.is_zero() || is_busy || self.computer.now() < until => {
                    self.computer.borrow_mut().now += pause;
                }
                _ => break,
            }
        }
        self
    }

    /// From now on, background work waits until it is let go.
    fn hold_work(&mut self) -> &mut Self {
        self.computer.borrow_mut().held = Some(Vec::new());
        self
    }

    /// Runs the work that is waiting. What that starts waits in turn.
    fn let_work_go(&mut self) -> &mut Self {
        let held = self.computer.borrow_mut().held.replace(Vec::new());
        held.into_iter().flatten().for_each(|mut work| while work() {});
        self.wait(0.2)
    }

    /// Runs each piece of waiting work up to its next pause, as a page does between two frames.
    fn give_work_a_turn(&mut self) -> &mut Self {
        self.computer.borrow_mut().held.as_mut().unwrap().retain_mut(|work| work());
        self.wait(0.0)
    }

    /// One input at a time, as a person makes them.
    fn send(&mut self, inputs: impl IntoIterator<Item = Input>) -> &mut Self {
        for input in inputs {
            self.viewer.receive(vec![input]);
            self.wait(0.0);
        }
        self
    }

    /// All at once, as from a terminal that sends a paste as keys.
    pub fn paste_as_keys(&mut self, text: &str) -> &mut Self {
        self.viewer.receive(text.chars().map(|symbol| key(&symbol.to_string())).collect());
        self.wait(0.0)
    }

    pub fn has_quit(&self) -> bool {
        self.departure.is_some()
    }

    fn view(&self) -> model::camera::View {
        self.app().workspace.view()
    }

    /// Keys split by spaces, with `*N` to repeat one.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.send(keys.split(' ').flat_map(|word| {
            let (name, times) = word.split_once('*').unwrap_or((word, "1"));
            vec![key(name); times.parse().unwrap()]
        }))
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.send(text.chars().map(|symbol| key(&symbol.to_string())))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send([Input::Paste(text.to_owned())])
    }

    fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.buffer.resize(Rect::new(0, 0, columns, rows));
        self.send([Input::Resize])
    }

    fn on_a_phone(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.phone = Some(Size::new(columns, rows));
        self.viewer.set_touched(true);
        self.send([Input::Resize])
    }

    fn drag_with(&mut self, button: Button, from: (u16, u16), to: (u16, u16)) -> &mut Self {
        use MouseAction::{Drag, Press, Release};
        self.send([mouse(Press(button), from), mouse(Drag, to), mouse(Release, to)])
    }

    fn drag(&mut self, from: (u16, u16), to: (u16, u16)) -> &mut Self {
        self.drag_with(Button::Left, from, to)
    }

    /// Clicks the last place where a text is shown.
    pub fn click(&mut self, shown: &str) -> &mut Self {
        self.click_at(self.find(shown))
    }

    fn click_at(&mut self, point: (u16, u16)) -> &mut Self {
        self.drag(point, point)
    }

    /// Lets enough time pass that the next click makes no double click.
    fn pause(&mut self) -> &mut Self {
        self.computer.borrow_mut().now += Duration::from_secs(1);
        self
    }

    fn step(&self) -> usize {
        self.app().mode.watch().unwrap().player.step()
    }

    fn click_cell(&mut self, row: usize, col: usize) -> &mut Self {
        self.drag(self.at(row, col), self.at(row, col))
    }

    fn drag_cells(&mut self, from: (usize, usize), to: (usize, usize)) -> &mut Self {
        self.drag(self.at(from.0, from.1), self.at(to.0, to.1))
    }

    fn find(&self, shown: &str) -> (u16, u16) {
        let screen = self.screen();
        let found = screen
            .lines()
            .enumerate()
            .filter_map(|(y, line)| Some((text::width(&line[..line.rfind(shown)?]), y)));
        let (x, y) = found.last().unwrap_or_else(|| panic!("no {shown:?} in\n{screen}"));
        (x as u16, y as u16)
    }

    /// Where a cell is on screen.
    fn at(&self, row: usize, col: usize) -> (u16, u16) {
        let view = self.view();
        let area = view.area_of(view.square_of(Cell::new(row, col)).unwrap());
        (area.x, area.y)
    }

    /// What can be clicked in the dialog, or on the whole screen if there is none.
    fn spots_in_front(&self) -> &[model::spot::Spot] {
        let spots = &self.app().workspace.drawn.spots;
        spots.rsplit(|spot| matches!(spot.target, model::spot::Target::Nothing)).next().unwrap()
    }

    /// What is written in a cell, row by row.
    fn text_in(&self, row: usize, col: usize) -> Vec<String> {
        let view = self.view();
        let area = view.area_of(view.square_of(Cell::new(row, col)).unwrap());
        area.rows()
            .map(|row| row.positions().map(|at| self.buffer[at].symbol()).collect())
            .collect()
    }

    /// The text on screen, with `#` for the walls that only a colour shows.
    fn screen(&self) -> String {
        let (buffer, wall) = (&self.buffer, self.app().theme.palette().wall);
        let mut screen = String::new();
        for row in buffer.area.rows() {
            let mut line = String::new();
            let mut cells = row.positions().map(|point| &buffer[point]);
            while let Some(cell) = cells.next() {
                let is_wall = cell.symbol() == " " && cell.bg == Color::Rgb(wall.0, wall.1, wall.2);
                line += if is_wall { "#" } else { cell.symbol() };
                if text::width(cell.symbol()) > 1 {
                    cells.next();
                }
            }
            screen += line.trim_end();
            screen.push('\n');
        }
        screen
    }

    #[track_caller]
    pub fn shows(&mut self, shown: &str) -> &mut Self {
        assert!(self.screen().contains(shown), "no {shown:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn hides(&mut self, hidden: &str) -> &mut Self {
        assert!(!self.screen().contains(hidden), "{hidden:?} in\n{}", self.screen());
        self
    }

    /// The map's rows, joined by `/`.
    pub fn rows(&self) -> String {
        self.app().puzzle().to_string().lines().skip(1).collect::<Vec<_>>().join("/")
    }
}

#[test]
fn the_manual_lists_every_key() {
    let manual = include_str!("../../docs/keys.md");
    for (name, rows) in command::GROUPS {
        let mut section =
            format!("## {}\n\n| Keys | Does |\n| --- | --- |\n", tr!(&format!("help.{name}")));
        section.extend(rows.iter().map(|row| format!("| `{}` | {} |\n", row.label(), row.help())));
        assert!(manual.contains(&section), "docs/keys.md must hold:\n{section}");
    }
}
