//! The JSON and the text drawings of graphs, boxes, keys, regions and lists.
#![cfg(feature = "app")]

use assert_cmd::cargo::cargo_bin_cmd;

/// The lines that a command prints. In its input, `/` stands for the end of a line.
fn run(command: &str, input: &str) -> Vec<String> {
    let mut program = cargo_bin_cmd!("mirrorbeam");
    let output = program.args(command.split(' ')).write_stdin(input.replace('/', "\n")).output();
    String::from_utf8(output.unwrap().stdout).unwrap().lines().map(String::from).collect()
}

const TOWNS: &str = "서울 대전 6/서울 a\\b 1/a\\b 대전 3/섬 -> 서울 2";

#[test]
fn a_route_through_a_graph_is_given_by_names() {
    let to = format!("{TOWNS}/to: 대전");
    assert_eq!(run("solve --problem graph --draw", &to), ["4", r"서울 -> a\b -> 대전"]);
    assert_eq!(
        run("solve --problem graph --json", &to),
        [r#"{"problem":"graph","answer":4,"path":["서울","a\\b","대전"]}"#]
    );
    assert_eq!(run("solve --problem graph --draw", &format!("{TOWNS}/to: 섬")), ["-1"]);
}

#[test]
fn a_graph_with_no_target_gives_every_line_and_its_tree() {
    let input = "5 4/1/1 2 8/1 3 2/3 2 3/1 4 1";
    assert_eq!(
        run("solve --problem distances --draw", input),
        ["0", "5", "2", "1", "INF", "1 (0)", "|- 3 (2)", "|  `- 2 (5)", "`- 4 (1)"]
    );
    assert_eq!(
        run("solve --problem distances --json", "3 1/1/1 2 8"),
        [concat!(
            r#"{"problem":"distances","lines":[[0],[8],[null]],"path":[],"tree":["#,
            r#"{"node":"1","cost":0,"parent":null},{"node":"2","cost":8,"parent":"1"},"#,
            r#"{"node":"3","cost":null,"parent":null}]}"#
        )]
    );
}

#[test]
fn a_deep_tree_goes_on_below_and_loses_no_node() {
    let chain: String = (1..100).map(|node| format!("/{node} {}", node + 1)).collect();
    let lines = run("solve --problem virus --draw", &format!("100/99{chain}"));
    assert!(lines.iter().all(|line| line.len() < 60));
    let nodes = lines[1..].iter().filter(|line| !line.starts_with("..."));
    let numbers = nodes.map(|line| line.trim_matches(|it: char| !it.is_ascii_digit()).parse());
    assert!(numbers.eq((1..=100).map(Ok::<u32, _>)), "{lines:#?}");
}

#[test]
fn regions_are_numbered_listed_and_seen_to_start() {
    let input = "3/101/001/000";
    assert_eq!(run("solve --problem blocks --draw", input)[3..], ["1 . 2", ". . 2", ". . ."]);
    assert_eq!(
        run("solve --problem blocks --json", input),
        [
            r#"{"problem":"blocks","lines":[[2],[1],[2]],"path":[],"regions":[[[0,0]],[[0,2],[1,2]]]}"#
        ]
    );
    let trace = run("trace --problem blocks", input);
    assert!(trace[1].starts_with(r#"{"step":1,"new_region":1,"pop""#));
    assert!(trace[2].starts_with(r#"{"step":2,"new_region":2,"pop""#));
    assert!(trace[3].starts_with(r#"{"step":3,"pop""#));
    assert_eq!(trace[4], r#"{"lines":[[2],[1],[2]],"steps":3}"#);
}

#[test]
fn a_place_in_a_box_has_its_slice() {
    let input = "2 1 2/1 -1/0 0";
    assert_eq!(run("solve --problem ripen-3d --draw", input), ["2", "O #", "", "1 2"]);
    assert!(
        run("solve --problem ripen-3d --json", input)[0].ends_with("[[0,0,0],[1,0,0],[1,0,1]]}")
    );
    let trace = run("trace --problem ripen-3d", input);
    assert!(trace[0].contains(r#""width":2,"height":1,"slices":2"#), "{trace:#?}");
    assert!(trace[3].contains(r#""pop":{"slice":1,"row":0,"col":1,"layer":0,"cost":2}"#));
}

#[test]
fn an_entry_names_its_keys_and_a_drawing_keeps_them() {
    let input = "1 6/a.0A.1";
    assert_eq!(run("solve --problem keys --draw", input), ["7", "a+0A-1"]);
    let trace = run("trace --problem keys", input);
    assert!(trace[2].contains(r#"{"row":0,"col":0,"layer":1,"keys":"a","cost":2,"end":"back"}"#));
}

#[test]
fn a_star_gives_its_estimate_and_a_recursion_its_returns() {
    let trace = run("trace --problem maze --algo a-star", "1 3/111");
    assert!(trace[1].contains(r#""pop":{"row":0,"col":0,"layer":0,"cost":1,"estimate":2}"#));
    let trace = run("trace --problem virus --algo recursion", "2/1/1 2");
    assert!(trace[0].ends_with(r#""nodes":2,"edges":1,"source":"1","target":null}"#));
    let returns = trace[1..4].iter().map(|line| line.ends_with(r#""returns":true}"#));
    assert!(returns.eq([false, true, true]), "{trace:#?}");
}

#[test]
fn each_case_has_its_own_line_and_its_own_trace() {
    let input = "2/1 2/3 4/2/5 5/5 5/0";
    assert_eq!(
        run("solve --problem cave --json", input)[0],
        r#"{"problem":"cave","case":1,"answer":7,"path":[[0,0],[0,1],[1,1]]}"#
    );
    let firsts = run("trace --problem cave", input).into_iter().filter(|it| it.contains("case"));
    assert_eq!(firsts.count(), 2);
    assert!(run("trace --problem cave --case 2", input)[0].contains(r#""case":2"#));
}
