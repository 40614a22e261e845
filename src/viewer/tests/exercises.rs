//! Predicting, searching by hand and teachers' lessons, on graphs, weights and regions.

use super::*;
use crate::course::by_hand::can_run_by_hand;
use crate::words::text::Language;

#[track_caller]
fn assert_card_is_whole(user: &mut User) {
    assert_eq!(user.app().workspace.measures.card_overflow, 0, "{}", user.screen());
    user.hides("%{");
}

fn on_each_first_map(exercise: impl Fn(User, Algorithm)) {
    for language in Language::ALL {
        language.select();
        for &problem in Problem::ALL {
            // The others ask what one of these does.
            let differs = |algorithm: &&Algorithm| {
                **algorithm == problem.default_algorithm()
                    || algorithm.is_recursive()
                    || algorithm.uses_estimates()
            };
            for &algorithm in problem.algorithms().iter().filter(differs) {
                let map = bundled::first_of(problem).name;
                exercise(User::new(Launch { algorithm, ..launch(map) }), algorithm);
            }
        }
    }
}

#[test]
fn every_question_and_its_reason_fit_at_80_by_24() {
    on_each_first_map(|mut user, _| {
        assert!(user.keys("p").question().is_some(), "{}", user.screen());
        while user.question().is_some() {
            assert_card_is_whole(&mut user);
            assert_card_is_whole(user.answer(false).shows("✓").shows("✗"));
            user.keys("Enter");
        }
    });
}

#[test]
fn the_turns_of_every_search_by_hand_fit_at_80_by_24() {
    on_each_first_map(|mut user, algorithm| {
        if can_run_by_hand(user.app().puzzle(), algorithm) {
            user.keys("u");
            (0..12).for_each(|_| assert_card_is_whole(user.keys("r")));
        }
    });
}

const ROADS: &str = r#"
[[page]]
problem = "graph"
map = "집 학교\n집 공원\n공원 학교"
mark = ["학교"]
by_hand = true

[[page]]
map = "집 학교 7\n집 공원 2\n공원 학교 3"
step = 1
ask = "update"

[[page]]
text = "It gives {answer}."

[[page]]
algo = "bfs"
map = "집 학교 4\n집 공원 2\n공원 학교 3"
task = { wrong = "bfs", changes = 1 }
solution = "집 학교 7\n집 공원 2\n공원 학교 3"
"#;

#[test]
fn a_lesson_on_graphs_takes_the_search_that_suits_each_maps_weights() {
    let mut user = User::new(own_lesson(ROADS));
    user.shows("BFS").keys("1").shows("Push 학교").keys("PageDown");
    user.shows("Dijkstra").shows("cost is 7").answer(true).shows("2 + 3 = 5");
    user.keys("Enter").shows("It gives costs 0 5 2.");
    user.keys("Enter").shows("Not a counter-example").keys("a").hides("Not a counter-example");
}

#[test]
fn a_lesson_is_refused_a_mark_or_a_task_that_its_graph_cannot_have() {
    for (right, wrong, cause) in [
        (r#"["학교"]"#, r#"["역"]"#, "no node 역"),
        (r#"wrong = "bfs""#, "answer = 3", "answer is a list"),
        (
            r#"solution = "집 학교 7\n집 공원 2"#,
            r#"solution = "집 학교 7\n집 공원 1"#,
            "Edges changed: 2",
        ),
    ] {
        let file = format!("version = 2\ntitle = 'T'\n{}", ROADS.replace(right, wrong));
        let refusal = crate::course::lesson::read(file.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
