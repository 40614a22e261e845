//! The map reader: every spelling, every refusal, and its limits.

mod common;

use common::{any_map, case, cases_in, in_reading_order, seeded};
use mirrorbeam::map::{Cell, MAX_BYTES, Map, Problem, read};
use proptest::prelude::*;

fn refusal(text: &str) -> String {
    text.parse::<Map>().unwrap_err().to_string()
}

#[test]
fn every_spelling_is_the_sample() {
    let sample = read(&case("maps/sample.txt")).unwrap();
    let spellings = cases_in("spellings");
    assert_eq!(spellings.len(), 25);
    for name in spellings {
        assert_eq!(read(&case(&format!("spellings/{name}"))).as_ref(), Ok(&sample), "{name}");
    }
}

#[test]
fn every_refused_file_gets_its_cause() {
    let ends = "the ends must be two C, or one S and one E; found";
    let causes = [
        ("dots-after-a-gap.txt", "line 4: a row or a note? add a header"),
        ("empty-field.txt", "line 1, column 2: an empty cell"),
        ("empty.txt", "there is no map"),
        ("extra-row.txt", "line 9: 7 rows promised, 8 found"),
        ("header-only.txt", "line 1: 8 rows promised, 0 found"),
        ("huge-header.txt", "line 1: past the limit of 4096×4096 cells"),
        ("missing-row.txt", "line 1: 8 rows promised, 7 found"),
        ("mixed-ends.txt", &format!("{ends} 1 C, 0 S and 1 E")),
        ("note-on-last-row.txt", "line 3, column 5: a row with more after it"),
        ("one-laser.txt", &format!("{ends} 1 C, 0 S and 0 E")),
        ("second-map-after-a-note.txt", "line 11: a second map starts"),
        ("short-row.txt", "line 6: 6 cells, not 7"),
        ("stray-letter.txt", "line 4, column 3: 'o' is not a map character"),
        ("swapped-header.txt", "line 1: width comes first; the rows are 7 wide and 8 high"),
        ("three-lasers.txt", &format!("{ends} 3 C, 0 S and 0 E")),
        ("two-maps.txt", "line 11: a second map starts"),
        ("typo-in-last-row.txt", "line 8, column 4: 'x' is not a map character"),
        ("zero-size.txt", "line 1: there are no cells"),
    ];
    assert_eq!(cases_in("refused"), causes.map(|(name, _)| name));
    for (name, cause) in causes {
        let error = read(&case(&format!("refused/{name}"))).unwrap_err().to_string();
        assert_eq!(error.lines().next(), Some(cause), "{name}");
    }
}

#[test]
fn notes_around_a_map_are_dropped() {
    let plain: Map = "3 2\n*.C\nC..".parse().unwrap();
    for text in [
        "/*\n * 3 2\n * *.C\n * C..\n */",
        "/* 3 2\n*.C\nC..\n*/",
        "> 3 2\n> #.C\n> C..",
        "*****\n3 2\n*.C\nC..\n* * *",
        "3, 2\nthe map:\n*, ., C\nC, ., .",
        "3,2,,\n*,.,C,\nC,.,.,",
        "```\n*.C\nC..\n```",
        "a title\n*.C\nC..\n3 4",
        "*.C\n\nC..\n\nanswer: 1",
        "\u{feff}3×2\u{2028}*.C\u{200b}\u{2028}C..",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&plain), "{text:?}");
    }
}

#[test]
fn text_with_two_readings_is_refused() {
    for (text, cause) in [
        ("C.C\n3 1\nC.C", "line 2: a second map starts"),
        ("C.C\nnote\n...", "line 3: a second map starts"),
        ("...\n3 1\nC.C", "line 1: 1 rows promised, 2 found"),
        ("xyz\nC.C", "line 1, column 1: 'x' is not a map character"),
        ("C.C\nxyz", "line 2, column 1: 'x' is not a map character"),
        ("C ..\n..C", "line 1, column 4: some cells are split and some are not"),
        ("C\t\t*\n*\t\tC", "line 1, column 2: an empty cell"),
        ("C,.,\n.,C,", "line 1, column 4: an empty cell"),
        ("3 3\nC..\noops, no\n..C", "line 3, column 1: 'o' is not a map character"),
        ("// C.C.C", "line 1, column 1: '/' is not a map character"),
    ] {
        assert_eq!(refusal(text).lines().next(), Some(cause), "{text:?}");
    }
}

#[test]
fn s_is_the_source_wherever_it_stands() {
    let map: Map = "E.S".parse().unwrap();
    assert_eq!((map.source(), map.target()), (Cell::new(0, 2), Cell::new(0, 0)));
}

#[test]
fn moving_ai_maps_have_walls_and_no_ends() {
    let text = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
    let reading = read(text.as_bytes()).unwrap();
    assert_eq!(reading.ends(), None);
    let map = Map::new(reading.into_grid(), Cell::new(0, 0), Cell::new(1, 3)).unwrap();
    assert_eq!(map.to_string(), "4 2\nC..*\n***C\n");
    assert!(refusal(&text.replace('W', "x")).starts_with("line 6, column 3: 'x'"));
    assert!(refusal(&text.replace("height 2", "height 3")).contains("3 rows promised, 2 found"));
    assert!(refusal(&text.replace("width 4", "width 5000")).contains("past the limit"));
}

#[test]
fn input_past_a_limit_is_refused() {
    let problem = |bytes: &[u8]| read(bytes).unwrap_err().problem().clone();
    assert_eq!(problem(&vec![b'.'; MAX_BYTES + 1]), Problem::TooManyBytes);
    assert_eq!(problem(".".repeat(4097).as_bytes()), Problem::TooManyCells);
    assert_eq!(problem(".\n".repeat(4097).as_bytes()), Problem::TooManyCells);
    assert_eq!(problem(b"\x7fELF\0\0"), Problem::NotText);
    assert_eq!(problem(&[0xff; 100_000]), Problem::NotText);
    assert!(format!("CC{}", ".".repeat(4094)).parse::<Map>().is_ok());
}

#[test]
fn lines_past_the_limit_are_refused_unless_blank() {
    assert!(format!("C.C{}", "\n".repeat(1_000_001)).parse::<Map>().is_ok());
    assert_eq!(
        refusal(&format!("C.C\n{}", "\nx".repeat(1_000_000))),
        "past the limit of 1000000 lines"
    );
}

#[test]
fn blank_lines_of_every_ending_are_counted() {
    let error = "\n \r\n\t\r\r\n\u{2028}3 1\n\r\n  CoC".parse::<Map>().unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(8), Some(4)));
}

#[test]
fn long_note_in_any_encoding_is_dropped() {
    let map = "\n3 1\nC.C";
    let korean = format!("\u{feff}{}{map}", "가".repeat(5000));
    let cp949 = [&b"\xb0\xa1".repeat(5000), map.as_bytes()].concat();
    let latin1 = [&b"caf\xe9 ".repeat(5000), map.as_bytes()].concat();
    let utf16 = korean.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [cp949, latin1, utf16, korean.into_bytes()] {
        assert_eq!(read(&bytes), read(b"C.C"));
    }
}

#[test]
fn two_prefixes_far_apart_do_not_upset_the_count() {
    let text = format!("# 3 1\n# C.C\n# # 1 1\n#{}# note", " ".repeat(70_000));
    assert_eq!(text.parse::<Map>(), "C.C".parse());
}

#[test]
fn an_excerpt_is_short_and_harmless() {
    let text = format!("C{}\x1b[2J{}C", ".".repeat(500), ".".repeat(500));
    let excerpt = format!("  …{}?[2J{}…\n{}^", ".".repeat(32), ".".repeat(28), " ".repeat(35));
    assert_eq!(text.parse::<Map>().unwrap_err().excerpt(), Some(&*excerpt));
    assert!(!refusal(&text).contains('\x1b'));
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn what_is_written_reads_back(map in any_map(70)) {
        let expected = in_reading_order(&map);
        prop_assert_eq!(map.to_string().parse(), Ok(expected));
    }

    #[test]
    fn any_text_is_read_or_refused_harmlessly(text in "[0-3.*#CcSE…가 ,x/`\t\r\n\x1b]{0,40}") {
        match text.parse::<Map>() {
            Ok(map) => prop_assert!(Map::new(map.grid().clone(), map.source(), map.target()).is_ok()),
            Err(error) => prop_assert!(!error.to_string().contains(['\x1b', '\r'])),
        }
    }

    #[test]
    fn any_bytes_are_read_or_refused_at_a_real_line(bytes in any::<Vec<u8>>()) {
        if let Err(error) = read(&bytes) {
            prop_assert!(error.line().is_none_or(|line| (1..=bytes.len()).contains(&line)));
        }
    }
}
