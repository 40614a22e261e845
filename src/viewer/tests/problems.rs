//! Everything works for every problem.

use insta::{assert_snapshot, with_settings};

use mirrorbeam::problem::{Asks, Outline};

use super::*;
use crate::viewer::model::mode::Stage;
use crate::words::text::Language;

#[test]
fn each_problem_in_the_middle_of_its_search() {
    for &problem in Problem::ALL {
        let folder = format!("../../problem/{}", problem.name().replace('-', "_"));
        let screen = first_map(problem).keys("Right*12").screen();
        with_settings!({ snapshot_path => folder, prepend_module_to_snapshot => false }, {
            assert_snapshot!(format!("{problem}_at_step_12"), screen);
        });
    }
}

#[test]
fn every_sentence_of_every_search_fits_and_has_all_of_its_words() {
    for language in Language::ALL {
        language.select();
        for map in bundled::all().filter(|map| map.problem() != Problem::LASER) {
            for &algorithm in map.problem().algorithms() {
                let mut user = User::new(Launch { algorithm, ..launch(map.name) });
                let code = if algorithm.is_recursive() { "def visit" } else { "while" };
                for keys in ["Home"].into_iter().chain(["Right"; 25]).chain(["End"]) {
                    let screen = user.keys(keys).hides("%{").shows(code).screen();
                    // The story is in the last lines. A title or a table above it may be shortened.
                    let is_cut_short = |line: &str| line.trim_end().ends_with('…');
                    assert!(!screen.lines().rev().take(5).any(is_cut_short), "{screen}");
                }
            }
        }
    }
}

#[test]
fn a_key_switches_problem_and_takes_its_usual_algorithm() {
    let mut user = sample();
    user.keys("m")
        .select_problem("maze")
        .keys("Enter End")
        .shows("courtyard.txt · BFS")
        .shows("· 15 cells");
    user.keys("m").select_problem("laser").click("6087");
    user.keys("End").shows("0-1 BFS").shows("· 3 mirrors");
}

#[test]
fn every_problem_is_inspected_walked_compared_and_predicted() {
    for &problem in Problem::ALL {
        let answer =
            crate::timeline::Conclusion::true_answer(first_map(problem).app().puzzle()).to_string();
        first_map(problem).keys("Right*9 b Right").shows("cost from");
        first_map(problem).keys("Right*9 b Home Space").wait(60.0).shows("Breakpoint at");
        let mut user = first_map(problem);
        match user.keys("w").app().puzzle().asks() {
            Asks::Cost => user.shows("Route 1/").wait(60.0).shows(&answer),
            _ => user.shows("no route to walk"),
        };
        let mut user = first_map(problem);
        user.keys("p");
        while user.question().is_some() {
            user.answer(true).shows("Right.").hides("%{").keys("Enter");
        }
        user.shows("You got").hides("You got 0");
    }
    for (map, mistake, words) in [
        ("long-way", Algorithm::Dfs, "dfs settles (3,2) with 16 cells"),
        ("plaza", Algorithm::MarkOnPop, "mark-on-pop expands"),
        ("save-it", Algorithm::BfsPerCell, "with no wall broken"),
        ("marked-early", Algorithm::VisitOnPush, "visit-on-push throws away"),
    ] {
        User::new(Launch { versus: Some(mistake), ..launch(map) }).keys("d").shows(words);
    }
}

#[test]
fn hops_on_a_grid_are_numbered_and_never_drawn_as_lines() {
    for &problem in Problem::ALL.iter().filter(|problem| problem.board.has_hops_on_grid()) {
        // In a box, only the moves between slices are hops.
        if problem.board.outline == Outline::Slices {
            continue;
        }
        let mut user = first_map(problem);
        user.keys("End").shows("1 route").hides("┃").hides("╋");
    }
}

#[test]
fn the_title_names_the_case_only_if_there_are_several() {
    for map in bundled::all().filter(|map| map.problem().has_cases()) {
        let mut user = open(map.name);
        let cases = user.app().puzzle().cases().len();
        match cases {
            1 => user.hides("case 1"),
            _ => user.shows(&format!("case 1 of {cases}")),
        };
    }
}

#[test]
fn the_fire_spreads_beside_the_runner() {
    let mut user = open("escape");
    // A flame before a number says when the fire will come.
    let flames = |user: &mut User| user.screen().matches("▲ ").count();
    assert!(flames(&mut user) < flames(user.keys("] ] ]")));
}

#[test]
fn the_editor_paints_a_problems_own_cells_and_saves_its_judges_format() {
    for (name, text, keys, saved) in [
        ("ripen", "3 1\n0 0 0\n", "Space l Tab Space", "3 1\n-1 1 0\n"),
        ("fire", "1 4\nJ...\n", "l s l Space l Tab Space", "1 4\n.J#F\n"),
        ("maze", "2 2\n11\n11\n", "Space l Space", "2 2\n10\n11\n"),
        ("line", "3 8\n", "l s l t", "4 5\n"),
        ("warp", "3 8\n", "g 7 Space 3 0 0 Enter", "7 300\n"),
    ] {
        let (_folder, path) = file_of(text);
        open_as(name, &path).keys("e").keys(keys).keys("C-s").shows("Saved");
        assert_eq!(fs::read_to_string(&path).unwrap(), saved);
    }
}

#[test]
fn a_text_that_several_problems_can_read_is_asked_about() {
    let mut user = sample();
    user.paste("2 2\n01\n10").shows("which problem").shows("break").shows("dig").hides("fire");
    assert_eq!(
        user.click("dig").keys("End").shows("· 1 wall").app().puzzle().problem().name(),
        "dig"
    );
    let (_folder, path) = file_of("5 17\n");
    user.keys("o")
        .paste(path.to_str().unwrap())
        .keys("Enter")
        .shows("which problem")
        .select_problem("line")
        .keys("Enter End")
        .shows("4 seconds");
}

#[test]
fn ones_own_n_and_k_go_along_to_the_other_number_line() {
    let mut user = sample();
    user.paste("5 17")
        .select_problem("line")
        .keys("Enter End")
        .shows("4 seconds")
        .keys("m")
        .select_problem("warp")
        .keys("Enter End")
        .shows("K=17")
        .shows("2 seconds");
}

#[test]
fn a_pasted_map_with_its_header_swapped_is_told_so() {
    open("courtyard").paste("3 2\n111\n111").keys("Enter").shows("the rows come first");
}

#[test]
fn every_choice_of_a_search_by_hand_has_a_key() {
    for &problem in Problem::ALL {
        let mut user = sample();
        user.keys("m").select_problem(problem.name()).keys("Enter u r");
        let Stage::Hand(hand) = &user.app().mode.stage else { panic!("{problem}") };
        let (choices, screen) = (hand.search.choices(), user.screen());
        assert!(choices.len() <= 10, "{problem}");
        for ((label, _), key) in choices.iter().zip("1234567890".chars()) {
            assert!(screen.contains(&format!("{key}) {label}")), "{screen}");
        }
    }
}

#[test]
fn a_square_board_is_resized_by_its_side() {
    for problem in Problem::ALL.iter().filter(|problem| problem.board.outline == Outline::Square) {
        let mut user = sample();
        user.keys("m").select_problem(problem.name()).keys("Enter e g").shows("side of the board");
        user.keys("5 x 9 Enter").shows("side of the board");
        assert_eq!(user.keys("Esc g 1 2 Enter").app().puzzle().grid().height(), 12);
    }
}
