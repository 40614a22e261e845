//! `replay`, `export --program`, and what `check` says from a recording.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, changed, program};
use crate::wider::Solution;

/// The exit code, stdout and stderr of another command in the sandbox.
pub fn run(sandbox: &Sandbox, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mirrorbeam"));
    command.args(arguments.split(' ')).current_dir(&sandbox.folder).env("LC_ALL", "C");
    let Output { status, stdout, stderr } = command.output().unwrap();
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (status.code().unwrap(), stdout, stderr)
}

fn maze(source: String) -> Sandbox {
    let sandbox = Sandbox::with("2178.py", source);
    fs::write(sandbox.path("map.txt"), "2 2\n11\n01\n").unwrap();
    sandbox
}

fn short_rays() -> Sandbox {
    let bug = ("!= \"*\":", "!= \"*\" and (a, b) not in mirrors:");
    Sandbox::with("a.py", changed("record/laser_rays.py", &[bug]))
}

#[test]
#[ignore = "needs Python"]
fn a_program_is_traced_and_drawn_with_its_costs_unknown() {
    let sandbox = maze(program("record/maze_list.py"));
    let (code, trace, notes) = run(&sandbox, "replay 2178.py map.txt --json");
    assert_eq!(code, 0, "{notes}");
    assert!(notes.contains("Problem: maze") && notes.contains("--fields=row1,col1"), "{notes}");
    let lines: Vec<Value> = trace.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines[0]["program"], "2178.py");
    let push = json!({"row": 0, "col": 1, "layer": 0, "cost": null, "end": "back"});
    assert_eq!(lines[1]["pushes"], json!([push]));
    let last =
        json!({"answer": 3, "steps": 3, "answered": true, "searches": 1, "explanation": null});
    assert_eq!(lines[4..], [last]);

    assert_eq!(run(&sandbox, "export map.txt --program 2178.py --step 2 -o a.png").0, 0);
    assert!(fs::read(sandbox.path("a.png")).unwrap().starts_with(b"\x89PNG"));

    let (code, trace, why) = run(&sandbox, "replay 2178.py map.txt --json --fields row,col");
    assert!(code == 2 && trace.is_empty() && why.contains("does not begin at the start"), "{why}");
}

#[test]
#[ignore = "needs Python"]
fn a_crash_is_told_before_the_refusal() {
    let sandbox = maze("1 / 0".to_owned());
    let (code, _, why) = run(&sandbox, "replay 2178.py map.txt --json");
    assert!(code == 2 && why.contains("crashed on this input\nTraceback"), "{why}");
    assert!(why.find("ZeroDivisionError").unwrap() < why.find("no queue").unwrap(), "{why}");

    fs::rename(sandbox.path("2178.py"), sandbox.path("a.py")).unwrap();
    let (_, _, why) = run(&sandbox, "replay a.py sample --json");
    assert!(why.contains("of the problem laser; --problem chooses another"), "{why}");
}

#[test]
#[ignore = "needs Python"]
fn check_names_the_step_that_lost_the_route() {
    let sandbox = short_rays();
    let explanation = &sandbox.fails("a.py --maps 15").json["explanation"];
    assert_eq!(explanation["kind"], "not_pushed");
    let report = sandbox.text("a.py --maps 15", 1).replace('\n', " ");
    assert!(report.contains(explanation["text"].as_str().unwrap()), "{report}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn check_opens_the_viewer_on_the_recorded_step() {
    let sandbox = short_rays();
    let step = &sandbox.fails("a.py --maps 15").json["explanation"]["step"];
    let command = [env!("CARGO_BIN_EXE_mirrorbeam"), "check", "a.py", "--maps", "15", "--view"];
    let mut pty = crate::pty::Pty::start(&command, sandbox.folder.path(), (80, 24));
    let words = [format!("At step {step} your program popped"), format!("step {step}/")];
    pty.until(|screen| {
        screen.alternate_screen() && words.iter().all(|words| screen.contents().contains(words))
    });
}

#[test]
#[ignore = "needs Python"]
fn check_names_the_cells_of_a_blow_up() {
    let never_marks = (" and not dist[a][b]", "");
    let sandbox = maze(changed("record/maze_list.py", &[never_marks]));
    let failure = sandbox.fails("2178.py --maps 1 --time-limit 1");
    assert_eq!(failure.json["explanation"]["kind"], "blow_up", "{failure:?}");
}

#[test]
#[ignore = "needs Python"]
fn fields_that_are_too_few_or_too_many_are_refused() {
    let sandbox = Sandbox::with("a.py", program("record/laser_starts.py"));
    for (fields, named) in [("row,col", 2), ("row,col,_,_,cost", 5)] {
        let (code, _, why) = run(&sandbox, &format!("replay a.py sample --json --fields {fields}"));
        let cause = format!("entries are 4 long, but --fields names {named}");
        assert!(code == 2 && why.contains(&cause), "{why}");
    }
}

#[test]
fn a_bundled_map_of_another_problem_is_named_as_such() {
    let (code, _, why) = run(&Sandbox::with("7576.py", ""), "replay 7576.py sample --json");
    assert!(code == 2 && why.contains("sample is a map of the problem laser"), "{why}");
}

#[test]
#[ignore = "needs Python"]
fn a_function_that_is_never_called_is_not_taken_for_a_hand_made_queue() {
    let sandbox = maze("def solve():\n    print(3)\n".to_owned());
    let (code, _, why) = run(&sandbox, "replay 2178.py map.txt --json");
    assert!(code == 2 && why.contains("printed nothing") && !why.contains("hand-made"), "{why}");
}

#[test]
#[ignore = "needs Python"]
fn the_sheet_of_marks_carries_the_explanation() {
    let sheet = short_rays().text("a.py --maps 15 --trust --csv", 1);
    assert_eq!(sheet.matches("and did not push").count(), 1, "{sheet}");
}

/// A heap with one heading at the start answers just as one that has four and marks on push.
#[test]
#[ignore = "needs Python"]
fn too_few_headings_at_the_start_are_not_taken_for_marking_on_push() {
    let check = |changes: &[(&str, &str)]| {
        Sandbox::with("a.py", changed("record/laser_starts.py", changes)).fails("a.py --maps 61")
    };
    let three = check(&[("in range(4)", "in range(3)")]);
    assert!(!three.is(&["wrong"], "too few headings").hint.contains("visit-on-push"), "{three:?}");
    assert_eq!(three.json["explanation"]["kind"], "mispriced");

    let one = [("in range(4)", "in [0]"), (" and turn != (way + 2) % 4", "")];
    check(&one).is(&["wrong"], "too few headings").is(&["wrong"], "`visit-on-push`");

    // No known mistake starts at the second laser, so only the recording tells these two apart.
    let second = check(&[one[0], one[1], ("start, goal =", "goal, start =")]);
    assert_eq!((&second.json["explanation"]["kind"], &*second.hint), (&json!("mispriced"), ""));
}

#[test]
#[ignore = "needs Python"]
fn nodes_regions_keys_and_weights_are_read_from_the_entries() {
    for (file, map, fields) in [
        ("virus.py", "office", "node1"),
        ("distances.py", "one-way", "cost,node1"),
        ("blocks.py", "village", "row,col"),
        ("keys.py", "fetch-it", "row,col,layer,cost"),
        ("cave.py", "grotto", "cost,row,col"),
    ] {
        let (code, trace, notes) =
            run(&Solution::of(file).with(&[]), &format!("replay {file} {map} --json"));
        assert_eq!(code, 0, "{notes}");
        let lines: Vec<Value> = trace.lines().map(|line| line.parse().unwrap()).collect();
        let last = &lines[lines.len() - 1];
        assert_eq!(lines[0]["fields"], fields);
        assert!(last["answer"].is_number() || last["lines"].is_array(), "{last}");
        assert_eq!(last["explanation"], Value::Null);
        assert_eq!(notes.contains("Only the first is shown"), file == "blocks.py", "{notes}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_box_and_a_graph_with_names_are_refused_with_the_reason() {
    for (file, map, reason) in
        [("ripen-3d.py", "three-floors", "slices"), ("graph.py", "towns", "names")]
    {
        let (code, _, notes) =
            run(&Solution::of(file).with(&[]), &format!("replay {file} {map} --json"));
        assert!(
            code == 2 && notes.contains(reason) && notes.contains("cannot be recorded"),
            "{notes}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn of_several_cases_the_first_that_is_wrong_is_replayed() {
    let sandbox = Solution::of("cave.py").with(&[("(y + 1, x), ", "(y + 1, x + 1), ")]);
    fs::write(sandbox.path("map.txt"), "2\n0 0\n0 0\n2\n1 1\n1 1\n0\n").unwrap();
    let (code, _, notes) =
        run(&sandbox, "replay cave.py map.txt --problem cave --fields cost,row,col --json");
    assert!(code == 0 && notes.contains("only case 2 of 2"), "{notes}");
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_cost_is_traced_to_the_edge_that_was_not_taken() {
    let sandbox = Solution::of("distances.py").with(&[("in lists[node]:", "in lists[node][:1]:")]);
    fs::write(sandbox.path("graph.txt"), "3 2\n1\n1 2 5\n1 3 1\n").unwrap();
    let (_, trace, notes) =
        run(&sandbox, "replay distances.py graph.txt --problem distances --json");
    let last: Value = trace.lines().last().expect(&notes).parse().unwrap();
    assert_eq!(last["explanation"]["kind"], "not_pushed");
    assert_eq!(last["explanation"]["places"], json!(["3", "1"]));
}
