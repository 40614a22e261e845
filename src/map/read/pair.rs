//! Finds two positions on a number line among notes.

use std::ops::Range;

use super::error::ReadError;
use super::fields::with_lines;
use super::header::Header;
use super::line::{Line, cells_in, is_separator};
use super::problem::Problem;
use super::remark::{blame, is_answer};

/// Reads `N K`, each at most `limit`. Notes and an expected answer may stand round them.
pub fn read_pair(bytes: &[u8], limit: usize) -> Result<(usize, usize), ReadError> {
    with_lines(bytes, |lines, _| {
        let mut notes =
            lines.iter().filter(|&&line| !could_be_row(&line) && Header::parse(line).is_none());
        if let Some(remarked) = notes.find_map(|&note| Some(blame(note, two_numbers_in(note)?))) {
            return Err(remarked);
        }
        let mut pairs = lines.iter().filter_map(|&line| Header::parse(line));
        let pair = pairs.next().ok_or(Problem::NoPositions)?;
        let (from, to) = (pair.width, pair.height);
        if from.max(to) > limit {
            return Err(Problem::PositionTooLarge { limit }.at(pair.line));
        }
        // Every grid starts with two numbers too, so whatever could be its rows is no note.
        let below = lines.iter().filter(|line| line.number > pair.line.number);
        let mut rows = below.map(|line| line.without(pair.prefix)).filter(could_be_row).peekable();
        rows.next_if(|line| is_answer(line.text, from.max(to)));
        match rows.next().or(pairs.next().map(|second| second.line)) {
            Some(line) => Err(Problem::MoreThanPositions.at(line)),
            None => Ok((from, to)),
        }
    })
}

fn could_be_row(line: &Line<'_>) -> bool {
    let is_cell = |symbol: char| {
        symbol.is_ascii_digit() || cells_in(symbol) > 0 || matches!(symbol, 'J' | 'F')
    };
    let is_in_row = |symbol| is_cell(symbol) || is_separator(symbol) || symbol == '-';
    line.symbols().any(is_cell) && line.symbols().all(is_in_row)
}

/// The bytes of the first two whole numbers that stand side by side. A date or a time has none.
fn two_numbers_in(line: Line<'_>) -> Option<Range<usize>> {
    let is_other = |symbol: char| !symbol.is_ascii_digit();
    let is_number = |word: &str| !word.is_empty() && !word.contains(is_other);
    let byte_of = |part: &str| part.as_ptr().addr() - line.text.as_ptr().addr();
    let words = line
        .text
        .split(|symbol| is_separator(symbol) || symbol == ';')
        .filter(|word| !word.is_empty());
    words.clone().zip(words.skip(1)).find_map(|(first, second)| {
        let (first, second) =
            (first.trim_start_matches(is_other), second.trim_end_matches(is_other));
        (is_number(first) && is_number(second))
            .then(|| byte_of(first)..byte_of(second) + second.len())
    })
}
