//! Opening a list and taking what is chosen in it loses nothing.

use super::*;

#[track_caller]
fn assert_unchanged_by(user: &mut User, lists: &[&str]) {
    for list in lists {
        let before = user.screen();
        assert!(user.keys(list).app().dialog.is_some(), "{list} opens nothing in\n{before}");
        assert_eq!(user.keys("Enter").screen(), before, "{list}");
    }
}

#[test]
fn a_pasted_map_keeps_its_step_its_comparison_and_its_breakpoint() {
    let mut user = sample();
    user.paste("C..\n.*.\n..C").keys("v Enter Right*4 b Left");
    assert_unchanged_by(user.shows("pasted").shows("step 3/"), &["m", "a", "v", "o", "g"]);
    assert_eq!(user.app().workspace.breakpoints.len(), 1);
}

#[test]
fn every_problem_keeps_its_map_whether_bundled_or_edited() {
    for &problem in Problem::ALL {
        let map = bundled::of(problem).nth(1).unwrap().name;
        let mut user = open(map);
        assert_unchanged_by(user.keys("Right*2"), &["m", "a", "o", "v End"]);
        assert_unchanged_by(user.keys("e l Space"), &["a", "o"]);
        assert_unchanged_by(user.keys("Esc Right"), &["m", "a", "o"]);
    }
}

#[test]
fn the_file_on_screen_is_opened_again_only_if_it_differs() {
    let (_folder, path) = file_of("3 2\nC..\n..C\n");
    let mut user = open(&path);
    let name = path.to_str().unwrap();
    user.keys("Right*3 o").paste(name).keys("Enter").shows("step 3/");
    fs::write(&path, "C.C").unwrap();
    assert_eq!(user.keys("o").paste(name).keys("Enter").shows("step 0/").rows(), "C.C");
}

#[test]
fn a_second_search_joins_the_first_at_its_step() {
    let mut user = sample();
    user.keys("Right*7 v Enter").shows("dijkstra").shows("step 7/");
    user.keys("v End Enter")
        .hides("dijkstra")
        .shows("step 7/")
        .keys("a Down Enter")
        .shows("step 0/");
}

#[test]
fn an_exercise_goes_on() {
    assert_unchanged_by(User::new(lesson("bfs")).keys("Enter Right*2"), &["t", "a", "o"]);
    assert_unchanged_by(sample().keys("p r Enter"), &["o"]);
    assert_unchanged_by(sample().keys("u r r"), &["o"]);
    let mut user = User::new(lesson("shortest"));
    user.keys("r t End Enter r").shows("Review what you missed");
    assert_unchanged_by(&mut user, &["t"]);
    let mut user = User::new(own_lesson("[[page]]\nmap = 'tie'\n[[page]]\nstep = 3"));
    assert_unchanged_by(user.keys("Enter t").shows("opened from a file").keys("Esc"), &["t"]);
}

#[test]
fn a_pasted_or_piped_map_stays_in_the_list_whatever_takes_its_place() {
    let other = Problem::ALL.iter().position(|&problem| problem != Problem::default()).unwrap();
    let switch_problem = format!("m Home Down*{other} Enter");
    for leave in ["t Enter", &switch_problem, "o t i e Enter", "u n Esc"] {
        let mut pasted = sample();
        pasted.paste("C..\n.*C");
        for mut user in [pasted, User::new(launch_text("C..\n.*C"))] {
            user.keys("o").hides("earlier").keys("Esc");
            assert_ne!(user.keys(leave).rows(), "C../.*C", "{leave}");
            assert_eq!(user.keys("o").shows("earlier").keys("Down Enter").rows(), "C../.*C");
        }
    }
}
