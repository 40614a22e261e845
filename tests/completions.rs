//! Tab, pressed in real shells.
#![cfg(all(unix, feature = "app"))]

#[path = "common/pty.rs"]
mod pty;
#[path = "common/tools.rs"]
mod tools;

use std::fs;
use std::process::Command;

use pty::{BINARY, Pty};

/// What is typed after `mirrorbeam`, and what Tab adds to it.
const CASES: [(&str, &str); 13] = [
    ("gen", "erate"),
    ("--algo dij", "kstra"),
    ("pinb", "all"),
    ("mym", "ap.txt"),
    ("sample --asc", "ii"),
    ("sample --vs vis", "it-on-push"),
    ("solve --dr", "aw"),
    ("solve mym", "ap.txt"),
    ("solve --draw laby", "rinth"),
    ("export sample --theme mo", "no"),
    ("generate ma", "ze"),
    ("learn deq", "ue"),
    ("check sol", "ution.py"),
];

fn completes_in(shell: &[&str], set_up: &str) {
    if !tools::has(shell[0]) {
        return;
    }
    for language in ["en", "ko"] {
        let folder = tempfile::tempdir().unwrap();
        let script =
            Command::new(BINARY).args(["completions", shell[0], "--lang", language]).output();
        fs::write(folder.path().join("script"), script.unwrap().stdout).unwrap();
        for file in ["mymap.txt", "solution.py"] {
            fs::write(folder.path().join(file), "").unwrap();
        }
        let home = format!("HOME={}", folder.path().display());
        let start = [&["env", &home, "TERM=xterm", "LC_ALL=C.UTF-8"], shell].concat();
        let mut pty = Pty::start(&start, folder.path(), (100, 60));
        pty.send(&format!("{set_up}; source ./script; echo 'rea'dy\r")).shows("ready");
        for (number, (typed, added)) in CASES.iter().enumerate() {
            pty.send(&format!("mirrorbeam {typed}\tend\r")).shows(&format!("<{typed}{added} end>"));
            pty.send(&format!("echo 'case'{number}\r")).shows(&format!("case{number}"));
        }
    }
}

#[test]
fn bash_completes() {
    completes_in(&["bash", "--norc"], r#"mirrorbeam() { echo "<$*>"; }"#);
}

#[test]
fn zsh_completes() {
    completes_in(
        &["zsh", "-f"],
        r#"autoload compinit; compinit -u; mirrorbeam() { echo "<$*>"; }"#,
    );
}

#[test]
fn fish_completes() {
    completes_in(&["fish", "--no-config"], r#"function mirrorbeam; echo "<$argv>"; end"#);
}
