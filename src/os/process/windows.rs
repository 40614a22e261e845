//! Job objects and exceptions on Windows.

use std::ffi::c_int;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

use signal_hook::consts::{SIGINT, SIGTERM};
use win32job::{ExtendedLimitInfo, Job};

/// The signals that ask us to end. signal-hook refuses to stand in for `SIGBREAK`, so Ctrl-Break
/// ends us at once, and the job then ends our children.
pub const ENDING_SIGNALS: &[c_int] = &[SIGINT, SIGTERM];
/// What a script must open to read stdin. There is no `/dev/stdin` here.
pub const STDIN_IN_A_SCRIPT: &str = "0";
/// What a C compiler needs to give a program a deep stack.
pub const LINKER_FLAGS: &[&str] = &["-Wl,--stack,67108864"];
/// The variables under which Java can read and write a class with a Korean name.
pub const UTF8_LOCALE: &[(&str, &str)] = &[];

/// Keeps Ctrl-C from the child, which would look like its crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// Closing the job kills what is in it.
pub struct Group(Option<Job>);

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // A quick program may be over before it can join, and then needs no job.
        let joined = job.assign_process(child.as_raw_handle() as isize).is_ok();
        Ok((child, Self(joined.then_some(job))))
    }

    pub fn kill(&mut self) {
        self.0 = None;
    }
}

/// A program's stack is fixed here when it is linked, and there are no core dumps.
pub fn set_child_limits() {}

/// What killed a process, if it did not exit by itself: `ACCESS_VIOLATION`, say.
pub fn fatal_event(status: ExitStatus) -> Option<&'static str> {
    match status.code()?.cast_unsigned() {
        0xC000_0005 => Some("ACCESS_VIOLATION"),
        0xC000_0094 => Some("INTEGER_DIVIDE_BY_ZERO"),
        0xC000_00FD => Some("STACK_OVERFLOW"),
        0xC000_0374 => Some("HEAP_CORRUPTION"),
        0xC000_0409 => Some("STACK_BUFFER_OVERRUN"),
        _ => None,
    }
}
