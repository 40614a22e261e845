//! Times the viewer from outside, on a pseudo-terminal of 200×55: `cargo bench --bench viewer`.
//!
//! A time runs from the start of the process, or the writing of a key, to the last byte of the frame.
//! Memory and CPU are read from `/proc`, so they are shown on Linux only.

#[path = "common/largest.rs"]
mod largest;
#[path = "../tests/common/pty.rs"]
mod pty;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use largest::{graph, largest};
use mirrorbeam::map::{self, Cell, Grid, Kind, Map};
use mirrorbeam::problem::{Pin, Problem, Puzzle};
use pty::{BINARY, Pty};

const SIZE: (u16, u16) = (200, 55);
/// A frame is over once nothing has come for this long.
const QUIET: Duration = Duration::from_millis(25);
/// Longer than any background work on an edited map keeps silent.
const REST: Duration = Duration::from_secs(3);
const STARTS: usize = 5;
const KEYS_OF_EACH_KIND: usize = 100;
const KINDS: [&str; 5] = ["open", "sealed", "scatter", "maze", "rooms"];

/// An argument runs one part alone: `watch`, `problems`, `graphs`, `step`, `interrupt`, `edit` or `list`.
/// Names after `problems` choose among them.
fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut words = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let (only, named) = (words.next(), Vec::from_iter(words));
    let begin = |part: &str, columns: &str| {
        let is_wanted = only.as_deref().is_none_or(|only| only == part);
        is_wanted.then(|| println!("\n| {columns} |")).is_some()
    };
    let watched =
        "Map | Steps | Drawn | Recorded | Key, median | Key, 99th | Bytes a cell | CPU paused";
    if begin("watch", watched) {
        let first_frames = (0..4 * STARTS).map(|_| start(folder, &["sample"]).1).collect();
        println!("| sample | | {:.1} ms |", percentile(first_frames, 50));
        for (side, kind) in [1024, 4096].into_iter().flat_map(|side| KINDS.map(|kind| (side, kind)))
        {
            watch(folder, &format!("{kind} {side}"), &map_of(kind, side).into());
        }
    }
    if begin("problems", watched) {
        for &problem in Problem::ALL {
            if named.is_empty() || named.iter().any(|name| name == problem.name()) {
                watch(folder, problem.name(), &largest(problem));
            }
        }
    }
    if begin("graphs", watched) {
        let problem = Problem::from_name("graph").unwrap();
        // A graph whose nodes have been placed needs no layout, so the next row shows what that takes.
        let mut placed = graph(problem, 12, 22).parts().clone();
        placed.network.pins =
            (0..12).map(|node| Pin { x: node % 4 * 333, y: node / 4 * 500 }).collect();
        watch(folder, "12 nodes, placed", &Puzzle::new(problem, placed).unwrap());
        for (nodes, edges) in [(12, 22), (1000, 3000)] {
            watch(folder, &format!("{nodes} nodes"), &graph(problem, nodes, edges));
        }
    }
    if begin("step", "Map | First frame to step 1, median | Slowest") {
        for (side, kind) in [1024, 3000].into_iter().flat_map(|side| KINDS.map(|kind| (side, kind)))
        {
            first_step(folder, kind, side);
        }
    }
    if begin("interrupt", "sealed 4096 | Help, median | Slowest | Into the editor | Quit") {
        interrupt(folder);
    }
    if begin("edit", "Map | Stroke to beam | To colours | To what-if") {
        [100, 1024]
            .into_iter()
            .for_each(|side| KINDS.iter().for_each(|kind| edit(folder, kind, side)));
    }
    if begin("list", "Map | List opens | Full | MB before | MB after") {
        [1000, 2048].into_iter().for_each(|side| list_algorithms(folder, side));
    }
}

fn is_recorded(screen: &vt100::Screen) -> bool {
    screen.contents().contains('●')
}

fn watch(folder: &Path, name: &str, puzzle: &Puzzle) {
    fs::write(folder.join("map.txt"), puzzle.to_string()).unwrap();
    let cells = puzzle.grid().width() * puzzle.grid().height();
    let (mut drawn, mut recorded, mut last) = (Vec::new(), Vec::new(), None);
    for _ in 0..if cells > 1024 * 1024 { 1 } else { STARTS } {
        drop(last.take());
        let began = Instant::now();
        let (mut pty, first_frame) =
            start(folder, &["map.txt", "--problem", puzzle.problem().name()]);
        pty.until(is_recorded);
        drawn.push(first_frame);
        recorded.push(settle(&mut pty, began));
        last = Some(pty);
    }
    let mut pty = last.unwrap();
    let title = pty.parser.screen().contents();
    let steps = title
        .split("step 0/")
        .nth(1)
        .and_then(|rest| rest.split_whitespace().next())
        .unwrap()
        .to_owned();

    let handle =
        |(row, line): (usize, &str)| Some((line.chars().position(|glyph| glyph == '●')?, row + 1));
    let (left, y) = title.lines().enumerate().find_map(handle).unwrap();
    let mut times = Vec::new();
    for turn in 0..KEYS_OF_EACH_KIND {
        // A click somewhere on the timeline, a step, and one of ten zooms in and then out again.
        let x = left + 1 + turn * 73 % (usize::from(SIZE.0) - 1 - left);
        let seek = format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m");
        for keys in [seek.as_str(), "\x1b[C", if turn / 10 % 2 == 0 { "z" } else { "x" }] {
            times.push(time(&mut pty, keys));
        }
    }

    let peak = proc_number(&pty, "status", "VmHWM:");
    let bytes_a_cell = peak
        .filter(|_| cells > 500_000)
        .map(|kib| format!("{:.0}", (1024.0 * kib - 10e6) / cells as f64));
    let busy = proc_number(&pty, "schedstat", "");
    std::thread::sleep(Duration::from_secs(1));
    let paused = proc_number(&pty, "schedstat", "")
        .zip(busy)
        .map(|(now, then)| format!("{} ns", now - then));
    println!(
        "| {name} | {steps} | {:.0} ms | {:.0} ms | {:.1} ms | {:.1} ms | {} | {} |",
        percentile(drawn, 50),
        percentile(recorded, 50),
        percentile(times.clone(), 50),
        percentile(times, 99),
        bytes_a_cell.unwrap_or_default(),
        paused.unwrap_or_default(),
    );
}

/// The arrow is pressed as soon as the first frame is there, while the search is still being recorded.
fn first_step(folder: &Path, kind: &str, side: usize) {
    fs::write(folder.join("map.txt"), map_of(kind, side).to_string()).unwrap();
    let start_and_step = |_| {
        let (mut pty, _) = start(folder, &["map.txt"]);
        let first_frame = pty.heard_at;
        pty.send("\x1b[C").shows("step 1/").shows("Popped").heard_at - first_frame
    };
    let times: Vec<Duration> = (0..STARTS).map(start_and_step).collect();
    let (median, slowest) = (percentile(times.clone(), 50), percentile(times, 100));
    println!("| {kind} {side} | {median:.1} ms | {slowest:.1} ms |");
}

/// Keys while the longest search is being recorded, and once it has been and must be let go.
fn interrupt(folder: &Path) {
    fs::write(folder.join("map.txt"), map_of("sealed", 4096).to_string()).unwrap();
    for state in ["recording", "recorded"] {
        let ready = || {
            let (mut pty, _) = start(folder, &["map.txt"]);
            pty.until(|screen| state == "recording" || is_recorded(screen)).hear_out(QUIET);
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
    pty.send("\x1b[<0;90;26M\x1b[<0;90;26mu").hear_out(REST);
    // A small map's colours are in its last frame. A large one's come after a pause in the strokes.
    let rest = if side > 100 { REST } else { QUIET };
    let stroke = |pty: &mut Pty| {
        let began = Instant::now();
        let beam = time(pty, " ");
        pty.until(|screen| !screen.contents().contains("Looking for")).hear_out(rest);
        (beam, pty.heard_at - began)
    };
    let strokes = if side > 100 { 5 } else { KEYS_OF_EACH_KIND };
    let (beams, colours): (Vec<_>, Vec<_>) = (0..strokes).map(|_| stroke(&mut pty)).unzip();
    time(&mut pty, "d");
    let what_ifs: Vec<Duration> = (0..strokes).map(|_| stroke(&mut pty).1).collect();
    let [beams, colours, what_ifs] = [beams, colours, what_ifs].map(|times| {
        format!("{:.1}, {:.1} ms", percentile(times.clone(), 50), percentile(times, 99))
    });
    println!("| {kind} {side} | {beams} | {colours} | {what_ifs} |");
}

fn list_algorithms(folder: &Path, side: usize) {
    fs::write(folder.join("map.txt"), map_of("scatter", side).to_string()).unwrap();
    let (mut pty, _) = start(folder, &["map.txt"]);
    pty.until(is_recorded).hear_out(QUIET);
    let megabytes = |pty: &Pty| proc_number(pty, "status", "VmHWM:").unwrap_or(f64::NAN) / 1024.0;
    let (before, began) = (megabytes(&pty), Instant::now());
    let opens = pty.send("a").shows("searching").heard_at - began;
    let full = pty.until(|screen| !screen.contents().contains("searching")).heard_at - began;
    let (opens, full, after) = (millis(opens), millis(full), megabytes(&pty));
    println!("| scatter {side} | {opens:.0} ms | {full:.0} ms | {before:.0} | {after:.0} |");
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
