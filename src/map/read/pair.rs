//! Finds two positions on a number line among notes.

use super::error::ReadError;
use super::fields::with_lines;
use super::header::Header;
use super::line::{Line, cells_in, is_separator};
use super::problem::Problem;
use super::table::is_answer;

/// Reads `N K`, each at most `limit`. Notes and an expected answer may stand round them.
pub fn read_pair(bytes: &[u8], limit: usize) -> Result<(usize, usize), ReadError> {
    with_lines(bytes, |lines, _| {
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
