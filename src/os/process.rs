//! Starts a program so that it can be measured, and stopped with every process that it starts.

mod crash;
mod descendants;
mod interrupt;
mod meter;
#[cfg_attr(unix, path = "process/unix.rs")]
#[cfg_attr(windows, path = "process/windows.rs")]
mod platform;
mod tag;
mod watchdog;

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus, Stdio};

use process_wrap::std::ChildWrapper;

pub use crash::{crash_name, lacks_a_library};
pub use descendants::Descendants;
pub use interrupt::{Interrupts, interrupted};
pub use meter::UsageMeter;
#[cfg(unix)]
pub use platform::ENDING_SIGNALS;
pub use platform::{UTF8_LOCALE, link_dev_stdin, script_stack_kilobytes, set_child_limits};
pub use watchdog::{WATCHDOG, run_watchdog, temporary_folder};

use tag::Tag;
use watchdog::News;

/// A running program and its descendants. Dropping it kills them.
pub struct ProcessTree {
    /// A process group on Unix, and a job object on Windows. It wraps the first process.
    group: Box<dyn ChildWrapper>,
    tag: Tag,
    killed: bool,
}

impl ProcessTree {
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        let tag = Tag::add_to(&mut command);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = platform::spawn_group(command.into())?;
        watchdog::tell(&News::GroupStarted(group.id()));
        let pipes = group.stdout().take().zip(group.stderr().take());
        let (stdout, stderr) = pipes.expect("both were piped");
        Ok((Self { group, tag, killed: false }, stdout, stderr))
    }

    /// The id of the first process.
    pub fn id(&self) -> u32 {
        self.group.id()
    }

    /// How the first process ended, if it has. Its descendants may still be running.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.group.inner_mut().try_wait()
    }

    pub fn kill(&mut self) {
        // The id of a dead group or process may be reused, so neither is signalled again.
        if !std::mem::replace(&mut self.killed, true) {
            // Killing fails only when there is nothing left to kill.
            let _ = self.group.start_kill();
            if let Ok(None) = self.status() {
                let _ = self.group.inner_mut().kill();
            }
            watchdog::tell(&News::GroupEnded(self.id()));
            platform::reap_group(self.id());
        }
    }

    /// Kills the descendants that left the group, as a daemon does. This is slow.
    pub fn kill_daemons(&self) {
        self.tag.kill_tagged();
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill();
    }
}
