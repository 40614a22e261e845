//! The viewer on a pseudo-terminal: its keys, what it sends, and every way out of it.
#![cfg(all(unix, feature = "app"))]

#[path = "common/pty.rs"]
mod pty;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use mirrorbeam::map::Map;
use portable_pty::{CommandBuilder, PtySize};
use pty::{BINARY, PATIENCE, Pty};
use tempfile::tempdir;
use vt100::Color;

const SIZE: (u16, u16) = (80, 24);
const RIGHT: &str = "\x1b[C";
const CTRL_Z: &str = "\x1a";
/// Runs the viewer from a script that outlives it, and leaves the viewer's own id in the file `pid`.
const WRAPPED: &str = r#"sh -c 'sh -c "echo \$\$ >pid; exec \"\$0\" --step 7" "$0"; true' "$0""#;

/// Runs a shell script in which `$0` is the binary.
fn script(text: &str, folder: &Path) -> Pty {
    Pty::start(&["sh", "-c", text, BINARY], folder, SIZE)
}

fn signal(pid: impl Display, name: &str) {
    let kill = format!("kill -{name} {pid}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn pid_in(folder: &Path) -> String {
    fs::read_to_string(folder.join("pid")).unwrap()
}

fn comes_true(mut holds: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    while !holds() && began.elapsed() < PATIENCE {
        thread::sleep(Duration::from_millis(10));
    }
    holds()
}

#[test]
fn the_sample_is_stepped_to_its_beam() {
    let folder = tempdir().unwrap();
    let mut pty = Pty::start(&[BINARY], folder.path(), SIZE);
    pty.shows("step 0/84").send(RIGHT).shows("step 1/84").send("$").shows("3 mirrors");
}

#[test]
fn ctrl_c_quits_after_a_paste_that_never_ends() {
    let folder = tempdir().unwrap();
    let mut pty = Pty::start(&[BINARY], folder.path(), SIZE);
    pty.shows("step 0/84").send("\x1b[200~C.C\x03").wait();
    assert!(pty.is_restored());
}

#[test]
fn every_way_out_leaves_the_terminal_as_it_was() {
    for way in ["q", "\x03", "TERM", "INT", "HUP"] {
        let folder = tempdir().unwrap();
        let mut pty = Pty::start(&[BINARY], folder.path(), SIZE);
        assert!(pty.shows("step 0/84").is_raw() && pty.parser.screen().alternate_screen());
        if way.len() == 1 {
            pty.send(way);
        } else {
            signal(pty.pid(), way);
        }
        assert_eq!(pty.wait().success(), way.len() == 1, "{way:?}");
        assert!(pty.is_restored(), "{way:?}");
    }
}

#[test]
fn esc_and_the_key_right_after_it_both_count() {
    // Esc leaves the editor, or gives up the line that `v` starts. Then Space plays and → steps.
    for (keys, result) in [
        ("\x1b$", "step 84/84"),
        ("\x1b +++++", "step 84/84"),
        ("\x1b\x1b[C", "step 1/84"),
        ("v\x1b\x1b", "step 0/84"),
        ("v\x1b\x1b[", "step 0/84"),
    ] {
        let folder = tempdir().unwrap();
        let mut pty = Pty::start(&[BINARY, "--edit"], folder.path(), SIZE);
        pty.shows("3 mirrors").send(keys).shows(result);
    }
}

#[test]
fn an_unknown_key_does_not_stop_playback() {
    for unknown in ["\x1b[E", "\x1bOE", "\x1b[99~", "\x1b[1;"] {
        let folder = tempdir().unwrap();
        let mut pty = Pty::start(&[BINARY, "--step", "74"], folder.path(), SIZE);
        let has_moved = |screen: &vt100::Screen| !screen.contents().contains("step 74/");
        pty.shows("step 74/84").send(" ").until(has_moved).send(unknown).shows("step 84/84");
    }
}

#[test]
fn a_suspended_viewer_gives_the_shell_back_and_fg_redraws() {
    for start in [r#"sh -c 'echo $$ >pid; exec "$0" --step 7' "$0""#, WRAPPED] {
        for by_key in [true, false] {
            let folder = tempdir().unwrap();
            let mut pty = script(
                &format!("set -m; {start}; echo at-the-shell; read line; fg"),
                folder.path(),
            );
            pty.shows("step 7/84");
            if by_key {
                pty.send(CTRL_Z);
            } else {
                signal(pid_in(folder.path()), "TSTP");
            }
            assert!(pty.shows("at-the-shell").is_restored());
            pty.send("\n").shows("step 7/84").send(RIGHT).shows("step 8/84").send("q");
            assert!(pty.wait().success() && pty.is_restored());
        }
    }
}

#[test]
fn ctrl_z_does_not_stop_a_viewer_that_no_shell_could_continue() {
    let folder = tempdir().unwrap();
    script(WRAPPED, folder.path()).shows("step 7/84").send(CTRL_Z).send(RIGHT).shows("step 8/84");
}

#[test]
fn a_suspended_viewer_can_be_killed() {
    for before in ["", "bg; sleep 0.3;"] {
        let folder = tempdir().unwrap();
        let kill = r#"kill %1; bg; wait %1; echo "status $?""#;
        let mut pty = script(&format!(r#"set -m; "$0"; {before} {kill}"#), folder.path());
        assert!(pty.shows("step 0/84").send(CTRL_Z).shows("status 143").is_restored());
    }
}

#[test]
fn a_viewer_in_the_background_leaves_the_terminal_alone_until_fg() {
    let folder = tempdir().unwrap();
    let mut pty =
        script(r#"set -m; "$0"; bg; sleep 0.3; echo at-the-shell; read line; fg"#, folder.path());
    assert!(pty.shows("step 0/84").send(CTRL_Z).shows("at-the-shell").is_restored());
    pty.send("\n").shows("step 0/84").send(RIGHT).shows("step 1/84");
}

#[test]
fn raw_mode_comes_back_after_a_stop_that_cannot_be_caught() {
    let folder = tempdir().unwrap();
    let start = r#"sh -c 'echo $$ >pid; exec "$0"' "$0""#;
    let mut pty = script(
        &format!(r"set -m; {start}; stty sane; printf '\033[2Jat-the-shell'; read line; fg"),
        folder.path(),
    );
    pty.shows("step 0/84");
    signal(pid_in(folder.path()), "STOP");
    pty.shows("at-the-shell").send("\n").shows("step 0/84").send(RIGHT).shows("step 1/84");
}

#[test]
fn passing_the_file_size_limit_is_an_ordinary_error() {
    let folder = tempdir().unwrap();
    for command in ["generate maze >maze.txt", "export sample -o sample.svg"] {
        let mut pty = script(&format!(r#"ulimit -f 0; exec "$0" {command}"#), folder.path());
        assert_eq!(pty.wait().exit_code(), 2, "{command}");
        assert!(pty.was_sent("mirrorbeam: "), "{command}");
    }

    let map = "3 2\nC.C\n...\n";
    fs::write(folder.path().join("map.txt"), map).unwrap();
    let mut pty = script(r#"ulimit -f 0; exec "$0" --edit map.txt"#, folder.path());
    pty.shows("0 mirrors").send("l ").shows("2 mirrors").send("\x13").shows("too large");
    signal(pty.pid(), "TERM");
    assert!(!pty.wait().success() && pty.is_restored());
    assert_eq!(fs::read_to_string(folder.path().join("map.txt")).unwrap(), map);
}

#[test]
fn the_viewer_ends_when_its_terminal_closes_without_a_signal() {
    let folder = tempdir().unwrap();
    let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(BINARY);
    command.env_clear();
    command.env("XDG_STATE_HOME", folder.path());
    // Only a controlling terminal sends SIGHUP.
    command.set_controlling_tty(false);
    let mut viewer = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let (mut output, mut parser) =
        (pair.master.try_clone_reader().unwrap(), vt100::Parser::default());
    while !parser.screen().contents().contains("step 0/84") {
        let mut bytes = [0; 4096];
        let length = output.read(&mut bytes).unwrap();
        assert!(length > 0, "{}", parser.screen().contents());
        parser.process(&bytes[..length]);
    }
    drop((output, pair.master));
    if !comes_true(|| viewer.try_wait().unwrap().is_some()) {
        signal(viewer.process_id().unwrap(), "KILL");
    }
    assert_eq!(viewer.wait().unwrap().exit_code(), 2);
}

#[test]
fn a_resize_repaints_everything_even_at_the_same_size() {
    let folder = tempdir().unwrap();
    let mut pty = Pty::start(&[BINARY], folder.path(), SIZE);
    pty.shows("step 0/84").parser.process(b"\x1b[2J");
    signal(pty.pid(), "WINCH");
    pty.shows("step 0/84");
}

#[test]
fn a_terminal_that_draws_arrows_wide_gets_ascii_however_late_it_says_so() {
    for (column, is_wide) in [(2, false), (3, true)] {
        let folder = tempdir().unwrap();
        let mut pty = Pty::start(&[BINARY], folder.path(), SIZE);
        assert!(pty.shows("step 0/84").send(RIGHT).shows("step 1/84").was_sent("→\x1b[6n"));
        // If the answer ran as keys, its `[` would go back to step 0.
        pty.send(&format!("\x1b[2;{column}R{RIGHT}")).shows("step 2/84");
        pty.until(|screen| screen.contents().is_ascii() == is_wide);
    }
}

#[test]
fn the_progress_bar_of_an_export_is_ascii() {
    let folder = tempdir().unwrap();
    let mut pty = script(r#"exec "$0" export sample -o sample.gif"#, folder.path());
    assert!(pty.wait().success());
    assert!(pty.was_sent("[>") || pty.was_sent("[="));
    assert!(!pty.was_sent("█") && !pty.was_sent("░"));
}

#[test]
fn an_emoji_in_the_title_leaves_no_stale_letter() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("abcdef.txt"), "2 1\nCC\n").unwrap();
    fs::write(folder.path().join("❤\u{fe0f}z.txt"), "3 1\nC.C\n").unwrap();
    let mut pty = Pty::start(&[BINARY, "abcdef.txt"], folder.path(), SIZE);
    pty.shows("abcdef.txt").send("o").send("\x1b[200~❤\u{fe0f}z.txt\x1b[201~\r");
    pty.until(|screen| screen.contents().lines().next().unwrap().contains("z.txt"));
    // We give the heart two cells, and many terminals give it one.
    let mut narrow = vt100::Parser::default();
    narrow.process(String::from_utf8_lossy(&pty.bytes).replace("❤\u{fe0f}", "#").as_bytes());
    let shown = narrow.screen().contents();
    assert!(shown.lines().next().unwrap().contains("# z.txt"), "{shown}");
}

/// The colours of the screen halfway through the sample's search.
fn colours_under(setting: &str) -> Vec<Color> {
    let folder = tempdir().unwrap();
    let mut pty = Pty::start(&["env", setting, BINARY, "--step", "60"], folder.path(), SIZE);
    // Once the second frame has begun, the first has come whole.
    let screen = pty.shows("step 60/84").send(RIGHT).shows("step 61/84").parser.screen();
    let cells =
        (0..SIZE.1).flat_map(|row| (0..SIZE.0).filter_map(move |col| screen.cell(row, col)));
    let colours = cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]);
    colours.filter(|&colour| colour != Color::Default).collect()
}

/// Their numbers in the terminal's palette. None may be given as red, green and blue.
fn numbers_under(setting: &str) -> BTreeSet<u8> {
    let number = |colour| match colour {
        Color::Idx(number) => number,
        other => panic!("{other:?} was sent under {setting}"),
    };
    colours_under(setting).into_iter().map(number).collect()
}

#[test]
fn a_terminal_that_shows_rgb_is_sent_it() {
    let colours = colours_under("COLORTERM=truecolor");
    assert!(colours.iter().any(|colour| matches!(colour, Color::Rgb(..))));
}

#[test]
fn a_terminal_of_256_colours_is_sent_those_and_not_only_their_greys() {
    let greys = [16, 59, 102, 145, 188, 231];
    for setting in ["COLORTERM=", "TERM=tmux-256color", "TERM=screen"] {
        let numbers = numbers_under(setting);
        let hues = numbers.range(16..232).filter(|number| !greys.contains(number));
        assert!(hues.count() >= 4, "{setting}: {numbers:?}");
    }
}

#[test]
fn the_linux_console_is_sent_its_sixteen_colours() {
    assert!(numbers_under("TERM=linux").last().is_some_and(|&highest| highest < 16));
}

#[test]
fn a_dumb_terminal_gets_a_plain_message() {
    let folder = tempdir().unwrap();
    let mut pty = Pty::start(&["env", "TERM=dumb", BINARY], folder.path(), SIZE);
    assert_eq!(pty.shows("TERM").wait().exit_code(), 2);
    assert!(!pty.was_sent("\x1b"));
}

#[test]
fn a_copy_goes_to_the_terminal_and_to_the_buffer_of_tmux() {
    // This stand-in is as old as tmux 3.1, which refuses `-w`.
    let folder = tempdir().unwrap();
    let tmux = folder.path().join("tmux");
    fs::write(&tmux, "#!/bin/sh\n[ \"$*\" = 'load-buffer -' ] && cat >buffer\n").unwrap();
    fs::set_permissions(&tmux, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(folder.path().join("map.txt"), "2 1\nCC\n").unwrap();
    let mut pty = script(r#"TMUX=1 PATH="$PWD:$PATH" exec "$0" map.txt"#, folder.path());
    pty.shows("step 0/").send("y");
    let buffer = folder.path().join("buffer");
    assert!(comes_true(|| fs::read(&buffer).is_ok_and(|text| text == b"2 1\nCC\n")));
    pty.send("q").wait();
    assert!(pty.was_sent("\x1b]52;c;MiAxCkNDCg=="));
}

#[test]
fn a_piped_map_leaves_the_keys_working_and_a_long_burst_arrives_whole() {
    let folder = tempdir().unwrap();
    let script = "\"$0\" generate scatter --size 90x90 --seed 1 | \"$0\"";
    let mut pty = Pty::start(&["sh", "-c", script, BINARY], folder.path(), SIZE);
    pty.shows("step 0/").send(&"\x1b[C".repeat(3000)).shows("step 3000/");
}

#[test]
fn a_long_search_takes_keys_while_it_is_recorded() {
    let folder = tempdir().unwrap();
    let map = Command::new(BINARY)
        .args(["generate", "rooms", "--size", "2000x2000", "--seed", "1"])
        .output()
        .unwrap();
    let text = String::from_utf8(map.stdout).unwrap();
    let mirrors = mirrorbeam::solve(&text.parse::<Map>().unwrap()).unwrap().mirrors();
    fs::write(folder.path().join("big.txt"), text).unwrap();
    let mut pty = Pty::start(&[BINARY, "big.txt"], folder.path(), SIZE);
    pty.shows("step 0/…").send("e").shows(&format!("{mirrors} mirrors")).send("q");
    assert!(pty.wait().success());
}

#[test]
fn edits_outlive_a_kill() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("\x1b[2J.txt");
    fs::write(&path, "3 2\nC.C\n...\n").unwrap();
    let start = || Pty::start(&[BINARY, "--edit", "\x1b[2J.txt"], folder.path(), SIZE);
    let mut pty = start();
    pty.shows("0 mirrors").shows("?[2J.txt").send("l ").shows("0 → 2 mirrors");
    let drafts = folder.path().join("mirrorbeam/drafts");
    let is_kept = || {
        fs::read_dir(&drafts)
            .into_iter()
            .flatten()
            .flatten()
            .any(|file| file.path().extension().is_some_and(|ending| ending == "txt"))
    };
    assert!(comes_true(is_kept));
    signal(pty.pid(), "KILL");
    pty.wait();
    let mut pty = start();
    pty.until(|screen| screen.contents().to_lowercase().contains("draft"));
    pty.send("y").shows("2 mirrors").send("\x13");
    assert!(comes_true(|| fs::read(&path).unwrap() == b"3 2\nC*C\n...\n" && !is_kept()));
}
