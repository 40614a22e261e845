//! Kills what is left of every run, even a process that left its session and its environment.

use std::collections::HashSet;
use std::process;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::tag::Tag;
use super::{platform, watchdog};

/// The processes that we start from now on, and theirs. Dropping it kills them, so it must not be
/// dropped while a run is in progress.
pub struct Descendants {
    /// The watchdog is among these, and a shell can hand us children of its own, as in `> >(tee log)`.
    spared: HashSet<Pid>,
}

impl Descendants {
    pub fn from_now_on() -> Self {
        watchdog::start();
        platform::adopt_orphans();
        Self { spared: children() }
    }
}

impl Drop for Descendants {
    fn drop(&mut self) {
        Tag::of_runs_by(process::id()).kill_tagged();
        // The children of each one that is killed become ours, for the next round.
        loop {
            let orphans: Vec<Pid> = children().difference(&self.spared).copied().collect();
            if orphans.is_empty() {
                return;
            }
            for orphan in orphans {
                if !platform::kill_orphan(orphan.as_u32()) {
                    self.spared.insert(orphan);
                }
            }
        }
    }
}

fn children() -> HashSet<Pid> {
    let Ok(mut system) = System::new() else { return HashSet::new() };
    let facts = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, facts);
    let ours = Some(Pid::from_u32(process::id()));
    let children = system.processes().values().filter(|process| process.parent() == ours);
    children.map(sysinfo::Process::pid).collect()
}
