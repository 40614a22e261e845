//! Starts a program so that it can be measured and stopped with everything that it starts in turn.

mod interrupt;
mod mark;
mod meter;
#[cfg_attr(unix, path = "process/unix.rs")]
#[cfg_attr(windows, path = "process/windows.rs")]
mod platform;

use std::io;
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus, Stdio};

pub use interrupt::{Interrupts, interrupted};
pub use mark::kill_all_strays;
pub use meter::Meter;
pub use platform::{
    ENDING_SIGNALS, LINKER_FLAGS, STDIN_IN_A_SCRIPT, UTF8_LOCALE, fatal_event, set_child_limits,
};

use mark::Mark;

/// A running program and its descendants. Dropping it kills them.
pub struct Family {
    child: Child,
    group: platform::Group,
    mark: Mark,
    killed: bool,
}

impl Family {
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        let mark = Mark::put_on(&mut command);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut child, group) = platform::Group::spawn(&mut command)?;
        let pipes = child.stdout.take().zip(child.stderr.take());
        let (stdout, stderr) = pipes.expect("both were piped");
        Ok((Self { child, group, mark, killed: false }, stdout, stderr))
    }

    /// How the first process ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    pub fn kill(&mut self) {
        // Only once: afterwards the group's number may be given to someone else.
        if !std::mem::replace(&mut self.killed, true) {
            self.group.kill();
            // These fail only for a process that is gone already.
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }

    /// Kills the descendants that left the group, as a daemon does. This is slow.
    pub fn kill_strays(&self) {
        self.mark.kill_bearers();
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill();
    }
}
