//! Times whole checks of the programs in `tests/programs`: `cargo bench --bench check`.
//!
//! The processor time is what the shell's `times` gives for its children, so this runs on Unix only.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const BINARY: &str = env!("CARGO_BIN_EXE_mirrorbeam");
const RUNS: usize = 3;

fn main() {
    if !cfg!(unix) {
        return println!("This benchmark needs Unix.");
    }
    println!("| Program | Mistake | Verdict | Clock, s | Processor, s |");
    println!("| --- | --- | --- | ---: | ---: |");
    time("solution.py", "laser", "visit-on-push", &["wrong"]);
    time("solution.py", "laser", "none", &["pass"]);
    time("solution.py", "laser", "ties-again", &["timeout", "memory"]);
    time("solution.cpp", "laser", "none", &["pass"]);
    time("Solution.java", "laser", "none", &["pass"]);
    time("maze.py", "maze", "none", &["pass"]);
    time("ripen.cpp", "ripen", "none", &["pass"]);
}

/// Prints the run with the median time by the clock.
fn time(file: &str, problem: &str, mistake: &str, verdicts: &[&str]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(file);
    let source = fs::read_to_string(path).unwrap().replacen("\"none\"", &format!("{mistake:?}"), 1);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), source).unwrap();

    let script = format!("\"$0\" check --json --problem {problem} {file}; times");
    let run = |_| {
        let began = Instant::now();
        let output = Command::new("sh").args(["-c", &script, BINARY]).current_dir(&folder).output();
        (began.elapsed(), String::from_utf8(output.unwrap().stdout).unwrap())
    };
    let mut runs: Vec<_> = (0..RUNS).map(run).collect();
    runs.sort();
    let (clock, printed) = &runs[RUNS / 2];

    let json: serde_json::Value = serde_json::from_str(printed.lines().next().unwrap()).unwrap();
    let verdict = json["verdict"].as_str().unwrap();
    assert!(verdicts.contains(&verdict), "{printed}");
    let processor: f64 = printed.lines().last().unwrap().split_whitespace().map(seconds).sum();
    println!("| {file} | {mistake} | {verdict} | {:.1} | {processor:.1} |", clock.as_secs_f64());
}

/// Reads a time such as `0m1.250s`.
fn seconds(time: &str) -> f64 {
    let (minutes, seconds) = time.trim_end_matches('s').split_once('m').unwrap();
    60.0 * minutes.parse::<f64>().unwrap() + seconds.replace(',', ".").parse::<f64>().unwrap()
}
