//! The system's clipboard and tmux's buffer, through the programs that fill them.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{env, thread};

/// A program that takes longer than this is left to finish by itself.
const LONGEST_WAIT: Duration = Duration::from_millis(200);

/// Says whether a program took the text in time.
pub fn copy(text: String) -> bool {
    let has = |variable: &str| env::var_os(variable).is_some_and(|value| !value.is_empty());
    let system = vec![
        (cfg!(windows), "clip"),
        (cfg!(target_os = "macos"), "pbcopy"),
        (has("WAYLAND_DISPLAY"), "wl-copy"),
        (has("DISPLAY"), "xclip -selection clipboard"),
        (has("DISPLAY"), "xsel --clipboard --input"),
    ];
    // With `-w`, which came in version 3.2, tmux passes the text on to the terminal outside it.
    let tmux = vec![(has("TMUX"), "tmux load-buffer -w -"), (has("TMUX"), "tmux load-buffer -")];

    let text = Arc::new(text);
    let (report_success, successes) = mpsc::channel();
    for choices in [system, tmux] {
        let (text, report_success) = (Arc::clone(&text), report_success.clone());
        thread::spawn(move || {
            let mut commands = choices.into_iter().filter(|&(applies, _)| applies);
            if commands.any(|(_, command)| pipe_into(command, &text).unwrap_or(false)) {
                let _ = report_success.send(());
            }
        });
    }
    // The wait ends as soon as both threads have failed, unless this sender is still alive.
    drop(report_success);
    successes.recv_timeout(LONGEST_WAIT).is_ok()
}

/// Runs a command with the text as its input, and says whether it succeeded.
fn pipe_into(command: &str, text: &str) -> io::Result<bool> {
    let mut words = command.split(' ');
    let mut child = Command::new(words.next().unwrap_or_default())
        .args(words)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let written = child.stdin.take().expect("it was piped").write_all(text.as_bytes());
    Ok(child.wait()?.success() && written.is_ok())
}
