//! Job objects on Windows.

use std::ffi::c_int;
use std::io;
use std::path::Path;
use std::process::ExitStatus;

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};
use signal_hook::consts::{SIGINT, SIGTERM};

/// The signals that ask us to end. signal-hook cannot emulate `SIGBREAK`, so Ctrl-Break
/// ends us at once, and the job then ends our children.
pub const ENDING_SIGNALS: &[c_int] = &[SIGINT, SIGTERM];
/// The variables under which Java can read and write a class with a Korean name.
pub const UTF8_LOCALE: &[(&str, &str)] = &[];

/// This keeps Ctrl-C from reaching the child, where it would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// With `KillOnDrop`, the system kills the job's processes however our own process ends.
pub fn spawn_group(mut command: CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
    command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(KillOnDrop).wrap(JobObject).spawn()
}

/// A program's stack is fixed here when it is linked, and there are no core dumps.
pub fn set_child_limits() {}

/// There is no `/dev/stdin` to link to, so the launchers of scripts stand in for it.
pub fn link_dev_stdin(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// How much of the stack a script can be allowed. Node is linked with 8 MB.
pub fn script_stack_kilobytes() -> u64 {
    7000
}

/// No process can leave its job, so there are no orphans to adopt, kill or wait for.
pub fn adopt_orphans() {}

pub fn kill_orphan(_id: u32) -> bool {
    false
}

pub fn kill_group(_id: u32) {}

pub fn reap_group(_id: u32) {}

/// Windows ends a process with an exit code, whatever went wrong.
pub fn signal_name(_status: ExitStatus) -> Option<&'static str> {
    None
}
