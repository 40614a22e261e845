//! Times how soon hostile input is refused under a 512 MB cap: `cargo bench --bench limits`.
//!
//! The cap is the shell's `ulimit -v`, so this runs on Linux only.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use mirrorbeam::map::MAX_BYTES;

const BINARY: &str = env!("CARGO_BIN_EXE_mirrorbeam");
const CAP_KIB: usize = 512_000_000 / 1024;
const RUNS: usize = 3;

fn main() {
    if !cfg!(target_os = "linux") {
        return println!("This benchmark needs Linux.");
    }
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let full_of = |bytes: &[u8]| bytes.repeat(MAX_BYTES / bytes.len());
    let of_file = |name: &str, command: &str, bytes: Vec<u8>| {
        fs::write(folder.join("input"), bytes).unwrap();
        refuse(folder, name, &format!("\"$0\" {command} ./input"));
    };

    println!("| Input | Refused in, ms | Cause |\n| --- | ---: | --- |");
    of_file("A huge header", "solve", b"999999999 999999999\nC.C\n".into());
    of_file("One line of 64 MiB", "solve", full_of(b"."));
    of_file("64 MiB of short rows", "solve", full_of(b".\n"));
    of_file("64 MiB of blank lines", "solve", full_of(b" \r\n"));
    of_file("64 MiB of bytes that are not UTF-8", "solve", full_of(b"\x81"));
    let sheet_row = |field: &str| format!("{}*\n", field.repeat(4095)).into_bytes();
    of_file("64 MiB of a spreadsheet's walls", "solve", full_of(&sheet_row("*,")));
    of_file("64 MiB of a spreadsheet's blank cells", "solve", full_of(&sheet_row(",")));
    of_file("64 MiB of a maze", "solve", full_of(format!("{} ##\n", "#".repeat(4093)).as_bytes()));
    of_file("A deeply nested lesson", "learn", [&b"a = "[..], &[b'['; 200_000]].concat());
    refuse(folder, "A binary file", "\"$0\" solve \"$0\"");
    refuse(folder, "One endless line", "tr '\\0' . </dev/zero | \"$0\" solve");
    refuse(folder, "Endless stdin", "yes C..C | \"$0\" solve");
    refuse(folder, "An endless lesson", "\"$0\" learn /dev/zero");
}

/// Prints the slowest of a few runs of a shell command, in which `$0` is our binary.
fn refuse(folder: &Path, name: &str, command: &str) {
    let script = format!("ulimit -v {CAP_KIB} && {command} --lang en");
    let run = |_| {
        let began = Instant::now();
        let mut shell = Command::new("sh");
        let output = shell.args(["-c", &script, BINARY]).current_dir(folder).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(output.status.code() == Some(2) && said.starts_with("mirrorbeam:"), "{said}");
        (began.elapsed(), said)
    };
    let (slowest, said) = (0..RUNS).map(run).max().unwrap();
    let cause = said.lines().next().and_then(|line| line.rsplit(": ").next()).unwrap();
    println!("| {name} | {} | {cause} |", slowest.as_millis());
}
