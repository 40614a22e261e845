//! What a screen reader is given.

use super::*;

#[track_caller]
fn assert_says(user: &User, words: &str) {
    let speech = &user.app().workspace.drawn.speech;
    assert!(speech.iter().any(|said| said.text.contains(words)), "no {words:?} in {speech:#?}");
}

#[test]
fn a_step_the_answer_and_an_inspected_cell_are_said() {
    let mut user = sample();
    assert_says(user.keys("Right"), "Popped (1,6) heading up at cost 0.");
    assert_says(&user, "front 4 at cost 0");
    assert_says(user.keys("Down Down"), "(1,6) ←");
    assert_says(user.keys("h"), "(1,5) cost from");
    assert_says(user.keys("End"), "step 84/84, 3 mirrors");
    assert_says(user.keys("e Down"), "(2,6) wall");
    assert!(
        user.keys("Space").app().workspace.drawn.speech.iter().any(|said| said.text == "(2,6)")
    );
}

#[test]
fn a_question_its_choices_and_an_error_are_said() {
    let mut user = User::new(own_lesson(
        "[[page]]\nmap = 'tie'\ntext = 'Well?'\nchoices = ['Yes', 'No']\nanswer = 1",
    ));
    ["Well?", "1) Yes", "2) No"].into_iter().for_each(|words| assert_says(&user, words));
    assert_says(user.keys("2"), "✓1) Yes");
    assert_says(sample().paste("C.\n*x"), "line 2");
    assert_says(sample().keys("g x Enter"), "whole number");
}

#[test]
fn of_a_list_only_the_chosen_row_is_said() {
    let mut user = sample();
    assert_says(user.keys("t Down"), "1.2 Nearest first");
    let speech = &user.app().workspace.drawn.speech;
    assert!(!speech.iter().any(|said| said.text.contains("1.1") || said.text.contains("step")));
}
