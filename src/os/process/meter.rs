//! The memory and the processor time that a family of processes uses.

use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Family;

const READ_EVERY: Duration = Duration::from_millis(10);
/// Looking for new members reads every process, so it is done seldom, and never for a quick run.
const CENSUS_EVERY: Duration = Duration::from_millis(150);

pub struct Meter {
    /// Missing on a system whose processes cannot be read. Nothing is measured there.
    system: Option<System>,
    /// The first process, then its descendants.
    members: Vec<Pid>,
    read_at: Instant,
    census_at: Instant,
    worked_at: Instant,
    resident_bytes: u64,
    processor_time: Duration,
}

impl Meter {
    pub fn new(family: &Family) -> Self {
        let now = Instant::now();
        Self {
            system: System::new().ok(),
            members: vec![Pid::from_u32(family.child.id())],
            read_at: now,
            census_at: now,
            worked_at: now,
            resident_bytes: 0,
            processor_time: Duration::ZERO,
        }
    }

    /// Takes a new reading if one is due.
    pub fn update(&mut self) {
        let due = self.read_at.elapsed() >= READ_EVERY;
        let Some(system) = self.system.as_mut().filter(|_| due) else { return };
        self.read_at = Instant::now();

        let facts = ProcessRefreshKind::nothing().without_tasks();
        if self.census_at.elapsed() >= CENSUS_EVERY {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, facts);
            self.members = with_descendants(system, self.members[0]);
            self.census_at = Instant::now();
        }
        let facts = facts.with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, facts);

        let members = || self.members.iter().filter_map(|&id| system.process(id));
        self.resident_bytes = members().map(Process::memory).sum();
        let time = Duration::from_millis(members().map(Process::accumulated_cpu_time).sum());
        if time != self.processor_time {
            (self.processor_time, self.worked_at) = (time, self.read_at);
        }
    }

    pub fn resident_bytes(&self) -> u64 {
        self.resident_bytes
    }

    pub fn processor_time(&self) -> Duration {
        self.processor_time
    }

    /// How long it is since the family last used a processor.
    pub fn idle_time(&self) -> Duration {
        self.read_at - self.worked_at
    }
}

fn with_descendants(system: &System, first: Pid) -> Vec<Pid> {
    // On Windows an old process may name a dead parent whose number is now ours.
    let born = system.process(first).map_or(u64::MAX, Process::start_time);
    let younger = || system.processes().values().filter(|process| process.start_time() >= born);
    let mut family = vec![first];
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        let children = younger().filter(|process| process.parent() == Some(parent));
        family.extend(children.map(Process::pid).filter(|&child| child != first));
        next += 1;
    }
    family
}
