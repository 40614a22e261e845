//! The memory and the processor time that a process and its descendants use.

use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

const READ_EVERY: Duration = Duration::from_millis(10);
/// Finding new descendants means scanning every process, so it is done less often.
const SCAN_EVERY: Duration = Duration::from_millis(150);

pub struct UsageMeter {
    /// Missing on a system whose processes cannot be read. Nothing is measured there.
    system: Option<System>,
    /// The first process, then its descendants.
    processes: Vec<Pid>,
    read_at: Instant,
    scanned_at: Instant,
    busy_at: Instant,
    pub resident_bytes: u64,
    pub processor_time: Duration,
}

impl UsageMeter {
    pub fn new(first_process: u32) -> Self {
        let now = Instant::now();
        Self {
            system: System::new().ok(),
            processes: vec![Pid::from_u32(first_process)],
            read_at: now,
            scanned_at: now,
            busy_at: now,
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
        if self.scanned_at.elapsed() >= SCAN_EVERY {
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, facts);
            self.processes = with_descendants(system, self.processes[0]);
            self.scanned_at = Instant::now();
        }
        let facts = facts.with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.processes), true, facts);

        let processes = || self.processes.iter().filter_map(|&id| system.process(id));
        self.resident_bytes = processes().map(Process::memory).sum();
        let time = Duration::from_millis(processes().map(Process::accumulated_cpu_time).sum());
        if time != self.processor_time {
            (self.processor_time, self.busy_at) = (time, self.read_at);
        }
    }

    /// How long it is since any of the processes last used a processor.
    pub fn idle_time(&self) -> Duration {
        self.read_at - self.busy_at
    }
}

fn with_descendants(system: &System, first: Pid) -> Vec<Pid> {
    // On Windows an old process may name a dead parent whose number is now ours.
    let started = system.process(first).map_or(u64::MAX, Process::start_time);
    let younger = || system.processes().values().filter(|process| process.start_time() >= started);
    let mut tree = vec![first];
    let mut next = 0;
    while let Some(&parent) = tree.get(next) {
        let children = younger().filter(|process| process.parent() == Some(parent));
        tree.extend(children.map(Process::pid).filter(|&child| child != first));
        next += 1;
    }
    tree
}
