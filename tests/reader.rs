//! The map reader: every spelling, every refusal, and its limits.

mod common;

use common::{any_map, case, cases_in, in_reading_order, seeded};
use mirrorbeam::map::{Cell, MAX_BYTES, Map, Problem, read};
use mirrorbeam::solve;
use proptest::prelude::*;

fn refusal(text: &str) -> String {
    text.parse::<Map>().unwrap_err().to_string()
}

/// Each text must give the map whose rows are written beside it.
#[track_caller]
fn assert_read(cases: &[(&str, &str)]) {
    for (text, rows) in cases {
        assert_eq!(text.parse::<Map>(), Ok(rows.parse().unwrap()), "{text:?}");
    }
}

/// Each text must be refused with a message that starts as written beside it.
#[track_caller]
fn assert_refused(cases: &[(impl AsRef<[u8]>, &str)]) {
    for (bytes, cause) in cases {
        let text = String::from_utf8_lossy(bytes.as_ref());
        let error = read(bytes.as_ref()).expect_err(&text).to_string();
        assert!(error.starts_with(cause), "{text:?}: {error}");
    }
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
        ("note-on-last-row.txt", "line 3, column 5: a row and a remark share this line"),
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
    assert_refused(&[
        ("C.C\n3 1\nC.C", "line 2: a second map starts"),
        ("C.C\nnote\n...", "line 3: a second map starts"),
        ("...\n3 1\nC.C", "line 1: 1 rows promised, 2 found"),
        ("C..\nxyz\n..C", "line 2, column 1: 'x' is not a map character"),
        ("C ..\n..C", "line 1, column 4: some cells are split and some are not; if spaces"),
        ("3 3\nC..\noops, no\n..C", "line 3, column 1: 'o' is not a map character"),
        ("// C.C\n...", "line 1, column 1: '/' is not a map character"),
    ]);
}

#[test]
fn every_sheet_gets_its_answer() {
    let table = String::from_utf8(case("sheets/answers.tsv")).unwrap();
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert_eq!(rows.len(), 7);
    for (name, expected) in rows {
        let text = String::from_utf8(case(&format!("sheets/{name}"))).unwrap();
        let answer = match text.parse::<Map>() {
            Ok(map) => solve(&map).map_or("-1".to_owned(), |beam| beam.mirrors().to_string()),
            Err(error) => format!("refused: {}", error.problem()),
        };
        assert_eq!(answer, expected, "{name}");
    }
}

#[test]
fn blank_fields_are_open_cells_in_a_sheet_with_no_dots() {
    assert_read(&[
        ("C\t\t*\n\t\t\n*\t\tC", "C.*\n...\n*.C"),
        ("C\n\t*\n\t\tC", "C..\n.*.\n..C"),
        ("sep=;\nC; ;*\n*;\"\";C", "C.*\n*.C"),
        ("\"Map no. 1, easy\",,\nC,,*\n*,,C\nanswer: 2,,", "C.*\n*.C"),
        ("3\t2\t\nC\t*\tC\n\t\t\n\t\t", "C*C\n..."),
        ("3,2,,\n,,,\nC,*,C,\n,,,", "...\nC*C"),
        ("3,1,\n,,\nC,*,C\n,,", "C*C"),
        ("3,2,,\n,C,*,\n,*,C,", ".C*\n.*C"),
        (",3,2,\n,C,*,\n,*,C,", "C*.\n*C."),
        ("2,2,\n,C,*\n,*,C", "C*\n*C"),
    ]);
}

#[test]
fn blank_edges_are_padding_in_a_sheet_with_dots() {
    assert_read(&[
        (",,,\n,C,.,\n,.,C,\n,,,", "C.\n.C"),
        ("\t\t\n\tC\t.\n\t.\tC\n\t\t", "C.\n.C"),
        ("Map 1;;\nC;.;*\n*;.;C", "C.*\n*.C"),
        ("\"an open quote\n\"C\", \".\"\n\".\", \"C\"", "C.\n.C"),
        ("; 2 2\n; C.\n; .C", "C.\n.C"),
        ("# 2,2\n# C,.\n# .,C", "C.\n.C"),
    ]);
}

#[test]
fn a_sheet_with_two_readings_is_refused_at_its_place() {
    assert_refused(&[
        ("C\t*\tC\n\t\t", "line 2: is the blank row part of the map?"),
        ("a title,,\n,,\nC,*,C", "line 2: is the blank row part of the map?"),
        ("C\t*\t\n*\tC\t", "line 1: is the blank column part of the map?"),
        (";C;*\n;*;C", "line 1: is the blank column part of the map?"),
        ("C\t*\n\n\tC", "line 3: a row or a note?"),
        ("C,*,C\n,x,", "line 2: a row or a note?"),
        ("C,*,C\n*,,wall", "line 2: a row or a note?"),
        ("C,,*\n,x,\n*,,C", "line 2, column 2: 'x' is not"),
        ("\"C\";\".\";\".\"\n\".\";\"x\";\"C\"", "line 2, column 6: 'x' is not"),
        ("C;.;.\nx;y;z\n.;.;C", "line 2, column 1: 'x' is not"),
        ("C\t.\t.\n\t.\tC", "line 2, column 1: an empty cell"),
        ("C,.,\n.,.,C", "line 1, column 4: an empty cell"),
        ("3,2,\nC,*,C", "line 1: 2 rows promised, 1 found"),
        ("3,1,\nC,*,C\n,*,", "line 3: 1 rows promised, 2 found"),
        ("4,1,\nC,*,C", "line 2: 3 cells, not 4"),
        ("2,3,\nC,,*\n*,,C", "line 1: width comes first"),
    ]);
}

#[test]
fn a_blank_row_inside_a_sheet_with_dots_is_refused() {
    assert_refused(&[
        ("C,*,C\n,,\n.,*,.", "line 2: an empty cell"),
        ("C\t*\tC\n\t\t\n.\t*\t.", "line 2: an empty cell"),
        ("C;*;C\n.;*;.\n\"\";\"\";\"\"\n.;*;.", "line 3: an empty cell"),
        ("3,2\nC,*,C\n,,\n.,*,.", "line 3: an empty cell"),
        ("3,3\nC,*,C\n,,\n.,*,.", "line 3: an empty cell"),
        ("3,1\nC,.,C\n,,\n3,1\nC,.,C", "line 4: a second map starts"),
    ]);
    assert_read(&[("3,1,\n,,\nC,.,C\n,,\n*,,", "C.C"), ("C,.\n\n.,C", "C.\n.C")]);
}

#[test]
fn a_word_where_a_cell_could_be_is_not_dropped_as_a_note() {
    assert_refused(&[
        ("C,*,C\n,wall,", "line 2: a row or a note?"),
        ("C,*,C\n,10,", "line 2: a row or a note?"),
        ("C,*,C\nwall,,", "line 2: a row or a note?"),
        ("\tbrick wall\t\nC\t*\tC", "line 1: a row or a note?"),
        ("C,,*\n,wall,\n*,,C", "line 2: a row or a note?"),
        ("C,.,C\n10,10,10", "line 2: a row or a note?"),
        ("3,2,\n,wall,\nC,*,C\n,,", "line 1: 2 rows promised, 1 found"),
    ]);
    assert_read(&[("3,1,\nC,*,C\n,wall,", "C*C"), ("Title,,\nC,.,C\nanswer,0,", "C.C")]);
}

#[test]
fn a_map_in_other_characters_is_refused_for_them() {
    assert_refused(&[
        ("S,,X,\n,,X,\n,,,E", "line 1, column 4: 'X' is not"),
        ("S,0,1\n0,0,1\n1,0,E", "line 1, column 3: '0' is not"),
        ("3;2\nS;0;1\n1;0;E", "line 2, column 3: '0' is not"),
        ("3 2\nS 0 1\n1 0 E", "line 2, column 3: '0' is not"),
        ("001\n0S1\n10E", "line 2, column 1: '0' is not"),
        ("See you\nat noon", "there is no map"),
    ]);
}

#[test]
fn a_note_as_long_as_a_row_is_asked_to_stand_apart() {
    for (above, below) in [("title", "#####\n#S E#\n#####"), ("xyz", "C.C"), ("C.C", "xyz")] {
        let error = read(format!("{above}\n{below}").as_bytes()).unwrap_err();
        assert!(matches!(error.problem(), Problem::StrayOrNote('t' | 'x')), "{error}");
        assert!(read(format!("{above}\n\n{below}").as_bytes()).is_ok());
    }
}

#[test]
fn spaces_that_may_be_floor_are_refused_with_no_wall_round_them() {
    for text in [
        "S # E\n     ",
        "     \r\nS # E\r\n",
        "S#E\n   \n",
        "S # E\n     \n# # #",
        "3 2\nS#E\n   ",
        "  S#\n#E  ",
        "S # E\n  #  ",
        "5 3\nS # E\n  #  \n     ",
        "# # # # #\n# S     #\n# # #   #\n# E     #\n# # # # #",
    ] {
        assert_eq!(read(text.as_bytes()).unwrap_err().problem(), &Problem::SpacesOrFloor, "{text}");
    }
    assert_read(&[("3 1\nS # E\n     ", "S#E"), ("S . E\n     ", "S.E"), ("  S#E\n  ", "S#E")]);
}

#[test]
fn a_column_of_remarks_is_named_as_the_cause() {
    assert_refused(&[
        ("C;*;C;Remarks\n.;.;.;checked", "line 1: a row with more after it"),
        ("3,2,,\nC,*,C,Remarks\n.,.,.,checked", "line 2: a row with more after it"),
        ("C,*,C,\n.,.,.,돌아가는 길", "line 2: a row with more after it"),
        ("*,wall\n\nC,.,.\n.,x,C", "line 4, column 3: 'x' is not"),
    ]);
}

#[test]
fn a_line_that_may_be_a_row_is_not_dropped_for_its_bytes() {
    // These are `…` as CP949 and as Windows-1252 write it.
    assert_refused(&[
        (&b"\xa1\xa6\xa1\xa6\nC****C"[..], "line 1, column 1: these bytes are not UTF-8"),
        (b"C*C\n\x85", "line 2, column 1: these bytes are not UTF-8"),
        (b"C*.\n\x85\n.*C", "line 2, column 1: these bytes are not UTF-8"),
        (b"C*.\n\n.*C\n\n\x85", "line 5, column 1: these bytes are not UTF-8"),
        (b"C**C\n.\x85", "line 2, column 2: these bytes are not UTF-8"),
        (b"3 2\n\x85\nC*C", "line 2, column 1: these bytes are not UTF-8"),
        (b"3 2\nC*C\n\x85", "line 3, column 1: these bytes are not UTF-8"),
    ]);
    for note_apart in [&b"\xb0\xa1\n\nC*C"[..], b"\xb0\xa1\n3 1\nC*C\n\xb0\xa1"] {
        assert_eq!(read(note_apart), read(b"C*C"));
    }
}

#[test]
fn spaces_are_floor_in_a_maze_with_a_wall_round_it() {
    let maze = String::from_utf8(case("spaces-as-floor.txt")).unwrap();
    let rows = maze.replace(' ', ".");
    let commented: String = maze.lines().map(|row| format!("# {row}\n")).collect();
    assert_eq!(solve(&maze.parse().unwrap()).unwrap().mirrors(), 2);
    assert_read(&[
        (&format!("a maze\n7 5\n{maze}answer: 2"), &rows),
        (&format!("# 7 5\n{commented}"), &rows),
        (&format!("```\n  {}```", maze.replace('\n', " \r\n  ")), &rows),
        (&maze.replace(' ', "\u{a0}"), &rows),
        ("# ###\n S E \n#####", "#.###\n.S.E.\n#####"),
        ("S # E\n# # #", "S#E\n###"),
    ]);
    assert_refused(&[
        ("##  \n S E\n    ", "line 2, column 3: some cells are split and some are not; if spaces"),
        ("#####\n#S E#\n#  #\n#####", "line 3: 4 cells, not 5"),
        ("#####\n#S\u{a0}xE\n#####", "line 2, column 4: 'x' is not"),
    ]);
}

#[test]
fn a_moving_ai_map_needs_no_type_line() {
    let reading = read(&case("no-type.map")).unwrap();
    let map = Map::new(reading.into_grid(), Cell::new(0, 0), Cell::new(0, 3)).unwrap();
    assert_eq!(map.to_string(), "4 3\nC.*C\n.**.\n....\n");
    assert_eq!(solve(&map).unwrap().mirrors(), 2);
    assert_refused(&[("height 1\nwidth 2\n.@", "line 3: a Moving AI map has the lines")]);
    assert_read(&[("width 3\nheight 1\nmap\n\nC.C", "C.C")]);
}

#[test]
fn a_moving_ai_scenario_is_called_one() {
    let search = "0\tmaps/my arena.map\t49\t49\t1\t11\t1\t12\t1.00000000";
    assert_refused(&[
        (format!("version 1\n{search}\n{search}"), "line 2: this is a Moving AI scenario"),
        (search.replace('\t', " "), "line 1: this is a Moving AI scenario"),
    ]);
    assert_read(&[(&format!("{search}\nC.C"), "C.C")]);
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
    assert_eq!(problem(&vec![0x81; MAX_BYTES / 2]), Problem::TooManyBytes);
    assert_eq!(problem(".".repeat(4097).as_bytes()), Problem::TooManyCells);
    assert_eq!(problem(".\n".repeat(4097).as_bytes()), Problem::TooManyCells);
    assert_eq!(problem(b"\x7fELF\0\0"), Problem::NotText);
    assert_eq!(problem(".,".repeat(4097).as_bytes()), Problem::TooManyCells);
    assert_eq!(problem(format!("C{}C", ",".repeat(4096)).as_bytes()), Problem::TooManyCells);
    assert_eq!(
        problem(format!("C,*\n{}*,C", ",\n".repeat(4095)).as_bytes()),
        Problem::TooManyCells
    );
    assert!(refusal(&format!("C,.,C\n{}", ",,\n".repeat(65_536))).contains("65536 lines"));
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
fn a_long_note_in_any_encoding_is_dropped() {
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
    fn a_sheet_with_a_header_reads_back(
        map in any_map(12),
        delimiter in "[,;\t]",
        quote in "\"?",
        open in "[.]?",
        (left, right, below) in (0..3_usize, 0..3_usize, 0..3_usize),
    ) {
        let (width, height) = (map.grid().width(), map.grid().height());
        let record = |fields: Vec<String>| {
            let mut padded = [vec![String::new(); left], fields].concat();
            padded.resize(left + width + right, String::new());
            let quoted: Vec<_> = padded.iter().map(|field| format!("{quote}{field}{quote}")).collect();
            quoted.join(&delimiter) + "\r\n"
        };
        let mut sheet = record(vec![width.to_string(), height.to_string()]);
        for row in map.to_string().lines().skip(1) {
            sheet += &record(row.chars().map(|cell| cell.to_string().replace('.', &open)).collect());
        }
        sheet += &record(Vec::new()).repeat(below);
        prop_assert_eq!(sheet.parse(), Ok(in_reading_order(&map)), "{}", sheet);
    }

    #[test]
    fn any_sheet_or_maze_is_read_or_refused_at_a_real_place(
        text in "([1-3][,; ][1-3]\n)?([C#*,,;\t\" \u{a0}.…x]{0,7}\n){1,4}",
    ) {
        if let Err(error) = text.parse::<Map>() && let Some(line) = error.line() {
            let length = text.lines().nth(line - 1).unwrap().chars().count();
            prop_assert!(error.column().is_none_or(|column| column <= length + 1));
        }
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
