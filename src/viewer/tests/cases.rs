//! An input of several cases.

use super::*;

const BOARDS: &str = "3\n4\n0 0\n1 2\n5\n0 0\n0 0\n6\n0 0\n2 4\n";

#[test]
fn keys_and_hints_go_round_the_cases_and_change_nothing() {
    let mut user = editing_as("knight", BOARDS);
    user.keys("Esc End").shows("1 move").keys(")").shows("case 2 of 3").shows("step 0/");
    user.keys(") End").shows("2 moves").keys(")").shows("case 1 of 3").keys("(").shows("case 3 of");
    user.click("( )").shows("case 2 of 3").keys("e )").shows("case 3 of 3").shows("editing");
    assert!(!user.app().is_unsaved());
    assert!(user.keys("q").has_quit());
    editing_as("knight", "1\n4\n0 0\n1 2\n").hides("( )");
}

#[test]
fn a_breakpoint_stays_behind_with_its_case() {
    let mut user = editing_as("knight", BOARDS);
    assert!(user.keys("Esc b )").app().workspace.breakpoints.is_empty());
}

#[test]
fn undo_and_redo_turn_to_the_case_that_they_change() {
    let mut user = editing_as("knight", BOARDS);
    user.keys("l s ) g 7 Enter )").shows("case 3 of 3");
    let edited = user.app().puzzle().to_string();
    assert_eq!(edited, "3\n4\n0 1\n1 2\n7\n0 0\n0 0\n6\n0 0\n2 4\n");
    user.keys("u").shows("case 2 of 3").keys("u").shows("case 1 of 3");
    assert_eq!(user.app().puzzle().to_string(), BOARDS);
    user.keys("( r").shows("case 1 of 3").keys("r").shows("case 2 of 3");
    assert_eq!(user.app().puzzle().to_string(), edited);
}

#[test]
fn saving_keeps_every_case() {
    let (_folder, path) = file_of("2\n2 1 1\n0 0\n2 2 1\n1 1\n");
    let mut user = open_as("patches", &path);
    assert!(!user.keys(") e Space C-s").shows("Saved").keys("(").app().is_unsaved());
    assert_eq!(fs::read_to_string(&path).unwrap(), "2\n2 1 1\n0 0\n2 2 2\n0 0\n1 1\n");
}

#[test]
fn a_quiz_keeps_to_its_case() {
    let mut user = editing_as("knight", BOARDS);
    assert_eq!(user.keys("Esc p )").app().puzzle().chosen_case(), 0);
}

#[test]
fn typed_positions_change_only_the_line_on_show() {
    for problem in ["line", "warp"] {
        let (_folder, path) = file_of("5 17\n(next case)\n3 40\n(next case)\n7 9\n");
        let mut user = open_as(problem, &path);
        assert!(!user.keys(") e g").shows("> 3 40").keys("Enter").app().is_unsaved());
        user.keys("g C-u 1 Space 2 Enter").shows("case 2 of 3").keys("C-s");
        let saved = fs::read_to_string(&path).unwrap();
        assert_eq!(saved, "5 17\n(next case)\n1 2\n(next case)\n7 9\n");
    }
}
