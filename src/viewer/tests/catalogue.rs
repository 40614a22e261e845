//! The list of problems, and finding a problem's maps.

use super::*;
use crate::scene::catalogue::{names, topic_name};
use crate::words::text::Language;

fn in_one_line(text: &str) -> String {
    text.split_whitespace().filter(|&word| word != "│").collect::<Vec<_>>().join(" ")
}

#[test]
fn every_problem_is_whole_under_its_topic_at_80_by_24() {
    assert!(Problem::ALL.is_sorted_by_key(|problem| problem.topic));
    for language in Language::ALL {
        language.select();
        let mut user = sample();
        user.keys("m");
        for &problem in Problem::ALL {
            user.select_problem(problem.name()).shows(&topic_name(problem.topic));
            let screen = in_one_line(&user.shows(&say!(problem, "teaches")).screen());
            assert!(screen.contains(&in_one_line(&crate::scene::question(problem))), "{screen}");
            for &listed in Problem::ALL {
                assert!(screen.contains(&in_one_line(&names(listed).join(" "))), "{screen}");
            }
        }
    }
}

#[test]
fn a_tall_screen_says_what_each_problem_teaches_and_a_small_one_scrolls() {
    let mut user = sample();
    user.resize(100, 40).keys("m");
    Problem::ALL.iter().for_each(|&problem| _ = user.shows(&say!(problem, "teaches")));
    user.resize(50, 14).keys("Home").shows("2178").hides("1753").keys("End").shows("1753");
}

#[test]
fn a_problem_is_chosen_by_its_number_by_a_click_or_across_the_columns() {
    let chosen = |user: &mut User| user.app().puzzle().problem();
    for &problem in Problem::ALL.iter().filter(|problem| problem.judge_number().is_some()) {
        // A number that was typed before does not get in the way.
        let mut user = sample();
        user.keys("m").type_text(&format!("1753{}\n", problem.number()));
        assert_eq!(chosen(&mut user), problem);
    }
    assert_eq!(chosen(sample().keys("m").click("1753")).name(), "distances");
    assert_eq!(chosen(sample().keys("m Home Right Enter")).name(), "break");
    assert_eq!(chosen(sample().keys("m Home Right Right Down Left Enter")).name(), "knight");
}

#[test]
fn the_picker_lists_a_problems_maps_by_its_name_its_number_or_its_title() {
    sample().keys("o").hides("grotto");
    for typed in ["cave", "4485", "녹색"] {
        sample().keys("o").type_text(typed).shows("grotto").hides("courtyard");
    }
}
