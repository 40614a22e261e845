use insta::assert_snapshot;

use super::*;
use crate::teach::lesson::BUNDLED;
use crate::text::Language;

fn versus(map: &str, other: Algorithm) -> Viewer {
    Viewer::new(Launch { versus: Some(other), ..launch(map) })
}

fn taking(place: usize) -> Viewer {
    Viewer::new(Launch {
        start: Start::Lesson(Lesson::bundled(place).unwrap(), Some(place)),
        ..launch("sample")
    })
}

#[test]
fn the_list_marks_what_is_wrong_here_and_the_end_gives_the_truth() {
    let mut viewer = Viewer::new(launch("sample"));
    assert_snapshot!("algorithms", viewer.keys("a").screen());
    viewer.keys("6 End").shows("step 99/99 · 4 mirrors · fewest 3").shows("Queue ·");
}

#[test]
fn a_side_that_has_finished_waits() {
    let mut viewer = versus("sample", Algorithm::Fifo);
    assert_snapshot!("versus", viewer.keys("g 9 0 Enter").screen());
    viewer.keys("End").shows("zero-one  3 mirrors").shows("fifo  4 mirrors  fewest 3");
    viewer.keys("v 9").hides("fifo");
}

#[test]
fn differences_are_visited_in_turn_until_none_is_left() {
    let mut viewer = versus("tie", Algorithm::CellStrict);
    viewer
        .keys("d")
        .shows("cell-strict throws away (2,3) ←")
        .keys("d")
        .shows("cell-strict settles");
    viewer.keys("d*9").shows("No difference is left");
    versus("sample", Algorithm::Dijkstra)
        .keys("d")
        .shows("No difference that matters")
        .shows("step 0/");
}

#[test]
fn a_search_that_is_cut_off_says_why() {
    let mut viewer = Viewer::new(Launch { algorithm: Algorithm::CellTies, ..launch("rings-24") });
    viewer
        .keys("End")
        .shows("step 1000000/1000000 · cut off · fewest 96")
        .shows("the work doubles");
}

#[test]
fn an_open_question_hides_its_answer_and_holds_the_step() {
    let mut viewer = Viewer::new(launch("sample"));
    viewer.keys("p r Enter");
    assert_snapshot!(
        "question",
        viewer.keys("End ] Space w g").wait(3.0).shows("step 1/84").screen()
    );
    let timeline: Vec<_> = (3..79).map(|x| viewer.script.buffer[(x, 22)].fg).collect();
    assert!(timeline.iter().all(|&colour| colour == timeline[0]));
    let wrong = (viewer.app.question().unwrap().right + 1) % 3 + 1;
    viewer.keys(&wrong.to_string()).shows("No, the answer is").shows("cost 0 ·").shows("score 0/2");
}

#[test]
fn only_a_right_answer_scores() {
    let mut viewer = Viewer::new(launch("sample"));
    viewer.keys("p");
    let (mut asked, mut right) = (0, 0);
    while let Some(question) = viewer.app.question() {
        let wrong = (question.right + 1) % question.choices.len();
        let replies =
            [(question.right + 1).to_string(), (wrong + 1).to_string(), "r".into(), "Right".into()];
        viewer.keys(&replies[asked % 4]).keys("Enter");
        (asked, right) = (asked + 1, right + usize::from(asked % 4 == 0));
    }
    viewer
        .shows(&format!("You got {right} of {asked}."))
        .shows("step 84/84")
        .keys("Enter")
        .hides("score");
    assert!(asked > 8);
}

#[test]
fn every_lesson_is_taken_to_its_end_and_fits_at_80_by_24() {
    for (language, wrongly) in [
        (Language::English, 0),
        (Language::English, 1),
        (Language::Korean, 0),
        (Language::Korean, 1),
    ] {
        language.select();
        let mut viewer = taking(0);
        for place in 0..BUNDLED.len() {
            while viewer.app.lesson().unwrap().page().is_some() {
                assert_eq!(viewer.app.card_overflow(), 0, "{}", viewer.screen());
                if let Some(question) = viewer.app.question() {
                    viewer.keys(
                        &((question.right + wrongly) % question.choices.len() + 1).to_string(),
                    );
                    viewer.shows(if wrongly == 1 { "✗" } else { "✓" });
                } else if viewer.app.editor.is_some() {
                    let app = &viewer.keys("a").app;
                    assert!(app.lesson().unwrap().verdict(app.map()).unwrap().is_ok());
                }
                assert_eq!(viewer.app.card_overflow(), 0, "{}", viewer.screen());
                viewer.keys("Enter");
            }
            let course = viewer.app.lesson().unwrap();
            assert_eq!((course.place, course.score().0 >= 2), (Some(place), wrongly == 0));
            viewer.keys("Enter");
        }
        assert!(viewer.keys("q").app.has_quit);
    }
}

#[test]
fn a_task_is_checked_as_the_learner_draws() {
    let mut viewer = taking(1);
    viewer.keys("Enter Enter r Enter r Enter").shows("Now: 2 mirrors. Wanted: 3 mirrors.");
    viewer
        .keys("j Space l l Space")
        .shows("You have changed 2 cells")
        .keys("u u k Space")
        .shows("You did it");
    assert_snapshot!("task_done", viewer.screen());
    viewer.keys("Esc Esc t").shows("You did it").shows("editing");
    viewer.keys("Enter Enter").shows("You got 1 of 3.");
}

#[test]
fn a_learner_goes_back_leaves_to_explore_and_returns() {
    let mut viewer = taking(0);
    viewer
        .keys("Enter Enter Enter Right r Backspace")
        .shows("Lesson 1 · 3/")
        .keys("Esc")
        .hides("Lesson 1");
    viewer
        .keys("e l Space Esc t")
        .shows("Unsaved edits")
        .keys("y")
        .shows("Lesson 1 · 3/")
        .shows("step 1/");
    viewer.keys("Enter").shows("(no point)");
}

#[test]
fn a_long_page_scrolls() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("long.toml");
    let text = format!(
        "version = 1\ntitle = 'T'\n[[page]]\nmap = 'tie'\ntext = '{}finis'",
        "words ".repeat(150)
    );
    std::fs::write(&path, text).unwrap();
    let mut viewer = Viewer::new(Launch {
        start: Start::Lesson(Lesson::open(&path).unwrap(), None),
        ..launch("sample")
    });
    viewer.shows("▼").hides("finis").keys("Down*30").shows("finis").hides("▼");
    taking(0).keys("Enter*3 r").resize(40, 10).keys("Down*9").shows("▲").hides("▼");
}

#[test]
fn a_narrow_lesson_still_shows_the_frontier() {
    taking(3).resize(60, 24).shows("Queue 5: (3,2)→3");
}
