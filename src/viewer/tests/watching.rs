use insta::assert_snapshot;
use mirrorbeam::map::{Kind, generate};
use ratatui::buffer;
use ratatui::layout::Position;

use super::*;
use crate::common::{answers, case_path};
use crate::viewer::model::zoom::Zoom;
use crate::words::text::Language;

#[test]
fn the_sample_at_its_start_its_middle_and_its_end() {
    let mut user = sample();
    assert_snapshot!("start", user.screen());
    assert_snapshot!("step_20", user.keys("Right*20").screen());
    assert_snapshot!("step_20_inspected_at_100x31", user.resize(100, 31).keys("k").screen());
    assert_snapshot!("end_at_100x31", user.keys("Esc End").screen());
    assert_snapshot!("stale_in_korean", user.resize(80, 24).keys("i g 1 2 Enter").screen());
    assert_snapshot!("narrow", user.resize(40, 24).keys("i").screen());
}

#[test]
fn a_large_map_whole_and_zoomed_in() {
    let mut user =
        User::new(Launch { theme: Some(Theme::Mono), start: Start::Step(9000), ..launch("city") });
    assert_snapshot!("city", user.screen());
    assert_snapshot!("city_with_minimap", user.keys("z*3").screen());
}

#[test]
fn every_case_ends_with_its_answer() {
    for (name, answer) in answers() {
        let result = match answer {
            None => "no beam".to_owned(),
            Some(1) => "1 mirror".to_owned(),
            Some(mirrors) => format!("{mirrors} mirrors"),
        };
        let screen = open(case_path(&format!("maps/{name}"))).keys("End").screen();
        assert!(screen.lines().next().unwrap().ends_with(&format!("· {result}")), "{screen}");
    }
}

#[test]
fn every_bundled_map_opens_and_has_a_point() {
    for bundled in bundled::all() {
        open(bundled.name).shows("step 0/");
        assert!(bundled.point().ends_with('.'));
    }
}

#[test]
fn steps_layers_and_ends_are_a_key_away() {
    let mut user = sample();
    let steps = [("Left", 0), ("PageDown*3 PageUp", 2)];
    let layers = [("]", 12), ("] [", 12), ("[ [", 0)];
    let ends = [("$ Right", 84), ("Left", 83), ("0", 0), ("g 9*30 Enter", 84)];
    for (keys, step) in steps.into_iter().chain(layers).chain(ends) {
        user.keys(keys).shows(&format!("step {step}/84"));
    }
    user.keys("g x Enter").shows("give a whole number");
}

#[test]
fn play_runs_from_one_pop_a_second_to_the_whole_search_in_five() {
    let mut user = open("city");
    user.keys("-*20 Space").wait(3.0).shows("step 3/").shows("playing 1/s");
    user.keys("Home +*20 Space").wait(4.8).hides("4 mirrors").wait(0.3).shows("4 mirrors");
    assert_eq!(user.viewer.longest_wait(), None);
}

#[test]
fn a_breakpoint_stops_play_at_each_pop_of_its_cell() {
    let mut user = sample();
    user.click_cell(2, 5).keys("b +*5 Space").wait(9.0);
    user.shows("step 20/84\n").shows("Breakpoint at (2,5)");
    user.keys("Space").wait(9.0).shows("Popped (2,5) heading right");
    user.keys("b Space").wait(9.0).shows("step 84/84");
}

#[test]
fn an_inspected_cell_leads_to_its_pushes_and_pops() {
    let mut user = sample();
    user.keys("h").shows("(1,5)   cost");
    for (keys, step) in [(".", 1), (". . .", 12), (",", 4)] {
        user.keys(keys).shows(&format!("step {step}/84"));
    }
    user.click("3      4").shows("step 3/84");
}

#[test]
fn the_deque_and_the_map_point_at_each_other() {
    let mut user = sample();
    let entry = user.keys("Right*20").find("0,4↑");
    let colour = |user: &User, point: (u16, u16)| user.buffer[point].bg;
    let (cell, unlit) = (user.at(0, 4), colour(&user, entry));
    let unmarked = colour(&user, cell);
    user.send([mouse(MouseAction::Move, entry)]);
    assert_ne!(colour(&user, cell), unmarked);
    user.send([mouse(MouseAction::Move, cell)]).keys("Down Down");
    assert_eq!(
        user.app().mode.watch().unwrap().pointed.map(|entry| entry.cell),
        Some(Cell::new(0, 4))
    );
    let entry = user.drag(cell, cell).find("0,4↑");
    assert_ne!(colour(&user, entry), unlit);
}

#[test]
fn the_walk_stops_only_on_the_winning_beam() {
    let mut user = sample();
    user.keys("w")
        .shows("Route 1/13: Popped (1,6) heading left")
        .keys("Right Right")
        .shows("Route 3/13: Popped (2,5)");
    user.keys("Space").wait(9.0).shows("step 84/84").keys("Space").shows("Route 1/13");
    open("sealed").keys("w").shows("no route to walk");
}

#[test]
fn the_timeline_is_clicked_and_dragged() {
    let mut user = sample();
    let (x, y) = user.find("●");
    user.drag((x + 18, y), (x + 18, y))
        .shows("step 41/84")
        .drag((x + 18, y), (200, 3))
        .shows("step 84/84");
}

#[test]
fn the_camera_follows_the_pop_and_can_be_moved() {
    let mut user = open("city");
    user.keys("z*4");
    assert_eq!(user.view().zoom, Zoom::Text { columns: 2, halves: 2 });
    for keys in ["]", "] ]", "Right*30", "End"] {
        user.keys(keys);
        assert!(user.view().square_of(user.app().focus()).is_some());
    }
    let first = user.view().cols.start;
    user.keys("S-Left").drag((10, 10), (20, 10));
    assert_eq!((user.view().cols.start, user.app().cursor()), (first - 9 - 5, None));
    let under = user.view().cell_at((20, 10).into());
    user.send([mouse(MouseAction::WheelUp, (20, 10))]);
    assert_eq!(user.view().cell_at((20, 10).into()), under);
    assert!(user.keys("f").view().shows_all(launch("city").loaded.puzzle.grid()));
}

#[test]
fn tab_cycles_the_panels_down_to_the_map_alone() {
    let mut user = sample();
    for code_and_deque in [[true, false], [false, true], [false, false], [true, true]] {
        let screen = user.keys("Tab").screen();
        assert_eq!(
            ["push_back", "Deque"].map(|it| screen.contains(it)),
            code_and_deque,
            "{screen}"
        );
    }
}

#[test]
fn keys_work_with_a_korean_layout_on() {
    let mut user = sample();
    user.keys("ㅎ 2 0 Enter ㅓ").shows("step 20/84").shows("(3,5)   cost").keys("ㅂ");
    assert!(user.has_quit());
}

#[test]
fn mono_sets_no_colour_and_ascii_draws_nothing_else() {
    for keys in
        ["Right*20 j", "x x", "End", "?", "o", "e", "v", "v Enter", "p 1", "u r r", "t", "m"]
    {
        let mut user =
            User::new(Launch { theme: Some(Theme::Mono), ascii: true, ..launch("sample") });
        let screen = user.keys(keys).screen().replace("한국어", "");
        assert!(screen.is_ascii(), "{screen}");
        let is_plain = |cell: &buffer::Cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
        assert!(user.buffer.content.iter().all(is_plain));
    }
}

#[test]
fn no_size_panics_and_a_resize_keeps_the_step() {
    for keys in ["j", "v Enter", "?", "o", "a", "g", "p"] {
        let mut user = sample();
        user.keys("Right*20").keys(keys);
        let step = user.app().mode.watch().unwrap().player.step();
        for columns in [0, 1, 2, 3, 5, 9, 20, 71, 72] {
            [0, 1, 2, 3, 4, 5, 7, 12].into_iter().for_each(|rows| _ = user.resize(columns, rows));
        }
        assert_eq!(user.app().mode.watch().unwrap().player.step(), step);
    }
}

#[test]
fn no_border_breaks_at_any_width() {
    for language in Language::ALL {
        language.select();
        for keys in ["?", "a", "o"] {
            let mut user = sample();
            user.keys("Right*20").keys(keys);
            for columns in 40..=200 {
                let screen = user.resize(columns, 24).screen();
                assert_boxes_are_whole(&user.shows("╭").buffer, &screen);
            }
        }
    }
}

fn assert_boxes_are_whole(buffer: &Buffer, screen: &str) {
    let at = |x, y| buffer[(x, y)].symbol();
    for Position { x, y } in buffer.area.positions().filter(|it| "╭╮".contains(at(it.x, it.y)))
    {
        let foot = (y + 1..buffer.area.height).find(|&y| at(x, y) != "│");
        let foot = foot.filter(|&y| "╰╯".contains(at(x, y))).expect(screen);
        // A wide character would cover the edge to its right.
        assert!(x == 0 || (y..=foot).all(|y| text::width(at(x - 1, y)) <= 1), "{screen}");
    }
}

#[test]
fn every_story_and_every_line_of_code_fits_at_80_by_24() {
    for language in Language::ALL {
        language.select();
        for &algorithm in Problem::LASER.algorithms() {
            let mut user = User::new(Launch { algorithm, ..launch("too-soon") });
            for _ in 0..=user.app().mode.watch().unwrap().player.steps().unwrap() {
                let screen = user.screen();
                assert!(!screen.contains('…') && screen.contains("while"), "{screen}");
                user.keys("Right");
            }
        }
    }
}

#[test]
fn all_of_the_code_and_the_costs_fit_beside_a_new_maps_30_by_15() {
    let mut user =
        User::new(launch_text(&generate(Kind::Scatter, 30, 15, 1, None).unwrap().to_string()));
    assert_snapshot!(
        "30x15",
        user.keys("g 6 0 0 Enter").shows("deque = ").shows("push_back").screen()
    );
}

#[test]
fn long_costs_are_shown_whole() {
    let mut user =
        User::new(launch_text(&generate(Kind::Spiral, 121, 121, 1, None).unwrap().to_string()));
    user.keys("End z*7");
    let recording = &user.app().mode.searches().sides()[0];
    let cost = recording.popped(recording.steps()).unwrap().cost;
    assert!(cost > 100 && user.view().zoom.has_text(), "{cost}");
    user.shows(&(cost - 2).to_string()).hides("…");
}

#[test]
fn a_terminal_is_sent_only_the_colours_that_it_has_and_layers_stay_apart() {
    for (colours, most_text, most_ground) in [(Colours::Indexed, 255, 255), (Colours::Basic, 15, 7)]
    {
        for theme in [Theme::Dark, Theme::Light] {
            let mut user = User::new(Launch { theme: Some(theme), ..launch("sample") });
            user.display.colours = colours;
            user.keys("g 6 0 Enter");
            let is_within = |colour, most| matches!(colour, Color::Indexed(index) if index <= most);
            for cell in &user.buffer.content {
                assert!(is_within(cell.fg, most_text) && is_within(cell.bg, most_ground));
            }
            let grounds = [(1, 2), (2, 1), (3, 0), (5, 0)]
                .map(|(row, col)| user.buffer[user.at(row, col)].bg);
            assert_eq!(std::collections::HashSet::from(grounds).len(), 4, "{grounds:?}");
        }
    }
}

#[test]
fn keys_answer_while_a_search_is_recorded() {
    let mut user = sample();
    user.hold_work().keys("a 2").shows("recording").keys("End z").let_work_go().shows("3 mirrors");
}

/// The city's search is long, and its recording has got as far as its first pause.
fn while_the_city_is_recorded(keys: &str) -> User {
    let mut user = sample();
    user.hold_work().paste(&launch("city").loaded.puzzle.to_string()).keys(keys).give_work_a_turn();
    user.shows("/…");
    user
}

#[test]
fn steps_are_taken_and_inspected_before_the_recording_ends() {
    let mut user = while_the_city_is_recorded("Right");
    user.shows("step 1/…").shows("Popped").keys("Right*9 Left").shows("step 9/…");
    let early = user.keys("l").shows("cost from").screen();
    let late = user.let_work_go().hides("/…").shows("step 9/").screen();
    // Only the title, the timeline and the hints need the end.
    let changed = early.lines().zip(late.lines()).filter(|(early, late)| early != late);
    assert!(changed.count() <= 3, "{early}{late}");
}

#[test]
fn play_begins_before_the_recording_ends_and_goes_on_after_it() {
    let mut user = while_the_city_is_recorded("Space");
    user.wait(0.2).shows("Popped").keys("g 4 9 9 0 Enter Space").wait(0.2).shows("step 5000/…");
    user.let_work_go().shows("playing").hides("step 5000/");

    let mut user = while_the_city_is_recorded("Right*20");
    user.keys("b Home Space").wait(1.0).shows("Breakpoint at").shows("/…");
}

#[test]
fn a_step_that_is_not_yet_recorded_waits_and_can_be_given_up() {
    let mut user = while_the_city_is_recorded("End");
    user.hides("Popped").keys("Home Right").shows("step 1/…").shows("Popped");
    user.keys("End").hides("Popped").let_work_go().shows("4 mirrors");
}

#[test]
fn two_sides_are_stepped_before_their_recordings_end() {
    let mut user = while_the_city_is_recorded("v Enter Right*3");
    assert_eq!(user.shows("step 3/…").screen().matches("3 pops").count(), 2);
}
