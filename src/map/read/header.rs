//! The `W H` line above a map.

use super::line::{Line, Lines, is_separator, is_space};

/// What starts a comment in the languages that people solve in, or a quotation in Markdown.
const COMMENT_PREFIXES: [&str; 13] =
    ["#", "##", "###", "//", "///", "//!", "/*", "/**", "*", "--", ";", "%", ">"];

pub struct Header<'a> {
    pub line: Line<'a>,
    /// The comment prefix that it shares with the rows, or nothing.
    pub prefix: &'a str,
    pub width: usize,
    pub height: usize,
}

impl<'a> Header<'a> {
    /// Reads a line as two whole numbers.
    pub fn parse(line: Line<'a>) -> Option<Self> {
        let text = line.text.trim_end_matches(is_separator);
        let (rest, height) = last_number(text)?;
        let rest = rest.trim_end_matches(is_space);
        let rest = rest.strip_suffix([',', 'x', 'X', '×']).unwrap_or(rest);
        let (prefix, width) = last_number(rest.trim_end_matches(is_space))?;
        let prefix = prefix.trim_end_matches(is_space);
        let known = prefix.is_empty() || COMMENT_PREFIXES.contains(&prefix);
        known.then_some(Self { line, prefix, width, height })
    }

    /// The last such line before the rows. Two numbers below a laser are no header.
    pub fn find(lines: Lines<'a>) -> Option<Self> {
        let mut found: Option<Self> = None;
        for line in lines {
            if let Some(header) = Self::parse(line) {
                found = Some(header);
            } else if let Some(header) = &mut found {
                if line.without(header.prefix).is_mostly_map() {
                    // If the first row lacks the prefix, a `#` or `*` on a later row is a wall.
                    if !line.text.starts_with(header.prefix) {
                        header.prefix = "";
                    }
                    break;
                }
            } else if line.is_row_with_laser() {
                break;
            }
        }
        found
    }
}

/// Splits the digits off the end of a text. A number too large to hold becomes `usize::MAX`.
fn last_number(text: &str) -> Option<(&str, usize)> {
    let rest = text.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let digits = &text[rest.len()..];
    (!digits.is_empty()).then(|| (rest, digits.parse().unwrap_or(usize::MAX)))
}
