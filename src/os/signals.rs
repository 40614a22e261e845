//! Being told to stop, and stopping for a while.

pub use platform::{CAN_SUSPEND, before_termination, suspend};

#[cfg(unix)]
mod platform {
    use std::{io, thread};

    use signal_hook::consts::SIGTSTP;
    use signal_hook::iterator::Signals;
    use signal_hook::low_level;

    use crate::os::process::ENDING_SIGNALS;

    pub const CAN_SUSPEND: bool = true;

    /// Runs `clean_up` when a signal ends the process, and holds what it returns to the end.
    ///
    /// It takes a thread: once the window is closed, the main one may spin in its read for ever.
    pub fn before_termination<Held: 'static>(clean_up: fn() -> Held) -> io::Result<()> {
        let mut signals = Signals::new(ENDING_SIGNALS)?;
        thread::spawn(move || {
            for signal in signals.forever() {
                let _held = clean_up();
                let _ = low_level::emulate_default_handler(signal);
            }
        });
        Ok(())
    }

    /// Returns when the shell resumes us, or at once if no shell could.
    pub fn suspend() -> io::Result<()> {
        low_level::raise(SIGTSTP)
    }
}

/// Windows ends a process with its console, and has no job control.
#[cfg(windows)]
mod platform {
    use std::io;

    pub const CAN_SUSPEND: bool = false;

    pub fn before_termination<Held>(_clean_up: fn() -> Held) -> io::Result<()> {
        Ok(())
    }

    pub fn suspend() -> io::Result<()> {
        Ok(())
    }
}
