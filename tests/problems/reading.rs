//! Inputs as people save them, and inputs that are refused.

use mirrorbeam::map::{self, ReadError};
use mirrorbeam::problem::Problem;
use proptest::prelude::*;

use super::inputs::{any_input, cases, problem, puzzle};
use crate::common::seeded;

fn refusal(name: &str, text: &str) -> ReadError {
    problem(name).read(text.replace('/', "\n").as_bytes()).expect_err(text)
}

/// Each text must be refused, for a cause that starts as written beside it.
#[track_caller]
pub fn assert_causes(name: &str, cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let found = format!("{:?}", refusal(name, text).problem());
        assert!(found.starts_with(cause), "{name} {text:.80}: {found}");
    }
}

#[test]
fn every_case_reads_the_same_however_it_is_saved() {
    for [name, text, answer] in cases() {
        let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16());
        let spellings = [
            text.trim_end().to_owned(),
            // A small letter is its capital, except where it is a key.
            if problem(&name).symbols().contains(&"a") {
                text.clone()
            } else {
                text.to_lowercase()
            },
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "  \n"),
            text.replace('\n', "\n\n"),
            text.replace('\n', "\n    "),
            text.replace(' ', "\t"),
            text.replace(' ', ","),
            text.replace(' ', "\u{a0}"),
            text.replace('-', "−"),
            format!("\u{feff}{text}"),
            format!("```\n{text}```\n"),
            format!("예제 입력 1\n{text}예제 출력 1\n{answer}\n"),
            format!("{text}\n{answer}\n"),
        ];
        let utf16 = utf16.flat_map(u16::to_le_bytes).collect();
        for bytes in spellings.map(String::into_bytes).into_iter().chain([utf16]) {
            let read = problem(&name).read(&bytes);
            assert_eq!(
                read,
                Ok(puzzle(&name, &text)),
                "{name} {:?}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

#[test]
fn the_header_and_the_gaps_between_cells_are_optional() {
    assert_eq!(puzzle("maze", "1 0 1/1 1 1"), puzzle("maze", "2 3/101/111"));
    assert_eq!(puzzle("ripen", "100/001"), puzzle("ripen", "3 2/1 0 0/0 0 1"));
}

#[test]
fn a_swapped_header_has_its_own_error() {
    for (name, text) in [("maze", "3 2/101/111"), ("fire", "3 2/J../.F."), ("break", "3 2/010/000")]
    {
        let error = refusal(name, text);
        assert!(matches!(error.problem(), map::Problem::RowsComeFirst { width: 3, height: 2, .. }));
    }
    for (name, text) in [("dig", "2 3/010/000"), ("ripen", "2 3/0 1 0/0 0 -1")] {
        let error = refusal(name, text);
        assert!(matches!(error.problem(), map::Problem::SwappedHeader { width: 3, height: 2, .. }));
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (name, text, cause) in [
        ("maze", "", "NoMap"),
        ("maze", "2 3/101/121", "NotACell"),
        ("maze", "2 3/101/11", "RowWidth"),
        ("maze", "3 3/101/111", "RowCount"),
        ("maze", "2 3/101/111/101", "RowCount"),
        ("maze", "101/111/2 3/101/111", "SecondMap"),
        ("maze", "2 3/101/111/2 3/101", "RowCount"),
        ("blocks", "3/101/111", "RowCount"),
        ("blocks", "2/101/111", "RowWidth"),
        ("blocks", "101/111", "NotSquare"),
        ("blocks", "3 3/101/111/000", "TwoSides"),
        ("ripen-3d", "2 1 1/0 -2", "CellOutOfRange { least: -1, most: 1 }"),
        ("ripen-3d", "4096 4096 4096", "BoxTooLarge"),
        ("cave", "2/1 2/3 4/0/2/1 2/3 4", "AfterClosingZero"),
        ("groups", "100001 0", "OutOfRange"),
        ("groups", "5 500001", "OutOfRange"),
        ("groups", "3 1/1 2/2 3", "MoreThanPromised"),
        ("order", "3 1 1/2 3/1 2/1 2", "MoreThanPromised"),
        ("order", "3 1 1/1 2/1 3/1 2", "MoreThanPromised"),
        ("line", "7 29 3", "NoPositions"),
        ("maze", "5000 5000/101", "TooManyCells"),
        ("ripen", "3 1/1,,0", "BlankCell"),
        ("maze", "1,0,1/,,/1,1,1", "BlankCell"),
        ("maze", "2,3/1,0,1/,,/1,1,1", "BlankCell"),
        ("maze", "1,0,/,1,1", "BlankCell"),
        ("maze", "1,0,1/1,1,1/,1,", "BlankCell"),
        ("ripen", "2\t2/\t1\t0/0\t0\t", "BlankCell"),
        ("ripen", "NaN,0,-1/0,0,1", "NeedsHeader"),
        ("ripen", "0 0 1/0 error 0", "NotACell"),
        ("ripen", "3 3 2/1 0 0/0 0 0/0 0 0/0 0 0/0 0 0/0 0 0", "NeedsHeader"),
        ("ripen", "2 2/1 2/0 0", "NotACell"),
        ("fire", "1 3/..F", "Sources"),
        ("fire", "1 3/J.J", "Sources"),
        ("line", "5", "NoPositions"),
        ("line", "-5 17", "NoPositions"),
        ("line", "5 100001", "PositionTooLarge"),
        ("line", "5 99999999999999999999999", "PositionTooLarge"),
        ("warp", "5 17/6 18", "MoreThanPositions"),
        ("warp", "2 3/101/111", "MoreThanPositions"),
    ] {
        assert_causes(name, &[(text, cause)]);
    }
    assert_causes("cave", &[(&"1/5/".repeat(10_001), "TooManyCases")]);
}

#[test]
fn an_expected_answer_beside_or_below_an_input_is_dropped() {
    for (name, text, plain) in [
        ("line", "7 29 # 3", "7 29"),
        ("warp", "7 29 -> 답: 1", "7 29"),
        ("order", "3 2 3/3 2/3 1/3 1 2/3 1 2", "3 2 3/3 2/3 1"),
        ("order", "2 1 1/1 2/output/1 2/1 2", "2 1 1/1 2"),
        ("distances", "3 1/1/1 2 5/0/5/INF", "3 1/1/1 2 5"),
        ("cave", "2/1 2/3 4/0/Problem 1: 7", "2/1 2/3 4/0"),
        ("cave", "2/1 2/3 4//output/Problem 1: 7", "2/1 2/3 4/0"),
        ("blocks", "2667/3/101/101/001//2/2/3", "101/101/001"),
    ] {
        assert_eq!(puzzle(name, text), puzzle(name, plain), "{text}");
    }
}

#[test]
fn several_inputs_in_one_file_are_its_cases() {
    for (name, text, answers) in [
        ("maze", "2 2/11/01/3/1 3/111/3//1 1/1", &[3, 3, 1][..]),
        ("blocks", "3/101/101/001/2/2/3/4/1010/0000/0000/0001", &[2, 3]),
        ("line", "5 17 # 4/1 2 # 1/3 3/0//0 2", &[4, 1, 0, 2]),
        ("virus", "3/1/1 2//1//3/2/1 2/2 3", &[1, 2]),
    ] {
        let found: Vec<u32> = puzzle(name, text).cases().filter_map(|case| case.solve()).collect();
        assert_eq!(found, answers, "{text}");
    }
}

#[test]
fn cases_that_are_too_large_together_are_refused_for_that() {
    for (name, case) in [("knight", "4096/0 0/1 1/"), ("patches", "4096 4096 0/")] {
        let text = |count| format!("{count}/{}", case.repeat(count));
        assert_eq!(puzzle(name, &text(5)).cases().len(), 5);
        let message = "the cases together are past the limit of 100000000 cells";
        assert_eq!(refusal(name, &text(6)).to_string(), message);
    }
}

#[test]
fn a_text_is_offered_to_every_problem_that_can_read_it() {
    for (text, names) in [
        ("2 2\n11\n01", "maze ripen break keys dig"),
        ("2 3\n101\n111", "maze break keys"),
        ("3 2\n1 -1 0\n0 0 0", "ripen"),
        ("2 3\n#J.\n#F.", "fire"),
        ("5 17", "line warp"),
        ("3 1\nC.C", "laser grid"),
        ("hello", ""),
    ] {
        let readers: Vec<_> = Problem::readers_of(text.as_bytes()).map(Problem::name).collect();
        assert_eq!(readers.join(" "), names, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_puzzle_is_written_as_the_judge_wrote_it((name, text) in any_input()) {
        let (problem, written) = (problem(name), puzzle(name, &text).to_string());
        // The places of a field's cells have no order.
        let lines = |text: &str| {
            let mut lines = Vec::from_iter(text.lines().map(str::to_owned));
            if problem.has_cases() && problem.finds_components {
                lines.sort();
            }
            lines
        };
        if problem.judge_number().is_some() {
            prop_assert_eq!(lines(&written), lines(&text));
        }
        prop_assert_eq!(puzzle(name, &written), puzzle(name, &text));
    }

    #[test]
    fn line_endings_never_change_a_reading(text in "[0-2] [0-2]\n([012J#.]{1,2}\n){1,2}") {
        for problem in Problem::ALL {
            let with_returns = text.replace('\n', "\r\n");
            prop_assert_eq!(problem.read(text.as_bytes()), problem.read(with_returns.as_bytes()));
        }
    }

    #[test]
    fn whatever_is_read_reads_back_the_same(text in "([0-3] [0-3]\n)?[01JFC#. ,\n\n…−-]{0,16}") {
        for problem in Problem::readers_of(text.as_bytes()) {
            let puzzle = problem.read(text.as_bytes())?;
            prop_assert_eq!(problem.read(puzzle.to_string().as_bytes())?, puzzle);
        }
    }
}
