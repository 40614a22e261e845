//! Waits for the terminal's bytes and for signals together.
//!
//! crossterm's own reader will not do. It blocks on a key that it does not know, spins once the
//! terminal has closed, reads two Escs as one, and holds keys back while it waits for an answer.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, pollfd};
use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::Report;
use super::decoder::Decoder;
use crate::host::terminal::modes;
use crate::viewer::input::Input;

pub struct Reader {
    terminal: File,
    signals: SignalDelivery<UnixStream, SignalOnly>,
    decoder: Decoder,
    last_read: Instant,
}

impl Reader {
    pub fn open() -> io::Result<Self> {
        let terminal = if io::stdin().is_terminal() {
            io::stdin().as_fd().try_clone_to_owned()?.into()
        } else {
            File::open("/dev/tty")?
        };
        let (read, write) = UnixStream::pair()?;
        let signals =
            SignalDelivery::with_pipe(read, write, SignalOnly, [SIGWINCH, SIGTSTP, SIGCONT])?;
        Ok(Self { terminal, signals, decoder: Decoder::default(), last_read: Instant::now() })
    }

    /// The answer comes as a report, if it comes at all. The cursor must be on the second row.
    pub fn ask_for_column(&mut self) -> io::Result<()> {
        modes::send("\x1b[6n")
    }

    /// The next report, unless the timeout passes first.
    pub fn next(&mut self, timeout: Option<Duration>) -> io::Result<Option<Report>> {
        let deadline = timeout.map(|timeout| Instant::now() + timeout);
        loop {
            if let Some(report) = self.decoder.reports.pop_front() {
                return Ok(Some(report));
            }
            let give_up_at = self.decoder.silence_limit().map(|limit| self.last_read + limit);
            let has_passed = |time: Option<Instant>| time.is_some_and(|at| at <= Instant::now());
            match self.wait(deadline.into_iter().chain(give_up_at).min()) {
                Ok([_, true]) => self.take_signals(),
                Ok([true, _]) => self.take_bytes()?,
                Ok(_) if has_passed(give_up_at) => self.decoder.end_sequence(),
                Ok(_) if has_passed(deadline) => return Ok(None),
                Err(error) if error.kind() != ErrorKind::Interrupted => return Err(error),
                _ => {}
            }
        }
    }

    /// Says whether the terminal is ready, which a closed one is, and whether a signal has come.
    fn wait(&self, until: Option<Instant>) -> io::Result<[bool; 2]> {
        let mut sources = [self.terminal.as_raw_fd(), self.signals.get_read().as_raw_fd()]
            .map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
        // `poll` counts whole milliseconds, and to round down would be to spin through the last one.
        let timeout = until.map(|until| {
            let left = until.saturating_duration_since(Instant::now());
            Duration::from_millis(left.as_micros().div_ceil(1000) as u64)
        });
        // Unlike the system's `poll`, this one works on a terminal under macOS.
        match filedescriptor::poll(&mut sources, timeout) {
            Ok(_) => Ok(sources.map(|source| source.revents != 0)),
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => {
                Err(error)
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }

    fn take_signals(&mut self) {
        self.decoder.reports.extend(self.signals.pending().map(|signal| match signal {
            SIGTSTP => Report::Suspend,
            SIGCONT => Report::Continued,
            _ => Report::Input(Input::Resize),
        }));
    }

    fn take_bytes(&mut self) -> io::Result<()> {
        let mut bytes = [0; 4096];
        let length = self.terminal.read(&mut bytes)?;
        if length == 0 {
            return Err(io::Error::new(ErrorKind::UnexpectedEof, tr!("terminal.closed")));
        }
        self.decoder.feed(&bytes[..length]);
        self.last_read = Instant::now();
        Ok(())
    }
}
