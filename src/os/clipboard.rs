//! The system's clipboard, through the program that the platform has for it.

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, thread};

/// Hands the text to the first program that starts, and does not wait for it.
pub fn copy(text: String) {
    let has = |variable: &str| env::var_os(variable).is_some_and(|value| !value.is_empty());
    let programs: [(bool, &str, &[&str]); 5] = [
        (cfg!(windows), "clip", &[]),
        (cfg!(target_os = "macos"), "pbcopy", &[]),
        (has("WAYLAND_DISPLAY"), "wl-copy", &[]),
        (has("DISPLAY"), "xclip", &["-selection", "clipboard"]),
        (has("DISPLAY"), "xsel", &["--clipboard", "--input"]),
    ];
    let started =
        programs.into_iter().filter(|(here, ..)| *here).find_map(|(_, program, arguments)| {
            let mut command = Command::new(program);
            command
                .args(arguments)
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            command.spawn().ok()
        });
    if let Some(mut child) = started {
        // The terminal is sent the text too, so a failure here is not worth a message.
        thread::spawn(move || {
            let _ = child.stdin.take().map(|mut input| input.write_all(text.as_bytes()));
            let _ = child.wait();
        });
    }
}
