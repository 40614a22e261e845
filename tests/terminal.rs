//! The viewer on a pseudo-terminal, and every way out of it.
#![cfg(all(unix, feature = "app"))]

#[path = "common/pty.rs"]
mod pty;

use std::fs;
use std::process::Command;
use std::time::Duration;

use pty::{BINARY, Pty};
use tempfile::tempdir;

const SIZE: (u16, u16) = (80, 24);

fn is_restored(screen: &vt100::Screen) -> bool {
    let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || mouse)
}

/// Whether typing is echoed and taken by lines, as it is outside raw mode.
fn is_cooked(pty: &Pty) -> bool {
    format!("{:?}", pty.master.get_termios().unwrap().local_flags).contains("ICANON")
}

fn signal(pty: &Pty, name: &str) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", pty.pid())])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn the_sample_is_stepped_to_its_beam() {
    let folder = tempdir().unwrap();
    let mut pty = Pty::start(&[BINARY], folder.path(), SIZE);
    pty.shows("step 0/84").send("\x1b[C").shows("step 1/84").send("$").shows("3 mirrors");
}

#[test]
fn every_way_out_leaves_the_terminal_as_it_was() {
    for way in ["q", "\x03", "TERM", "INT", "HUP"] {
        let folder = tempdir().unwrap();
        let mut pty = Pty::start(&[BINARY], folder.path(), SIZE);
        pty.shows("step 0/84");
        assert!(!is_restored(pty.parser.screen()) && !is_cooked(&pty));
        if way.len() == 1 {
            _ = pty.send(way)
        } else {
            signal(&pty, way)
        }
        assert_eq!(pty.wait().success(), way.len() == 1, "{way:?}");
        assert!(is_restored(pty.parser.screen()) && is_cooked(&pty), "{way:?}");
    }
}

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_redraws() {
    let folder = tempdir().unwrap();
    let script = "set -m; \"$0\" --step 7; echo stopped; read line; fg";
    let mut pty = Pty::start(&["sh", "-c", script, BINARY], folder.path(), SIZE);
    pty.shows("step 7/84").send("\x1a").shows("stopped");
    assert!(is_restored(pty.parser.screen()) && is_cooked(&pty));
    pty.send("\n").shows("step 7/84").shows("Deque").send("q");
    assert!(pty.wait().success());
}

#[test]
fn a_piped_map_leaves_the_keys_working_and_a_long_burst_arrives_whole() {
    let folder = tempdir().unwrap();
    let script = "\"$0\" generate scatter --size 90x90 --seed 1 | \"$0\"";
    let mut pty = Pty::start(&["sh", "-c", script, BINARY], folder.path(), SIZE);
    pty.shows("stdin 90×90").send(&"\x1b[C".repeat(3000)).shows("step 3000/");
}

#[test]
fn a_long_search_takes_keys_while_it_is_recorded() {
    let folder = tempdir().unwrap();
    let map = Command::new(BINARY)
        .args(["generate", "rooms", "--size", "2000x2000", "--seed", "1"])
        .output()
        .unwrap();
    fs::write(folder.path().join("big.txt"), map.stdout).unwrap();
    let mut pty = Pty::start(&[BINARY, "big.txt"], folder.path(), SIZE);
    pty.shows("step 0/…").send("e").shows("editing").send("q");
    assert!(pty.wait().success());
}

#[test]
fn edits_outlive_a_kill() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("\x1b[2J.txt");
    fs::write(&path, "3 2\nC.C\n...\n").unwrap();
    let start = || Pty::start(&[BINARY, "--edit", "\x1b[2J.txt"], folder.path(), SIZE);
    let mut pty = start();
    pty.shows("?[2J.txt").send("l ").shows("0 → 2 mirrors");
    let drafts = folder.path().join("mirrorbeam/drafts");
    let is_kept = || {
        fs::read_dir(&drafts)
            .into_iter()
            .flatten()
            .flatten()
            .any(|it| it.path().extension().is_some_and(|it| it == "txt"))
    };
    assert!((0..600).any(|_| is_kept() || (pty.listen(Duration::from_millis(100)) && is_kept())));
    signal(&pty, "KILL");
    pty.wait();
    start().shows("Draft found").send("y").shows("2 mirrors").send("\x13").shows("Saved");
    assert_eq!(fs::read_to_string(path).unwrap(), "3 2\nC*C\n...\n");
    assert!(!is_kept());
}
