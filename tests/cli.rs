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
fn link_prints_the_address_of_a_step() {
    let link = answer("link --base https://example.com/a.html#old --vs fifo --step 4", "E..\n**S");
    let start = "https://example.com/a.html#problem=laser&algo=zero-one&vs=fifo&step=4&map=";
    assert!(link.starts_with(start) && link.ends_with("&v=1\n"), "{link}");

    let too_wide = format!("C{}C", ".".repeat(1023));
    assert!(refusal("link --base https://example.com", &too_wide).contains("1024×1024"));
    assert!(refusal("link sample --base a.html", "").contains("a whole address"));
    assert!(refusal("link sample", "").contains("--base"));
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
fn a_trace_ends_with_the_answer_that_solve_gives() {
    for algorithm in mirrorbeam::problem::Problem::LASER.algorithms() {
        for map in ["C..*\n.*..\n...*\n*..C", "*.C\nC..", "C*C"] {
            let (_, mirrors, warning) = run(&format!("solve --algo {algorithm}"), map);
            let (_, trace, same_warning) = run(&format!("trace --algo {algorithm}"), map);
            let (mirrors, steps) =
                (mirrors.trim().replace("-1", "null"), trace.lines().count() - 2);
            let last = format!("{{\"mirrors\":{mirrors},\"steps\":{steps}}}");
            assert_eq!((trace.lines().last(), same_warning), (Some(&*last), warning));
        }
    }
}

#[test]
fn json_numbers_the_cases_of_an_input_that_has_several() {
    for &problem in mirrorbeam::problem::Problem::ALL {
        let maps = if problem.has_cases() { problem.maps } else { &problem.maps[..1] };
        for map in maps {
            let cases = problem.read(map.text.as_bytes()).unwrap().cases().len() as u64;
            let expected = Vec::from_iter((1..=cases).map(|case| (cases > 1).then_some(case)));
            for (command, field) in [("solve --json", "path"), ("trace", "format")] {
                let (_, json, _) = run(&format!("{command} --problem {problem}"), map.text);
                let lines = json.lines().map(|line| line.parse::<serde_json::Value>().unwrap());
                let heads = lines.filter(|line| line.get(field).is_some());
                let numbers = Vec::from_iter(heads.map(|line| line["case"].as_u64()));
                assert_eq!(numbers, expected, "{command} {}", map.name);
            }
        }
    }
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
        "solve sample --from 1",
        "solve towns --to F",
        "solve towns --to z",
        "solve office --from 2",
        "solve sample --moves 8",
        "solve three-boards --case 4",
        "solve ordinary/zero-is-open.txt --problem grid",
        "solve ordinary/roads.txt",
        "solve ordinary/weights.txt",
        "generate --problem order --answer 3",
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
    for command in
        ["", "solve", "trace", "export", "generate", "learn", "start", "check", "completions"]
    {
        assert!(answer(&format!("{command} --help"), "").contains("Example"), "{command}");
        assert!(answer(&format!("{command} --help --lang ko"), "").contains("예시"), "{command}");
    }
}

#[test]
fn the_language_is_chosen_in_gettexts_order() {
    for (variables, is_korean) in [
        ("LANG=ko_KR.UTF-8", true),
        ("LC_MESSAGES=en_US LANG=ko_KR", false),
        ("LC_ALL=ko_KR LC_MESSAGES=en_US", true),
        ("LANGUAGE=ko LC_ALL=en_US.UTF-8", true),
        ("LANGUAGE=en_GB:ko LANG=ko_KR", false),
        ("LANGUAGE=fr::ko_KR:en LANG=en_US", true),
        ("LANGUAGE=fr LANG=ko_KR", true),
        ("LANGUAGE= LANG=ko_KR", true),
        ("LANGUAGE=ko LC_ALL=C LANG=ko_KR", false),
        ("LANGUAGE=ko LANG=C.UTF-8", false),
        ("LANGUAGE=ko LC_MESSAGES=POSIX", false),
    ] {
        let mut command = Command::new(BINARY);
        command.envs(["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].map(|name| (name, "")));
        command.envs(variables.split(' ').filter_map(|variable| variable.split_once('=')));
        let help = String::from_utf8(command.arg("--help").output().unwrap().stdout).unwrap();
        assert_eq!(help.contains("예시"), is_korean, "{variables}");
    }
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
    for shell in ["bash", "zsh", "fish", "elvish"] {
        assert!(
            answer(&format!("completions {shell}"), "").contains("MIRRORBEAM_COMPLETE"),
            "{shell}"
        );
    }
}

#[test]
fn powershell_completions_are_ascii_in_every_language() {
    for language in ["en", "ko"] {
        let script = answer(&format!("completions powershell --lang {language}"), "");
        assert!(script.is_ascii() && script.contains("--time-limit"), "{script}");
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

#[test]
fn each_problem_prints_what_its_judge_expects_by_name_or_number() {
    for (problem, input, printed, code) in [
        ("maze", "2 2\n11\n01", "3\n", 0),
        ("2178", "2 2\n10\n01", "-1\n", 1),
        ("ripen", "3 1\n1 0 0", "2\n", 0),
        ("line", "5 17", "4\n", 0),
        ("fire", "3 3\n###\n#JF\n###", "IMPOSSIBLE\n", 1),
        ("break", "1 3\n010", "3\n", 0),
        ("dig", "4 1\n0110", "2\n", 0),
        ("13549", "5 17", "2\n", 0),
    ] {
        assert_eq!(
            run(&format!("solve --problem {problem}"), input),
            (code, printed.into(), String::new())
        );
        let trace = run(&format!("trace --problem {problem}"), input).1;
        let answer = if code == 0 { printed.trim() } else { "null" };
        assert!(
            trace.lines().last().unwrap().starts_with(&format!("{{\"answer\":{answer},")),
            "{trace}"
        );
        let made = run(&format!("generate --problem {problem} --seed 1"), "").1;
        assert_eq!(run(&format!("solve --problem {problem}"), &made).2, "", "{made}");
    }
}

#[test]
fn a_text_that_is_no_laser_map_is_never_guessed_at() {
    let (code, printed, message) = run("solve", "2 2\n01\n10");
    assert_eq!((code, &*printed), (2, ""));
    assert!(message.contains("can read it: ripen, break, dig."), "{message}");
    assert!(!run("solve", "3 1\nCxC").2.contains("--problem"));
    assert!(run("solve --problem maze", "3 2\n111\n111").2.contains("the rows come first"));
    assert!(run("solve courtyard --algo rays", "").2.contains("rays does not apply to maze"));
}

#[test]
fn other_problems_are_listed_drawn_and_given_as_json() {
    let words = run("problems", "").1.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.starts_with("Shortest routes maze 2178 미로 탐색 BFS How many cells"), "{words}");
    assert_eq!(run("solve --problem break --draw", "2 3\n010\n110").1, "4\nSX+\n##E\n");
    assert_eq!(run("solve --problem line --draw", "4 15").1, "3\n4 -> 8 -> 16 -> 15\n");
    let json = run("solve --problem line --json", "4 15").1;
    assert_eq!(json.trim(), r#"{"problem":"line","answer":3,"path":[4,8,16,15]}"#);
    let trace = run("trace --problem break", "1 2\n01").1;
    assert!(
        trace.contains(r#""pushes":[{"row":0,"col":1,"layer":1,"cost":2,"end":"back"}]"#),
        "{trace}"
    );
}

#[test]
fn a_set_of_maps_is_all_different_as_hard_as_asked_and_never_written_over_anything() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |arguments: &str| {
        let mut command = process::Command::new(BINARY);
        let output = command
            .current_dir(&folder)
            .env("LANG", "C")
            .env("LC_ALL", "C")
            .args(arguments.split(' '))
            .output()
            .unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let set = "generate scatter --size 7x7 --seed 1 --count 30 --answer 3..4 -o set";
    assert_eq!(generate(set).0, 0);
    let read = |name: &str| std::fs::read_to_string(folder.path().join("set").join(name)).unwrap();
    let mut maps = std::collections::HashSet::new();
    for row in read("answers.csv").lines().skip(1) {
        let [name, answer, seed] = row.split(',').collect::<Vec<_>>()[..] else { panic!("{row}") };
        assert!(
            ["3", "4"].contains(&answer) && run("solve", &read(name)).1.trim() == answer,
            "{row}"
        );
        assert_eq!(run(&format!("generate scatter --size 7x7 --seed {seed}"), "").1, read(name));
        maps.insert(read(name));
    }
    assert_eq!(maps.len(), 30);
    assert!(generate(set).1.contains("is there already"));
    let (code, message) = generate("generate maze --seed 1 --count 3 -o set/01.txt");
    assert!(code == 2 && message.contains("01.txt is not a folder"), "{message}");
    let (code, message) = generate("generate spiral --size 5x5 --seed 1 --count 60 -o none");
    assert!(
        code == 2 && message.contains("of the 60 wanted") && !folder.path().join("none").exists(),
        "{message}"
    );
}

#[test]
fn a_missing_file_is_not_taken_for_another_problems_bundled_map() {
    assert_eq!(
        ["zero", "zero.txt", "tie.txt"].map(|name| run(&format!("solve {name}"), "").0),
        [0, 2, 0]
    );
}

#[test]
fn a_grid_whose_two_corners_are_walls_is_refused_with_the_problems_that_it_fits() {
    for (arguments, fits) in [
        ("solve ordinary/maze-as-dig.txt --problem dig", "maze, ripen."),
        ("trace ordinary/maze-as-dig.txt --problem break", "maze, ripen."),
        ("solve ordinary/zero-is-open.txt --problem maze", "ripen, break, dig."),
    ] {
        let said = refusal(arguments, "");
        assert!(said.contains("both corners") && said.trim_end().ends_with(fits), "{said}");
    }
    assert_eq!(answer("solve --problem dig", "3 1\n100"), "1\n");
}

#[test]
fn a_header_that_looks_swapped_is_refused_with_the_problems_that_it_fits() {
    let said = refusal("solve --problem ripen", "2 3\n101\n111");
    assert!(said.contains("width comes first"), "{said}");
    assert!(said.trim_end().ends_with("fits these problems: maze."), "{said}");
    assert!(!refusal("solve --problem ripen", "2 3\n1 0 -1\n0 0 0").contains("fits"));
}

#[test]
fn every_ordinary_file_gives_its_result() {
    let table = String::from_utf8(common::case("ordinary/answers.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, flags, result, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        // The refusals have tests of their own.
        if !result.contains("refusal") && !flags.contains("viewer") {
            let (_, printed, said) = run(&format!("solve ordinary/{file} {flags}"), "");
            assert_eq!(printed.trim_end().replace('\n', ", then "), result, "{file}: {said}");
        }
    }
}

#[test]
fn flags_move_the_ends_and_adapt_a_grid_and_choose_a_case() {
    for (flags, input, printed) in [
        ("graph --from b", "a -> b 2\nb c 3", "a -1\nb 0\nc 3\n"),
        ("graph --to \u{1109}\u{1165}", "a 서 4", "4\n"),
        ("graph --to *", "a b 4\nto: b", "a 0\nb 4\n"),
        ("distances --from 2", "2 1\n1\n1 2 5", "INF\n0\n"),
        ("order --from 2", "2 1 1\n1 2", "2 1\n2 1\n"),
        ("line --to 1024", "1 2", "10\n"),
        ("fire --from 1,1", "J..\n...\n...", "2\n"),
        ("grid --moves 8", "S..\n...\n..E", "2\n"),
        ("grid --moves knight --to 1,2", "S..\n...", "1\n"),
        ("grid --wall X", "SXE\n...", "4\n"),
        ("cave --case 2", "1\n5\n1\n6\n0", "Problem 2: 6\n"),
    ] {
        assert_eq!(answer(&format!("solve --problem {flags}"), input), printed, "{flags}");
    }
    let said = refusal("solve --problem graph", "3 2\n1 2\n2 3");
    assert!(
        said.contains("`nodes: 3`") && said.contains("`3 -- 2`") && said.contains("groups"),
        "{said}"
    );
}

#[test]
fn every_problem_is_generated_solved_and_linked() {
    for problem in mirrorbeam::problem::Problem::ALL {
        let made = answer(&format!("generate --problem {problem} --seed 1"), "");
        assert_eq!(run(&format!("solve --problem {problem}"), &made).2, "", "{made}");
        answer(&format!("link --problem {problem} --base https://example.com"), &made);
    }
    let graph = answer("generate --problem graph --seed 1 --answer 12", "");
    assert_eq!(answer("solve --problem graph", &graph), "12\n");
    assert!(answer("generate --problem grid --seed 1 --moves 8", "").ends_with("moves: 8\n"));
}

#[test]
fn a_text_with_no_problem_named_is_offered_to_few() {
    for (text, offered) in [
        ("2 2\n11\n01", "maze, ripen"),
        ("3\n2\n1 2\n2 3", "virus"),
        ("1 4\n0aA1", "keys"),
        ("3 2\n1 2 5\n2 3 4", "graph"),
        ("from,to\na,b\nb,c", "graph"),
        ("#####\n#A.B#\n#####", "grid"),
    ] {
        let said = refusal("solve", text);
        assert!(said.contains(&format!("can read it: {offered}.")), "{said}");
    }
    for text in ["hello world", "3 2\n1 0 0\n0 2 0", "S.x\n..E"] {
        assert!(!refusal("solve", text).contains("--problem"), "{text}");
    }
}

#[test]
fn a_typo_with_no_problem_named_gets_the_error_of_the_reader_that_came_furthest() {
    let said = refusal("solve ordinary/short-row.txt", "");
    assert!(said.contains("read as maze, break: line 4: 3 cells, not 4"), "{said}");
    assert!(!refusal("solve ordinary/short-row.txt --problem laser", "").contains("read as"));
}

/// The exit code and stderr of a run in a folder, after a shell has set some limits.
#[cfg(target_os = "linux")]
fn run_within(limits: &str, folder: &std::path::Path, arguments: &str) -> (Option<i32>, String) {
    let script = format!("{limits}; exec \"$0\" {arguments} --lang en");
    let output = Command::new("sh").args(["-c", &script, BINARY]).current_dir(folder).output();
    let output = output.unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
#[cfg(target_os = "linux")]
fn a_set_that_cannot_be_written_leaves_no_map_and_can_be_made_again() {
    // Only the key is too long in the first set, and only the maps in the second.
    for (set, files) in [("--size 7x7 --count 200", 201), ("--size 50x50 --count 3", 4)] {
        let folder = tempfile::tempdir().unwrap();
        let generate = format!("generate scatter --seed 1 -o set {set}");
        let (code, said) = run_within("trap '' XFSZ; ulimit -f 1", folder.path(), &generate);
        assert!(code == Some(2) && said.contains("no map was kept"), "{said}");
        let count = || std::fs::read_dir(folder.path().join("set")).unwrap().count();
        assert_eq!(count(), 0);
        assert_eq!(run_within(":", folder.path(), &generate).0, Some(0));
        assert_eq!(count(), files);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_search_that_repeats_itself_is_cut_off_within_512_mb() {
    let folder = tempfile::tempdir().unwrap();
    let rows = format!("{}\n", "0".repeat(1265)).repeat(1265);
    std::fs::write(folder.path().join("open.txt"), format!("1265 1265\n{rows}")).unwrap();
    for command in ["solve", "export -o open.png"] {
        let arguments = format!("{command} open.txt --problem dig --algo mark-on-pop");
        let (code, said) = run_within("ulimit -v 500000", folder.path(), &arguments);
        assert!(code == Some(2) && said.contains("cut off"), "{command}: {said}");
    }
}
