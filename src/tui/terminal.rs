//! Takes over the real terminal, and leaves it as it was found on every way out.

use std::io::{self, StdoutLock, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, mem, panic};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, Event};
use crossterm::{cursor, execute, terminal};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::app::{App, Effect};
use super::canvas::Spot;
use super::ink::Ink;
use super::{Host, input, panel, wire};
use crate::look::Theme;
use crate::os::{clipboard, signals};

/// With `use-dev-tty`, a poll of zero finds nothing even when input waits.
const ALREADY_WAITING: Duration = Duration::from_micros(100);
/// A character may be the first of a paste that comes as keys.
const SAME_BATCH: Duration = Duration::from_millis(1);
/// A paste that comes as keys, or an escape sequence, may come in pieces this far apart.
const SAME_PASTE: Duration = Duration::from_millis(30);
/// More different keys than this in one batch come from no keyboard.
const FASTEST_TYPING: usize = 3;

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The look that this terminal calls for, unless a theme was asked for.
pub fn ink(theme: Option<Theme>, ascii: bool) -> Ink {
    let variable = |name: &str| env::var(name).unwrap_or_default();
    let plain = if variable("NO_COLOR").is_empty() { Theme::Dark } else { Theme::Mono };
    let true_colour = matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
        || variable("TERM").ends_with("-direct")
        || !variable("WT_SESSION").is_empty();
    Ink { theme: theme.unwrap_or(plain), true_colour, ascii }
}

pub struct Screen {
    shown: Buffer,
    /// The frame before that, kept to be drawn over.
    spare: Buffer,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        signals::before_termination(give_back)?;
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            drop(give_back());
            report(panic);
        }));
        let screen = Self { shown: Buffer::default(), spare: Buffer::default() };
        take()?;
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        drop(give_back());
    }
}

fn take() -> io::Result<()> {
    let mut out = io::stdout().lock();
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(out, terminal::EnterAlternateScreen, event::EnableMouseCapture, cursor::Hide)?;
    // Old Windows consoles lack this, and send a paste as keys.
    let _ = execute!(out, event::EnableBracketedPaste);
    Ok(())
}

/// Errors are ignored, as the terminal may be gone. Nothing is drawn while the result is held.
fn give_back() -> StdoutLock<'static> {
    let mut out = io::stdout().lock();
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(out, event::DisableBracketedPaste);
        let _ =
            execute!(out, event::DisableMouseCapture, terminal::LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
    out
}

impl Host for Screen {
    fn size(&self) -> io::Result<Size> {
        terminal::size().map(Size::from)
    }

    fn now(&self) -> Instant {
        Instant::now()
    }

    fn draw(&mut self, app: &App) -> io::Result<Vec<Spot>> {
        self.spare.resize(Rect::from((Position::ORIGIN, app.size)));
        let spots = panel::draw(app, &mut self.spare);
        let change = wire::change(&self.shown, &self.spare);
        mem::swap(&mut self.shown, &mut self.spare);
        let mut out = io::stdout().lock();
        out.write_all(change.as_bytes())?;
        out.flush()?;
        Ok(spots)
    }

    fn events(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Event>> {
        let (mut events, mut typed) = (Vec::new(), Vec::new());
        let mut waiting =
            timeout.map_or(Ok(true), |timeout| event::poll(timeout.max(SAME_BATCH)))?;
        while waiting {
            let event = event::read()?;
            // A held key repeats one character, and must not be taken for a paste.
            typed.extend(input::typed(&event).filter(|symbol| typed.last() != Some(symbol)));
            waiting = event::poll(match typed.len() {
                _ if input::is_escape(&event) => SAME_PASTE,
                0 => ALREADY_WAITING,
                1..=FASTEST_TYPING => SAME_BATCH,
                _ => SAME_PASTE,
            })?;
            events.push(event);
        }
        Ok(events)
    }

    fn perform(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Copy(text) => {
                let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&text));
                clipboard::copy(text);
            }
            Effect::Suspend => {
                drop(give_back());
                signals::suspend()?;
                take()?;
                self.shown = Buffer::default();
            }
        }
        Ok(())
    }
}
