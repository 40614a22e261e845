//! Being told to end, and the shell's job control.

pub use platform::*;

#[cfg(unix)]
mod platform {
    use std::sync::Arc;
    use std::{io, thread};

    use rustix::process::{self, Signal};
    use rustix::termios;
    use signal_hook::consts::SIGXFSZ;
    use signal_hook::iterator::Signals;
    use signal_hook::{flag, low_level};

    use crate::os::process::ENDING_SIGNALS;

    pub const CAN_SUSPEND: bool = true;

    /// Makes a write past `ulimit -f` fail like any other, where it would have killed the process.
    pub fn survive_file_size_limit() {
        // Any handler will do. Unlike ignoring the signal, it is not inherited by programs we start.
        let _ = flag::register(SIGXFSZ, Arc::default());
    }

    /// Runs `clean_up` when a signal ends the process, and holds what it returns to the end.
    ///
    /// It has a thread of its own, so that it works whatever the main one is busy with.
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

    /// Stops our whole job, since the shell may be waiting for a wrapper script and not for us.
    /// Returns when the job is continued, or at once if no shell could continue it.
    pub fn suspend() -> io::Result<()> {
        // A shell with job control gives each job a group apart from the session's first one.
        if process::getsid(None)? != process::getpgrp() {
            // SIGTSTP would not stop us, because the viewer catches it.
            process::kill_current_process_group(Signal::STOP)?;
        }
        Ok(())
    }

    /// Whether the terminal belongs to another job. Reading it or setting its modes would then
    /// stop us, even halfway through obeying `kill`.
    pub fn is_in_background() -> bool {
        termios::tcgetpgrp(io::stdout()).is_ok_and(|owner| owner != process::getpgrp())
    }
}

/// Windows ends a process with its console, and has neither job control nor a file size limit.
#[cfg(windows)]
mod platform {
    use std::io;

    pub const CAN_SUSPEND: bool = false;

    pub fn survive_file_size_limit() {}

    pub fn before_termination<Held>(_clean_up: fn() -> Held) -> io::Result<()> {
        Ok(())
    }

    pub fn suspend() -> io::Result<()> {
        Ok(())
    }

    pub fn is_in_background() -> bool {
        false
    }
}
