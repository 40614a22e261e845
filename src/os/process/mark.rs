//! Finds the descendants that left their process group, by a variable that they inherit.

use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

const VARIABLE: &str = "MIRRORBEAM_RUN";

/// How the variable's value begins.
pub struct Mark(String);

impl Mark {
    pub fn put_on(command: &mut Command) -> Self {
        static RUNS: AtomicUsize = AtomicUsize::new(0);
        let value = format!("{}{}.", Self::of_every_run().0, RUNS.fetch_add(1, Ordering::Relaxed));
        command.env(VARIABLE, &value);
        Self(value)
    }

    fn of_every_run() -> Self {
        Self(format!("{}.", process::id()))
    }

    pub fn kill_bearers(&self) {
        let Ok(mut system) = System::new() else { return };
        let facts = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, facts);
        let Some(we) = system.process(Pid::from_u32(process::id())) else { return };

        // What is older than we are cannot be ours, and its environment is none of our business.
        let younger = system.processes().values().filter(|it| it.start_time() >= we.start_time());
        let younger: Vec<Pid> = younger.map(sysinfo::Process::pid).collect();
        let facts = facts.with_environ(UpdateKind::Always);
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&younger), true, facts);

        let entry = format!("{VARIABLE}={}", self.0);
        for process in system.processes().values() {
            if process.environ().iter().any(|it| it.to_string_lossy().starts_with(&entry)) {
                process.kill();
            }
        }
    }
}

/// Kills whatever is left of any program that we started.
pub fn kill_all_strays() {
    Mark::of_every_run().kill_bearers();
}
