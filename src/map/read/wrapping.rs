//! Takes off what programs put round an input: a string's quotes, a comment's marks, and the decimals
//! with which numpy writes whole numbers. Each line keeps its number.

use super::cause::Cause;
use super::decode::decode;
use super::error::ReadError;
use super::header::{COMMENT_PREFIXES, Header};
use super::line::{self, Line, RawLines};
use super::list::List;
use super::notation::Notation;
use super::remark::is_gap;

/// What opens and what closes a string of several lines, in Python, Java, C++ and JavaScript.
const LONG_QUOTES: [(&str, &str); 4] =
    [("\"\"\"", "\"\"\""), ("'''", "'''"), ("R\"(", ")\""), ("`", "`")];
const COMMENT_BRACKETS: [&str; 3] = ["/*", "/**", "*/"];

/// Reads bytes as they are or, failing that, as a nested list or with their wrapping off.
///
/// # Errors
/// Those of the reading that the text is written for.
pub fn read_unwrapping<T>(
    bytes: &[u8],
    symbols: &'static [&'static str],
    read: impl Fn(&[u8]) -> Result<T, ReadError>,
    read_list: impl FnOnce(&List) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    read(bytes).or_else(|error| {
        if let Cause::TooManyBytes | Cause::TooManyLines { .. } = error.problem() {
            return Err(error);
        }
        let (text, notation) = (decode(bytes)?, Notation::new(symbols, &[]));
        if let Some(list) = List::find_alone(&text, &notation)? {
            return read_list(&list);
        }
        let Some(bare) = unwrapped(&text, &notation) else { return Err(error) };
        read(bare.as_bytes()).map_err(|inner| match inner.problem() {
            Cause::NoMap | Cause::NoNumbers | Cause::NoPositions => error,
            _ => blame_fraction(&bare, &inner).unwrap_or(inner),
        })
    })
}

/// A number that is not whole makes its line look like a row with a remark, or like no row at all.
fn blame_fraction(text: &str, error: &ReadError) -> Option<ReadError> {
    let (_, line) = RawLines::of(text).find(|&(number, _)| Some(number) == error.line())?;
    let is_fraction = |word: &&str| word.parse().is_ok_and(|real: f64| real.fract() != 0.0);
    let word = line.split(is_gap).find(is_fraction).filter(|_| is_line_of_numbers(line))?;
    Some(Cause::Fraction.at_offset(text, line::offset_of(word, text)))
}

/// The text with its wrapping off, if it has any.
pub fn unwrapped(text: &str, notation: &Notation) -> Option<String> {
    let bare = without_quotes(text).or_else(|| without_comment(text, notation));
    without_decimals(bare.as_deref().unwrap_or(text)).or(bare)
}

/// The text of a string in source code.
pub fn without_quotes(text: &str) -> Option<String> {
    let has_quote = b"\"'`".iter().any(|quote| text.as_bytes().contains(quote));
    let long = || LONG_QUOTES.into_iter().find_map(|quotes| inside_long_string(text, quotes));
    has_quote.then(|| long().or_else(|| with_real_line_breaks(text)))?
}

fn inside_long_string(text: &str, (opening, closing): (&str, &str)) -> Option<String> {
    let (before, rest) = text.split_once(opening)?;
    let (inside, after) = rest.split_once(closing)?;
    let (above, head) = before.split_at(before.rfind('\n').map_or(0, |end| end + 1));
    if !inside.contains('\n') || after.contains(opening) {
        return None;
    }
    let inside = inside.strip_prefix('\\').unwrap_or(inside);
    if head.trim_end_matches(['r', 'b', 'f']).trim_end().ends_with(['=', '(']) {
        // The rest is a program.
        Some("\n".repeat(above.matches('\n').count()) + inside)
    } else {
        head.trim().is_empty().then(|| format!("{above}{inside}{after}"))
    }
}

/// Strings such as `"C.\n.C"`, whether one holds every row or each holds one.
fn with_real_line_breaks(text: &str) -> Option<String> {
    fn literal(line: &str) -> Option<&str> {
        let (quote, rest) = line.split_at_checked(line.find(['"', '\''])? + 1)?;
        Some(rest.rsplit_once(&quote[quote.len() - 1..])?.0)
    }
    text.lines().filter_map(literal).find(|literal| literal.contains("\\n"))?;
    let bare = |line: &str| match literal(line) {
        Some(rows) => rows.trim_end_matches("\\n").replace("\\n", "\n") + "\n",
        None => format!("{line}\n"),
    };
    Some(text.lines().map(bare).collect())
}

/// Blanks the comment prefix that every row carries.
fn without_comment(text: &str, notation: &Notation) -> Option<String> {
    COMMENT_PREFIXES.iter().find(|prefix| text.as_bytes().contains(&prefix.as_bytes()[0]))?;
    let lines = line::split(text, notation).ok()?;
    let prefix_of = |line: Line<'_>| {
        let is_carried = |prefix: &&str| {
            let rest = line.text.strip_prefix(prefix);
            rest.is_some_and(|rest| prefix.starts_with("//") || rest.starts_with(' '))
        };
        COMMENT_PREFIXES.into_iter().filter(is_carried).max_by_key(|prefix| prefix.len())
    };
    let prefix = (lines.iter()).find_map(|&line| {
        prefix_of(line).filter(|prefix| line.without(prefix).is_mostly_cells())
    })?;
    let mark_of = |line: Line<'_>| {
        let whole = COMMENT_BRACKETS.into_iter().chain([prefix]).find(|&mark| mark == line.text);
        whole.or(prefix_of(line).filter(|&carried| carried == prefix))
    };
    if lines.iter().any(|&line| mark_of(line).is_none() && line.is_mostly_cells()) {
        return None;
    }
    // A `#` and a space could be a wall and a gap or an open cell, but not before packed rows that
    // have their own sign for an open cell.
    if !prefix.contains(|symbol| notation.is_stray(symbol)) {
        let bare = lines.iter().map(|line| line.without(prefix));
        let mut rows = bare.filter(|&row| row.is_mostly_cells() && Header::parse(row).is_none());
        let shows_floor = |row: Line<'_>| {
            row.cells > 1 && row.text.contains(|cell: char| cell == '.' || cell.is_ascii_digit())
        };
        if rows.clone().any(Line::is_split) || !rows.any(shows_floor) {
            return None;
        }
    }
    let mut bare = text.as_bytes().to_vec();
    for (line, mark) in lines.iter().filter_map(|&line| Some((line, mark_of(line)?))) {
        bare[line::offset_of(line.text, text)..][..mark.len()].fill(b' ');
    }
    String::from_utf8(bare).ok()
}

/// Whether a line is numbers and single characters. A lone `1.0` or `1.0E1` could be a packed row.
fn is_line_of_numbers(line: &str) -> bool {
    let mut words = line.split(is_gap).filter(|word| !word.is_empty());
    let is_split = words.clone().nth(1).is_some() || line.contains("000e");
    is_split && words.all(|word| word.len() == 1 || word.parse::<f64>().is_ok())
}

/// Respells the whole numbers on each line of numbers.
pub fn without_decimals(text: &str) -> Option<String> {
    if !text.contains(".0") && !text.contains("E+0") {
        return None;
    }
    let (mut bare, mut is_changed) = (String::new(), false);
    for line in text.split_inclusive(['\n', '\r']) {
        if !is_line_of_numbers(line) {
            bare += line;
            continue;
        }
        for piece in line.split_inclusive(is_gap) {
            let word = piece.trim_end_matches(is_gap);
            let whole = whole_float(word);
            is_changed |= whole.is_some();
            bare += whole.map(|number| number.to_string()).as_deref().unwrap_or(word);
            bare += &piece[word.len()..];
        }
    }
    is_changed.then_some(bare)
}

/// The whole number in a word such as `7.0` or `7.000000e+00`. `7.000` could also be seven thousand.
pub fn whole_float(word: &str) -> Option<i64> {
    let (_, decimals) = word.split_once('.').or(word.split_once("E+")).or(word.split_once("e+"))?;
    let number: f64 = word.parse().ok()?;
    let is_clear = !decimals.is_empty() && (decimals != "000" || number == 0.0);
    (is_clear && number.fract() == 0.0).then_some(number as i64)
}
