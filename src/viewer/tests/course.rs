//! Being the queue, finding a bug, and the progress that is kept.

use insta::assert_snapshot;

use super::*;
use crate::course::syllabus;

fn by_hand(problem: &str, map: &str) -> User {
    let mut user = User::new(Launch::new(Loaded::loose("test".to_owned(), read(problem, map))));
    user.keys("u");
    user
}

#[test]
fn a_search_by_hand_explains_each_wrong_move_and_takes_neighbours_in_any_order() {
    let mut user = by_hand("maze", "2 2\n11\n11");
    user.keys("1 Up")
        .shows("The move up is not pushed: off the map.")
        .keys("5")
        .shows("the move down, to (1,0), must be pushed too");
    user.keys("Right").click("Cost 1").shows("Not 1. This move costs 1, which makes 2.");
    user.click("Cost 2").keys("Right").shows("pushed right already");
    assert_snapshot!("by_hand", user.keys("Down").click("Cost 2").screen());
    user.keys("5 2").shows("(1,0) is not at the front: (0,1) stands before it.");
    user.keys("1 6")
        .shows("(0,1) is not the goal")
        .keys("Left")
        .shows("visited")
        .keys("Down")
        .click("Cost 3")
        .keys("5 1 5 1 5")
        .shows("is the goal");
    user.keys("6").shows("answer: 3 cells").shows("Wrong moves: 8");
    let first = user.app().puzzle().clone();
    assert_ne!(user.keys("Enter").shows("practice").shows("Be the queue").app().puzzle(), &first);
    user.keys("Esc").hides("Be the queue").shows("step 0/");
}

#[test]
fn a_deque_by_hand_asks_for_the_end_and_can_be_worked_with_the_mouse() {
    let mut user = by_hand("dig", "3 1\n010");
    user.click_cell(0, 0).click_cell(0, 1).click("Cost 1");
    user.click("The front").shows("before any that cost 0");
    user.click("The back").click("Nothing more").click("0,1").shows("You popped (0,1) at cost 1");
}

#[test]
fn a_bug_is_named_by_its_line_while_the_searchs_name_is_hidden() {
    let page = "[[page]]\nmap = 'detour'\nalgo = 'fifo'\nbug = { line = 10, code = 'straight: push_back' }\nwhy = 'Because.'";
    let mut user = User::new(own_lesson(page));
    user.hides("Plain queue")
        .shows("turn:     push_back")
        .keys("Right Right Down*3 Enter")
        .shows("No: ✗ marks")
        .shows("Plain queue");
    user.shows("✗       straight: push_back");
    User::new(own_lesson(page))
        .click("straight: push_back")
        .shows("Right. Because.")
        .keys("Enter")
        .shows("You got 1 of 1");
}

#[test]
fn the_code_is_in_sight_in_a_lesson_and_tab_gives_the_map_more_room() {
    let mut user = User::new(own_lesson("[[page]]\nmap = 'sample'\nstep = 20\ntext = 'Words.'"));
    user.shows("deque = source").shows("push_back").shows("Words.").shows("Popped (2,5)");
    user.keys("Tab").hides("Words.").keys("Tab").shows("Words.");
}

#[test]
fn an_open_question_is_not_answered_by_the_last_steps_sentence_or_code() {
    let mut user = User::new(own_lesson("[[page]]\nmap = 'sample'\nstep = 20\nask = 'next-pop'"));
    user.hides("to the front").hides("▸").keys("r").shows("▸");
}

#[test]
fn a_page_can_show_its_map_with_no_search() {
    let page = "[[page]]\nmap = 'sample'\nmap_only = true\ntext = 'Words.'\n";
    let mut user = User::new(own_lesson(&format!("{page}{page}step = 'last'")));
    user.shows("Words.").shows("[C]").hides("push_back").hides("eque").hides("step").hides("┃");
    user.keys("Enter").shows("┃").hides("3 mirrors");
    let asking = format!("version = 2\ntitle = 'T'\n{page}ask = 'answer'");
    let refusal = crate::course::lesson::read(asking.as_bytes()).unwrap_err();
    assert!(refusal.to_string().contains("hides the search"));
}

#[test]
fn enter_takes_the_only_choice_by_hand_and_never_skips_the_page() {
    let mut user = User::new(own_lesson("[[page]]\nproblem = 'line'\nmap = '2 6'\nby_hand = true"));
    user.keys("Right 1 Enter Enter").shows("You popped 2").keys("PageDown").shows("You got 0 of 1");
    let mut user = by_hand("maze", "1 3\n111");
    user.keys("1 Right")
        .click("Cost 2")
        .click("Nothing more")
        .keys("Enter")
        .shows("You popped (0,1)");
}

#[test]
fn learning_resumes_shows_what_was_earned_and_brings_back_what_was_missed() {
    let progress = SharedProgress::default();
    let start = || lesson_list(&progress);
    let mut user = start();
    while user.question().is_none() {
        user.keys("Enter");
    }
    let missed = user.question().unwrap().0.prompt;
    let page = user.answer(false).keys("Enter").app().mode.attempt().unwrap().page_number + 1;

    start().shows(&format!("page {page}")).keys("Enter").shows(&format!("Lesson 1.1 · {page}/"));
    let mut user = start();
    user.keys("End Enter").shows("Review what you missed").shows("· 1/1");
    assert_eq!(user.question().unwrap().0.prompt, missed);
    user.answer(true).shows("Right.");
    start().keys("End Enter").shows("You have missed nothing");

    let mut user = start();
    user.keys("Enter");
    while user.app().mode.attempt().unwrap().page().is_some() {
        user.keys(if user.app().mode.editor().is_some() { "PageDown" } else { "r Enter" });
    }
    start().shows("✓ 1/").keys("Enter").shows(&syllabus::lessons().nth(1).unwrap().title());
}

#[test]
fn a_number_line_by_hand_does_not_draw_the_pushes_that_are_asked_for() {
    by_hand("warp", "3 8").keys("1").shows("You popped 3").hides("= 6");
}
