//! Finds two positions on a number line among notes.

use std::ops::Range;

use super::cause::Cause;
use super::error::ReadError;
use super::fields::with_lines;
use super::header::Header;
use super::line::Line;
use super::notation::{Notation, is_separator};
use super::remark::{blame, is_answer, is_gap};

/// Reads `N K`, each at most `limit`. Notes and an expected answer may stand round them.
pub fn read_pair(bytes: &[u8], limit: usize) -> Result<(usize, usize), ReadError> {
    with_lines(bytes, &Notation::new(&[], &[]), |lines, _| {
        let mut pairs = lines.iter().filter_map(|&line| Header::parse(line));
        let pair = pairs.next();
        let mut notes =
            lines.iter().filter(|&&line| !could_be_row(&line) && Header::parse(line).is_none());
        notes.try_for_each(|&note| check_note(note, pair.as_ref()))?;
        let pair = pair.ok_or(Cause::NoPositions)?;
        let (from, to) = (pair.width, pair.height);
        if from.max(to) > limit {
            return Err(Cause::PositionTooLarge { limit }.at(pair.line));
        }
        // Every grid starts with two numbers too, so whatever could be its rows is not a note.
        let below = lines.iter().filter(|line| line.number > pair.line.number);
        let mut rows = below.map(|line| line.without(pair.prefix)).filter(could_be_row).peekable();
        rows.next_if(|line| is_answer(line.text, from.max(to)));
        match rows.next().or(pairs.next().map(|second| second.line)) {
            Some(line) => Err(Cause::MoreThanPositions.at(line)),
            None => Ok((from, to)),
        }
    })
}

fn could_be_row(line: &Line<'_>) -> bool {
    let is_cell = |symbol: char| symbol.is_ascii_digit() || ".…*#CcSEJF".contains(symbol);
    let is_in_row = |symbol| is_cell(symbol) || is_separator(symbol) || symbol == '-';
    line.chars().any(is_cell) && line.chars().all(is_in_row)
}

/// Refuses a note that could be the input with a remark. A longer list of numbers, such as a route,
/// could not, and a copy of the pair that was found changes nothing.
fn check_note(note: Line<'_>, pair: Option<&Header<'_>>) -> Result<(), ReadError> {
    let is_rival = |list: &&[Range<usize>]| {
        let numbers = list.iter().map(|number| note.text[number.clone()].parse().ok());
        pair.is_none_or(|pair| list.len() == 2 && numbers.ne([pair.width, pair.height].map(Some)))
    };
    let numbers = numbers_in(note);
    let side_by_side = |left: &Range<usize>, right: &Range<usize>| {
        note.text[left.end..right.start].chars().all(is_gap)
    };
    let mut lists = numbers.chunk_by(side_by_side).filter(|list| list.len() > 1);
    lists.find(is_rival).map_or(Ok(()), |list| Err(blame(note, list[0].start..list[1].end)))
}

/// The bytes of the whole number in each word that has just one. A date or a time has more.
fn numbers_in(line: Line<'_>) -> Vec<Range<usize>> {
    let is_other = |symbol: char| !symbol.is_ascii_digit();
    let bytes_of = |word: &str| line.byte_of(word)..line.byte_of(word) + word.len();
    let words = line.head().split(is_gap).map(|word| word.trim_matches(is_other));
    words.filter(|word| !word.is_empty() && !word.contains(is_other)).map(bytes_of).collect()
}
