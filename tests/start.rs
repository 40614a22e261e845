//! `mirrorbeam start`: every starter runs, fails `check`, and passes once its steps are filled in.
#![cfg(feature = "app")]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use mirrorbeam::problem::Problem;
use serde_json::Value;
use tempfile::TempDir;

/// Runs a command in a folder, and gives its stdout and then its stderr.
fn run(folder: &TempDir, program: &str, arguments: &str, code: i32) -> String {
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).current_dir(folder).env("LC_ALL", "C");
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{arguments}: {text}");
    text
}

fn mirrorbeam(folder: &TempDir, arguments: &str, code: i32) -> String {
    run(folder, env!("CARGO_BIN_EXE_mirrorbeam"), arguments, code)
}

fn read_table(path: &str) -> toml::Table {
    let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path));
    text.unwrap_or_else(|error| panic!("{path}: {error}")).parse().unwrap()
}

/// A problem's finished steps, with the shorthand of these tables written out.
fn steps(language: &str, problem: Problem, tables: &[&str]) -> String {
    let folder = problem.name().replace('-', "_");
    let finished = read_table(&format!("src/problem/{folder}/finished.toml"));
    let shorthand = read_table("tests/start/shorthand.toml");
    let words = tables.iter().flat_map(|&name| shorthand[name].as_table().unwrap());
    let steps = finished[language].as_str().unwrap().to_owned();
    words.fold(steps, |steps, (word, code)| steps.replace(word, code.as_str().unwrap()))
}

/// Writes out each `POP(names)`.
fn with_pops(steps: &str, pop: impl Fn(&str) -> String) -> String {
    let Some((before, rest)) = steps.split_once("POP(") else { return steps.to_owned() };
    let (names, after) = rest.split_once(')').unwrap();
    format!("{before}{}{}", pop(names), with_pops(after, pop))
}

fn cpp_pop(names: &str) -> String {
    format!("auto [{names}] = q.front(); q.pop_front();")
}

fn java_pop(names: &str) -> String {
    let fields = names.split(", ").enumerate().map(|(i, name)| format!("int {name} = e[{i}];"));
    format!("int[] e = q.pollFirst(); {}", fields.collect::<String>())
}

/// Writes a step under each TODO, as a learner would, and changes nothing else.
fn filled(starter: &str, steps: &str) -> String {
    let (mut source, mut steps) = (String::new(), steps.lines());
    for line in starter.lines() {
        source += &format!("{line}\n");
        if line.contains("# TODO ") || line.contains("// TODO ") {
            let indent = &line[..line.len() - line.trim_start().len()];
            let step = steps.next().unwrap().replace(" | ", &format!("\n{indent}    "));
            source += &format!("{indent}{step}\n");
        }
    }
    assert_eq!(steps.next(), None);
    source
}

/// The comments are in Korean, which is the harder case for a compiler.
fn prove(
    (language, extension): (&str, &str),
    maps: usize,
    lint: Option<(&str, &str)>,
    steps: impl Fn(Problem) -> String,
) {
    for &problem in Problem::ALL {
        let (folder, name) =
            (TempDir::new().unwrap(), format!("{problem}_{}.{extension}", problem.number()));
        let advice = mirrorbeam(&folder, &format!("start {problem} --in {language} --lang ko"), 0);
        let check = format!("check {name} --problem {problem}");
        assert!(advice.contains(&format!("mirrorbeam {check} --watch")), "{advice}");
        if let Some((tool, flags)) = lint {
            run(&folder, tool, &format!("{flags} {name}"), 0);
        }

        let check = |maps: usize, code| -> Value {
            let arguments = format!("check {name} --json --time-limit 120 --maps {maps}");
            serde_json::from_str(&mirrorbeam(&folder, &arguments, code)).unwrap()
        };
        let open = check(6, 1);
        assert_eq!(open["verdict"], "wrong", "{open}");
        // It prints "no answer" once for each case of the input.
        let printed = BTreeSet::from_iter(open["got"].as_str().unwrap().lines());
        assert_eq!(printed, BTreeSet::from([&*problem.answer_text(None)]), "{open}");

        let path = folder.path().join(&name);
        fs::write(&path, filled(&fs::read_to_string(&path).unwrap(), &steps(problem))).unwrap();
        assert_eq!(check(maps, 0)["maps"], maps);
    }
}

#[test]
#[ignore = "needs Python"]
fn python_starters_fail_until_they_are_filled_in() {
    prove(("python", "py"), 25, None, |problem| steps("python", problem, &["python"]));
}

#[test]
#[ignore = "needs g++"]
fn cpp_starters_fail_until_they_are_filled_in() {
    let lint = Some(("g++", "-std=c++11 -fsyntax-only -Wall -Wextra -Werror"));
    prove(("cpp", "cpp"), 100, lint, |problem| {
        with_pops(&steps("cpp", problem, &["braces"]), cpp_pop)
    });
}

#[test]
#[ignore = "needs Java"]
fn java_starters_fail_until_they_are_filled_in() {
    let lint = Some(("javac", "-J-XX:TieredStopAtLevel=1 -encoding UTF-8 -Xlint -Werror"));
    prove(("java", "java"), 12, lint, |problem| {
        with_pops(&steps("cpp", problem, &["braces", "java"]), java_pop)
    });
}

#[test]
fn a_number_names_a_problem_and_no_file_is_written_over() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("ripen_7576.py");
    mirrorbeam(&folder, "start 7576 --in python", 0);
    let starter = fs::read_to_string(&path).unwrap();
    assert!(starter.contains("# TODO 1: queue = every ripe tomato, cost 0\n"), "{starter}");

    fs::write(&path, "mine").unwrap();
    assert!(mirrorbeam(&folder, "start ripen --in python", 2).contains("exists already"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");

    let advice = mirrorbeam(&folder, "start ripen --in python -o 토마토(2).py", 0);
    assert!(advice.contains("check \"토마토(2).py\" --problem ripen"), "{advice}");
    assert_eq!(fs::read_to_string(folder.path().join("토마토(2).py")).unwrap(), starter);
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let folder = TempDir::new().unwrap();
    for (arguments, cause) in [
        ("maze --in python -o maze.cpp", "must end in .py"),
        ("maze --in java -o missing/Main.java", "missing/Main.java"),
        ("maze --in cobol", "python, cpp, java"),
        ("1000 --in cpp", "maze, ripen"),
        ("maze", "--in"),
    ] {
        let error = mirrorbeam(&folder, &format!("start {arguments}"), 2);
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
