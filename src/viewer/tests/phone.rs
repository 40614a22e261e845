//! A narrow screen that is touched, and that scrolls.

use std::collections::BTreeSet;

use super::*;
use crate::course::syllabus;
use crate::viewer::model::spot::Target;
use crate::viewer::touch::FingerMove;
use crate::words::text::Language;

/// What is in sight from 320 pixels wide up, held upright and then on its side.
const SCREENS: [(u16, u16); 6] = [(42, 21), (48, 33), (55, 48), (71, 40), (72, 24), (94, 26)];

/// Calls back with each page of the course, before it is answered and after.
fn on_each_page((columns, rows): (u16, u16), mut look: impl FnMut(&mut User)) {
    for listed in syllabus::lessons() {
        let mut user = User::new(lesson(listed.name));
        user.on_a_phone(columns, rows);
        while let Some(page) =
            user.app().mode.attempt().filter(|it| !it.is_over()).map(|it| it.page_number)
        {
            look(&mut user);
            let is_task = user.app().mode.editor().is_some();
            look(user.keys(if is_task { "a" } else { "r" }));
            let is_by_hand = user.app().mode.hand().is_some();
            user.keys(if is_by_hand { "PageDown" } else { "Enter" });
            if user.app().mode.attempt().unwrap().page_number == page {
                user.keys("PageDown");
            }
            assert_eq!(
                user.app().mode.attempt().unwrap().page_number,
                page + 1,
                "{}",
                user.screen()
            );
        }
        look(&mut user);
    }
}

/// The title may leave out the end of a name, and a graph's table some of its nodes.
#[track_caller]
fn assert_nothing_is_cut(user: &User) {
    let screen = user.screen();
    assert_eq!(user.app().workspace.measures.card_overflow, 0, "{screen}");
    let speech = &user.app().workspace.drawn.speech;
    // A sentence may end a long list with dots. The rest of the speech is read from the screen, cuts and all.
    let said_with_dots = |line: &str| {
        line.contains(", …") && speech.iter().any(|said| said.text.contains(line.trim()))
    };
    let is_in_table = |line: &str| {
        user.app().puzzle().board().is_graph() && line.contains(" node ") || line.contains("정점")
    };
    assert!(
        screen
            .lines()
            .skip(1)
            .filter(|it| it.contains('…'))
            .all(|it| said_with_dots(it) || is_in_table(it)),
        "{screen}"
    );
    let sentences = speech.iter().filter(|said| said.text.ends_with(['.', '?']));
    for word in sentences.flat_map(|said| said.text.split_whitespace()) {
        assert!(screen.contains(word), "no {word:?} in\n{screen}");
    }
}

#[test]
fn no_page_of_the_course_is_cut_nor_its_code() {
    for language in Language::ALL {
        language.select();
        for screen in SCREENS {
            let mut bugs = 0;
            on_each_page(screen, |user| {
                assert_nothing_is_cut(user);
                let bug = user.app().mode.attempt().unwrap().bug();
                for line in bug
                    .map(|bug| bug.pseudocode(user.app().puzzle()))
                    .inspect(|_| bugs += 1)
                    .unwrap_or_default()
                {
                    user.shows(&line.text);
                }
            });
            assert!(bugs >= 8);
        }
    }
}

#[test]
fn no_sentence_of_any_problem_is_cut() {
    for language in Language::ALL {
        language.select();
        for &problem in Problem::ALL {
            let mut user = first_map(problem);
            assert_nothing_is_cut(user.on_a_phone(42, 21));
            for keys in
                ["Right"; 25].into_iter().chain(["End", "v Enter", "Home d", "e", "Esc p", "r"])
            {
                assert_nothing_is_cut(user.keys(keys));
            }
        }
    }
}

#[test]
fn a_narrow_terminal_shows_the_whole_code_that_holds_a_bug() {
    let page = "[[page]]\nmap = 'detour'\nalgo = 'fifo'\nbug = { line = 10, code = 'straight: push_back' }\nwhy = 'Because.'";
    User::new(own_lesson(page)).resize(42, 24).shows("straight: push_back").shows("Which line");
    let mut user = User::new(own_lesson(page));
    user.on_a_phone(42, 21)
        .click("straight: push_back")
        .hides("Right.")
        .keys("Enter")
        .shows("Right.");
}

#[test]
fn a_key_that_the_course_says_to_press_has_a_button() {
    let mut named = BTreeSet::new();
    on_each_page(SCREENS[0], |user| {
        let advice = user.app().workspace.drawn.speech.iter().filter(|said| said.is_advice);
        let advice =
            Vec::from_iter(advice.map(|said| said.text.replace([',', '.', ':'], " "))).join(" ");
        let words = Vec::from_iter(advice.split_whitespace());
        for pair in words.windows(2) {
            let is_letter = ["Press", "press", "with"].contains(&pair[0])
                && pair[1] != "a"
                && matches!(pair[1].as_bytes(), [b'a'..=b'z']);
            if is_letter
                || ["Space", "Home", "End", "Tab", "PgDn", "Del"].contains(&pair[1])
                    && pair[0] != "lesson"
            {
                let has_button = |offer: &touch::Offer| {
                    offer.key.to_string() == pair[1] && offer.button.is_some()
                };
                assert!(
                    user.viewer.offers().iter().any(has_button),
                    "{pair:?} in\n{}",
                    user.screen()
                );
                named.insert(pair[1].to_owned());
            }
        }
    });
    assert!(["Space", "Home", "End", "d"].iter().all(|&key| named.contains(key)), "{named:?}");
}

#[test]
fn each_command_is_offered_once_under_a_name_of_its_own() {
    for language in Language::ALL {
        language.select();
        for (map, keys) in [
            ("three-boards", "z l"),
            ("sample", "e Left Space"),
            ("towns", "e Tab"),
            ("sample", "u 1"),
        ] {
            let offers = open(map).on_a_phone(42, 21).keys(keys).viewer.offers();
            let names = BTreeSet::from_iter(offers.iter().map(|offer| &offer.name));
            assert!(offers.len() > 10 && names.len() == offers.len(), "{offers:?}");
        }
        for row in command::rows().filter(|row| row.has_several() && row.keys.len() < 10) {
            let names = tr!(&format!("each_command.{}", row.name));
            assert_eq!(names.split('|').count(), row.nth_keys(0).count(), "{names}");
        }
    }
}

#[test]
fn rows_choices_and_buttons_are_as_tall_as_a_finger() {
    for keys in ["t", "m", "o", "a", "g", "p", "u 1", "e Left Space n"] {
        let mut user = sample();
        let in_front = user.on_a_phone(42, 29).keys(keys).spots_in_front();
        let tapped = in_front.iter().filter(|it| {
            matches!(it.target, Target::Item(_) | Target::Key(_) | Target::Command(_))
        });
        let mut rows = std::collections::BTreeMap::<String, u16>::new();
        tapped.for_each(|spot| {
            *rows.entry(format!("{:?}", spot.target)).or_default() += spot.area.height
        });
        assert!(!rows.is_empty() && rows.values().all(|&rows| rows >= 3), "{rows:?}");
    }
}

#[test]
fn a_swipe_scrolls_a_list_at_once() {
    let mut user = sample();
    user.on_a_phone(42, 29).keys("t").shows("1.1");
    assert_eq!(user.viewer.finger_move_from(Position::new(9, 9)), FingerMove::Swipes(3));
    user.send([mouse(MouseAction::WheelDown, (9, 9))]).hides("1.1").shows("1.2");
    user.send([mouse(MouseAction::WheelUp, (9, 9))]).shows("1.1");
}

#[test]
fn a_drag_that_turns_into_a_pinch_draws_nothing() {
    let mut user = editing("C....C");
    let (from, to) = (user.on_a_phone(42, 29).at(0, 1), user.at(0, 3));
    assert_eq!(user.viewer.finger_move_from(from.into()), FingerMove::Drags);
    assert_eq!(user.viewer.finger_move_from(Position::ORIGIN), FingerMove::Scrolls);
    user.send([mouse(MouseAction::Press(Button::Left), from), mouse(MouseAction::Drag, to)]);
    assert_eq!(user.rows(), "C***.C");
    user.viewer.cancel_drag();
    assert_eq!(user.wait(0.0).rows(), "C....C");
}

#[test]
fn a_swipe_changes_no_field_and_a_tap_on_it_asks_for_the_keyboard() {
    let mut user = sample();
    let field = user.on_a_phone(42, 29).keys("e g").find("7x8");
    user.send([mouse(MouseAction::WheelUp, field)]).shows("7x8");
    assert!(
        user.viewer.is_text_field_at(field.into())
            && !user.viewer.is_text_field_at(Position::ORIGIN)
    );
}

#[test]
fn nothing_takes_the_place_of_a_button_that_was_just_tapped() {
    let mut user = sample();
    let offers = user.on_a_phone(42, 29).viewer.offers();
    let edit = offers.iter().find(|offer| offer.words == "edit").unwrap();
    user.viewer.take_offer(edit);
    assert!(edit.button.is_some());
    assert!(
        user.wait(0.0)
            .shows("editing")
            .viewer
            .offers()
            .iter()
            .all(|offer| offer.button != edit.button)
    );
}

#[test]
fn a_wrong_move_by_hand_is_explained_above_the_map_and_moves_no_choice() {
    let mut user = open("courtyard");
    let before = user.on_a_phone(42, 29).keys("u 1").find("Push down");
    assert_eq!(user.click("Push up").find("Push down"), before);
    assert!(user.find("not pushed").1 < user.view().area.y);
}
