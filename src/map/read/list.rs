//! A nested list, as LeetCode, Programmers and source code write one.
//!
//! Its brackets and comments are first respelled as JSON5 has them, and a library then parses it.

use std::fmt::{self, Display, Write};
use std::ops::Range;

use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};

use super::cause::Cause;
use super::error::ReadError;
use super::header::Header;
use super::line::{self, Line};
use super::notation::Notation;
use super::rows::check_size;
use super::table::Table;

/// A box is a list of slices, each a list of rows, each a list of cells. Nothing deeper is parsed.
const DEEPEST: usize = 3;
/// The first item of a list is looked for within this many bytes of its bracket.
const LOOKAHEAD: usize = 200;
/// Rust writes this before each bracket.
const MACRO: &str = "vec!";

#[derive(Default)]
pub struct List {
    /// Each item with a tab after it, and a line break after each row. A row that is a string has an
    /// item for each character.
    items: String,
    /// How many lists stand round each number or string.
    depth: Option<usize>,
    /// How many rows each slice has, if it is a box.
    slice_heights: Vec<usize>,
    /// Where it stands in its text.
    pub bytes: Range<usize>,
}

impl List {
    /// The list in a text, if there is one. Whatever stands round it is a note.
    pub fn find(text: &str) -> Result<Option<Self>, ReadError> {
        let Some(start) = find_opening(text) else { return Ok(None) };
        let (json, length) = as_json5(&text[start..]);
        let mut list = Self { bytes: start..start + length, ..Self::default() };
        let parsed = Item { list: &mut list, depth: 0 }
            .deserialize(&mut json5::Deserializer::from_str(&json));
        parsed.map_err(|error| {
            let cause = if error.code().is_some() { Cause::BadList } else { Cause::ListShape };
            // The two texts match character for character.
            let lines = json.split_inclusive('\n');
            let passed = error.position().map_or(0, |place| {
                lines.take(place.line).flat_map(str::chars).count() + place.column
            });
            let byte = text[start..].char_indices().nth(passed).map_or(0, |(byte, _)| byte);
            cause.at_offset(text, start + byte)
        })?;
        match find_opening(&text[list.bytes.end..]) {
            Some(byte) => Err(Cause::SecondList.at_offset(text, list.bytes.end + byte)),
            None => Ok(Some(list)),
        }
    }

    /// The same, unless the text has rows of its own. A list is then only a note, such as their route.
    pub fn find_alone(text: &str, notation: &Notation) -> Result<Option<Self>, ReadError> {
        let Some(start) = find_opening(text) else { return Ok(None) };
        let (_, length) = as_json5(&text[start..]);
        let is_input = |line: Line<'_>| line.is_mostly_cells() || Header::parse(line).is_some();
        for outside in [&text[..start], &text[start + length..]] {
            let are_rows = |&[one, next]: &[Line<'_>; 2]| {
                one.touches(next) && is_input(one) && next.is_mostly_cells()
            };
            if line::split(outside, notation)?.array_windows().any(are_rows) {
                return Ok(None);
            }
        }
        Self::find(text)
    }

    /// The items of each row.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &str> + Clone> {
        self.items.split_terminator('\n').map(|row| row.split_terminator('\t'))
    }

    /// Whether it is a list of lists of numbers or strings.
    pub fn has_two_levels(&self) -> bool {
        self.depth == Some(2)
    }

    /// The number of its slices, if it is a box and they are equally high.
    pub fn slices(&self) -> Result<usize, Cause> {
        match self.slice_heights.split_first() {
            None => Ok(1),
            Some((first, rest)) if rest.iter().all(|other| other == first) => Ok(rest.len() + 1),
            Some(_) => Err(Cause::ListShape),
        }
    }

    /// The number of items in each row, if they are equal, and every item as `cell` reads it.
    pub fn rectangle<T>(
        &self,
        cell: impl Fn(&str) -> Result<T, Cause>,
    ) -> Result<(usize, Vec<T>), Cause> {
        let width = self.rows().next().map_or(0, Iterator::count);
        let mut cells = Vec::new();
        check_size(width, self.rows().count() / self.slices()?)?;
        for (place, items) in self.rows().enumerate() {
            for item in items {
                cells.push(cell(item).map_err(|cause| cause.in_list_row(place))?);
            }
            let found = cells.len() - place * width;
            if found != width {
                return Err(Cause::RowWidth { expected: width, found }.in_list_row(place));
            }
        }
        Ok((width, cells))
    }

    /// Its rows, one under another, in a problem whose cells are these symbols.
    pub fn table(&self, symbols: &'static [&'static str]) -> Result<Table, Cause> {
        let (width, cells) = self.rectangle(|item| {
            let item = if item == " " && symbols.contains(&".") { "." } else { item };
            let place = symbols.iter().position(|&symbol| symbol == item);
            place.map(|place| place as u8).ok_or_else(|| Cause::not_a_symbol(item, symbols))
        })?;
        Ok(Table { width, cells })
    }
}

/// The byte of the first bracket whose first item is a list or a string.
fn find_opening(text: &str) -> Option<usize> {
    let opens_list = |&at: &usize| {
        let mut inside = text[at + 1..text.floor_char_boundary(at + LOOKAHEAD)].trim_start();
        while inside.starts_with("//") || inside.starts_with('#') {
            inside = inside.split_once('\n').map_or("", |(_, below)| below.trim_start());
        }
        let first = inside.strip_prefix(MACRO).unwrap_or(inside);
        // `table["key"]` looks something up, and `{"key": …}` is an object, which may hold the list.
        let is_index = text[..at].ends_with(char::is_alphanumeric) && text[at..].starts_with('[');
        let mut pieces = first.strip_prefix(['"', '\'']).map(|rest| rest.split(['"', '\'']));
        let is_key = |after: &str| after.trim_start().starts_with(':');
        match &mut pieces {
            Some(pieces) => !is_index && !pieces.nth(1).is_some_and(is_key),
            None => first.starts_with(['[', '{', '(']),
        }
    };
    let bytes = text.as_bytes();
    let has_bracket = bytes.contains(&b'[') || bytes.contains(&b'{');
    has_bracket
        .then(|| (0..bytes.len()).filter(|&at| b"[{".contains(&bytes[at])).find(opens_list))?
}

/// The list that a text starts with, with square brackets alone and no comments, and its length in the text.
fn as_json5(text: &str) -> (String, usize) {
    let mut json = String::new();
    let (mut depth, mut quote, mut is_escaped, mut blank_until) = (0_usize, None, false, 0);
    for (at, symbol) in text.char_indices() {
        let rest = &text[at..];
        if quote.is_none() && at >= blank_until {
            blank_until = at + length_to_blank(rest);
        }
        json.push(match symbol {
            '\n' => symbol,
            _ if at < blank_until => ' ',
            _ if quote.is_some() => {
                quote = quote.filter(|&opening| is_escaped || opening != symbol);
                is_escaped = !is_escaped && symbol == '\\';
                symbol
            }
            '"' | '\'' => *quote.insert(symbol),
            '[' | '{' | '(' => {
                depth += 1;
                '['
            }
            ']' | '}' | ')' => {
                depth -= 1;
                ']'
            }
            _ if symbol.is_whitespace() => ' ',
            _ => symbol,
        });
        if depth == 0 {
            return (json, at + 1);
        }
    }
    (json, text.len())
}

/// The bytes of the comment or the macro's name that a text starts with.
fn length_to_blank(text: &str) -> usize {
    match text.as_bytes() {
        [b'#', ..] | [b'/', b'/', ..] => text.find(['\n', '\r']).unwrap_or(text.len()),
        [b'/', b'*', ..] => text.find("*/").map_or(text.len(), |end| end + 2),
        _ if text.starts_with(MACRO) => MACRO.len(),
        _ => 0,
    }
}

/// Adds one item to a list as it is parsed, so that a large list takes little more room than its text.
struct Item<'a> {
    list: &'a mut List,
    /// How many lists stand round it.
    depth: usize,
}

impl Item<'_> {
    fn push<E: Error>(self, item: impl Display) -> Result<(), E> {
        if *self.list.depth.get_or_insert(self.depth) != self.depth {
            return Err(E::custom(Cause::ListShape));
        }
        write!(self.list.items, "{item}\t").map_err(E::custom)
    }
}

impl<'de> DeserializeSeed<'de> for Item<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Item<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a list, a number or a string")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let (list, depth, mut count) = (self.list, self.depth + 1, 0);
        while depth <= DEEPEST && items.next_element_seed(Item { list, depth })?.is_some() {
            count += 1;
        }
        match (depth, list.depth) {
            _ if count == 0 => return Err(A::Error::custom(Cause::ListShape)),
            (2, Some(DEEPEST)) => list.slice_heights.push(count),
            (2, _) | (DEEPEST, _) => list.items.push('\n'),
            _ => {}
        }
        Ok(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        let text = text.trim_end_matches(['\r', '\n']);
        if text.contains(['\t', '\n']) {
            return Err(E::custom(Cause::ListShape));
        }
        let Self { list, depth } = self;
        if depth > 1 {
            return Item { list, depth }.push(text);
        }
        text.chars().try_for_each(|symbol| Item { list, depth }.push::<E>(symbol))?;
        list.items.push('\n');
        Ok(())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        self.push(number)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        self.push(number)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        // `1e300` must not become three hundred digits.
        if number.abs() < 1e15 { self.push(number) } else { self.push(format_args!("{number:e}")) }
    }
}
