//! Finds two positions on a number line among notes.

use std::mem;
use std::ops::Range;

use super::MAX_CASES;
use super::cause::Cause;
use super::error::ReadError;
use super::fields::with_lines;
use super::header::Header;
use super::line::Line;
use super::notation::{Notation, is_separator};
use super::remark::{blame, is_answer, is_gap};

/// Reads `N K`, each at most `limit`. Notes and an expected answer may stand round them.
///
/// Another such line is another case, if a blank line, a note or an answer parts it from the last.
pub fn read_pairs(bytes: &[u8], limit: usize) -> Result<Vec<(usize, usize)>, ReadError> {
    with_lines(bytes, &Notation::new(&[], &[]), |written, _| {
        let lines = Vec::from_iter(written.iter().map(|&line| without_answer(line)));
        let is_pair = |index: usize| Header::parse(lines[index]).is_some();
        let starts_case = |&index: &usize| {
            let above = index - 1;
            let has_answer = lines[above].text.len() < written[above].text.len();
            is_pair(index) && (has_answer || !is_pair(above) || !lines[index].touches(lines[above]))
        };
        let first = (0..lines.len()).find(|&index| is_pair(index)).unwrap_or(lines.len());
        let ends = (first + 1..lines.len()).filter(starts_case).chain([lines.len()]);
        if ends.clone().nth(MAX_CASES).is_some() {
            return Err(Cause::TooManyCases { limit: MAX_CASES }.into());
        }
        let mut start = 0;
        ends.map(|end| read_pair(&lines[mem::replace(&mut start, end)..end], limit)).collect()
    })
}

fn read_pair(lines: &[Line<'_>], limit: usize) -> Result<(usize, usize), ReadError> {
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
}

/// `N K` alone, if a line goes on with a sign or a word and then one number, as `7 29 # 3` does.
fn without_answer(line: Line<'_>) -> Line<'_> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let before_answer = line.text.trim_end_matches(')').trim_end_matches(is_digit);
    let pair = before_answer.trim_end_matches(|symbol| !is_digit(symbol));
    let label = &before_answer[pair.len()..];
    let has_answer = line.text.trim_end_matches(')').ends_with(is_digit)
        && label.starts_with(is_separator)
        && !matches!(label.trim_matches(is_gap), "" | "-" | "." | "+");
    let is_pair = |part: &Line<'_>| Header::parse(*part).is_some_and(|pair| pair.prefix.is_empty());
    has_answer.then(|| line.part(pair)).filter(is_pair).unwrap_or(line)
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
