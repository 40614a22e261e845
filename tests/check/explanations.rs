//! What is said of a bug that is put into a program of `tests/programs/record`.

use std::fs;

use serde_json::Value;

use crate::replay::run;
use crate::sandbox::{Sandbox, changed};

type Bug<'a> = &'a [(&'a str, &'a str)];

const THREE_STARTS: (&str, &str) = ("way in range(4)", "way in range(3)");
const ONE_START: (&str, &str) = ("way in range(4)", "way in [2]");

/// The text of the explanation. A style's name begins with its problem's, and a map's rows end in `/`.
fn explanation(file: &str, style: &str, bug: Bug, map: &str) -> Option<String> {
    let source = changed(&format!("record/{file}"), bug);
    let sandbox = Sandbox::new();
    // A program may not read a file of ours, so the style is written into it.
    let source = source
        .replace(r#"ifstream("STYLE_FILE") >> style"#, &format!("style = {style:?}"))
        .replace(r#"new FileReader("STYLE_FILE")"#, &format!("new StringReader({style:?})"));
    fs::write(sandbox.path(file), source).unwrap();
    fs::write(sandbox.path("map"), map.replace('/', "\n")).unwrap();
    let problem = style.split('_').next().unwrap();
    let (code, trace, notes) =
        run(&sandbox, &format!("replay {file} map --json --problem {problem}"));
    assert_eq!(code, 0, "{notes}");
    let last: Value = trace.lines().last().unwrap().parse().unwrap();
    last["explanation"]["text"].as_str().map(String::from)
}

#[track_caller]
fn assert_said(name: &str, bug: Bug, map: &str, expected: Option<&str>) {
    assert_eq!(explanation(&format!("{name}.py"), name, bug, map).as_deref(), expected);
}

#[track_caller]
fn assert_explained(name: &str, bug: Bug, map: &str, expected: &str) {
    assert_said(name, bug, map, Some(expected));
}

#[test]
#[ignore = "needs Python"]
fn a_table_of_directions_in_the_wrong_order_is_explained() {
    let table = ("(-1, 0), (0, 1), (1, 0), (0, -1)", "(-1, 0), (1, 0), (0, -1), (0, 1)");
    assert_explained(
        "laser_table",
        &[table],
        "2 2/C./*C",
        "At step 2 your program popped (0,1) heading up and did not push (0,0) heading left, \
         which every best route needs.",
    );
    assert_explained(
        "laser_table",
        &[table, ("turn != (way + 2) % 4", "True")],
        "2 2/C./*C",
        "At step 2 your program went from (0,1) heading up to (0,0) heading left and added 0 to \
         the cost. That move costs 1.",
    );
}

#[test]
#[ignore = "needs Python"]
fn the_cheaper_of_two_pops_of_a_state_is_blamed() {
    // Step 5 pops another start, and step 6 the same state at a higher cost.
    assert_explained(
        "laser_starts",
        &[("(0, -1)]", "(0, 1)]")],
        "2 2/.C/C.",
        "At step 4 your program popped (1,1) heading down and did not push (1,0) heading left, \
         which comes next on a best route.",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_mirror_that_is_charged_for_leaving_the_laser_is_explained() {
    let sentence = |from| {
        format!(
            "At step 1 your program went from {from} to (0,0) heading left and added 1 to the \
             cost. That move costs 0: the beam may leave the laser any way for free."
        )
    };
    assert_explained("laser_starts", &[THREE_STARTS], "2 2/.C/C*", &sentence("(0,1)"));
    // A costlier route also reaches the goal at the cost that is printed, and is harmless.
    assert_explained(
        "laser_starts",
        &[ONE_START],
        "3 3/.C./.*./C..",
        &sentence("(0,1) heading down"),
    );
}

#[test]
#[ignore = "needs Python"]
fn a_first_move_is_not_blamed_where_the_program_takes_it_off_again() {
    let takes_one_off = [("way in range(4)", "way in [9]"), ("turn != (way + 2) % 4", "True")];
    let forgets_a_turn = ("if price <", "if (way, turn) != (1, 2) and price <");
    assert_explained(
        "laser_starts",
        &[&takes_one_off[..], &[forgets_a_turn, ("print(", "print(-1 + ")]].concat(),
        "2 2/C./*C",
        "At step 2 your program popped (0,1) heading right and did not push (1,1) heading down, \
         which every best route needs.",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_push_in_another_heading_is_not_blamed_where_the_costs_are_in_a_table() {
    let table = [
        ("(*start, way, 0)", "(*start, way)"),
        (
            "r, c, way, cost = q.popleft()",
            "r, c, way = q.popleft(); cost = best[r][c][way] % 10**9",
        ),
        ("turn, price))", "turn))"),
        THREE_STARTS,
    ];
    assert_said("laser_starts", &table, "3 3/.C./.*./C..", None);
}

#[test]
#[ignore = "needs Python"]
fn a_cost_that_grows_by_the_wrong_amount_is_still_found() {
    assert_explained(
        "laser_starts",
        &[("(turn != way)", "3 * (turn != way)")],
        "2 2/C./*C",
        "At step 3 your program went from (0,1) heading right to (1,1) heading down and added 3 to \
         the cost. That move costs 1.",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_cost_overwritten_by_a_worse_one_is_explained() {
    assert_explained(
        "dig_flags",
        &[
            ("cost < dug[a][b]", "(a, b) not in done"),
            ("waiting = ", "done = set()\nwaiting = "),
            ("waiting.remove((r, c))", "done.add((r, c))"),
            ("if (a, b) not in waiting", "if True"),
        ],
        "2 2/01/00",
        "At step 3 your program pushed (1,1), from (0,1), by a route that costs 1. \
         At step 2 it had pushed (1,1) by a best route, which costs 0.",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_deque_sorted_by_the_wrong_key_is_explained() {
    assert_explained(
        "dig_sorted",
        &[("key=lambda entry: entry[2]", "reverse=True")],
        "2 2/00/10",
        "Your program stopped after step 3, which popped (1,1). \
         An entry on a best route was still waiting: (0,1), pushed at step 1.",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_ray_that_stops_at_a_marked_cell_is_explained() {
    assert_explained(
        "laser_rays",
        &[("!= \"*\":", "!= \"*\" and (a, b) not in mirrors:")],
        "4 4/C.*./...*/..../...C",
        "At step 5 your program popped (3,0) heading down and did not push (3,1) heading right, \
         which every best route needs. It had pushed (3,1) heading down at step 2, from (0,1) \
         heading right.",
    );
}

#[test]
#[ignore = "needs Python"]
fn the_forbidden_move_that_gave_the_answer_is_blamed() {
    // It steps off the top first, but the step off the left comes back on the other laser.
    assert_explained(
        "laser_starts",
        &[("0 <= a", "-1 <= a"), ("0 <= b", "-1 <= b")],
        "3 2/C*C/...",
        "At step 6 your program went from (0,0) heading left to (0,-1). That is off the map.",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_forbidden_move_names_its_rule() {
    let went = |step, from, to, rule| {
        format!("At step {step} your program went from {from} to {to}. {rule}")
    };
    assert_explained(
        "fire_two_searches",
        &[("+ 1 <", "+ 1 <=")],
        "3 3/#.F/#J#/###",
        &went(1, "(1,1)", "(0,1)", "That cell is on fire by then."),
    );
    assert_explained(
        "ripen_levels",
        &[("0 <= a", "-1 <= a")],
        "2 3/1 0/0 0/0 0",
        &went(1, "(0,0)", "(-1,0)", "That is off the map."),
    );
    assert_explained(
        "maze_list",
        &[("(x - 1, y),", "(x + 1, y + 1), (x - 1, y),")],
        "2 2/11/11",
        &went(1, "(0,0)", "(1,1)", "That is not a neighbour."),
    );
    assert_explained(
        "maze_list",
        &[("board[a][b] == \"1\"", "0 < a <= n and 0 < b <= m")],
        "5 3/111/001/111/100/111",
        &went(1, "(0,0)", "(1,0)", "A wall is in the way."),
    );
    assert_explained(
        "break_hammer",
        &[("(hammer or board[a][b] == \"0\")", "True")],
        "1 4/0110",
        &went(
            2,
            "(0,1) with a wall broken",
            "(0,2)",
            "That is a second wall, and only one may be broken.",
        ),
    );
}

#[test]
#[ignore = "needs Python"]
fn a_search_that_gets_almost_nowhere_is_read_and_explained() {
    assert_explained(
        "maze_list",
        &[(", (x, y + 1):", ":")],
        "2 2/11/01",
        "At step 1 your program popped (0,0) and did not push (0,1), which every best route needs.",
    );
    assert_explained(
        "maze_list",
        &[("== \"1\"", "== 1")],
        "2 2/10/11",
        "At step 1 your program popped (0,0) and did not push (1,0), which every best route needs.",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_prints_nothing_is_blamed_only_if_it_searched_in_vain() {
    let until_empty = ("while (x := q.popleft()) != k:", "while q and (x := q.popleft()) != k:");
    assert_explained(
        "line_bare",
        &[until_empty, ("0 <= y <= 100000", "0 < y <= 9"), ("print(", "if k in time: print(")],
        "1 0",
        "At step 1 your program popped 1 and did not push 0, which every best route needs.",
    );
    let on_sight = ("        if 0 <= y", "        if y == k: exit()\n        if 0 <= y");
    assert_said("line_bare", &[on_sight], "1 0", None);
}

#[test]
#[ignore = "needs Python"]
fn mistakes_in_the_other_problems_are_explained() {
    assert_explained(
        "line_bare",
        &[("<= 100000", "<= max(n, k)")],
        "3 11",
        "At step 4 your program popped 6 and did not push 12, which every best route needs.",
    );
    assert_explained(
        "warp_heap",
        &[("time + weight < best.get(y, 10**9)", "y not in best")],
        "1 2",
        "At step 1 your program went from 1 to 2 and added 1 to the cost. That move costs 0.",
    );
    assert_explained(
        "break_hammer",
        &[("(a, b, left)", "(a, b)")],
        "4 4/0000/0100/1001/0010",
        "At step 11 your program popped (0,3) with no wall broken and did not push (1,3) with no \
         wall broken, which comes next on a best route. It had pushed (1,3) with a wall broken at \
         step 10, from (1,2) with a wall broken.",
    );
    assert_explained(
        "ripen_levels",
        &[("days = -1", "today, days = collections.deque([today[0]]), -1")],
        "3 2/1 -1 1/0 -1 0",
        "Your program did not push (0,2) before its first pop, though the search starts there too.",
    );
}

#[test]
#[ignore = "needs g++"]
fn a_heap_in_cpp_that_gives_its_costliest_first_is_explained() {
    let bug = [("a.mirrors > b.mirrors", "a.mirrors < b.mirrors")];
    assert_eq!(
        explanation("styles.cpp", "laser_class", &bug, "2 1/CC").unwrap(),
        "Your program stopped after step 2, which popped (0,1) heading right. An entry on a \
         best route was still waiting: (0,0) heading right, pushed at step 0."
    );
}

#[test]
#[ignore = "needs Java"]
fn a_free_move_in_java_that_goes_to_the_back_is_explained() {
    let bug = [("deque.offerFirst(", "deque.offerLast(")];
    assert_eq!(
        explanation("Styles.java", "dig_arrays", &bug, "2 2/01/00").unwrap(),
        "At step 3 your program popped (1,0) and did not push (1,1), which every best route \
         needs. It had pushed it at step 2 by a costlier route, from (0,1)."
    );
}
