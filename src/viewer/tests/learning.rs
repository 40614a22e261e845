use insta::assert_snapshot;

use super::*;
use crate::course::syllabus;
use crate::words::text::Language;

fn versus(map: &str, other: Algorithm) -> User {
    User::new(Launch { versus: Some(other), ..launch(map) })
}

#[test]
fn the_list_marks_what_is_wrong_here_and_the_end_gives_the_truth() {
    let mut user = sample();
    assert_snapshot!("algorithms", user.keys("a").screen());
    user.keys("6 End").shows("step 99/99 · 4 mirrors · fewest 3").shows("Queue");
}

#[test]
fn a_side_that_has_finished_waits() {
    let mut user = versus("sample", Algorithm::Fifo);
    assert_snapshot!("versus", user.keys("g 9 0 Enter").screen());
    user.keys("End").shows("zero-one  3 mirrors").shows("fifo  4 mirrors  fewest 3");
    user.keys("v End Enter").hides("fifo");
}

#[test]
fn differences_are_visited_in_turn_until_none_is_left() {
    let mut user = versus("tie", Algorithm::CellStrict);
    user.keys("d").shows("cell-strict throws away (2,3) ←").keys("d").shows("cell-strict settles");
    user.keys("d*9").shows("No difference is left");
    versus("sample", Algorithm::Dijkstra)
        .keys("d")
        .shows("No difference that matters")
        .shows("step 0/");
}

#[test]
fn a_search_that_is_cut_off_says_why() {
    let mut user = User::new(Launch { algorithm: Algorithm::CellTies, ..launch("rings-24") });
    user.keys("End").shows("step 1000000/1000000 · cut off · fewest 96").shows("the work doubles");
}

#[test]
fn an_open_question_hides_its_answer_and_holds_the_step() {
    let mut user = sample();
    user.keys("p r Enter");
    assert_snapshot!(
        "question",
        user.keys("End ] Space w g").wait(3.0).shows("step 1/84").screen()
    );
    let (x, y) = user.find("●");
    let timeline: Vec<_> = (x + 1..79).map(|x| user.buffer[(x, y)].fg).collect();
    assert!(timeline.iter().all(|&colour| colour == timeline[0]));
    user.answer(false).shows("No: ✓ marks").shows("at cost 0").shows("score 0/2");
}

#[test]
fn only_a_right_answer_scores() {
    let mut user = sample();
    user.keys("p");
    let (mut asked, mut right) = (0, 0);
    while user.question().is_some() {
        match asked % 4 {
            0 => user.answer(true),
            1 => user.answer(false),
            2 => user.keys("r"),
            _ => user.keys("Right"),
        };
        user.keys("Enter");
        (asked, right) = (asked + 1, right + usize::from(asked % 4 == 0));
    }
    user.shows(&format!("You got {right} of {asked}."))
        .shows("step 84/84")
        .keys("Enter")
        .shows("You got")
        .keys("Esc")
        .hides("score");
    assert!(asked > 8);
}

#[track_caller]
fn assert_card_fits(user: &User) {
    assert_eq!(user.app().workspace.measures.card_overflow, 0, "{}", user.screen());
}

/// Does whatever the page asks for.
fn do_exercise(user: &mut User, rightly: bool) {
    let mode = &user.app().mode;
    if user.question().is_some() {
        user.answer(rightly).shows(if rightly { "✓" } else { "✗" });
    } else if let Some(bug) = mode.attempt().unwrap().bug() {
        let name_it = format!("Down*{} Enter", bug.line + 1);
        user.keys(if rightly { &name_it } else { "r" }).shows("✗");
    } else if mode.hand().is_some() {
        while !user.app().mode.hand().unwrap().search.is_over() {
            assert_card_fits(user.keys("r"));
        }
    } else if mode.editor().is_some() {
        let lesson = user.keys("a").app().mode.lesson.as_ref().unwrap();
        assert!(matches!(lesson.task_state, Some(Ok(_))));
    }
}

#[test]
fn every_lesson_is_taken_to_its_end_and_fits_at_80_by_24() {
    for (language, rightly) in Language::ALL.into_iter().flat_map(|one| [(one, true), (one, false)])
    {
        language.select();
        let mut user = User::new(lesson("1.1"));
        for listed in syllabus::lessons() {
            while user.app().mode.attempt().unwrap().page().is_some() {
                assert_card_fits(&user);
                do_exercise(&mut user, rightly);
                assert_card_fits(&user);
                user.keys("Enter");
            }
            let attempt = user.app().mode.attempt().unwrap();
            assert_eq!((attempt.bundled(), attempt.score().0 >= 2), (Some(listed), rightly));
            user.keys("Enter");
        }
        assert!(user.keys("q").has_quit());
    }
}

#[test]
fn a_task_is_checked_as_the_learner_draws() {
    let mut user = User::new(lesson("shortest"));
    user.keys("r Enter Enter r Enter").shows("Now: 2 mirrors. Wanted: 3 mirrors.");
    user.keys("j Space l l Space")
        .shows("You have changed 2 cells")
        .keys("u u k Space")
        .shows("You did it");
    assert_snapshot!("task_done", user.screen());
    user.keys("Esc Esc t").shows("You did it").shows("editing");
    user.keys("Enter Enter").shows("You got 1 of 3.");
}

#[test]
fn a_learner_goes_back_leaves_to_explore_and_returns() {
    let mut user = User::new(lesson("bfs"));
    user.keys("Enter Enter r Backspace").shows("Lesson 1.2 · 2/").keys("Esc").hides("Lesson 1");
    user.keys("e l Space Esc t")
        .shows("Unsaved edits")
        .keys("y")
        .shows("Lesson 1.2 · 2/")
        .shows("step 1/");
    user.keys("Enter").shows("(no point)");
}

#[test]
fn a_long_page_scrolls() {
    let page = format!("[[page]]\nmap = 'tie'\ntext = '{}finis'", "words ".repeat(250));
    let mut user = User::new(own_lesson(&page));
    user.shows("▼").hides("finis").keys("Down*30").shows("finis").hides("▼");
    User::new(lesson("bfs")).keys("Enter*2 r").resize(40, 10).keys("Down*9").shows("▲").hides("▼");
}

#[test]
fn a_narrow_lesson_still_shows_the_frontier() {
    User::new(lesson("deque")).resize(60, 24).shows("front").shows("1,0");
}

#[test]
fn the_list_opens_at_once_and_fills_in_as_answers_arrive() {
    let mut user = sample();
    let waiting = |user: &mut User| user.screen().matches("searching…").count();
    assert_eq!(waiting(user.hold_work().keys("a")), 8);
    assert_eq!(waiting(user.let_work_go()), 7);
}

#[test]
fn a_search_that_runs_on_says_when_it_reached_the_goal() {
    versus("sample", Algorithm::Dijkstra).hides("goal at pop").keys("End").shows("(goal at pop ");
}
