//! All that differs between Unix and Windows.

pub mod clipboard;
pub mod confine;
pub mod file;
mod helper;
pub mod private;
pub mod process;
pub mod signals;

use std::env;
use std::process::ExitCode;

/// If this process was started as one of our own helpers, does that helper's job.
pub fn run_as_helper() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    match arguments.next()?.to_str()? {
        confine::HELPER => Some(confine::start_confined(arguments)),
        process::WATCHDOG => Some(process::run_watchdog(arguments)),
        _ => None,
    }
}
