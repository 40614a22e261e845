use insta::assert_snapshot;
use mirrorbeam::map::Cell;
use ratatui::style::Color;

use super::*;
use crate::common::{answers, case_path};
use crate::text::Language;
use crate::tui::camera::Zoom;

fn sample() -> Viewer {
    Viewer::new(launch("sample"))
}

#[test]
fn the_sample_at_its_start_its_middle_and_its_end() {
    let mut viewer = sample();
    assert_snapshot!("start", viewer.screen());
    assert_snapshot!("step_20", viewer.keys("Right*20").screen());
    assert_snapshot!("step_20_inspected_at_100x31", viewer.resize(100, 31).keys("k").screen());
    assert_snapshot!("end_at_100x31", viewer.keys("Esc End").screen());
    assert_snapshot!("stale_in_korean", viewer.resize(80, 24).keys("i g 1 2 Enter").screen());
    assert_snapshot!("narrow", viewer.resize(40, 24).keys("i").screen());
}

#[test]
fn a_large_map_whole_and_zoomed_in() {
    let mut viewer = Viewer::new(Launch {
        theme: Some(Theme::Mono),
        start: Start::Step(9000),
        ..launch("city")
    });
    assert_snapshot!("city", viewer.screen());
    assert_snapshot!("city_with_minimap", viewer.keys("z*3").screen());
}

#[test]
fn every_case_ends_with_its_answer() {
    for (name, answer) in answers() {
        let result =
            answer.map_or("no beam".to_owned(), |mirrors| text::count("unit.mirror", mirrors));
        let screen = Viewer::new(launch(case_path(&format!("maps/{name}")))).keys("End").screen();
        assert!(screen.lines().next().unwrap().ends_with(&format!("· {result}")), "{screen}");
    }
}

#[test]
fn every_bundled_map_opens_and_has_a_point() {
    for bundled in crate::store::bundled::ALL {
        Viewer::new(launch(bundled.name)).shows("step 0/");
        assert!(bundled.point().ends_with('.'));
    }
}

#[test]
fn steps_layers_and_ends_are_a_key_away() {
    let mut viewer = sample();
    viewer.keys("Left").shows("step 0/84").keys("PageDown*3 PageUp").shows("step 2/84");
    viewer
        .keys("]")
        .shows("step 12/84")
        .keys("] [")
        .shows("step 12/84")
        .keys("[ [")
        .shows("step 0/84");
    viewer
        .keys("$ Right")
        .shows("step 84/84")
        .keys("Left")
        .shows("step 83/84")
        .keys("0")
        .shows("step 0/84");
    viewer.keys("g 9*30 Enter").shows("step 84/84").keys("g x Enter").shows("give a whole number");
}

#[test]
fn play_runs_from_one_pop_a_second_to_the_whole_search_in_five() {
    let mut viewer = Viewer::new(launch("city"));
    viewer.keys("-*20 Space").wait(3.0).shows("step 3/").shows("playing 1/s");
    viewer.keys("Home +*20 Space").wait(4.8).hides("mirrors").wait(0.3).shows("mirrors");
    assert_eq!(viewer.app.next_tick(), None);
}

#[test]
fn a_breakpoint_stops_play_at_each_pop_of_its_cell() {
    let mut viewer = sample();
    let cell = viewer.at(2, 5);
    viewer
        .drag(cell, cell)
        .keys("b +*5 Space")
        .wait(9.0)
        .shows("step 20/84 · paused")
        .shows("Breakpoint at (2,5)");
    viewer.keys("Space").wait(9.0).shows("Popped (2,5) heading right");
    viewer.keys("b Space").wait(9.0).shows("step 84/84");
}

#[test]
fn an_inspected_cell_leads_to_its_pushes_and_pops() {
    let mut viewer = sample();
    viewer
        .keys("h")
        .shows("Cell (1,5)")
        .keys(".")
        .shows("step 1/84")
        .keys(". . .")
        .shows("step 12/84");
    viewer.keys(",").shows("step 4/84").click("3       4").shows("step 3/84");
}

#[test]
fn the_deque_and_the_map_point_at_each_other() {
    let mut viewer = sample();
    let entry = viewer.keys("Right*20").find("(0,4) ↑");
    let colour = |viewer: &Viewer, point: (u16, u16)| viewer.script.buffer[point].bg;
    let (cell, unlit) = (viewer.at(0, 4), colour(&viewer, entry));
    let unmarked = colour(&viewer, cell);
    viewer.send([mouse(MouseEventKind::Moved, entry)]);
    assert_ne!(colour(&viewer, cell), unmarked);
    viewer.send([mouse(MouseEventKind::Moved, cell)]).keys("Down Down");
    assert_eq!(viewer.app.pointed.map(|entry| entry.cell), Some(Cell::new(0, 4)));
    let entry = viewer.drag(cell, cell).find("(0,4) ↑");
    assert_ne!(colour(&viewer, entry), unlit);
}

#[test]
fn the_walk_stops_only_on_the_winning_beam() {
    let mut viewer = sample();
    viewer
        .keys("w")
        .shows("Beam 1/13: Popped (1,6) heading left")
        .keys("Right Right")
        .shows("Beam 3/13: Popped (2,5)");
    viewer.keys("Space").wait(9.0).shows("step 84/84").keys("Space").shows("Beam 1/13");
    Viewer::new(launch("sealed")).keys("w").shows("no beam to walk");
}

#[test]
fn the_timeline_is_clicked_and_dragged() {
    sample()
        .drag((40, 22), (40, 22))
        .shows("step 43/84")
        .drag((40, 22), (200, 3))
        .shows("step 84/84");
}

#[test]
fn the_camera_follows_the_pop_and_can_be_moved() {
    let mut viewer = Viewer::new(launch("city"));
    viewer.keys("z*3");
    assert_eq!(viewer.app.view().zoom, Zoom::Pairs);
    for keys in ["]", "] ]", "Right*30", "End"] {
        viewer.keys(keys);
        assert!(viewer.app.view().tile_of(viewer.app.focus()).is_some());
    }
    let first = viewer.app.view().cols.start;
    viewer.keys("S-Left").drag((10, 10), (20, 10));
    assert_eq!((viewer.app.view().cols.start, viewer.app.cursor), (first - 9 - 5, None));
    let under = viewer.app.view().cell_at((20, 10).into());
    viewer.send([mouse(MouseEventKind::ScrollUp, (20, 10))]);
    assert_eq!(viewer.app.view().cell_at((20, 10).into()), under);
    assert!(viewer.keys("f").app.view().shows_all(launch("city").loaded.map.grid()));
}

#[test]
fn tab_cycles_the_panels_down_to_the_map_alone() {
    let mut viewer = sample();
    viewer.keys("Tab").hides("Code").shows("Deque ·").keys("Tab").shows("Code").hides("Deque ·");
    viewer.keys("Tab").hides("Code").hides("Deque ·").keys("Tab").shows("Code").shows("Deque ·");
}

#[test]
fn keys_work_with_a_korean_layout_on() {
    let mut viewer = sample();
    viewer.keys("ㅎ 2 0 Enter ㅓ").shows("step 20/84").shows("Cell (3,5)").keys("ㅂ");
    assert!(viewer.app.has_quit);
}

#[test]
fn mono_sets_no_colour_and_ascii_draws_nothing_else() {
    for keys in ["Right*20 j", "x x", "End", "?", "o", "e", "v", "v Enter", "p 1"] {
        let mut viewer =
            Viewer::new(Launch { theme: Some(Theme::Mono), ascii: true, ..launch("sample") });
        let screen = viewer.keys(keys).screen().replace("한국어", "");
        assert!(screen.is_ascii(), "{screen}");
        assert!(
            viewer
                .script
                .buffer
                .content
                .iter()
                .all(|it| (it.fg, it.bg) == (Color::Reset, Color::Reset))
        );
    }
}

#[test]
fn no_size_panics_and_a_resize_keeps_the_step() {
    for keys in ["j", "v Enter", "?", "o", "a", "g", "p"] {
        let mut viewer = sample();
        viewer.keys("Right*20").keys(keys);
        let step = viewer.app.player.step();
        for columns in [0, 1, 2, 3, 5, 9, 20, 71, 72] {
            [0, 1, 2, 3, 4, 5, 7, 12].into_iter().for_each(|rows| _ = viewer.resize(columns, rows));
        }
        assert_eq!(viewer.app.player.step(), step);
    }
}

/// Every box that opens is closed in the same column, and only whole words of the story are shown.
#[test]
fn no_border_breaks_and_no_word_is_cut_at_any_width() {
    for language in Language::ALL {
        language.select();
        for keys in ["j", "p", "?", "a", "t Enter"] {
            let mut viewer = sample();
            viewer.keys("Right*20").keys(keys);
            for columns in 40..=200 {
                let screen = viewer.resize(columns, 24).screen();
                assert_boxes_are_whole(&viewer.script.buffer, &screen);
                let cut = screen.lines().any(|line| {
                    line.split('…').rev().skip(1).any(|it| it.ends_with(char::is_alphabetic))
                });
                assert!(!cut, "{screen}");
            }
        }
    }
}

fn assert_boxes_are_whole(buffer: &Buffer, screen: &str) {
    // A dialog covers parts of other boxes, and is the only box drawn in its colour.
    let corners: Vec<_> =
        buffer.area.positions().filter(|&it| "╭╮".contains(buffer[it].symbol())).collect();
    let is_dialog = |corner| {
        Some(buffer[corner].fg)
            == Ink { theme: Theme::Dark, true_colour: true, ascii: false }.tone(ink::Tone::Faint).fg
    };
    let has_dialog = corners.iter().any(|&corner| is_dialog(corner));
    assert!(!corners.is_empty(), "{screen}");
    for corner in corners.into_iter().filter(|&corner| is_dialog(corner) == has_dialog) {
        let mut edge = (corner.y + 1..buffer.area.height).map(|y| buffer[(corner.x, y)].symbol());
        assert!(
            edge.find(|symbol| !"│├┤".contains(symbol)).is_some_and(|it| "╰╯".contains(it)),
            "{screen}"
        );
        let hidden = |y| corner.x > 0 && text::width(buffer[(corner.x - 1, y)].symbol()) > 1;
        assert!(
            !(corner.y..buffer.area.height)
                .take_while(|&y| "╭╮│├┤╰╯".contains(buffer[(corner.x, y)].symbol()))
                .any(hidden),
            "{screen}"
        );
    }
}

#[test]
fn every_story_and_every_line_of_code_fits_at_80_by_24() {
    for language in Language::ALL {
        language.select();
        for &algorithm in Algorithm::ALL {
            let mut viewer = Viewer::new(Launch { algorithm, ..launch("too-soon") });
            for _ in 0..=viewer.app.player.steps().unwrap() {
                let screen = viewer.screen();
                assert!(!screen.replace(" …", "").replace("│…", "").contains('…'), "{screen}");
                viewer.keys("Right");
            }
        }
    }
}
