//! No point is lost to another copy, a restart or a second press.

use super::*;
use crate::teach::progress::Reply;
use crate::viewer::host::ProgressStore;

/// Takes up the lesson that was left.
fn restart(folder: &Path) -> User {
    let mut user = User::with_drafts(Launch { start: Start::Lessons, ..launch("sample") }, folder);
    user.keys("Enter");
    user
}

fn earned(folder: &Path, lesson: &str) -> Vec<usize> {
    let progress = ProgressFile(Some(folder.into())).load().unwrap();
    progress.of(lesson).unwrap().earned.iter().copied().collect()
}

fn answer_rightly(user: &mut User) -> &mut User {
    let (question, reply) = user.app().mode.question().unwrap();
    assert_eq!(reply, None);
    user.hides("✓").keys(&(question.right + 1).to_string()).shows("Right.")
}

#[test]
fn two_copies_in_one_lesson_add_their_points_up() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut two] = [(); 2].map(|()| User::with_drafts(lesson("shortest"), folder.path()));
    answer_rightly(&mut one);
    answer_rightly(two.keys("r Enter Enter"));
    one.keys("Enter Enter r Enter");
    assert_eq!(earned(folder.path(), "shortest"), [0, 2]);
}

#[test]
fn a_skipped_task_earns_its_point_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    User::with_drafts(lesson("shortest"), folder.path()).keys("r Enter Enter r Enter PageDown");
    restart(folder.path()).keys("Backspace k Space").shows("You did it");
    assert_eq!(earned(folder.path(), "shortest"), [3]);
}

#[test]
fn a_task_whose_solution_was_shown_earns_none_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    User::with_drafts(lesson("shortest"), folder.path()).keys("r Enter Enter r Enter a");
    restart(folder.path()).keys("k Space").shows("This is one way");
    assert_eq!(earned(folder.path(), "shortest"), [0; 0]);
}

#[test]
fn a_restart_in_a_retake_brings_back_the_replies_of_that_try_alone() {
    let folder = tempfile::tempdir().unwrap();
    let start = || User::with_drafts(lesson("shortest"), folder.path());
    answer_rightly(start().keys("r Enter Enter"))
        .keys("Enter PageDown Enter")
        .shows("You got 1 of 3");
    start();
    answer_rightly(&mut restart(folder.path())).keys("Enter Enter");
    let mut user = restart(folder.path());
    let (question, reply) = user.app().mode.question().unwrap();
    let wrong = (question.right + 1) % question.choices.len();
    assert_eq!(reply, None);
    user.hides("✓").keys(&(wrong + 1).to_string());
    assert_eq!(restart(folder.path()).app().mode.question().unwrap().1, Some(Reply::Wrong(wrong)));
    assert_eq!(earned(folder.path(), "shortest"), [0, 2]);
}

#[test]
fn progress_that_holds_no_replies_keeps_its_points_and_its_task_open() {
    let folder = tempfile::tempdir().unwrap();
    let progress = r#"{"version": 1, "latest": "shortest", "lessons": {"shortest":
        {"page": 4, "is_finished": false, "points": 3, "earned": [0], "missed": [2, 3]}}}"#;
    fs::write(folder.path().join("progress.json"), progress).unwrap();
    let mut user = restart(folder.path());
    user.keys("Backspace k Space").shows("You did it").keys("Backspace").shows("(no point)");
    user.keys("Enter*3").shows("You got 2 of 3");
}
