//! Inputs as people save them, and inputs that are refused.

use mirrorbeam::map::{self, ReadError};
use mirrorbeam::problem::Problem;
use proptest::prelude::*;

use super::inputs::{any_input, cases, problem, puzzle};
use crate::common::seeded;

fn refusal(name: &str, text: &str) -> ReadError {
    problem(name).read(text.replace('/', "\n").as_bytes()).expect_err(text)
}

#[test]
fn every_case_reads_the_same_however_it_is_saved() {
    for [name, text, answer] in cases() {
        let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16());
        let spellings = [
            text.trim_end().to_owned(),
            text.to_lowercase(),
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
            let read = problem(&name).read(&bytes).map(|puzzle| puzzle.to_string());
            assert_eq!(read.as_ref(), Ok(&text), "{name} {:?}", String::from_utf8_lossy(&bytes));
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
        ("maze", "2 3/101/111/2 3/101/111", "SecondMap"),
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
        let found = format!("{:?}", refusal(name, text).problem());
        assert!(found.starts_with(cause), "{name} {text}: {found}");
    }
}

#[test]
fn cases_that_are_too_large_together_are_refused_for_that() {
    for problem in Problem::ALL.iter().filter(|problem| problem.has_cases()) {
        let largest = problem.blank(map::MAX_SIDE, map::MAX_SIDE).unwrap().to_string();
        let (_count, case) = largest.split_once('\n').unwrap();
        let read = |count| problem.read(format!("{count}\n{}", case.repeat(count)).as_bytes());
        assert_eq!(read(5).unwrap().cases().len(), 5);
        let message = "the cases together are past the limit of 100000000 cells";
        assert_eq!(read(6).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_text_is_offered_to_every_problem_that_can_read_it() {
    for (text, names) in [
        ("2 2\n11\n01", "maze ripen break dig"),
        ("2 3\n101\n111", "maze break"),
        ("3 2\n1 -1 0\n0 0 0", "ripen"),
        ("2 3\n#J.\n#F.", "fire"),
        ("5 17", "line warp"),
        ("3 1\nC.C", "laser"),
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
        prop_assert_eq!(puzzle(name, &text).to_string(), text);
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
