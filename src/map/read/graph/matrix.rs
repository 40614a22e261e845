//! Tells an adjacency matrix from an edge list. With three nodes, each of its rows could pass for an edge.

use super::lines::without_remark;
use super::titles::{FROM, is_title};
use crate::map::read::line::RawLines;
use crate::map::read::numbers::number;
use crate::map::read::remark::is_gap;

/// Whether the lines of a text are a matrix, perhaps under its size or the names of its nodes.
pub fn is_in_lines(text: &str) -> bool {
    let lines = RawLines::of(text).map(|(_, line)| without_remark(line));
    let lines = lines.filter(|line| !line.is_empty() && !line.contains(':'));
    let mut rows = lines.map(|line| line.split(is_gap).filter(|word| !word.is_empty())).peekable();
    let heading = rows.next_if(|row| row.clone().map_while(number).nth(2).is_none());
    !heading.is_some_and(|mut words| words.any(|word| is_title(word, FROM))) && is_in_rows(rows)
}

/// Whether rows are a square of three or more, with zeros on its diagonal or nothing but 0 and 1.
pub fn is_in_rows<'a>(rows: impl Iterator<Item = impl Iterator<Item = &'a str> + Clone>) -> bool {
    let (mut side, mut height) = (None, 0);
    let (mut has_zero_diagonal, mut is_binary) = (true, true);
    for row in rows {
        let length = row.clone().count();
        has_zero_diagonal &= row.clone().nth(height).and_then(number) == Some(0);
        is_binary &= row.map(number).all(|cell| matches!(cell, Some(0 | 1)));
        height += 1;
        if length != *side.get_or_insert(length) || height > length {
            return false;
        }
    }
    height >= 3 && side == Some(height) && (has_zero_diagonal || is_binary)
}
