//! Every state that has been seen is on the map, and nothing more than can be read.

use super::*;
use crate::scene::Scene;
use crate::scene::look::arrow;
use crate::timeline::tests::record;
use crate::timeline::{Phase, SeenState};
use crate::words::text::Language;

fn states_in(user: &User, cell: Cell) -> Vec<SeenState> {
    user.app().mode.watch().unwrap().player.moment(0).unwrap().states(cell).collect()
}

#[test]
fn a_large_cell_shows_each_state_clear_of_its_neighbours_and_of_the_beam() {
    for (columns, rows) in [(200, 55), (120, 40), (100, 32)] {
        let mut user = sample();
        user.resize(columns, rows);
        for _ in 0..83 {
            for cell in user.keys("Right").app().puzzle().clone().grid().cells() {
                let mut text = user.text_in(cell.row(), cell.col());
                text.iter_mut().for_each(|row| *row = row.replace('▀', " "));
                let middle = text[text.len() / 2].clone();
                assert!(!middle.contains(char::is_numeric), "{text:?}");
                for SeenState { entry, stale, .. } in states_in(&user, cell) {
                    let label =
                        format!("{}{}", if stale { '×' } else { arrow(entry.heading) }, entry.cost);
                    let is_inside = |row: &String| {
                        row.contains(&label) && row.starts_with(' ') && row.ends_with(' ')
                    };
                    assert!(
                        text.iter().any(is_inside),
                        "no {label} in {cell} of\n{}",
                        user.screen()
                    );
                }
            }
        }
        assert!(user.keys("End").text_in(1, 5).concat().contains("←0"));
    }
}

#[test]
fn a_small_cell_has_an_arrow_for_each_settled_heading() {
    let mut user = sample();
    let mut settled = 0;
    for cell in user.keys("Right*70").shows("settled").app().puzzle().clone().grid().cells() {
        for state in states_in(&user, cell).iter().filter(|state| state.phase == Phase::Settled) {
            let text = user.text_in(cell.row(), cell.col()).concat();
            let shared = if state.entry.heading.unwrap().is_vertical() { '↕' } else { '↔' };
            assert!(
                text.contains([arrow(state.entry.heading), shared]),
                "{cell} in\n{}",
                user.screen()
            );
            settled += 1;
        }
    }
    assert!(settled > 50);
}

#[test]
fn in_a_small_cell_no_arrow_runs_into_the_cost() {
    let mut user = sample();
    for _ in 0..84 {
        for cell in user.keys("Right").app().puzzle().clone().grid().cells() {
            let top = Vec::from_iter(user.text_in(cell.row(), cell.col())[0].chars());
            let is_fused =
                top.windows(2).any(|pair| "←↑→↓↔↕".contains(pair[0]) && pair[1].is_ascii_digit());
            // Four states that differ, around a start or a mirror, need every character.
            assert!(!is_fused || !top.contains(&' '), "{cell} in\n{}", user.screen());
        }
    }
    assert_eq!(user.keys("g 6 0 Enter").text_in(1, 4)[0], "←→↑ 0");
}

#[test]
fn at_the_end_a_small_cell_has_one_number_at_most() {
    for map in ["escape", "pincer", "shortcut", "many-walls", "hops", "portals"] {
        let mut user = open(map);
        for cell in user.keys("End").app().puzzle().clone().grid().cells() {
            let text = user.text_in(cell.row(), cell.col()).join(" ");
            let numbers =
                text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|it| !it.is_empty());
            let things = numbers.count() + usize::from(text.split(' ').any(|word| word == "▲"));
            assert!(things <= 1, "{cell} in\n{}", user.screen());
        }
    }
}

#[test]
fn a_wall_that_the_route_breaks_is_in_the_legend() {
    open("shortcut").keys("End").shows("X broken wall");
    open("courtyard").keys("End").hides("X ");
}

#[test]
fn a_size_is_its_width_and_then_its_height_and_says_so() {
    for problem in ["laser", "maze"] {
        let mut user = first_map(Problem::from_name(problem).unwrap());
        user.keys("e n").type_text("9x7\n").resize(120, 30).shows("9 wide × 7 high");
    }
    sample().keys("Right*30").shows("7w×8h");
}

#[test]
fn a_hidden_panel_leaves_nothing_behind() {
    sample().keys("Right*20").shows("▸").keys("Tab Tab").hides("▸").keys("Tab").hides("▸");
}

#[test]
fn the_labels_of_two_strips_stay_apart() {
    sample().keys("v Enter Right*30").shows("front  5 at cost 1 │ 20 at cost 2");
}

#[test]
fn a_difference_is_told_until_the_step_changes() {
    let mut user = User::new(Launch { versus: Some(Algorithm::Fifo), ..launch("detour") });
    let told = |user: &User| user.app().workspace.notice.clone().map(|(sentence, _)| sentence);
    let english = told(user.keys("d")).unwrap();
    assert_eq!(told(user.keys("z c x ? Esc").resize(100, 30)), Some(english.clone()));
    assert!(!told(user.keys("i")).unwrap().is_ascii());
    assert_eq!(Language::current(), Language::Korean);
    assert_eq!(told(user.keys("i")), Some(english));
    assert_eq!(told(user.keys("Right")), None);
    assert_eq!(told(user.keys("Home d Esc")), None);
}

#[test]
fn the_cell_of_a_difference_is_marked_until_play_moves_on() {
    let mut user = User::new(Launch { versus: Some(Algorithm::Fifo), ..launch("sample") });
    // Its cost, or the beam, stands where a frame would close.
    user.resize(80, 24).keys("d").shows(">↑ 3").shows(">←━");
    user.keys("Space").wait(1.0).hides(">");
}

#[test]
fn a_cost_that_was_lowered_has_the_tint_of_its_new_value() {
    let puzzle = open("soft-way").app().puzzle().clone();
    let recording = record((*puzzle).clone(), Algorithm::Fifo);
    let scene = Scene { moment: Some(recording.at(usize::MAX)), ..Scene::unsearched(&puzzle, &[]) };
    let mut lowered = 0;
    for place in scene.places(puzzle.grid().cells(), &[]) {
        let Some(settler) = place.settler else { continue };
        let shown = place.costs[0].entry.cost;
        assert_eq!(place.band, Some(recording.band(shown)), "{}", place.cell);
        lowered += usize::from(shown < settler.cost);
    }
    assert!(lowered > 0);
}

#[test]
fn a_pasted_link_opens_its_moment_and_its_difference() {
    use crate::document::link::{Link, LinkedSearch, Writer};
    let mut first = User::new(Launch { versus: Some(Algorithm::Fifo), ..launch("detour") });
    let search = LinkedSearch {
        step: first.keys("d").step(),
        puzzle: first.app().puzzle().clone(),
        algorithm: Algorithm::ZeroOne,
        versus: Some(Algorithm::Fifo),
        is_editing: false,
        shows_difference: true,
    };
    let link =
        format!("https://example.com/#{}", Writer::default().write(&Link::Search(search)).unwrap());
    assert_eq!(sample().paste(&format!("여기 {link}을 보세요")).screen(), first.screen());
    sample().keys("o").paste("file:///a.html#lesson=bfs&v=1.").shows("Lesson 1.2");
    sample().paste(&link[..link.len() - 9]).shows("damaged or was cut short");
    sample().keys("e Left Space").paste(&link).shows("Unsaved edits");
}
