//! What the map shows of regions, weights, slices and keys.

use super::*;
use crate::scene::look;

fn on(problem: &str, text: &str) -> Launch {
    Launch::new(Loaded::loose("test".to_owned(), read(problem, text)))
}

fn by(algorithm: Algorithm, launch: Launch) -> User {
    User::new(Launch { algorithm, ..launch })
}

fn in_mono(launch: Launch) -> User {
    User::new(Launch { theme: Some(Theme::Mono), ..launch })
}

impl User {
    /// What is written in a cell, in reading order, with one space between the parts.
    fn written(&self, row: usize, col: usize) -> String {
        let view = self.view();
        let area = view.area_of(view.square_of(Cell::new(row, col)).unwrap());
        let line =
            |line: Rect| String::from_iter(line.positions().map(|at| self.buffer[at].symbol()));
        let lines = Vec::from_iter(area.rows().map(line)).join(" ");
        Vec::from_iter(lines.split_whitespace()).join(" ")
    }

    fn ground(&self, row: usize, col: usize) -> Color {
        self.buffer[self.at(row, col)].bg
    }
}

const THREE_BLOCKS: &str = "4/1101/1001/0000/0111";

#[test]
fn every_search_counts_the_regions_and_their_sizes_as_it_finds_them() {
    for &algorithm in read("blocks", THREE_BLOCKS).problem().algorithms() {
        let mut user = by(algorithm, on("blocks", THREE_BLOCKS));
        user.shows("Blocks: 0").hides("· sizes");
        user.keys("Right").shows("Blocks: 1 · sizes 1 ");
        assert_eq!(user.written(3, 1), "●");
        user.keys("End").shows("Blocks: 3 · sizes 3, 2, 3");
        let cells = [(1, 0), (1, 3), (3, 2), (2, 2)];
        assert_eq!(cells.map(|(row, col)| user.written(row, col)), ["1", "2", "3", ""]);
        let [first, second, third] =
            [(0, 0), (1, 3), (3, 1)].map(|(row, col)| user.ground(row, col));
        assert!(first != second && second != third && third != first);
    }
}

#[test]
fn the_outer_loop_stands_at_the_start_of_the_latest_region() {
    let mut user = User::new(on("blocks", THREE_BLOCKS));
    user.keys("Right*5");
    assert!(user.written(0, 3).contains('▸') && !user.written(0, 0).contains('▸'));
    assert_eq!([user.written(0, 2), user.written(1, 1)], ["·", ""]);
}

#[test]
fn the_latest_sizes_stay_in_sight() {
    let lone_houses = "101010101/000000000/".repeat(4);
    let mut user = User::new(on("blocks", &format!("9/{lone_houses}111111111")));
    user.keys("End").shows("Blocks: 21 · sizes …, 1, 1").shows("1, 9");
}

#[test]
fn a_weight_has_a_plus_sign_and_a_cost_has_none() {
    let mut user = User::new(on("cave", "2/1 9/2 3/0"));
    assert_eq!(user.written(0, 1), "+9");
    assert_ne!(user.ground(0, 1), user.ground(1, 0));
    assert_eq!(user.keys("End").written(0, 1), "10 +9");
}

#[test]
fn heavy_ground_shows_from_far_out_and_is_no_wall() {
    let rows = format!("{}{}/", "1 ".repeat(40), "9 ".repeat(40)).repeat(80);
    let cave = || on("cave", &format!("80/{rows}0"));
    let user = User::new(cave());
    assert!(!user.view().zoom.has_text());
    assert_ne!(user.ground(40, 10), user.ground(40, 70));
    let user = in_mono(cave());
    assert_eq!([user.written(40, 10), user.written(40, 70)], ["", "%"]);
}

#[test]
fn slices_are_named_and_ruled_on_their_own_with_no_wall_between() {
    let mut user = User::new(on("ripen-3d", "2 1 2/1 0/-1 0"));
    user.shows("slice 0").shows("slice 1");
    let (x, y) = user.at(0, 0);
    let ruler = (x..user.view().area.right()).map(|x| user.buffer[(x, y - 1)].symbol());
    assert_eq!(String::from_iter(ruler).replace(' ', ""), "0101");
    assert_eq!(user.ground(0, 2), user.buffer[(0, 0)].bg);
    assert_ne!(user.ground(0, 3), user.ground(0, 2));
    assert!(user.keys("Right*2").written(0, 4).contains('⇑'));
    assert!(user.keys("End").written(0, 1).contains('⇑'));
}

#[test]
fn from_far_out_the_rulers_count_slices() {
    let rows = format!("{}/", "0 ".repeat(20)).repeat(20 * 9 - 1);
    let text = format!("20 20 9/{rows}{}1", "0 ".repeat(19));
    User::new(on("ripen-3d", &text)).keys("Right").shows("In slice 8");
}

#[test]
fn the_map_is_as_the_popped_state_sees_it() {
    let mut user = User::new(on("keys", "1 6/a0.A.1"));
    user.keys("Right").shows("Keys held: none");
    let shut = user.ground(0, 3);
    user.keys("Right").shows("Keys held:  a");
    assert_ne!(user.ground(0, 3), shut);
    assert_eq!(user.written(0, 2), "○");
    user.keys("Right").shows("Keys held: none");
    assert_eq!(user.ground(0, 3), shut);
    // The editor shows the doors as they are drawn.
    assert_eq!(user.keys("End e").ground(0, 3), shut);
}

#[test]
fn a_route_that_doubles_back_is_a_double_line_there() {
    let mut user = User::new(on("keys", "1 6/a.0A.1"));
    for keys in ["Right*5", "End"] {
        assert!(user.keys(keys).written(0, 1).contains('═'), "{}", user.screen());
    }
    assert!(user.written(0, 4).contains('━') && !user.written(0, 4).contains('═'));
}

#[test]
fn every_line_has_a_stand_in() {
    for bits in 1..16 {
        let sides = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        let glyphs = [look::line_glyph(sides), look::double_line_glyph(sides)];
        assert!(glyphs.into_iter().all(|glyph| look::ascii(glyph).is_some()), "{glyphs:?}");
    }
}

#[test]
fn a_chessboard_has_squares_with_no_colours() {
    let user = in_mono(launch("chessboard"));
    assert!(user.written(0, 0).is_empty() && user.written(0, 1).starts_with('░'));
}

#[test]
fn chosen_moves_are_numbered_hops() {
    for (moves, stop) in [("8", (1, 1)), ("knight", (1, 2))] {
        let mut user = User::new(on("grid", &format!("3 5/S..../...../....E/moves: {moves}")));
        user.keys("End").shows("1 route").hides("┃");
        assert!(user.written(stop.0, stop.1).contains('1'), "{}", user.screen());
    }
}

#[test]
fn only_a_star_shows_estimates() {
    let grid = || on("grid", "2 4/S.../.9.E");
    assert!(
        by(Algorithm::AStar, grid()).keys("Right").shows("estimate").written(0, 1).contains("≈3")
    );
    by(Algorithm::Dijkstra, grid()).keys("Right").hides("≈");
}

#[test]
fn a_call_that_has_returned_points_back_to_its_caller() {
    let mut user = by(Algorithm::Recursion, on("blocks", "3/111/000/001"));
    assert!(!user.keys("Right*2").written(0, 2).contains('←'));
    assert!(user.keys("Right").shows("way back").written(0, 2).contains('←'));
    assert!(!user.written(0, 1).contains('←'));
    assert!(user.keys("Right*2").written(0, 2).contains('←'));
}
