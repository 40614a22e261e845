//! The real terminal: frames go out, and batches of input come in.

use std::io::{self, IsTerminal};
use std::mem;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::reader::{Reader, Report};
use super::{abilities, modes, wire};
use crate::os::signals;
use crate::viewer::input::Input;

/// After a character we wait this long for more, in case it begins a paste that comes as keys.
const SAME_BATCH: Duration = Duration::from_millis(1);
/// A paste that comes as keys may come in pieces this far apart.
const SAME_PASTE: Duration = Duration::from_millis(30);
/// Nobody types more different characters than this in one batch.
const FASTEST_TYPING: usize = 3;

/// Prints an arrow at the start of the second row. Where that leaves the cursor tells its width.
const TEST_ARROW: &str = "\x1b[2;1H→";

/// Fails unless there is a terminal to draw on.
pub fn require_terminal() -> anyhow::Result<()> {
    anyhow::ensure!(io::stdout().is_terminal(), tr!("cli.no_terminal"));
    anyhow::ensure!(!abilities::is_dumb(), tr!("terminal.dumb"));
    Ok(())
}

/// The terminal is left as it was found when this is dropped, on a panic and on a signal.
pub struct Screen {
    reader: Reader,
    /// It is empty when we do not know what the terminal shows.
    shown: Buffer,
    /// The frame before that, kept so that its memory is used again.
    spare: Buffer,
    /// Whether arrows and lines take two cells here. Nothing waits for the terminal to say so:
    /// when it does, this turns true, and that batch of inputs holds a resize.
    pub draws_wide: bool,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        modes::give_back_on_sudden_exit()?;
        let (shown, spare) = Default::default();
        let mut screen = Self { reader: Reader::open()?, shown, spare, draws_wide: false };
        modes::take()?;
        modes::send(TEST_ARROW)?;
        screen.reader.ask_for_column()?;
        modes::send(wire::CLEAR)?;
        Ok(screen)
    }

    pub fn size(&self) -> io::Result<Size> {
        crossterm::terminal::size().map(Size::from)
    }

    /// Has a frame drawn, which must cover the whole buffer, and sends what differs from the last one.
    pub fn show(&mut self, size: Size, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.spare.resize(Rect::from((Position::ORIGIN, size)));
        draw(&mut self.spare);
        mem::swap(&mut self.shown, &mut self.spare);
        modes::send(&wire::change(&self.spare, &self.shown))
    }

    /// Waits for input, for ever if there is no timeout, and gives all that came together.
    /// That may be nothing, even before the timeout.
    ///
    /// If `waits_for_pause`, a character is alone in its batch only when a pause followed it.
    pub fn inputs(
        &mut self,
        timeout: Option<Duration>,
        waits_for_pause: bool,
    ) -> io::Result<Vec<Input>> {
        let (mut batch, mut typed) = (Vec::new(), Vec::new());
        let mut wait = timeout;
        while let Some(report) = self.reader.next(wait)? {
            if let Some(input) = self.act_on(report)? {
                // A held key repeats one character, and must not be taken for a paste.
                typed.extend(input.typed().filter(|symbol| typed.last() != Some(symbol)));
                batch.push(input);
            }
            wait = Some(match typed.len() {
                0 => Duration::ZERO,
                1..=FASTEST_TYPING if !waits_for_pause => SAME_BATCH,
                _ => SAME_PASTE,
            });
        }
        if batch.contains(&Input::Resize) {
            self.shown = Buffer::default();
        }
        Ok(batch)
    }

    /// Gives the shell its terminal, and returns after `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        drop(modes::give_back());
        signals::suspend()?;
        self.shown = Buffer::default();
        modes::take()
    }

    /// Whatever calls for a new frame reaches the viewer as a resize.
    fn act_on(&mut self, report: Report) -> io::Result<Option<Input>> {
        match report {
            Report::Input(input) => return Ok(Some(input)),
            Report::CursorColumn(0 | 1) => return Ok(None),
            Report::CursorColumn(_) => self.draws_wide = true,
            Report::Suspend => self.suspend()?,
            Report::Continued => modes::take()?,
        }
        Ok(Some(Input::Resize))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        drop(modes::give_back());
    }
}

#[cfg(all(test, unix))]
mod tests;
