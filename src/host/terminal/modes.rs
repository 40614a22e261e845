//! Takes over the terminal, and leaves it as it was found on every way out.

use std::io::{self, StdoutLock, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{panic, thread};

use crossterm::{cursor, event, execute, terminal};

use crate::os::signals;

/// No signal says that `fg` has brought a running job forward, so we look this often.
const FOREGROUND_CHECK: Duration = Duration::from_millis(100);

static TAKEN: AtomicBool = AtomicBool::new(false);

/// Sees to it that a signal or a panic gives the terminal back.
pub fn give_back_on_sudden_exit() -> io::Result<()> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        drop(give_back());
        report(panic);
    }));
    signals::before_termination(give_back)
}

/// Waits until we are in the foreground, and sets the modes, even if they were set before.
pub fn take() -> io::Result<()> {
    while signals::is_in_background() {
        thread::sleep(FOREGROUND_CHECK);
    }
    let mut out = io::stdout().lock();
    // crossterm does nothing if it believes raw mode to be on, though a shell may have turned it off.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    // To enter it twice would make some terminals forget where the shell's cursor was.
    if !TAKEN.swap(true, Ordering::SeqCst) {
        execute!(out, terminal::EnterAlternateScreen)?;
    }
    // Without wrapping, a row that comes out wider than we think cannot spoil the next one.
    execute!(out, terminal::DisableLineWrap, cursor::Hide, event::EnableMouseCapture)?;
    // Old Windows consoles lack this, and send a paste as keys.
    let _ = execute!(out, event::EnableBracketedPaste);
    Ok(())
}

/// Errors are ignored, as the terminal may be gone. Nothing is drawn while the result is held.
pub fn give_back() -> StdoutLock<'static> {
    let mut out = io::stdout().lock();
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(out, event::DisableBracketedPaste);
        let _ = execute!(out, event::DisableMouseCapture);
        let _ =
            execute!(out, terminal::EnableLineWrap, terminal::LeaveAlternateScreen, cursor::Show);
        if !signals::is_in_background() {
            let _ = terminal::disable_raw_mode();
        }
    }
    out
}

/// Fails once a panic on another thread has given the terminal back, so as not to draw over its report.
pub fn send(bytes: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if !TAKEN.load(Ordering::SeqCst) {
        return Err(io::Error::other(tr!("terminal.panicked")));
    }
    out.write_all(bytes.as_bytes())?;
    out.flush()
}
