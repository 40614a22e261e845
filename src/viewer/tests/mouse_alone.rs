//! Buttons that stay put and do what they show, and the drafts in the list of maps.

use super::*;
use crate::viewer::drafts::State;
use crate::viewer::model::can;
use crate::viewer::model::command::Command;
use crate::viewer::model::spot::{Spot, Target};

fn command_of(spot: &Spot) -> Option<Command> {
    if let Target::Command(command) = spot.target { Some(command) } else { None }
}

fn comparing() -> User {
    User::new(Launch { versus: Some(Algorithm::Fifo), start: Start::Step(30), ..launch("sample") })
}

#[test]
fn a_second_click_finds_the_same_button_or_none() {
    let commands_at = |user: &User, point: Position| {
        let spots =
            user.app().workspace.drawn.spots.iter().filter(|spot| spot.area.contains(point));
        spots.filter_map(command_of).next_back()
    };
    let users: [fn() -> User; 6] = [
        sample,
        comparing,
        || open("city"),
        || open("towns"),
        || editing("C..C"),
        || User::new(lesson("graph")),
    ];
    for (make, columns) in users.into_iter().flat_map(|make| [(make, 80), (make, 130)]) {
        for x in 0..columns {
            let (mut user, point) = (make(), Position::new(x, 23));
            let Some(first) = commands_at(user.resize(columns, 24), point) else { continue };
            if user.click_at((x, 23)).app().dialog.is_none() {
                let second = commands_at(&user, point);
                assert!(second.is_none_or(|it| it == first), "{first:?}, then {second:?}");
            }
        }
    }
}

#[test]
fn zooming_twice_keeps_the_step_the_comparison_and_the_other_buttons() {
    let mut user = comparing();
    let places = |user: &User| ["→ step", "e edit", "z x zoom", "? help"].map(|it| user.find(it));
    let (before, zoom) = (places(user.resize(140, 40)), user.find("zoom"));
    let closer = user.click_at(zoom).view().zoom;
    assert_ne!(user.click_at(zoom).view().zoom, closer);
    assert_eq!(places(user.shows("step 30/").shows("fifo").shows("f fit")), before);
}

#[test]
fn the_usual_buttons_come_back_to_their_places() {
    let mut user = sample();
    let last_line = |user: &User| user.screen().lines().last().unwrap().to_owned();
    let (usual, away) = (last_line(&user), [mouse(MouseAction::Move, (0, 0))]);
    let edit = user.find("e edit");
    assert_eq!(user.click("play").shows("speed").find("e edit"), edit);
    assert_eq!(last_line(user.click("pause")), usual);
    assert_eq!(
        last_line(user.click("e edit").send(away.clone()).click("Esc watch").send(away)),
        usual
    );
    assert_eq!(
        last_line(
            user.click_cell(0, 0).click("Esc close").send([mouse(MouseAction::Move, (0, 0))])
        ),
        usual
    );
}

#[test]
fn each_part_of_a_button_does_what_it_shows_or_nothing() {
    let selected = |user: &User| match &user.app().dialog {
        Some(Dialog::Menu(menu)) => menu.selected,
        _ => panic!("no list in\n{}", user.screen()),
    };
    let mut user = sample();
    assert_eq!(selected(user.keys("a").click("↓").click("↓").click("↑").click("move")), 1);

    let mut user =
        User::new(own_lesson("[[page]]\nmap = 'tie'\nchoices = ['A', 'B', 'C']\nanswer = 1"));
    assert_eq!(user.click("answer").click("-3").question().unwrap().1, None);
    assert_eq!(user.click("1-3").question().unwrap().1, Some(Reply::Right));
}

#[test]
fn every_command_that_works_can_be_clicked_in_the_help() {
    for (map, keys) in [
        ("sample", "z l"),
        ("sample", "v Enter"),
        ("sample", "e Left Space"),
        ("towns", "e Tab"),
        ("sample", "p"),
        ("sample", "u 1"),
        ("three-boards", "c"),
    ] {
        let mut user = open(map);
        let mut clickable = Vec::new();
        user.keys(keys).click("help");
        for _ in 0..120 {
            clickable.extend(user.spots_in_front().iter().filter_map(command_of));
            user.send([mouse(MouseAction::WheelDown, (40, 10))]);
        }
        for &(key, command) in command::rows().flat_map(|row| row.keys) {
            // A choice is clicked where it stands, and a weight is chosen from a list or typed.
            let is_digit = matches!(key, Key::Char('0'..='9'));
            assert!(
                is_digit || !can(user.app(), command) || clickable.contains(&command),
                "{command:?}"
            );
        }
    }
}

#[test]
fn a_comparison_is_begun_and_ended_with_the_mouse() {
    let mut user = sample();
    user.click("help").pause().click("Show another algorithm").pause().click("fifo");
    assert!(user.app().mode.searches().is_versus());
    assert!(!user.click("versus").pause().click("none").app().mode.searches().is_versus());
}

#[test]
fn a_click_outside_closes_a_list_but_answers_no_question() {
    for key in ["a", "v", "t", "m", "o", "?"] {
        let mut user = sample();
        assert!(user.resize(180, 60).keys(key).click("╭").app().dialog.is_some());
        assert!(user.click_at((0, 30)).app().dialog.is_none());
    }
    sample().keys("e Left Space q").click_at((0, 0)).shows("Unsaved edits");
}

#[test]
fn a_double_click_leaves_open_the_list_that_it_opened() {
    let mut user = sample();
    let learn = user.resize(100, 40).find("learn");
    user.click_at(learn).click_at(learn).shows("Lessons").pause().click_at(learn).hides("Lessons");
}

#[test]
fn a_double_click_in_a_list_draws_nothing_behind_it() {
    let mut user = open("city");
    let row = user.resize(100, 40).keys("e a").find("Dijkstra");
    assert!(!user.click_at(row).click_at(row).app().is_unsaved());
}

#[test]
fn a_double_click_answers_only_one_question() {
    for rows in 22..28 {
        let (_folder, path) = file_of("3 1\nC.C\n");
        let mut user = open(&path);
        user.resize(80, rows).keys("e Right Space");
        std::fs::write(&path, "2 1\nCC\n").unwrap();
        let save = user.keys("n").find("save first");
        user.click_at(save).click_at(save).shows("overwrite");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "2 1\nCC\n");
    }
}

#[test]
fn a_number_is_counted_up_with_the_mouse() {
    sample().keys("g").click("more").click("more").click("OK").shows("step 2/");
}

fn with_drafts(memory: &Memory) -> User {
    let progress = Box::new(SharedProgress::default());
    User::with(launch("sample"), Arc::new(PlainFiles), Drafts::new(memory.clone()), progress)
}

#[test]
fn drafts_come_first_are_told_from_saved_copies_and_can_be_deleted() {
    let memory = Memory::default();
    for (name, state) in
        [("unsaved", State::Live), ("dropped", State::SetAside), ("copy", State::Saved)]
    {
        memory.put(
            Path::new(name),
            state,
            format!("mirrorbeam draft, version 2, name {name}\nC.C"),
        );
    }
    let mut user = with_drafts(&memory);
    user.resize(120, 50).keys("o").shows("draft, given up").shows("saved copy");
    let rows = ["unsaved  ", "dropped", "open now", "saved copy"].map(|name| user.find(name).1);
    assert!(rows.is_sorted(), "{}", user.screen());

    user.click("delete").shows("for good").keys("Esc").shows("unsaved  ");
    user.keys("Delete y").shows("Open a map").hides("unsaved  ").shows("dropped");
    assert_eq!(user.app().workspace.services.drafts.list().len(), 2);
}

#[test]
fn the_draft_of_a_viewer_that_is_running_is_not_deleted() {
    let memory = Memory::default();
    let mut first = with_drafts(&memory);
    first.keys("e Left Space");
    with_drafts(&memory).keys("o Delete y").shows("could not be deleted").keys("o").shows("draft");
}

#[test]
fn a_map_is_saved_under_another_name_and_its_first_file_stays() {
    let (folder, path) = file_of("3 1\nC.C\n");
    open(&path).keys("e Right Space > Enter").shows("a-2.txt").hides("a-2.txt *");
    let texts =
        ["a.txt", "a-2.txt"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert_eq!(texts, ["3 1\nC.C\n", "3 1\nC*C\n"]);
}
