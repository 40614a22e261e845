//! Starts this program again, for a job that needs a process of its own.

use std::env;
use std::process::Command;

/// The binary of the unit tests has another `main`, which knows nothing of helpers.
pub const ARE_AVAILABLE: bool = !cfg!(test);

/// The first argument names the job. `os::run_as_helper` lists the jobs.
pub fn command(job: &str) -> Command {
    // This path outlasts an upgrade, and gives the helper a name that `killall mirrorbeam` misses.
    let program = match cfg!(target_os = "linux") {
        true => "/proc/self/exe".into(),
        false => env::current_exe().unwrap_or_default(),
    };
    let mut command = Command::new(program);
    command.arg(job);
    command
}
