//! What the real binary cannot be made to show. Each test runs itself again on a pseudo-terminal.

#[path = "../../../../tests/common/pty.rs"]
mod pty;

use std::time::Instant;
use std::{env, thread};

use pty::Pty;
use ratatui::style::Style;

use super::*;
use crate::viewer::input::Key;

/// Starts the calling test again, and there gives `scene` an open screen.
fn on_a_terminal(scene: impl FnOnce(Screen)) -> Pty {
    if env::var_os("MIRRORBEAM_TEST_SCENE").is_some() {
        scene(Screen::open().unwrap());
        std::process::exit(0);
    }
    let (tests, this_test) = (env::current_exe().unwrap(), thread::current());
    let again = [tests.to_str().unwrap(), "--exact", this_test.name().unwrap(), "--nocapture"];
    let command = [&["env", "MIRRORBEAM_TEST_SCENE=1", "RUST_BACKTRACE=0"], &again[..]].concat();
    Pty::start(&command, &env::temp_dir(), (200, 50))
}

fn say(screen: &mut Screen, text: &str) -> io::Result<()> {
    screen.show(screen.size()?, |frame| frame.set_string(0, 0, text, Style::new()))
}

#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    let mut pty = on_a_terminal(|mut screen| {
        say(&mut screen, "ready").unwrap();
        screen.inputs(None, false).unwrap();
        panic!("on purpose");
    });
    assert!(!pty.shows("ready").is_restored());
    assert!(!pty.send("x").wait().success());
    assert!(pty.is_restored());
    assert!(pty.parser.screen().contents().contains("\non purpose\n"));
}

#[test]
fn nothing_is_drawn_over_the_report_of_another_threads_panic() {
    let mut pty = on_a_terminal(|mut screen| {
        thread::spawn(|| panic!("on purpose")).join().unwrap_err();
        say(&mut screen, "too late").unwrap_err();
    });
    assert!(pty.wait().success() && pty.is_restored());
    assert!(pty.parser.screen().contents().contains("\non purpose"));
}

#[test]
fn a_screen_can_wait_for_what_follows_a_character() {
    let mut pty = on_a_terminal(|mut screen| {
        say(&mut screen, "ready").unwrap();
        // Once the first key is here so is the second, and any wait comes after it.
        screen.reader.next(None).unwrap();
        let began = Instant::now();
        assert_eq!(screen.inputs(None, true).unwrap(), [Input::Key(Key::Char('y'))]);
        assert!(began.elapsed() >= SAME_PASTE);
    });
    assert!(pty.shows("ready").send("xy").wait().success());
}
