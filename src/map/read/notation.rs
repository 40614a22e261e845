//! How a problem writes its grid, which is all that the reader knows about the problem.

use std::ops::Range;
use std::{array, iter};

/// Spellings of more than a byte, each with its symbol and how many cells it is. Word processors
/// turn a hyphen into a minus sign or a dash, and three dots into one character.
const SPELLINGS: [(&str, &str, usize); 4] =
    [("-1", "-1", 1), ("−1", "-1", 1), ("–1", "-1", 1), ("…", ".", 3)];

/// These stand in place of a cell, for a character between cells and for any other that is not one.
const SEPARATOR: u8 = u8::MAX - 1;
pub const STRAY: u8 = u8::MAX;

/// What a grid's header gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sides {
    RowsFirst,
    ColumnsFirst,
    /// The one side of a square.
    Side,
}

pub struct Notation {
    /// A cell is read as its symbol's index in this list.
    pub symbols: &'static [&'static str],
    pub sides: Sides,
    /// The marks of the two ends, if the caller counts them. They show which lines are the map, so
    /// fewer of the notes round it are in doubt.
    pub ends: &'static [char],
    /// Whether a grid may have neither mark, since the user says where its ends are.
    pub may_lack_ends: bool,
    /// Whether people leave open cells blank. A gap may then be a cell, so more gaps are in doubt.
    pub has_blank_floor: bool,
    /// The cell that each byte is by itself, or else `SEPARATOR` or `STRAY`.
    by_byte: [u8; 256],
    /// The first four one-byte symbols, ends aside, each with its cell. Nearly every row of a
    /// large grid is plain: it is made of these alone.
    plain: [(u8, u8); 4],
    /// The longer spellings of its symbols, each with its cell and how many of those it is.
    spellings: Vec<(&'static str, u8, usize)>,
}

/// A symbol in a line, which stands for `count` cells, or else a stray character.
pub struct Token {
    pub bytes: Range<usize>,
    pub cell: u8,
    pub count: usize,
}

/// White space, and the invisible characters that web pages leave in copied text.
pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}')
}

pub fn is_separator(symbol: char) -> bool {
    symbol == ',' || is_space(symbol)
}

impl Notation {
    /// A letter may also be written in lower case, unless it marks an end or that is another symbol.
    pub fn new(symbols: &'static [&'static str], ends: &'static [char]) -> Self {
        let is_separator = |byte| byte < 128 && is_separator(char::from(byte as u8));
        let mut by_byte = array::from_fn(|byte| if is_separator(byte) { SEPARATOR } else { STRAY });
        let (mut plain, mut spellings) = (Vec::new(), Vec::new());
        for (cell, &symbol) in (0..).zip(symbols) {
            let own = SPELLINGS.into_iter().filter(|&(_, spelled, _)| spelled == symbol);
            spellings.extend(own.map(|(spelling, _, count)| (spelling, cell, count)));
            let &[byte] = symbol.as_bytes() else { continue };
            by_byte[usize::from(byte)] = cell;
            if !ends.contains(&char::from(byte)) {
                if !symbols.contains(&&*symbol.to_ascii_lowercase()) {
                    by_byte[usize::from(byte.to_ascii_lowercase())] = cell;
                }
                plain.push((byte, cell));
            }
        }
        // A short list is filled up with its first symbol.
        let plain = array::from_fn(|at| *plain.get(at).or(plain.first()).unwrap_or(&(0, STRAY)));
        let (sides, may_lack_ends, has_blank_floor) = (Sides::ColumnsFirst, false, false);
        Self { symbols, sides, ends, may_lack_ends, has_blank_floor, by_byte, plain, spellings }
    }

    pub fn has_ends(&self) -> bool {
        !self.ends.is_empty()
    }

    pub fn has_rows_first(&self) -> bool {
        self.sides == Sides::RowsFirst
    }

    /// Puts the two numbers of a header in that order.
    pub fn width_and_height(&self, first: usize, second: usize) -> (usize, usize) {
        if self.has_rows_first() { (second, first) } else { (first, second) }
    }

    /// The cell that a character is by itself, or else `SEPARATOR` or `STRAY`.
    fn kind_of(&self, symbol: char) -> u8 {
        match symbol {
            '\0'..='\x7f' => self.by_byte[symbol as usize],
            _ if is_separator(symbol) => SEPARATOR,
            _ => STRAY,
        }
    }

    /// How many cells a character stands for, if it can be in a row. A minus sign is part of one.
    pub fn cells_in(&self, symbol: char) -> Option<usize> {
        if self.kind_of(symbol) < SEPARATOR {
            return Some(1);
        }
        let &(spelling, _, count) = self.spellings.iter().find(|one| one.0.starts_with(symbol))?;
        Some(if spelling.ends_with(symbol) { count } else { 0 })
    }

    /// Whether a character can be neither in a cell nor between two.
    pub fn is_stray(&self, symbol: char) -> bool {
        self.cells_in(symbol).is_none() && !is_separator(symbol)
    }

    /// Everything in a text but its separators.
    pub fn tokens(&self, text: &str) -> impl Iterator<Item = Token> {
        let mut end = 0;
        iter::from_fn(move || {
            loop {
                let start = end;
                let (length, cell, count) =
                    match self.by_byte[usize::from(*text.as_bytes().get(start)?)] {
                        STRAY => self.first_token(&text[start..])?,
                        cell => (1, cell, 1),
                    };
                end += length;
                if cell != SEPARATOR {
                    return Some(Token { bytes: start..end, cell, count });
                }
            }
        })
    }

    /// The length, cell and count of what a text starts with, where one byte does not tell.
    fn first_token(&self, text: &str) -> Option<(usize, u8, usize)> {
        let starts = |spelling: &str| spelling.bytes().eq(text.bytes().take(spelling.len()));
        match self.spellings.iter().find(|one| starts(one.0)) {
            Some(&(spelling, cell, count)) => Some((spelling.len(), cell, count)),
            None => text.chars().next().map(|first| (first.len_utf8(), self.kind_of(first), 0)),
        }
    }

    /// How many cells a text holds, and how many stray characters.
    pub fn count(&self, text: &str) -> (usize, usize) {
        let (mut cells, mut strays) = (0, 0);
        if !text.is_ascii() {
            for token in self.tokens(text) {
                (cells, strays) = (cells + token.count, strays + usize::from(token.cell == STRAY));
            }
            return (cells, strays);
        }
        // It is many times faster to count bytes, and then excuse the minus sign of each `-1`.
        for kind in text.bytes().map(|byte| self.by_byte[usize::from(byte)]) {
            cells += usize::from(kind < SEPARATOR);
            strays += usize::from(kind == STRAY);
        }
        if self.symbols.contains(&"-1") {
            let is_sign = |&[sign, digit]: &[u8; 2]| u32::from((sign == b'-') & (digit == b'1'));
            strays -= text.as_bytes().array_windows().map(is_sign).sum::<u32>() as usize;
        }
        (cells, strays)
    }

    /// Whether a text is a byte for each cell, with no end among them.
    pub fn is_plain(&self, text: &str) -> bool {
        // With no early way out, the compiler tests many bytes at a time.
        let [a, b, c, d] = self.plain.map(|(symbol, _)| symbol);
        text.bytes()
            .fold(true, |all, byte| all & ((byte == a) | (byte == b) | (byte == c) | (byte == d)))
    }

    /// The cell for a byte of a plain row, and [`STRAY`] for any other byte.
    pub fn plain_cell(&self) -> impl Fn(u8) -> u8 + use<> {
        // `STRAY` has every bit set, so it changes nothing when it is joined to a cell by `&`.
        let plain = self.plain;
        let cell_if =
            |byte, (symbol, cell): (u8, u8)| cell | if byte == symbol { 0 } else { STRAY };
        move |byte| plain.iter().fold(STRAY, |found, &one| found & cell_if(byte, one))
    }
}

#[test]
fn a_small_letter_is_its_capital_unless_it_is_a_symbol_itself() {
    let cells = |symbols| {
        super::read_tables(b"1 2\naA", symbols, Sides::RowsFirst).unwrap().remove(0).cells
    };
    assert_eq!((cells(&[".", "A"]), cells(&[".", "a", "A"])), (vec![1, 1], vec![1, 2]));
}
