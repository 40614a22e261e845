//! Programs whose problem nothing names, or two numbers do.

use std::fs;

use crate::sandbox::{Sandbox, changed, program};

/// It reads the size of a `laser` map and no more, and prints `{answer}`.
fn reads_only_the_size(answer: &str) -> String {
    format!(
        "fn main() {{ let mut line = String::new(); std::io::stdin().read_line(&mut line);
         let size: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
         println!(\"{{}}\", {answer}); }}"
    )
}

#[test]
fn a_program_for_another_problem_gets_no_verdict_even_if_it_is_right_by_luck() {
    // The sample's answer is 3, many small maps have 0 or 1, and some easy ones have 4.
    for answer in ["0", "3", "size[0] - 2", "size[2]"] {
        let said = Sandbox::with("1916.rs", reads_only_the_size(answer)).text("1916.rs", 2);
        let parts = ["which problem 1916.rs solves", "Right answer:", "Your program:", "--problem"];
        assert!(parts.iter().all(|part| said.contains(part)), "{said}");
    }
}

#[test]
#[ignore = "needs Python"]
fn what_happened_is_shown_and_no_json_is_printed() {
    let sandbox = Sandbox::with("1916.py", "cities = int(input())");
    let output = sandbox.command("1916.py --json").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), &*output.stdout), (Some(2), &[][..]));
    assert!(said.contains("7 8\n.......\n") && said.contains("ValueError: invalid"), "{said}");
    sandbox.fails("1916.py --problem laser --maps 1").is(&["crash"], "");
}

#[test]
#[ignore = "needs Python"]
fn a_laser_program_that_is_wrong_on_most_maps_is_still_judged_as_one() {
    let table = ("(-1, 0), (0, 1), (1, 0), (0, -1)", "(-1, 0), (1, 0), (0, -1), (0, 1)");
    let sources = [
        changed("record/laser_table.py", &[table]),
        changed("record/laser_starts.py", &[("in range(4)", "in [0]")]),
        changed("solution.py", &[("(0, -1), ", "(0, 1), ")]),
        changed("solution.py", &[("print(", "print('mirrors:', ")]),
    ];
    for source in sources {
        let failure = Sandbox::with("a.py", source).fails("a.py --maps 12");
        assert_eq!(failure.json["problem"], "laser");
    }
}

#[test]
fn two_numbers_that_disagree_are_asked_about() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("2178")).unwrap();
    fs::write(sandbox.path("2178/2206_lee.py"), program("maze.py")).unwrap();
    let said = sandbox.text("2178/2206_lee.py", 2);
    assert!(
        said.contains("2178 is `maze`, 2206 is `break`") && said.contains("--problem"),
        "{said}"
    );
    let (code, _, said) = crate::replay::run(&sandbox, "replay 2178/2206_lee.py --json");
    assert!(code == 2 && said.contains("disagree"), "{said}");
}
