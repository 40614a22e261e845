use std::fs;
use std::path::Path;
use std::sync::Arc;

use mirrorbeam::Algorithm;
use mirrorbeam::map::{Cell, Grid, Map};

use super::*;
use crate::common::case_map;
use crate::export::film;
use crate::export::font::Font;
use crate::export::scene::{Figure, Shape, Text};
use crate::text::Language;

fn record(map: &Map, algorithms: &[Algorithm]) -> Vec<Recording> {
    algorithms.iter().map(|&algorithm| Recording::new(Arc::new(map.clone()), algorithm)).collect()
}

fn open(width: usize, height: usize) -> Map {
    let far = Cell::new(height - 1, width - 1);
    Map::new(Grid::new(width, height).unwrap(), Cell::new(0, 0), far).unwrap()
}

fn subject(sides: &[Recording]) -> Subject<'_> {
    Subject { name: "map.txt", sides, theme: Theme::Dark, width: 700, caption: None }
}

fn still(subject: Subject, step: usize) -> Scene {
    Layout::new(subject, &film::frames(step..=step, None)).scene(step)
}

fn texts(scene: &Scene) -> Vec<&Text> {
    let texts = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Text(text) => Some(text),
        _ => None,
    });
    texts.collect()
}

fn words(scene: &Scene) -> String {
    texts(scene).iter().map(|text| text.line.as_str()).collect::<Vec<_>>().join(" ")
}

/// From the baseline up to the top of a digit.
fn extent(Text { start, font, line, .. }: &Text) -> Area {
    Area::new(start.moved(0.0, -0.73 * font.size), font.width(line), 0.73 * font.size)
}

fn overlap(one: Area, other: Area) -> bool {
    one.x < other.right()
        && other.x < one.right()
        && one.y < other.bottom()
        && other.y < one.bottom()
}

fn assert_legible(scene: &Scene, what: &str) {
    let texts = texts(scene);
    for (at, text) in texts.iter().enumerate() {
        let area = extent(text);
        let on_page = area.x >= 0.0 && area.right() <= WIDTH && area.bottom() <= scene.height;
        assert!(on_page, "{what}: {text:?} is off the page");
        let under = texts[..at].iter().find(|other| overlap(area.inset(0.1), extent(other)));
        assert!(under.is_none(), "{what}: {text:?} covers {under:?}");
    }
}

#[test]
fn no_text_covers_another_or_leaves_the_page_and_the_height_never_changes() {
    use Algorithm::{Bfs, CellStrict, Dijkstra, Rays, ZeroOne};
    let shapes =
        [(2, 1), (1, 2), (1, 20), (20, 1), (10, 10), (20, 20), (25, 3), (1, 4096), (4096, 1)];
    let maps = shapes.map(|(width, height)| open(width, height));
    let long_name = "긴 이름 ".repeat(40);
    for (map, language) in maps.iter().zip(Language::ALL.into_iter().cycle()) {
        language.select();
        for algorithms in [&[ZeroOne][..], &[Rays], &[Bfs, Dijkstra], &[CellStrict, ZeroOne]] {
            let sides = record(map, algorithms);
            let subject = Subject { name: &long_name, ..subject(&sides) };
            let frames = film::frames(0..=subject.steps(), Some(0.2));
            let layout = Layout::new(subject, &frames);
            let what = format!("{}×{} {algorithms:?}", map.grid().width(), map.grid().height());
            let size = layout.scene(0).size();
            for scene in frames.iter().map(|frame| layout.scene(frame.step)) {
                assert_legible(&scene, &what);
                assert_eq!(scene.size(), size, "{what}");
            }
        }
    }
}

#[test]
fn at_20_by_20_every_reached_cell_has_its_cost_in_nine_pixels_or_more() {
    for algorithms in [&[Algorithm::Dijkstra][..], &[Algorithm::Dijkstra; 2]] {
        let sides = record(&open(20, 20), algorithms);
        let scene = still(subject(&sides), sides[0].steps());
        let texts = texts(&scene);
        assert!(texts.iter().filter(|text| text.line == "1").count() >= 19 * 19 * sides.len());
        assert!(texts.iter().all(|text| text.font.size >= 9.0));
    }
}

#[test]
fn the_frontier_is_listed_in_pop_order() {
    let sides = record(&case_map("sample.txt"), &[Algorithm::ZeroOne]);
    let listed = sides[0].at(20).frontier().map(|entry| format!("{} {}", entry.cell, entry.cost));
    let expected = format!("front {} back", listed.collect::<Vec<_>>().join(" "));
    assert!(words(&still(subject(&sides), 20)).contains(&expected));
}

#[test]
fn a_long_frontier_keeps_both_ends_and_counts_the_rest() {
    let sides = record(&open(20, 20), &[Algorithm::Rays]);
    let scene = still(subject(&sides), 30);
    let waiting: Vec<_> = sides[0].at(30).frontier().collect();
    let is_cell = |text: &&&Text| text.line.starts_with('(') && !text.line.contains(' ');
    let listed = texts(&scene).iter().filter(is_cell).count() - 1;
    let words = words(&scene);
    assert!(words.contains(&format!("front {} ", waiting[0].cell)), "{words}");
    assert!(words.contains(&format!(" {} more ", waiting.len() - listed)), "{words}");
    assert!(words.contains(&format!("{} 1 back", waiting.last().unwrap().cell)), "{words}");
}

#[test]
fn the_name_of_the_back_is_never_alone_on_its_line() {
    let sides = record(&case_map("tie-matters.txt"), &[Algorithm::ZeroOne; 2]);
    for step in 0..=sides[0].steps() {
        let scene = still(subject(&sides), step);
        for pair in texts(&scene).windows(2).filter(|pair| pair[1].line == "back") {
            assert!(pair[0].start.x < pair[1].start.x, "step {step}");
        }
    }
}

#[test]
fn the_legend_names_walls_at_every_detail() {
    for side in [3, 20, 30] {
        let sides = record(&open(side, side), &[Algorithm::ZeroOne]);
        assert!(words(&still(subject(&sides), 0)).contains("beam wall"));
    }
}

#[test]
fn the_last_step_has_one_mirror_for_each_of_the_answer() {
    let sides = record(&case_map("sample.txt"), &[Algorithm::ZeroOne]);
    let scene = still(subject(&sides), 84);
    let is_mirror = |shape: &&Shape| matches!(shape, Shape::Stroke(Figure::Line(_), colour, _) if *colour == scene.palette.mirror);
    let in_legend = 1;
    assert_eq!(scene.shapes.iter().filter(is_mirror).count(), 3 + in_legend);
}

#[test]
fn a_wrong_search_gives_the_true_answer_once_at_any_step_and_under_any_caption() {
    let sides = record(&case_map("sample.txt"), &[Algorithm::Fifo]);
    for (step, caption) in [(0, None), (99, None), (50, Some("Mine")), (99, Some(""))] {
        let words = words(&still(Subject { caption, ..subject(&sides) }, step));
        assert_eq!(words.matches("true answer is 3 mirrors").count(), 1, "{words}");
    }
}

#[test]
fn a_side_that_has_finished_waits() {
    let sides = record(&case_map("sample.txt"), &[Algorithm::Bfs, Algorithm::ZeroOne]);
    let words = words(&still(subject(&sides), 60));
    for part in ["step 60/84", "cost in moves", "pops 39 ", "cost in mirrors", "pops 60 "] {
        assert!(words.contains(part), "{part} in {words}");
    }
}

#[test]
fn both_weights_cover_every_message_that_a_picture_can_show() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
    let shown = ["export", "say", "why", "way", "to", "word", "unit", "answer", "frontier", "algo"];
    let mut messages = String::new();
    for file in fs::read_dir(folder).unwrap() {
        let table: toml::Table = fs::read_to_string(file.unwrap().path()).unwrap().parse().unwrap();
        messages.extend(shown.iter().filter_map(|&key| Some(table.get(key)?.to_string())));
    }
    assert!(messages.contains("낡은 항목") && messages.contains("다익스트라"));
    assert_eq!(font::lacking(&(messages + "↑←↓→•×·…–")), Vec::<char>::new());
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
