mod graphs;
mod grids;
pub mod programs;

use mirrorbeam::Algorithm::{Bfs, CellStrict, Dijkstra, Fifo, Rays, ZeroOne};
use mirrorbeam::map::{Cell, Grid, Map};
use mirrorbeam::problem::Problem;

use super::column::CODE_WIDTH;
use super::*;
use crate::common::case_map;
use crate::export::font::Font;
use crate::export::picture::{Area, Figure, Mosaic, Point, Shape, Text};
use crate::export::{film, font};
use crate::scene::look::{Rgb, Theme};
use crate::timeline::Recording;
use crate::timeline::tests::{any_weights::record_heap, read, record, sample};
use crate::words::text::Language;

const LAST: usize = usize::MAX;

/// Its source is in the top left corner.
fn walled(width: usize, height: usize, target: Cell, is_wall: fn(Cell) -> bool) -> Map {
    let mut grid = Grid::new(width, height).unwrap();
    grid.clone().cells().for_each(|cell| grid.set_wall(cell, is_wall(cell)));
    Map::new(grid, Cell::new(0, 0), target).unwrap()
}

fn open(width: usize, height: usize) -> Map {
    walled(width, height, Cell::new(height - 1, width - 1), |_| false)
}

fn subject(sides: &[Recording]) -> Subject<'_> {
    Subject {
        name: "map.txt",
        sides,
        program: None,
        theme: Theme::Dark,
        width: 700,
        caption: None,
        is_slide: false,
        is_bare: false,
        with_code: true,
        with_frontier: true,
    }
}

fn still(subject: Subject, step: usize) -> Picture {
    let step = step.min(subject.steps());
    Layout::new(subject, &film::frames(step..=step, None)).picture(step)
}

fn picture_at(sides: &[Recording], step: usize) -> Picture {
    still(subject(sides), step)
}

/// The usual search of a problem's map.
fn search(problem: &str, text: &str) -> [Recording; 1] {
    [record(read(problem, text), Problem::from_name(problem).unwrap().default_algorithm())]
}

fn words(picture: &Picture) -> String {
    picture.texts().map(|text| text.line.as_str()).collect::<Vec<_>>().join(" ")
}

/// The words of a still picture.
fn words_at(sides: &[Recording], step: usize) -> String {
    words(&picture_at(sides, step))
}

fn find<'a>(picture: &'a Picture, line: &str) -> &'a Text {
    let found = picture.texts().find(|text| text.line == line);
    found.unwrap_or_else(|| panic!("no {line} in {}", words(picture)))
}

/// From the baseline up to the top of a digit.
fn extent(Text { start, font, line, .. }: &Text) -> Area {
    Area::new(start.moved(0.0, -0.73 * font.size), font.width(line), 0.73 * font.size)
}

fn fills(picture: &Picture, colour: Rgb) -> impl Iterator<Item = &Figure> {
    picture.shapes.iter().filter_map(move |shape| match shape {
        Shape::Fill(figure, ink) if *ink == colour => Some(figure),
        _ => None,
    })
}

fn strokes(picture: &Picture, colour: Rgb) -> impl Iterator<Item = &Figure> {
    picture.shapes.iter().filter_map(move |shape| match shape {
        Shape::Stroke(figure, ink, _) if *ink == colour => Some(figure),
        _ => None,
    })
}

fn corners(figure: &Figure) -> Option<&[Point]> {
    if let Figure::Line(corners) = figure { Some(corners) } else { None }
}

/// It is the last of the tiled areas.
fn board(picture: &Picture) -> &Mosaic {
    let mosaic = picture.shapes.iter().rfind(|shape| matches!(shape, Shape::Mosaic(_)));
    let Some(Shape::Mosaic(board)) = mosaic else { panic!("no board") };
    board
}

fn assert_legible(picture: &Picture, what: &str) {
    let texts = Vec::from_iter(picture.texts());
    for (at, text) in texts.iter().enumerate() {
        let area = extent(text);
        let on_page =
            area.x >= 0.0 && area.right() <= picture.width && area.bottom() <= picture.height;
        assert!(on_page, "{what}: {text:?} is off the page");
        let under = texts[..at].iter().find(|other| area.inset(0.1).overlaps(extent(other)));
        assert!(under.is_none(), "{what}: {text:?} covers {under:?}");
    }
}

#[test]
fn no_text_covers_another_or_leaves_the_page_and_the_height_never_changes() {
    let shapes =
        [(2, 1), (1, 2), (1, 20), (20, 1), (10, 10), (20, 20), (25, 3), (1, 4096), (4096, 1)];
    let maps = shapes.map(|(width, height)| open(width, height));
    let long_name = "긴 이름 ".repeat(40);
    for (map, language) in maps.iter().zip(Language::ALL.into_iter().cycle()) {
        language.select();
        for algorithms in [&[ZeroOne][..], &[Rays], &[Bfs, Dijkstra], &[CellStrict, Fifo]] {
            let sides = Vec::from_iter(algorithms.iter().map(|&it| record(map.clone(), it)));
            let subject = Subject { name: &long_name, ..subject(&sides) };
            let middle = subject.steps() / 2;
            let sampled = film::frames(0..=subject.steps(), Some(0.2));
            for frames in [sampled, film::frames(middle..=middle + 1, None)] {
                let layout = Layout::new(subject, &frames);
                let what = format!("{}×{} {algorithms:?}", map.grid().width(), map.grid().height());
                let size = layout.picture(0).size();
                for picture in frames.iter().map(|frame| layout.picture(frame.step)) {
                    assert_legible(&picture, &what);
                    assert_eq!(picture.size(), size, "{what}");
                }
            }
        }
    }
}

#[test]
fn a_30_by_15_map_shows_every_cost_whole_even_in_the_hundreds() {
    // One corridor that winds through every other row.
    let map = walled(30, 15, Cell::new(14, 0), |cell| {
        cell.row() % 2 == 1 && cell.col() != if cell.row() % 4 == 1 { 29 } else { 0 }
    });
    let both = [Bfs; 2].map(|algorithm| record(map.clone(), algorithm));
    for sides in [&both[..1], &both] {
        let picture = picture_at(sides, LAST);
        assert_legible(&picture, "the corridor");
        assert!(words(&picture).contains("… up to 24"));
        for mirror in strokes(&picture, picture.palette.mirror).filter_map(corners) {
            let tips = mirror.iter().map(|&end| Area::around(end, 1.0, 1.0));
            let covered =
                tips.flat_map(|tip| picture.texts().find(|text| tip.overlaps(extent(text))));
            assert_eq!(covered.count(), 0, "{mirror:?} covers a cost");
        }
        for cost in 100..246 {
            let is_cost = |text: &&Text| text.line == cost.to_string() && text.font.size >= 8.0;
            assert_eq!(picture.texts().filter(is_cost).count(), sides.len(), "cost {cost}");
        }
    }
}

/// The corners of every arrowhead of a waiting state that stands above the key to the costs.
fn waiting_arrowheads(picture: &Picture) -> Vec<&[Point]> {
    let key = find(picture, "cost in mirrors").start.y;
    let code = Column::across(picture.width).split(CODE_WIDTH)[1].left;
    let arrowheads = fills(picture, picture.palette.waiting).filter_map(corners);
    arrowheads.filter(|corners| corners[0].y < key && corners[0].x < code).collect()
}

#[test]
fn the_beam_covers_no_waiting_state_and_the_answer_has_the_map_to_itself() {
    let picture = picture_at(&[sample(ZeroOne)], 40);
    let beam = strokes(&picture, picture.palette.route).find_map(corners);
    // The beam runs along the top row, where states wait to go the other way.
    let top_row = beam.unwrap()[1].y;
    let mut in_top_row = waiting_arrowheads(&picture);
    in_top_row.retain(|corners| corners[0].y < top_row + 20.0);
    assert_eq!(in_top_row.len(), 6);
    assert!(in_top_row.concat().iter().all(|corner| (corner.y - top_row).abs() > 2.5));

    assert_eq!(waiting_arrowheads(&picture_at(&[sample(ZeroOne)], 84)).len(), 0);
}

#[test]
fn the_strip_runs_from_the_front_to_the_back_with_each_push_at_its_end() {
    let picture = picture_at(&[sample(ZeroOne)], 20);
    let popped = find(&picture, "2,5");
    let row = Vec::from_iter(picture.texts().filter(|text| text.start.y == popped.start.y));
    assert!(row.is_sorted_by(|left, right| left.start.x < right.start.x));
    let (front, back) = (row[1], row[row.len() - 1]);
    assert_eq!([&row[0].line, &front.line, &back.line], ["2,5", "3,5", "2,4"]);
    assert_eq!([front.colour, back.colour], [picture.palette.pushed; 2]);
    assert!(row[2..row.len() - 1].iter().all(|text| text.colour != picture.palette.pushed));

    assert!((find(&picture, "front").start.x - front.start.x).abs() < 15.0);
    assert!((find(&picture, "back").start.x - back.start.x).abs() < 15.0);
    assert!(find(&picture, "11 at cost 1").start.x < find(&picture, "8 at cost 2").start.x);
}

#[test]
fn entries_that_are_not_in_order_each_give_their_cost() {
    let words = words_at(&[sample(Fifo)], 50);
    assert!(words.contains("2,3 cost 2 1,2 cost 3"), "{words}");
}

#[test]
fn a_heap_that_comes_to_hold_three_costs_gives_each_and_has_room_for_that_in_every_frame() {
    let sides = [record_heap(&[vec![2, 5, 20]]).0];
    let layout = Layout::new(subject(&sides), &film::stills(0..=1));
    let picture = layout.picture(1);
    assert_legible(&picture, "three costs");
    assert_eq!(picture.size(), layout.picture(0).size());
    let words = words(&picture);
    let strip = "0,1 cost 2 1 at cost 2 0,2 cost 5 0,3 cost 20 2 at higher costs";
    assert!(words.contains(strip), "{words}");
}

#[test]
fn each_hop_of_a_route_is_an_arrow_and_the_title_names_one_case_of_several() {
    let hopping = Problem::ALL.iter().filter(|it| it.board.has_hops_on_grid() && it.has_goal);
    for (problem, map) in hopping.flat_map(|it| it.maps.iter().map(move |map| (it, map))) {
        let sides = search(problem.name(), map.text);
        let picture = picture_at(&sides, LAST);
        let heads = fills(&picture, picture.palette.route).filter_map(corners);
        let (hops, in_legend) = (sides[0].answer().number().unwrap(), 1);
        assert_eq!(heads.count(), hops + in_legend, "{}", map.name);
        assert_eq!(words(&picture).contains("case 1 of"), sides[0].puzzle().cases().len() > 1);
    }
}

#[test]
fn the_sentence_takes_the_colours_of_the_map() {
    let picture = picture_at(&[sample(ZeroOne)], 20);
    assert_eq!(find(&picture, "(2,5) heading down").colour, picture.palette.popped);
    assert_eq!(find(&picture, "(3,5)").colour, picture.palette.pushed);
}

#[test]
fn the_code_is_whole_and_lit_unless_steps_are_left_out() {
    for map in [case_map("sample.txt"), open(30, 15), open(100, 100)] {
        let sides = [record(map, ZeroOne)];
        let picture = picture_at(&sides, 0);
        let is_lit = |line| find(&picture, line).colour != picture.palette.faint;
        assert!(is_lit("deque = source, each heading, cost 0"));
        assert!(!is_lit("straight: push_front") && !is_lit("turn: push_back"));

        let sampled = Layout::new(subject(&sides), &film::frames(0..=50, Some(1.0)));
        assert!(!words(&sampled.picture(0)).contains("push_front"));
    }
}

#[test]
fn the_goal_and_the_legend_are_there_at_every_size() {
    for side in [3, 20, 100] {
        let words = words_at(&[record(open(side, side), ZeroOne)], 0);
        assert!(words.starts_with("Fewest mirrors from"), "{words}");
        assert!(words.contains("source target wall mirror beam"), "{words}");
    }
}

#[test]
fn a_tangled_beam_on_a_huge_map_is_painted_into_the_tiles() {
    // One staircase, which takes a mirror in every cell.
    let is_wall = |cell: Cell| ![cell.row(), cell.row() + 1].contains(&cell.col());
    let sides = [record(walled(300, 300, Cell::new(299, 299), is_wall), ZeroOne)];
    let picture = picture_at(&sides, LAST);
    let painted = board(&picture).colours.iter().filter(|&&rgb| rgb == picture.palette.route);
    assert_eq!(painted.count(), 599);
}

#[test]
fn the_last_step_has_one_unbroken_beam_over_its_mirrors() {
    let mut picture = picture_at(&[sample(ZeroOne)], LAST);
    let (palette, in_legend) = (picture.palette, 1);
    assert_eq!(strokes(&picture, palette.mirror).filter_map(corners).count(), 3 + in_legend);
    let is_whole_beam = |shape: &Shape| matches!(shape, Shape::Stroke(Figure::Line(corners), colour, _) if *colour == palette.route && corners.len() == 5);
    picture.shapes.truncate(picture.shapes.iter().position(is_whole_beam).unwrap());
    assert_eq!(strokes(&picture, palette.mirror).filter_map(corners).count(), 3);
}

#[test]
fn a_wrong_search_gives_the_true_answer_once_at_any_step_and_under_any_caption() {
    let sides = [sample(Fifo)];
    for (step, caption) in [(0, None), (99, None), (50, Some("Mine")), (99, Some(""))] {
        let words = words(&still(Subject { caption, ..subject(&sides) }, step));
        assert_eq!(words.matches("true answer is 3 mirrors").count(), 1, "{words}");
    }
}

#[test]
fn a_side_that_has_finished_waits() {
    let words = words_at(&[sample(Bfs), sample(ZeroOne)], 60);
    for part in ["step 60/84", "cost in moves", " at step 39 ", "cost in mirrors"] {
        assert!(words.contains(part), "{part} in {words}");
    }
    assert_eq!(words.matches(" at step ").count(), 1, "{words}");
}

/// The first algorithms of a problem, on a map of its first generator.
fn generated(problem: &Problem, (width, height): (usize, usize), most: usize) -> Vec<Recording> {
    let puzzle = problem.generate(problem.kinds[0], width, height, 1, None).unwrap();
    problem.algorithms().iter().take(most).map(|&it| record(puzzle.clone(), it)).collect()
}

#[test]
fn every_problem_is_legible_in_its_own_words_with_every_algorithm() {
    let sizes = [(3, 3), (9, 6), (7, 3), (26, 12), (60, 50)];
    for (problem, language) in
        Problem::ALL.iter().flat_map(|problem| Language::ALL.map(|language| (problem, language)))
    {
        language.select();
        for (width, height) in sizes {
            // Those that go wrong can take very many steps.
            let all = generated(problem, (width, height), if width < 10 { usize::MAX } else { 2 });
            for sides in all.chunks(1).chain(all.chunks(2)) {
                let steps = subject(sides).steps();
                for step in [0, steps / 2, steps] {
                    let picture = picture_at(sides, step);
                    let what = format!("{problem} {width}×{height} {} {step}", sides[0].searcher());
                    assert_legible(&picture, &what);
                    let words = words(&picture);
                    assert!(font::lacking(&words).is_empty() && !words.contains("%{"), "{words}");
                    let speaks_of_lasers = words.contains("mirror") || words.contains("거울");
                    assert_eq!(speaks_of_lasers, *problem == Problem::LASER, "{what}: {words}");
                }
            }
        }
    }
}

#[test]
fn every_slide_is_16_by_9_and_legible_whatever_it_holds() {
    let longest = "line\n".repeat(8);
    for (problem, language) in Problem::ALL.iter().zip(Language::ALL.into_iter().cycle()) {
        language.select();
        for (width, height) in [(3, 3), (9, 6), (26, 4), (5, 40), (60, 50)] {
            let both = generated(problem, (width, height), 2);
            let one = Subject { is_slide: true, width: 1280, ..subject(&both[..1]) };
            let two = Subject { sides: &both, ..one };
            let subjects = [
                one,
                two,
                Subject { with_code: false, ..one },
                Subject { with_frontier: false, ..one },
                Subject { is_bare: true, ..one },
                Subject { caption: Some(&longest), ..one },
                Subject { caption: Some(&longest), ..two },
            ];
            for (number, subject) in subjects.into_iter().enumerate() {
                let end = if subject.is_bare { 0 } else { subject.steps() };
                for step in [0, end / 2, end] {
                    let what = format!("{problem} {width}×{height}, subject {number}, step {step}");
                    let picture = still(subject, step);
                    assert_eq!(picture.size(), (1280, 720), "{what}");
                    assert_legible(&picture, &what);
                }
            }
        }
    }
}

#[test]
fn the_slide_of_a_small_map_has_large_text_and_a_large_board() {
    let sides = [sample(ZeroOne)];
    let picture = still(Subject { is_slide: true, width: 1920, ..subject(&sides) }, 20);
    assert!(find(&picture, "turn: push_back").font.size > picture.height / 40.0);
    assert!(board(&picture).area.height > 0.65 * picture.height);
}

#[test]
fn the_key_and_the_timeline_show_only_the_costs_so_far() {
    let sides = search("maze", "1 9\n111111111");
    for (step, key, layers) in [(0, "1", 0), (3, "1 2 3", 3), (7, "1 2 3 4 5  … up to 7", 5)] {
        let picture = picture_at(&sides, step);
        let words = words(&picture);
        let next = if step == 0 { "Queue".to_owned() } else { format!("0,{}", step - 1) };
        assert!(words.contains(&format!("distance in cells {key} {next}")), "{words}");
        let colours = picture.colours();
        let is_shown = |&band: &u32| colours.contains(&picture.palette.band(band).bright);
        assert_eq!((0..5).filter(is_shown).count(), layers, "step {step}");
    }
}

#[test]
fn a_bare_map_is_the_same_whatever_search_lies_behind_it() {
    for problem in Problem::ALL {
        for side in [7, 60] {
            let both = generated(problem, (side, side), 2);
            let bare = |sides| still(Subject { is_bare: true, ..subject(sides) }, 0);
            let [first, second] = [&both[..1], &both[1..]].map(bare);
            assert_eq!(format!("{:?}", first.shapes), format!("{:?}", second.shapes), "{problem}");
            assert!(!first.colours().contains(&first.palette.waiting), "{problem}");
        }
    }
}

#[test]
fn a_bare_map_writes_only_its_question_its_rulers_and_its_legend() {
    let sides = search("fire", "2 3\nJ..\n#.F");
    let words = words(&still(Subject { is_bare: true, ..subject(&sides) }, 0));
    assert!(words.ends_with("map.txt · 3 wide × 2 high 0 1 2 0 1 runner J fire wall"), "{words}");
}

#[test]
fn a_maze_has_no_mirrors_and_its_key_starts_at_1() {
    let picture = picture_at(&search("maze", "2 2\n11\n01"), LAST);
    assert_eq!(strokes(&picture, picture.palette.mirror).filter_map(corners).count(), 0);
    assert!(words(&picture).contains("distance in cells 1 2 3 "), "{}", words(&picture));
}

#[test]
fn tomatoes_ripen_as_they_are_pushed() {
    let (sides, in_legend) = (search("ripen", "5 1\n1 0 0 -1 0"), 1);
    for (step, unripe) in [(0, 3), (1, 2), (2, 1), (3, 1)] {
        let picture = picture_at(&sides, step);
        let rings = strokes(&picture, picture.palette.faint).filter(|it| corners(it).is_none());
        assert_eq!(rings.count(), unripe + in_legend, "step {step}");
    }
}

#[test]
fn the_fire_spreads_as_the_minutes_pass() {
    let (sides, in_legend) = (search("fire", "3 9\n#########\n#F...J...\n#########"), 1);
    // At the end, the cell that the runner reached first has no flame.
    for (step, flames) in [(0, 1), (2, 2), (LAST, 3)] {
        let picture = picture_at(&sides, step);
        assert_eq!(fills(&picture, picture.palette.hazard).count(), flames + in_legend);
    }
}

#[test]
fn a_cell_shows_its_cost_with_the_wall_whole_above_that_with_it_broken() {
    let picture = picture_at(&search("break", "2 4\n0000\n1110"), LAST);
    // The start is reached again by way of the wall below it.
    let broken = find(&picture, "3*");
    let is_above = |text: &&Text| {
        (extent(text).right() - extent(broken).right()).abs() < 0.1 && text.start.y < broken.start.y
    };
    assert_eq!(picture.texts().filter(is_above).last().unwrap().line, "1");
    assert_eq!(broken.colour, picture.palette.hazard);
}

#[test]
fn a_dug_wall_is_still_a_wall_and_is_crossed_on_the_route() {
    let picture = picture_at(&search("dig", "4 1\n0110"), LAST);
    assert_eq!(board(&picture).colours[1..3], [picture.palette.wall; 2]);
    let (crosses, in_legend) = (strokes(&picture, picture.palette.hazard).count() / 2, 1);
    assert_eq!(crosses, 2 + in_legend);
}

#[test]
fn a_number_line_is_straight_and_names_each_jump() {
    let picture = picture_at(&search("line", "4 15"), LAST);
    assert_eq!(board(&picture).colours.len(), 17);
    let words = words(&picture);
    assert!(
        words.contains("N = 4, K = 15") && words.contains("-1 ×2 ×2 4 → 8 → 16 → 15"),
        "{words}"
    );
}

#[test]
fn a_position_that_one_step_pushes_twice_shows_the_cheaper_push() {
    let picture = picture_at(&search("warp", "1 3"), 1);
    let pushed = Vec::from_iter(picture.texts().filter(|it| it.colour == picture.palette.pushed));
    // Position 0 costs a step, and position 2 is both a step and a free leap away.
    assert_eq!([&pushed[0].line, &pushed[1].line], ["1", "0"]);
}

#[test]
fn the_longest_number_line_shows_the_end_of_its_route() {
    let picture = picture_at(&search("line", "100000 0"), LAST);
    assert_legible(&picture, "the longest line");
    assert!(words(&picture).contains("… → ") && words(&picture).contains("2 → 1 → 0"));
}

#[test]
fn both_weights_cover_every_message_that_a_picture_can_show() {
    let shown = [
        "export", "say", "why", "way", "to", "word", "unit", "answer", "frontier", "algo", "strip",
        "legend", "code", "term", "letter", "graph", "map",
    ];
    let is_shown = |key: &str| {
        let mut names = key.split('.');
        let is_own = key.starts_with("own.");
        names.nth(if is_own { 2 } else { 0 }).is_some_and(|table| match is_own {
            true => !["maps", "check"].contains(&table),
            false => shown.contains(&table),
        })
    };
    let all = Language::ALL.into_iter().flat_map(crate::words::text::tests::catalogue);
    let messages: String =
        all.filter(|(key, _)| is_shown(key)).flat_map(|(_, text)| text.lines()).collect();
    assert!(messages.contains("무효 항목") && messages.contains("다익스트라"));
    assert_eq!(
        font::lacking(&(messages + marks::SOURCE_GLYPH + marks::TARGET_GLYPH + "×·…–→∞≈")),
        Vec::<char>::new()
    );
}

#[test]
fn the_font_has_the_common_hangul_and_names_what_it_lacks() {
    let syllables: String = ('가'..='힣').collect();
    assert_eq!(syllables.chars().count() - font::lacking(&syllables).len(), 2350);
    assert_eq!(font::lacking("é 鏡\n🙂鏡"), ['鏡', '🙂']);
}

#[test]
fn hangul_in_separate_letters_is_drawn_as_syllables() {
    assert_eq!(font::drawable("\u{110c}\u{1175}\u{1103}\u{1169}"), "지도");
}

#[test]
fn text_wraps_between_words_and_splits_only_a_word_too_long_for_a_line() {
    let font = Font::regular(10.0);
    assert_eq!(
        font.wrap("덱의 앞에서 꺼냅니다\n\n끝", 60.0),
        ["덱의 앞에서", "꺼냅니다", "", "끝"]
    );
    assert_eq!(font.wrap("가나다라마", 20.0), ["가나", "다라", "마"]);
    assert_eq!(font.wrap("가나", 0.0), ["가", "나"]);
}
