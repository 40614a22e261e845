//! The commands that need no terminal, run as a user runs them.
#![cfg(feature = "app")]

mod common;

use std::io::Read;
use std::process::{self, Stdio};

use assert_cmd::Command;
use common::{answers, case_path};

const BINARY: &str = env!("CARGO_BIN_EXE_mirrorbeam");

/// The exit code, stdout and stderr, from among the case files.
fn run(arguments: &str, stdin: &str) -> (i32, String, String) {
    let mut command = Command::new(BINARY);
    command.current_dir(case_path("")).env("LC_ALL", "C").env("COLUMNS", "100");
    let output = command.args(arguments.split_whitespace()).write_stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn answer(arguments: &str, stdin: &str) -> String {
    let (code, stdout, stderr) = run(arguments, stdin);
    assert_eq!((code, &*stderr), (0, ""), "{arguments}");
    stdout
}

fn refusal(arguments: &str, stdin: &str) -> String {
    let (code, stdout, stderr) = run(arguments, stdin);
    assert_eq!((code, &*stdout), (2, ""), "{arguments}");
    stderr
}

#[test]
fn solve_prints_what_a_judge_expects() {
    for (name, mirrors) in answers() {
        let expected =
            mirrors.map_or((1, "-1\n".to_owned()), |mirrors| (0, format!("{mirrors}\n")));
        assert_eq!(run(&format!("solve maps/{name}"), ""), (expected.0, expected.1, String::new()));
    }
}

#[test]
fn a_map_comes_from_stdin_a_path_or_the_bundle() {
    assert_eq!(answer("solve", "C.\n.C"), "1\n");
    assert_eq!(answer("solve -", "C.\n.C"), "1\n");
    assert_eq!(answer("solve spellings/utf16-le.txt", ""), "3\n");
    assert_eq!(answer("solve sample.txt", ""), "3\n");
    assert!(refusal("solve nothing", "").contains("nothing: no such file or bundled map"));
    assert!(refusal("solve maps", "").starts_with("mirrorbeam: cannot read maps"));
}

#[test]
fn solve_draws_and_gives_json() {
    assert_eq!(answer("solve --draw", "C..\n**.\nC.."), "2\nC-\\\n**|\nC-/\n");
    assert_eq!(
        answer("solve --json", "C.\n*C"),
        "{\"mirrors\":1,\"source\":[0,0],\"target\":[1,1],\"path\":[[0,0],[0,1],[1,1]],\
         \"placed\":[{\"row\":0,\"col\":1,\"mirror\":\"\\\\\"}]}\n"
    );
    let none = "{\"mirrors\":null,\"source\":[0,0],\"target\":[0,2],\"path\":[],\"placed\":[]}\n";
    assert_eq!(run("solve --json", "C*C"), (1, none.to_owned(), String::new()));
}

#[test]
fn ends_move_together_and_only_to_open_cells() {
    assert_eq!(answer("solve --from 1,1 --to 0,0", "C.\n.C"), "1\n");
    assert_eq!(answer("solve --to 0,2 --draw", "CC."), "0\nC-C\n");
    assert!(refusal("solve --from 0,1", "C*C").contains("(0,1) is a wall"));
    assert!(refusal("solve --to 1,0", "C*C").contains("(1,0) is off the map"));
    assert!(refusal("solve --to 0,0", "C*C").contains("both the source and the target"));
    let moving_ai = "type octile\nheight 1\nwidth 3\nmap\n...";
    assert!(refusal("solve --to 0,0", moving_ai).contains("give --from ROW,COL and --to"));
    assert_eq!(answer("solve --from 0,2 --to 0,0", moving_ai), "0\n");
}

#[test]
fn a_wrong_or_cut_off_search_gives_the_true_answer_on_stderr() {
    let (code, stdout, stderr) = run("solve sample --algo fifo", "");
    assert_eq!((code, &*stdout), (0, "4\n"));
    assert!(stderr.contains("the true answer is 3 mirrors"));
    let stderr = refusal("solve rings-24 --algo cell-ties", "");
    assert!(stderr.contains("cut off after 1000000 steps") && stderr.contains("96 mirrors"));
}

#[test]
fn a_trace_has_a_first_line_its_steps_and_a_last_line() {
    let trace = answer("trace sample", "");
    let lines: Vec<&str> = trace.lines().collect();
    assert_eq!(lines.len(), 86);
    let manual = include_str!("../docs/commands.md");
    assert!(manual.contains(&format!("    {}\n    {}\n    {}\n", lines[0], lines[2], lines[85])));
    assert!(answer("trace --algo dijkstra", "CC").contains(
        r#"{"step":1,"pop":{"row":0,"col":0,"heading":null,"cost":0},"outcome":"expanded","pushes":[{"row":0,"col":1,"heading":"right","cost":0,"end":"heap"}]}"#
    ));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = process::Command::new(BINARY);
    let mut child = command
        .args(["trace", "city"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn every_refusal_is_put_in_both_languages() {
    let mut transcript = String::new();
    for name in common::cases_in("refused") {
        transcript += &refusal(&format!("solve refused/{name}"), "");
        transcript += &refusal(&format!("solve refused/{name} --lang ko"), "");
    }
    for arguments in [
        "solve --algo x",
        "solve --from 1",
        "solve --jsno",
        "--play solve",
        "sovle sample",
        "generate",
        "generate maze --size 2x2",
        "generate maze --walls 5",
        "learn 9",
        "sample",
    ] {
        transcript += &refusal(arguments, "");
        transcript += &refusal(&format!("--lang=ko {arguments}"), "");
    }
    insta::assert_snapshot!(transcript);
}

#[test]
fn every_help_has_an_example() {
    for command in ["", "solve", "trace", "export", "generate", "learn", "check", "completions"] {
        assert!(answer(&format!("{command} --help"), "").contains("Example"), "{command}");
        assert!(answer(&format!("{command} --help --lang ko"), "").contains("예시"), "{command}");
    }
}

#[test]
fn the_language_follows_the_locale() {
    let output = Command::new(BINARY)
        .env("LC_ALL", "ko_KR.UTF-8")
        .args(["learn", "--list"])
        .output()
        .unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().starts_with("1  bfs       큐는"));
}

#[test]
fn a_chosen_seed_is_told_and_gives_the_same_map_again() {
    let (_, map, told) = run("generate maze --size 9x7", "");
    let seed = told.trim().rsplit(' ').next().unwrap();
    assert_eq!(answer(&format!("generate maze --size 9x7 --seed {seed}"), ""), map);
    assert!(map.starts_with("9 7\n"));
}

#[test]
fn a_first_word_that_is_no_map_gets_help_or_advice() {
    assert_eq!(answer("help solve", ""), answer("solve --help", ""));
    assert_eq!(answer("help", ""), answer("--help", ""));
    assert!(refusal("lern", "").contains("If you meant a command"));
    assert!(refusal("mine.toml", "").contains("mirrorbeam learn FILE"));
    assert!(!refusal("mine.txt", "").contains("If "));
}

#[test]
fn a_share_of_walls_may_end_in_a_percent_sign() {
    let map = |walls| answer(&format!("generate scatter --seed 1 --walls {walls}"), "");
    assert_eq!(map("30%"), map("30"));
}

#[test]
fn each_shell_gets_completions() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(answer(&format!("completions {shell}"), "").contains("time-limit"), "{shell}");
    }
}

#[test]
fn the_manuals_lesson_opens() {
    let manual = include_str!("../docs/teaching.md");
    let lesson = manual.split("```").nth(1).unwrap().strip_prefix("toml").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lesson.toml");
    std::fs::write(&path, lesson).unwrap();
    // A lesson is read before the terminal is asked for.
    assert!(refusal(&format!("learn {}", path.display()), "").contains("needs a terminal"));
}

#[test]
fn escapes_in_a_name_or_a_note_never_reach_the_terminal() {
    for (arguments, stdin) in [
        ("solve \x1b[2J", ""),
        ("solve --algo \x1b[2J", ""),
        ("--\x1b[2J", ""),
        ("solve", "C.\x1b[2J\n.C"),
    ] {
        assert!(!refusal(arguments, stdin).contains('\x1b'), "{arguments}");
    }
}

#[cfg(unix)]
#[test]
fn endless_input_is_refused() {
    assert!(refusal("solve /dev/zero", "").contains("past the limit of 64 MiB"));
    assert!(refusal("learn /dev/zero", "").contains("past the limit of 256 KiB"));
}
