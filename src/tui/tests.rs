//! Scripts of keys, clicks and pastes, through the real loop.

mod editing;
mod learning;
mod monkey;
mod watching;

use std::collections::VecDeque;
use std::path::Path;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::ink::Ink;
use super::*;
use crate::store::{Ends, Text};
use crate::text;

/// A terminal that plays a script, on a clock of its own.
struct Script {
    batches: VecDeque<Vec<Event>>,
    buffer: Buffer,
    now: Instant,
    /// Once the script has run out, time passes up to here.
    until: Instant,
    effects: Vec<Effect>,
}

impl Host for Script {
    fn size(&self) -> io::Result<Size> {
        Ok(self.buffer.area.as_size())
    }

    fn now(&self) -> Instant {
        self.now
    }

    fn draw(&mut self, app: &App) -> io::Result<Vec<Spot>> {
        Ok(panel::draw(app, &mut self.buffer))
    }

    fn events(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Event>> {
        if let Some(batch) = self.batches.pop_front() {
            if let [Event::Resize(columns, rows)] = batch[..] {
                self.buffer.resize(Rect::new(0, 0, columns, rows));
            }
            return Ok(batch);
        }
        let timeout =
            timeout.filter(|_| self.now < self.until).ok_or(io::ErrorKind::UnexpectedEof)?;
        self.now += timeout;
        Ok(Vec::new())
    }

    fn perform(&mut self, effect: Effect) -> io::Result<()> {
        self.effects.push(effect);
        Ok(())
    }
}

struct Viewer {
    app: App,
    script: Script,
    folder: Option<tempfile::TempDir>,
}

fn launch(map: impl AsRef<Path>) -> Launch {
    Launch::new(Text::find(Some(map.as_ref())).unwrap().load(Ends::ANY).unwrap())
}

fn launch_text(text: &str) -> Launch {
    Launch::new(Loaded::loose("test".to_owned(), text.parse().unwrap()))
}

/// `Right`, `C-s` or a character.
fn key(name: &str) -> Event {
    let named = [
        KeyCode::Up,
        KeyCode::Down,
        KeyCode::Left,
        KeyCode::Right,
        KeyCode::Enter,
        KeyCode::Esc,
        KeyCode::Tab,
        KeyCode::Backspace,
        KeyCode::Delete,
        KeyCode::Home,
        KeyCode::End,
        KeyCode::PageUp,
        KeyCode::PageDown,
    ];
    let (modifiers, name) = match name.split_at_checked(2) {
        Some(("C-", name)) => (KeyModifiers::CONTROL, name),
        Some(("S-", name)) => (KeyModifiers::SHIFT, name),
        _ => (KeyModifiers::NONE, if name == "Space" { " " } else { name }),
    };
    let code = named.into_iter().find(|code| format!("{code:?}") == name);
    Event::Key(KeyEvent::new(
        code.unwrap_or_else(|| KeyCode::Char(name.parse().unwrap())),
        modifiers,
    ))
}

fn mouse(kind: MouseEventKind, (column, row): (u16, u16)) -> Event {
    Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
}

impl Viewer {
    /// At 80×24, keeping its drafts in a folder.
    fn with_drafts(launch: Launch, folder: &Path) -> Self {
        let ink =
            Ink { theme: launch.theme.unwrap_or_default(), true_colour: true, ascii: launch.ascii };
        let (buffer, now) = (Buffer::empty(Rect::new(0, 0, 80, 24)), Instant::now());
        let script =
            Script { batches: VecDeque::new(), buffer, now, until: now, effects: Vec::new() };
        let mut viewer =
            Self { app: App::new(launch, ink, Some(folder.to_owned())), script, folder: None };
        viewer.wait(0.0);
        viewer
    }

    fn new(launch: Launch) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let viewer = Self::with_drafts(launch, folder.path());
        Self { folder: Some(folder), ..viewer }
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.script.until = self.script.now + Duration::from_secs_f64(seconds);
        assert_eq!(drive(&mut self.app, &mut self.script).is_ok(), self.app.has_quit);
        self
    }

    /// One event at a time, as a person makes them.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.script.batches.extend(events.into_iter().map(|event| vec![event]));
        self.wait(0.0)
    }

    /// Keys split by spaces, with `*N` to repeat one.
    fn keys(&mut self, keys: &str) -> &mut Self {
        self.send(keys.split(' ').flat_map(|word| {
            let (name, times) = word.split_once('*').unwrap_or((word, "1"));
            vec![key(name); times.parse().unwrap()]
        }))
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        self.send(text.chars().map(|symbol| key(&symbol.to_string())))
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send([Event::Paste(text.to_owned())])
    }

    fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.send([Event::Resize(columns, rows)])
    }

    fn drag_with(&mut self, button: MouseButton, from: (u16, u16), to: (u16, u16)) -> &mut Self {
        use MouseEventKind::{Down, Drag, Up};
        self.send([mouse(Down(button), from), mouse(Drag(button), to), mouse(Up(button), to)])
    }

    fn drag(&mut self, from: (u16, u16), to: (u16, u16)) -> &mut Self {
        self.drag_with(MouseButton::Left, from, to)
    }

    /// Clicks the last place where a text is shown.
    fn click(&mut self, shown: &str) -> &mut Self {
        let point = self.find(shown);
        self.drag(point, point)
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
        let view = self.app.view();
        let area = view.area_of(view.tile_of(mirrorbeam::map::Cell::new(row, col)).unwrap());
        (area.x, area.y)
    }

    /// The text on screen, with `#` for the walls that only a colour shows.
    fn screen(&self) -> String {
        let (buffer, ink) = (&self.script.buffer, self.app.ink);
        let mut screen = String::new();
        for row in buffer.area.rows() {
            let mut line = String::new();
            let mut cells = row.positions().map(|point| &buffer[point]);
            while let Some(cell) = cells.next() {
                let is_wall =
                    cell.symbol() == " " && Some(cell.bg) == ink.bg(ink.palette().wall).bg;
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
    fn shows(&mut self, shown: &str) -> &mut Self {
        assert!(self.screen().contains(shown), "no {shown:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn hides(&mut self, hidden: &str) -> &mut Self {
        assert!(!self.screen().contains(hidden), "{hidden:?} in\n{}", self.screen());
        self
    }

    /// The map's rows, joined by `/`.
    fn rows(&self) -> String {
        self.app.map().to_string().lines().skip(1).collect::<Vec<_>>().join("/")
    }
}

#[test]
fn the_manual_lists_every_key() {
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md")).unwrap();
    let section = |(name, rows): (&str, &[command::Row])| {
        let rows: Vec<_> =
            rows.iter().map(|row| format!("| `{}` | {} |\n", row.label(), row.help())).collect();
        format!(
            "## {}\n\n| Keys | Does |\n| --- | --- |\n{}",
            tr!(&format!("help.{name}")),
            rows.concat()
        )
    };
    let sections = command::GROUPS.map(section);
    assert!(
        sections.iter().all(|it| manual.contains(it)),
        "docs/keys.md must hold:\n{}",
        sections.join("\n")
    );
}
