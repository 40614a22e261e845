//! Finds the descendants that left their process group, by an inherited environment variable.

use std::ffi::OsString;
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

const VARIABLE: &str = "MIRRORBEAM_RUN";

/// A prefix of the variable's value, which is our process id and then the number of the run.
pub struct Tag(String);

impl Tag {
    pub fn add_to(command: &mut Command) -> Self {
        static RUNS: AtomicUsize = AtomicUsize::new(0);
        let value = format!(
            "{}{}.",
            Self::of_runs_by(process::id()).0,
            RUNS.fetch_add(1, Ordering::Relaxed)
        );
        command.env(VARIABLE, &value);
        Self(value)
    }

    pub fn of_runs_by(process: u32) -> Self {
        Self(format!("{process}."))
    }

    pub fn kill_tagged(&self) {
        let Ok(mut system) = System::new() else { return };
        let facts = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, facts);
        let Some(own) = system.process(Pid::from_u32(process::id())) else { return };

        // A process older than ours cannot be a descendant, so its environment is not read.
        let younger =
            system.processes().values().filter(|other| other.start_time() >= own.start_time());
        let younger: Vec<Pid> = younger.map(sysinfo::Process::pid).collect();
        let facts = facts.with_environ(UpdateKind::Always);
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&younger), true, facts);

        let prefix = format!("{VARIABLE}={}", self.0);
        let is_the_tag = |variable: &OsString| variable.to_string_lossy().starts_with(&prefix);
        for process in system.processes().values() {
            if process.environ().iter().any(is_the_tag) {
                process.kill();
            }
        }
    }
}
