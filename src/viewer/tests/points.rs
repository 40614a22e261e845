//! No point is lost to another copy, a restart or a second press.

use super::*;
use crate::course::syllabus;

/// Takes up the lesson that was left.
fn restart(progress: &SharedProgress) -> User {
    let mut user = lesson_list(progress);
    user.keys("Enter");
    user
}

fn earned(progress: &SharedProgress, lesson: &str) -> Vec<usize> {
    progress.borrow().of(lesson).unwrap().earned.iter().copied().collect()
}

fn answer_rightly(user: &mut User) -> &mut User {
    assert_eq!(user.question().unwrap().1, None);
    user.hides("✓").answer(true).shows("Right.")
}

#[test]
fn two_copies_in_one_lesson_add_their_points_up() {
    let progress = SharedProgress::default();
    let [mut one, mut two] = [(); 2].map(|()| User::with_progress(lesson("shortest"), &progress));
    answer_rightly(&mut one);
    answer_rightly(two.keys("r Enter Enter"));
    one.keys("Enter Enter r Enter");
    assert_eq!(earned(&progress, "shortest"), [0, 2]);
}

#[test]
fn a_skipped_task_earns_its_point_after_a_restart() {
    let progress = SharedProgress::default();
    User::with_progress(lesson("shortest"), &progress).keys("r Enter Enter r Enter PageDown");
    restart(&progress).keys("Backspace l l Space").shows("You did it");
    assert_eq!(earned(&progress, "shortest"), [3]);
}

#[test]
fn a_task_whose_solution_was_shown_earns_none_after_a_restart() {
    let progress = SharedProgress::default();
    User::with_progress(lesson("shortest"), &progress).keys("r Enter Enter r Enter a");
    restart(&progress).keys("l l Space").shows("This is one way");
    assert_eq!(earned(&progress, "shortest"), [0; 0]);
}

#[test]
fn a_restart_in_a_retake_brings_back_the_replies_of_that_try_alone() {
    let progress = SharedProgress::default();
    let start = || User::with_progress(lesson("shortest"), &progress);
    answer_rightly(start().keys("r Enter Enter"))
        .keys("Enter PageDown Enter")
        .shows("You got 1 of 3");
    start();
    answer_rightly(&mut restart(&progress)).keys("Enter Enter");
    let mut user = restart(&progress);
    let (question, reply) = user.question().unwrap();
    let wrong = (question.right + 1) % question.choices.len();
    assert_eq!(reply, None);
    user.hides("✓").answer(false);
    assert_eq!(restart(&progress).question().unwrap().1, Some(Reply::Wrong(wrong)));
    assert_eq!(earned(&progress, "shortest"), [0, 2]);
}

#[test]
fn progress_that_holds_no_replies_keeps_its_points_and_its_task_open() {
    let stored = r#"{"version": 1, "latest": "shortest", "lessons": {"shortest":
        {"page": 4, "is_finished": false, "points": 3, "earned": [0], "missed": [2, 3]}}}"#;
    let progress = Rc::new(RefCell::new(Progress::read(stored.as_bytes()).unwrap()));
    let mut user = restart(&progress);
    user.keys("Backspace l l Space").shows("You did it").keys("Backspace").shows("(no point)");
    user.keys("Enter*3").shows("You got 2 of 3");
}

/// Has every exercise of the course brought up by `turn`, which must leave it untouched.
fn assert_every_exercise_waits_after(turn: impl Fn(&mut User)) {
    let mut exercises = 0;
    for listed in syllabus::lessons() {
        let mut user = User::new(lesson(listed.name));
        let pages = user.app().mode.attempt().unwrap().lesson.pages.clone();
        for (number, page) in pages.iter().enumerate().skip(1) {
            while user.app().mode.open_exercise().is_some() {
                user.keys(if user.app().mode.editor().is_some() { "a" } else { "r" });
            }
            if !page.earns_a_point() {
                user.keys("Enter");
                continue;
            }
            turn(&mut user);
            let (app, screen) = (user.app(), user.screen());
            assert_eq!(app.mode.open_exercise(), Some(number), "{screen}");
            assert_eq!(app.puzzle(), &page.puzzle, "{screen}");
            assert!(app.mode.hand().is_none_or(|hand| hand.watch.player.step() == 0), "{screen}");
            exercises += 1;
        }
    }
    assert!(exercises > 50, "{exercises}");
}

#[test]
fn enter_again_neither_answers_the_next_page_nor_skips_it() {
    assert_every_exercise_waits_after(|user| _ = user.keys("Enter Enter").paste_as_keys("\n\n\n"));
}

#[test]
fn a_double_click_neither_answers_the_next_page_nor_skips_it() {
    assert_every_exercise_waits_after(|user| {
        let (x, y) = user.find("Enter next");
        user.drag((x, y), (x, y)).drag((x + 1, y), (x + 1, y));
        user.computer.borrow_mut().now += Duration::from_secs(1);
    });
}

#[test]
fn no_answer_comes_to_stand_under_the_pointer() {
    let mut user = sample();
    let next = user.keys("p r").find("Enter next");
    user.click_at(next).click_at(next).shows("score 0/1");
    assert!(user.pause().click_at(next).question().unwrap().1.is_none());
}

#[test]
fn enter_again_after_a_shape_or_a_size_stays_on_the_task() {
    let mut user = User::new(lesson("shortest"));
    user.keys("r Enter Enter r Enter").shows("PgDn skip").hides("Enter next");
    user.keys("j v Enter Enter g Enter Enter").shows("Wanted: 3 mirrors");
}

#[test]
fn enter_again_leaves_the_score_of_a_teachers_lesson_on_screen() {
    let mut user = User::new(own_lesson("[[page]]\nmap = 'tie'\nchoices = ['A', 'B']\nanswer = 1"));
    user.keys("1 Enter*3").shows("You got 1 of 1").keys("Esc").hides("You got");
}

#[test]
fn a_lesson_that_is_opened_by_name_goes_on_with_its_replies() {
    let progress = SharedProgress::default();
    let start = || User::with_progress(lesson("2.4"), &progress);
    answer_rightly(&mut start()).keys("Enter Enter r");
    start().shows("2.4 · 3/").shows("(no point)");
    restart(&progress).keys("Backspace*2").shows("Right.");
}

#[test]
fn a_tasks_drawing_is_there_again_after_turning_the_pages() {
    let mut user = User::new(lesson("shortest"));
    let given = user.keys("r Enter Enter r Enter").rows();
    let drawn = user.keys("j Space").rows();
    assert_ne!(drawn, given);
    for away_and_back in ["Backspace Enter", "PageDown Backspace"] {
        assert_eq!(user.keys(away_and_back).rows(), drawn);
    }
    assert_eq!(user.keys("u").rows(), given);
}

#[test]
fn an_open_task_says_how_to_go_on_and_can_be_skipped_while_its_search_is_watched() {
    let mut user = User::new(lesson("shortest"));
    user.keys("r Enter Enter r Enter Enter").shows("Keep editing");
    user.keys("Esc Right Enter").shows("Press e to edit").shows("step 1/").shows("PgDn skip");
    user.keys("PageDown").shows("2.4 · 5/").keys("Backspace a Enter").hides("not done yet");
}
