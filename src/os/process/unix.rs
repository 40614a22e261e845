//! Process groups, limits and signals on Unix.

use std::ffi::c_int;
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::{fs, io};

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// The signals that ask us to end.
pub const ENDING_SIGNALS: &[c_int] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT];
/// The variables under which Java can read and write a class with a Korean name.
pub const UTF8_LOCALE: &[(&str, &str)] =
    if cfg!(target_os = "linux") { &[("LC_ALL", "C.UTF-8")] } else { &[] };

/// What a script's runtime needs of the stack for itself.
const RUNTIME_STACK_BYTES: u64 = 1 << 20;
const STACK_BYTES: u64 = (64 << 20) + RUNTIME_STACK_BYTES;

pub fn spawn_group(mut command: CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
    command.wrap(ProcessGroup::leader()).spawn()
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

/// Lets a program that runs in this folder read `dev/stdin`, as it can in the judge's root folder.
pub fn link_dev_stdin(folder: &Path) -> io::Result<()> {
    fs::create_dir(folder.join("dev"))?;
    symlink("/dev/stdin", folder.join("dev/stdin"))
}

/// How much of the stack a script can be allowed, once the limits are set.
pub fn script_stack_kilobytes() -> u64 {
    let stack = process::getrlimit(Resource::Stack).current.unwrap_or(STACK_BYTES);
    stack.saturating_sub(RUNTIME_STACK_BYTES) >> 10
}

/// Makes us the parent of any descendant whose own parent ends. Only Linux can do that.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

pub fn kill_group(id: u32) {
    // Killing fails only when there is nothing left to kill.
    let _ = Pid::from_raw(id.cast_signed()).map(|id| process::kill_process_group(id, Signal::KILL));
}

/// Kills a child that we adopted, waits for it, and says whether that worked.
pub fn kill_orphan(id: u32) -> bool {
    Pid::from_raw(id.cast_signed()).is_some_and(|id| {
        process::kill_process(id, Signal::KILL).is_ok()
            && process::waitpid(Some(id), WaitOptions::empty()).is_ok()
    })
}

/// Waits for the adopted members of a group that was killed, so that none is left as a zombie.
pub fn reap_group(id: u32) {
    let Some(group) = Pid::from_raw(id.cast_signed()) else { return };
    while process::waitpgid(group, WaitOptions::empty()).is_ok() {}
}

/// The signal that killed a process, if one did: `SIGSEGV`, say.
pub fn signal_name(status: ExitStatus) -> Option<&'static str> {
    signal_hook::low_level::signal_name(status.signal()?)
}
