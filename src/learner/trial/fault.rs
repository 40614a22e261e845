//! Compares a program's output with the right one as a judge does, and says what is wrong with it.

use std::process::ExitStatus;

use mirrorbeam::problem::Puzzle;
use mirrorbeam::problem::check::sides;
use unicode_width::UnicodeWidthChar;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongNumber,
    /// An answer that means that there is no route: -1, or infinity in any spelling.
    Unreached,
    /// Something else, where the judge expects its word for no route.
    MissedNoRoute,
    /// An answer with a character in it that cannot be seen.
    Invisible(char),
    /// The right answer after white space. The judge ignores white space only at the end.
    Indented,
    /// The right numbers, with other spaces or line breaks between them.
    Spacing,
    Silent,
    /// Some words, but fewer than the answer has.
    MissingOutput,
    /// More words than the answer has. The last or the first of them may be the right answer.
    ExtraOutput {
        has_answer: bool,
    },
    NotANumber,
    Flood,
    /// With the name of the exception, if stderr gives one.
    Crash(ExitStatus, Option<String>),
    Timeout,
    Memory,
}

/// The first line on which two outputs differ. One of them may have ended before it.
#[derive(Debug, PartialEq, Eq)]
pub struct DifferingLine {
    /// From 1.
    pub number: usize,
    pub right: Option<String>,
    pub printed: Option<String>,
}

/// A judge ignores white space at the end of a line and blank lines at the end, and nothing else.
pub fn differing_line(right: &str, printed: &str) -> Option<DifferingLine> {
    let [right, printed] = [right, printed]
        .map(|text| Vec::from_iter(text.trim_ascii_end().lines().map(str::trim_ascii_end)));
    let at = (0..right.len().max(printed.len())).find(|&at| right.get(at) != printed.get(at))?;
    let [right, printed] = [right, printed].map(|lines| lines.get(at).map(|&line| line.to_owned()));
    Some(DifferingLine { number: at + 1, right, printed })
}

/// Whether a character leaves no mark, though the judge does not take it for a space.
pub fn is_invisible(symbol: char) -> bool {
    !symbol.is_ascii_whitespace() && (symbol.is_whitespace() || symbol.width().unwrap_or(0) == 0)
}

/// What is wrong with the output of a run that ended well, if anything is.
pub fn fault_in(output: &str, right: &str, puzzle: &Puzzle) -> Option<Fault> {
    differing_line(right, output)?;
    let is_right = |text: &str| differing_line(right, text.trim_ascii_start()).is_none();
    if let Some(symbol) = output.chars().find(|&symbol| is_invisible(symbol))
        && is_right(&output.replace(is_invisible, ""))
    {
        return Some(Fault::Invisible(symbol));
    }
    let [words, wanted] = [output, right].map(|text| Vec::from_iter(text.split_ascii_whitespace()));
    Some(match words.iter().zip(&wanted).find(|(word, wanted)| word != wanted) {
        _ if words.is_empty() => Fault::Silent,
        _ if words.len() < wanted.len() => Fault::MissingOutput,
        _ if words.len() > wanted.len() => Fault::ExtraOutput {
            has_answer: words.starts_with(&wanted) || words.ends_with(&wanted),
        },
        Some((word, wanted)) => fault_in_word(word, wanted, puzzle),
        None if is_right(output) => Fault::Indented,
        None => Fault::Spacing,
    })
}

fn fault_in_word(word: &str, wanted: &str, puzzle: &Puzzle) -> Fault {
    let (width, height) = sides(puzzle);
    match (word.parse::<f64>(), wanted.parse::<u32>().map(f64::from)) {
        (_, Err(_)) => Fault::MissedNoRoute,
        _ if word == puzzle.problem().answer_text(None) => Fault::Unreached,
        // No answer, however it is miscounted, comes near twice the cells.
        (Ok(got), _) if got == -1.0 || got > (2 * width * height + 10) as f64 => Fault::Unreached,
        (Ok(got), Ok(wanted)) if got != wanted && !got.is_nan() => Fault::WrongNumber,
        _ => Fault::NotANumber,
    }
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::Problem;

    use super::*;

    #[test]
    fn output_is_compared_as_the_judge_does_and_sorted_by_what_is_wrong_with_it() {
        let puzzle = Problem::default().blank(3, 2).unwrap();
        let cases = [
            ("2 \r\n\n", None),
            (" 2", Some(Fault::Indented)),
            ("\n2\n", Some(Fault::Indented)),
            (" 3", Some(Fault::WrongNumber)),
            ("3", Some(Fault::WrongNumber)),
            ("1", Some(Fault::WrongNumber)),
            ("-1", Some(Fault::Unreached)),
            ("inf", Some(Fault::Unreached)),
            ("987654321", Some(Fault::Unreached)),
            ("\n", Some(Fault::Silent)),
            ("2.0", Some(Fault::NotANumber)),
            ("2\u{200b}", Some(Fault::Invisible('\u{200b}'))),
            ("\u{feff}2", Some(Fault::Invisible('\u{feff}'))),
            ("2\u{a0}", Some(Fault::Invisible('\u{a0}'))),
            ("2\n\0", Some(Fault::Invisible('\0'))),
            ("None", Some(Fault::NotANumber)),
            ("pop 0 0\n2", Some(Fault::ExtraOutput { has_answer: true })),
            ("pop 2 0\n3", Some(Fault::ExtraOutput { has_answer: false })),
        ];
        for (output, fault) in cases {
            assert_eq!(fault_in(output, "2", &puzzle), fault, "{output:?}");
        }
    }

    #[test]
    fn lines_may_differ_only_in_spaces_at_their_ends_and_in_blank_lines_at_the_end() {
        let (puzzle, right) = (Problem::default().blank(3, 2).unwrap(), "2\n0 1\n-1");
        let outputs = [
            ("2 \r\n0 1  \r\n-1\n\n \n", None),
            ("\n2\n0 1\n-1", Some((Fault::Indented, 1))),
            ("2\n\n0 1\n-1", Some((Fault::Spacing, 2))),
            ("2\n0  1\n-1", Some((Fault::Spacing, 2))),
            ("2\n0 1\n -1", Some((Fault::Spacing, 3))),
            ("2 0 1 -1", Some((Fault::Spacing, 1))),
            ("2\n0 1", Some((Fault::MissingOutput, 3))),
            ("2\n0 1\n-1\n7", Some((Fault::ExtraOutput { has_answer: true }, 4))),
            ("2\n0 3\n-1", Some((Fault::WrongNumber, 2))),
            ("2\n0 1\n4", Some((Fault::MissedNoRoute, 3))),
            ("2\u{a0}\n0 1\n-1", Some((Fault::Invisible('\u{a0}'), 1))),
        ];
        for (output, wanted) in outputs {
            let line = differing_line(right, output).map(|line| line.number);
            assert_eq!(fault_in(output, right, &puzzle).zip(line), wanted, "{output:?}");
        }
    }
}
