//! A map drawn in other characters, such as `0` and `1`, whose rows therefore look like notes.

use crate::map::read::cause::Cause;
use crate::map::read::error::ReadError;
use crate::map::read::line::{LONGEST_ROW, Line};
use crate::map::read::notation::is_separator;

/// Rows that were taken for notes lead to errors that miss the cause. This names the character.
pub fn explain(error: ReadError, lines: &[Line<'_>]) -> ReadError {
    use Cause::{BlankColumn, BlankRow, Ends, NoMap, RowCount, RowOrNote, SecondMap};
    let may_miss_cause = matches!(
        error.problem(),
        NoMap | RowCount { .. } | RowOrNote | SecondMap | Ends { .. } | BlankRow | BlankColumn
    );
    if !may_miss_cause {
        return error;
    }
    let stray = lines.array_windows().find_map(|&[upper, lower]| {
        let (row, (byte, symbol)) =
            [upper, lower].into_iter().find_map(|line| Some((line, stray_beside_an_end(line)?)))?;
        let are_rows = upper.number + 1 == lower.number && shape(upper) == shape(lower);
        are_rows.then(|| Cause::stray(symbol).at_byte(row, byte))
    });
    stray.unwrap_or(error)
}

fn is_gap(symbol: char) -> bool {
    is_separator(symbol) || matches!(symbol, ';' | '"')
}

/// The first wrong character and its byte, if the line holds an end and is not a phrase.
fn stray_beside_an_end(line: Line<'_>) -> Option<(usize, char)> {
    if line.cells == 0 || line.text.len() > LONGEST_ROW || !line.text.contains(['C', 'S', 'E']) {
        return None;
    }
    let has_word = line.text.split(is_gap).any(|field| field.chars().nth(1).is_some());
    let is_phrase = has_word && line.text.contains(is_gap);
    let is_stray = |&(_, symbol): &(usize, char)| line.notation.is_stray(symbol) && !is_gap(symbol);
    line.text.char_indices().find(is_stray).filter(|_| !is_phrase)
}

/// What the rows of one map share: the number of delimiters or, with none, the length.
fn shape(line: Line<'_>) -> (usize, usize) {
    match line.raw.matches([',', ';', '\t']).count() {
        0 => (0, line.length()),
        delimiters => (delimiters, 0),
    }
}
