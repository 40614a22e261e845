//! Times the viewer from outside, on a pseudo-terminal of 200×55: `cargo bench --bench viewer`.
//!
//! A time runs from the start of the process, or the writing of a key, to the last byte of the frame.
//! Memory and CPU are read from `/proc`, so they are shown on Linux only.

#[path = "../tests/common/pty.rs"]
mod pty;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use mirrorbeam::map::{self, Cell, Grid, Kind, Map};
use pty::{BINARY, Pty};

const SIZE: (u16, u16) = (200, 55);
/// A frame is over once nothing has come for this long.
const QUIET: Duration = Duration::from_millis(25);
const STARTS: usize = 5;
const KEYS_OF_EACH_KIND: usize = 100;
const KINDS: [&str; 5] = ["open", "sealed", "scatter", "maze", "rooms"];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let first_frames = (0..4 * STARTS).map(|_| start(folder, &["sample"]).1).collect();
    println!("First frame on the sample: {:.1} ms\n", percentile(first_frames, 50));

    println!(
        "| Map | Steps | Drawn | Recorded | Key, median | Key, 99th | Bytes a cell | CPU paused |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for side in [1024, 4096] {
        KINDS.iter().for_each(|kind| watch(folder, kind, side));
    }

    interrupt(folder);

    println!("\n| Map | Edit to beam, median | 99th |\n| --- | --- | --- |");
    for side in [100, 1024] {
        KINDS.iter().for_each(|kind| edit(folder, kind, side));
    }
}

fn watch(folder: &Path, kind: &str, side: usize) {
    fs::write(folder.join("map.txt"), map_of(kind, side).to_string()).unwrap();
    let (mut drawn, mut recorded, mut last) = (Vec::new(), Vec::new(), None);
    for _ in 0..if side > 1024 { 1 } else { STARTS } {
        drop(last.take());
        let began = Instant::now();
        let (mut pty, first_frame) = start(folder, &["map.txt"]);
        pty.shows("paused");
        drawn.push(first_frame);
        recorded.push(settle(&mut pty, began));
        last = Some(pty);
    }
    let mut pty = last.unwrap();
    let title = pty.parser.screen().contents();
    let steps =
        title.split("step 0/").nth(1).and_then(|rest| rest.split(' ').next()).unwrap().to_owned();

    let mut times = Vec::new();
    for turn in 0..KEYS_OF_EACH_KIND {
        // A click somewhere on the timeline, a step, and one of ten zooms in and then out again.
        let x = 2 + turn * 73 % (usize::from(SIZE.0) - 2);
        let seek = format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m", y = SIZE.1 - 1);
        for keys in [seek.as_str(), "\x1b[C", if turn / 10 % 2 == 0 { "z" } else { "x" }] {
            times.push(time(&mut pty, keys));
        }
    }

    let peak = proc_number(&pty, "status", "VmHWM:");
    let bytes_a_cell =
        peak.map(|kib| format!("{:.0}", (1024.0 * kib - 10e6) / (side * side) as f64));
    let busy = proc_number(&pty, "schedstat", "");
    std::thread::sleep(Duration::from_secs(1));
    let paused = proc_number(&pty, "schedstat", "")
        .zip(busy)
        .map(|(now, then)| format!("{} ns", now - then));
    println!(
        "| {kind} {side} | {steps} | {:.0} ms | {:.0} ms | {:.1} ms | {:.1} ms | {} | {} |",
        percentile(drawn, 50),
        percentile(recorded, 50),
        percentile(times.clone(), 50),
        percentile(times, 99),
        bytes_a_cell.unwrap_or_default(),
        paused.unwrap_or_default(),
    );
}

/// Keys while the longest search is being recorded, and once it has been and must be let go.
fn interrupt(folder: &Path) {
    fs::write(folder.join("map.txt"), map_of("sealed", 4096).to_string()).unwrap();
    println!("\n| sealed 4096 | Help, median | Slowest | Into the editor | Quit |");
    println!("| --- | --- | --- | --- | --- |");
    for state in ["recording", "paused"] {
        let ready = || {
            let (mut pty, _) = start(folder, &["map.txt"]);
            pty.shows(state).hear_out(QUIET);
            pty
        };
        let mut pty = ready();
        let is_help = |screen: &vt100::Screen| screen.contents().contains("Watching");
        let help: Vec<Duration> = (0..40)
            .map(|turn| time_until(&mut pty, "?", |screen| is_help(screen) == (turn % 2 == 0)))
            .collect();
        let editor = time_until(&mut pty, "e", |screen| screen.contents().contains("editing"));
        drop(pty);
        let quit = time_until(&mut ready(), "q", |screen| !screen.alternate_screen());
        println!(
            "| {state} | {:.1} ms | {:.1} ms | {:.1} ms | {:.1} ms |",
            percentile(help.clone(), 50),
            percentile(help, 100),
            millis(editor),
            millis(quit),
        );
    }
}

fn edit(folder: &Path, kind: &str, side: usize) {
    fs::write(folder.join("map.txt"), map_of(kind, side).to_string()).unwrap();
    let (mut pty, _) = start(folder, &["map.txt", "--edit"]);
    // Well inside the map, where a wall is unlikely to shut the source in and make the solve trivial.
    time(&mut pty, "\x1b[<0;90;26M\x1b[<0;90;26m");
    time(&mut pty, "u");
    let times: Vec<Duration> = (0..KEYS_OF_EACH_KIND).map(|_| time(&mut pty, " ")).collect();
    println!(
        "| {kind} {side} | {:.1} ms | {:.1} ms |",
        percentile(times.clone(), 50),
        percentile(times, 99)
    );
    pty.send("qy").wait();
}

/// `open` has no walls, and `sealed` only the two that shut its target in, so every state is popped.
fn map_of(kind: &str, side: usize) -> Map {
    if let Some(kind) = Kind::from_name(kind) {
        return map::generate(kind, side, side, 1, None).unwrap();
    }
    let mut grid = Grid::new(side, side).unwrap();
    for wall in [Cell::new(side - 2, side - 1), Cell::new(side - 1, side - 2)] {
        grid.set_wall(wall, kind == "sealed");
    }
    Map::new(grid, Cell::new(0, 0), Cell::new(side - 1, side - 1)).unwrap()
}

/// The viewer, and the time to its first frame, whose last line is the hints.
fn start(folder: &Path, arguments: &[&str]) -> (Pty, Duration) {
    let began = Instant::now();
    let mut pty = Pty::start(&[&[BINARY], arguments].concat(), folder, SIZE);
    let first_frame = pty.shows("quit").heard_at - began;
    (pty, first_frame)
}

fn time(pty: &mut Pty, keys: &str) -> Duration {
    let began = Instant::now();
    assert!(pty.send(keys).listen(Duration::from_secs(60)));
    pty.hear_out(QUIET);
    pty.until(|screen| !screen.contents().contains("solving"));
    settle(pty, began)
}

/// For when other frames come too.
fn time_until(pty: &mut Pty, keys: &str, holds: impl Fn(&vt100::Screen) -> bool) -> Duration {
    let began = Instant::now();
    let took = pty.send(keys).until(holds).heard_at - began;
    pty.hear_out(QUIET);
    took
}

fn settle(pty: &mut Pty, began: Instant) -> Duration {
    pty.hear_out(QUIET);
    pty.heard_at - began
}

/// In milliseconds.
fn percentile(mut times: Vec<Duration>, percent: usize) -> f64 {
    times.sort();
    millis(times[(times.len() * percent).div_ceil(100) - 1])
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// The first number after a label in one of the process's files.
fn proc_number(pty: &Pty, file: &str, label: &str) -> Option<f64> {
    let text = fs::read_to_string(format!("/proc/{}/{file}", pty.pid())).ok()?;
    text.split_once(label)?.1.split_whitespace().next()?.parse().ok()
}
