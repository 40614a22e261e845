//! Tab, pressed in real shells.
#![cfg(all(unix, feature = "app"))]

#[path = "common/pty.rs"]
mod pty;

use std::fs;
use std::process::Command;

use pty::{BINARY, Pty};

/// A locale in which a shell reads Korean. Older versions of macOS have no `C.UTF-8`.
const UTF8: &str = if cfg!(target_os = "macos") { "LC_ALL=en_US.UTF-8" } else { "LC_ALL=C.UTF-8" };

/// What is typed after `mirrorbeam`, and what Tab adds to it.
const CASES: [(&str, &str); 17] = [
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
    ("check -- python3 sol", "ution.py"),
    ("export sample -o mym", "ap.txt"),
    ("generate maze --si", "ze"),
    ("completions el", "vish"),
];

/// Paths that only the shell can read, and how the completed argument ends.
const PATHS: [(&str, &str); 5] = [
    ("six", "six words.txt"),
    (r"six\ w", "six words.txt"),
    ("내\t지", "내 폴더/지도.txt"),
    ("~/mym", "/mymap.txt"),
    ("$HOME/mym", "/mymap.txt"),
];

fn completes_in(shell: &[&str], set_up: &str) {
    for language in ["en", "ko"] {
        let folder = tempfile::tempdir().unwrap();
        let script =
            Command::new(BINARY).args(["completions", shell[0], "--lang", language]).output();
        fs::write(folder.path().join("script"), script.unwrap().stdout).unwrap();
        fs::create_dir(folder.path().join("내 폴더")).unwrap();
        for file in ["mymap.txt", "solution.py", "six words.txt", "내 폴더/지도.txt"] {
            fs::write(folder.path().join(file), "").unwrap();
        }
        let home = format!("HOME={}", folder.path().display());
        let start = [&["env", &home, "TERM=xterm", UTF8], shell].concat();
        let mut pty = Pty::start(&start, folder.path(), (100, 60));
        pty.send(&format!("{set_up}; source ./script; echo 'rea'dy\r")).shows("ready");
        for (number, (typed, added)) in CASES.iter().enumerate() {
            pty.send(&format!("mirrorbeam {typed}\tend\r"))
                .shows(&format!("<{typed}{added} end >").replace(' ', "|"));
            pty.send(&format!("echo 'case'{number}\r")).shows(&format!("case{number}"));
        }
        for (number, (typed, path)) in PATHS.iter().enumerate() {
            pty.send(&format!("mirrorbeam solve {typed}\t{number}\r"))
                .shows(&format!("{path}|{number}|>"));
        }
    }
}

#[test]
#[ignore = "needs bash 4 or later, for compopt"]
fn bash_completes() {
    completes_in(&["bash", "--norc"], r#"mirrorbeam() { echo "<$(printf '%s|' "$@")>"; }"#);
}

#[test]
#[ignore = "needs zsh"]
fn zsh_completes() {
    completes_in(
        &["zsh", "-f"],
        r#"autoload compinit; compinit -u; mirrorbeam() { echo "<$(printf '%s|' "$@")>"; }"#,
    );
}

#[test]
#[ignore = "needs fish"]
fn fish_completes() {
    completes_in(
        &["fish", "--no-config"],
        r#"function mirrorbeam; echo "<"(printf '%s|' $argv)">"; end"#,
    );
}
