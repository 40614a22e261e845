//! One run of a command, within limits.

use std::ffi::OsStr;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use super::source::decode;
use super::tap::Tap;
use crate::os::process::{self, Family, Meter};

/// More on stdout than this is a flood. The answer is one number.
const MOST_OUTPUT_BYTES: usize = 4 << 20;
/// A program that has used no processor for this long is asleep, not waiting for its turn.
const ASLEEP: Duration = Duration::from_millis(250);
/// On a busy machine a program may take this many times its limit by the clock.
const MOST_DELAY: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// Resident, over all of the program's processes.
    pub megabytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    /// As last measured, so a very short run shows none.
    pub processor_time: Duration,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// A program and its arguments.
pub fn command(words: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}

/// Fails as `Interrupted` on Ctrl-C, or as soon as the run is `unwanted`.
pub fn run(
    mut command: Command,
    input: &str,
    limits: Limits,
    unwanted: &dyn Fn() -> bool,
) -> io::Result<Run> {
    // A file, as a judge gives: it can be opened as `/dev/stdin`, mapped, or left unread.
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin);

    let (mut family, stdout, stderr) = Family::spawn(command)?;
    let started = Instant::now();
    let (stdout, stderr) = (Tap::new(stdout)?, Tap::new(stderr)?);
    let mut meter = Meter::new(&family);
    let ending = loop {
        if process::interrupted() || unwanted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        meter.update();
        let status = family.status()?;
        if stdout.total_bytes() > MOST_OUTPUT_BYTES {
            break Ending::Flooded;
        } else if let Some(status) = status {
            break Ending::Exited(status);
        } else if meter.resident_bytes() > limits.megabytes << 20 {
            break Ending::OutOfMemory;
        } else if is_out_of_time(started.elapsed(), &meter, limits.time) {
            break Ending::OutOfTime;
        }
        // Most runs are short, so look often at first.
        thread::sleep((started.elapsed() / 16).min(Duration::from_millis(5)));
    };

    family.kill();
    let drained = |time| stdout.ends_within(time) && stderr.ends_within(time);
    if !drained(Duration::from_millis(50)) {
        family.kill_strays();
        drained(Duration::from_secs(2));
    }
    let [stdout, stderr] = [stdout, stderr].map(|tap| decode(&tap.bytes()));
    Ok(Run { ending, stdout, stderr, processor_time: meter.processor_time() })
}

/// Time spent waiting for a processor is not the program's fault, so it is forgiven, up to a point.
fn is_out_of_time(clock: Duration, meter: &Meter, limit: Duration) -> bool {
    let was_kept_waiting = meter.processor_time() < limit && meter.idle_time() < ASLEEP;
    clock > if was_kept_waiting { limit * MOST_DELAY } else { limit }
}
