//! The real binary on a pseudo-terminal.
#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};

/// Cargo names no binary to the unit tests, which start only themselves.
pub const BINARY: &str = match option_env!("CARGO_BIN_EXE_mirrorbeam") {
    Some(path) => path,
    None => "",
};
/// Only a failure waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// All the output that has been taken in.
    pub bytes: Vec<u8>,
    /// When the last output arrived.
    pub heard_at: Instant,
    input: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
}

impl Pty {
    /// Runs a command in a folder, which also takes the drafts.
    pub fn start(command: &[&str], folder: &Path, (cols, rows): (u16, u16)) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize { rows, cols, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        command.cwd(folder);
        command.env("XDG_STATE_HOME", folder);
        command.env("LC_ALL", "C");
        command.env("COLORTERM", "truecolor");
        command.env("TERM", "xterm-256color");
        for name in ["NO_COLOR", "TMUX", "STY", "WT_SESSION", "DISPLAY", "WAYLAND_DISPLAY"] {
            command.env_remove(name);
        }
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        let child = pair.slave.spawn_command(command).unwrap();
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send((Instant::now(), bytes[..length].to_vec()));
            }
        });
        let input = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
        let (bytes, heard_at) = (Vec::new(), Instant::now());
        Self { master: pair.master, child, parser, bytes, heard_at, input, output }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in the next output, if it comes in time.
    pub fn listen(&mut self, patience: Duration) -> bool {
        self.output.recv_timeout(patience).map(|heard| self.take_in(heard)).is_ok()
    }

    /// Takes in output until it pauses. It is parsed only then, so as not to slow its writer.
    pub fn hear_out(&mut self, pause: Duration) {
        let heard: Vec<_> = std::iter::from_fn(|| self.output.recv_timeout(pause).ok()).collect();
        heard.into_iter().for_each(|heard| self.take_in(heard));
    }

    fn take_in(&mut self, (at, bytes): (Instant, Vec<u8>)) {
        self.heard_at = at;
        self.parser.process(&bytes);
        self.bytes.extend(bytes);
    }

    /// Whether the output so far holds this text or escape sequence.
    pub fn was_sent(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.bytes).contains(text)
    }

    /// Whether every mode is as a shell expects it.
    #[cfg(unix)]
    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        let sent = String::from_utf8_lossy(&self.bytes);
        let wraps = sent.rfind("\x1b[?7h") >= sent.rfind("\x1b[?7l");
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || mouse)
            && wraps
            && !self.is_raw()
    }

    #[cfg(unix)]
    pub fn is_raw(&self) -> bool {
        !format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !holds(self.parser.screen()) {
            assert!(self.listen(PATIENCE), "it never came:\n{}", self.parser.screen().contents());
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn wait(&mut self) -> ExitStatus {
        while self.listen(PATIENCE) {}
        self.child.try_wait().unwrap().unwrap_or_else(|| self.child.wait().unwrap())
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
