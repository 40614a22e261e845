//! Process groups, limits and signals on Unix.

use std::ffi::c_int;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::process::{self, Pid, Resource, Rlimit, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// The signals that ask us to end.
pub const ENDING_SIGNALS: &[c_int] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT];
/// What a script must open to read stdin.
pub const STDIN_IN_A_SCRIPT: &str = "'/dev/stdin'";
/// What a C compiler needs to give a program a deep stack.
pub const LINKER_FLAGS: &[&str] = &[];
/// The variables under which Java can read and write a class with a Korean name.
pub const UTF8_LOCALE: &[(&str, &str)] =
    if cfg!(target_os = "linux") { &[("LC_ALL", "C.UTF-8")] } else { &[] };

const STACK_BYTES: u64 = 64 << 20;

pub struct Group(Pid);

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = command.process_group(0).spawn()?;
        let group = Self(Pid::from_child(&child));
        Ok((child, group))
    }

    pub fn kill(&mut self) {
        // This fails only for a group that is empty already.
        let _ = process::kill_process_group(self.0, Signal::KILL);
    }
}

/// Gives the programs that we start a deep stack, as a judge does, and no core dumps.
pub fn set_child_limits() {
    for (resource, wanted) in [(Resource::Stack, STACK_BYTES), (Resource::Core, 0)] {
        let Rlimit { maximum, .. } = process::getrlimit(resource);
        let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
        // Where this is refused, the system's own limit will do for nearly every program.
        let _ = process::setrlimit(resource, Rlimit { current, maximum });
    }
}

/// What killed a process, if it did not exit by itself: `SIGSEGV`, say.
pub fn fatal_event(status: ExitStatus) -> Option<&'static str> {
    signal_hook::low_level::signal_name(status.signal()?)
}
