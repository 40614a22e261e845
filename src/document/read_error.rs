//! The reader's errors, in the user's language.

use mirrorbeam::map::{MAX_BYTES, Problem, ReadError};

use crate::document::edition::LARGEST_SIDE;
use crate::words::text::{self, count};

/// The place and the cause, then the line at fault with a caret under it.
pub fn describe(error: &ReadError) -> String {
    let cause = cause(error.problem());
    let (Some(line), Some(excerpt)) = (error.line(), error.excerpt()) else { return cause };
    let place = match error.column() {
        Some(column) => place((line, column)),
        None => tr!("read.line", line = line),
    };
    format!("{place}: {cause}\n{excerpt}")
}

pub fn too_many_cells() -> String {
    tr!("read.too_many_cells", side = LARGEST_SIDE)
}

fn place((line, column): (usize, usize)) -> String {
    tr!("read.place", line = line, column = column)
}

fn cause(problem: &Problem) -> String {
    match *problem {
        Problem::NoMap => tr!("read.no_map"),
        Problem::NotText => tr!("read.not_text"),
        Problem::TooManyBytes => tr!("read.too_many_bytes", mebibytes = MAX_BYTES >> 20),
        Problem::TooManyCells => too_many_cells(),
        Problem::TooManyLines { limit, .. } => tr!("read.too_many_lines", limit = limit),
        Problem::NoCells => tr!("read.no_cells"),
        Problem::SwappedHeader { width, height, .. } => {
            tr!("read.swapped", width = width, height = height)
        }
        Problem::RowCount { promised, found: 0, .. } => {
            tr!("read.no_rows", promised = count("unit.row", promised))
        }
        Problem::RowCount { promised, found, .. } => {
            tr!("read.rows", promised = count("unit.row", promised), found = found)
        }
        Problem::RowWidth { expected, found, .. } => {
            tr!("read.width", found = count("unit.cell", found), expected = expected)
        }
        Problem::Stray(symbol) => tr!("read.stray", symbol = format!("{symbol:?}")),
        Problem::StrayOrNote(symbol) => tr!("read.stray_or_note", symbol = format!("{symbol:?}")),
        Problem::SpacesOrFloor => tr!("read.spaces_or_floor"),
        Problem::TextAfterRow => tr!("read.text_after_row"),
        Problem::RowWithRemark => tr!("read.row_with_remark"),
        Problem::EmptyCell => tr!("read.empty_cell"),
        Problem::PartlySplit => tr!("read.partly_split"),
        Problem::RowOrNote => tr!("read.row_or_note"),
        Problem::SecondMap => tr!("read.second_map"),
        Problem::Ends { c, s, e, ref places, .. } => ends([(c, 'C'), (s, 'S'), (e, 'E')], places),
        Problem::NoEnds => tr!("read.no_ends"),
        Problem::MovingAiHeader => tr!("read.moving_ai_header"),
        Problem::MovingAiScenario => tr!("read.moving_ai_scenario"),
        Problem::Undecodable => tr!("read.undecodable"),
        Problem::BlankRow => tr!("read.blank_row"),
        Problem::BlankColumn => tr!("read.blank_column"),
        Problem::RowsComeFirst { width, height, .. } => {
            tr!("read.rows_first", width = width, height = height)
        }
        Problem::NotACell { symbol, symbols, .. } => {
            tr!("read.not_a_cell", symbol = format!("{symbol:?}"), symbols = symbols.join(" "))
        }
        Problem::BlankCell { symbols, .. } => tr!("read.blank_cell", symbols = symbols.join(" ")),
        Problem::UnevenGaps => tr!("read.uneven_gaps"),
        Problem::NeedsHeader { rows_first: true, .. } => tr!("read.needs_rows_first"),
        Problem::NeedsHeader { rows_first: false, .. } => tr!("read.needs_columns_first"),
        Problem::Sources { symbol, found, .. } => {
            tr!("read.sources", symbol = symbol, found = found)
        }
        Problem::NoPositions => tr!("read.no_positions"),
        Problem::PositionTooLarge { limit, .. } => tr!("read.position_too_large", limit = limit),
        Problem::MoreThanPositions => tr!("read.more_than_positions"),
        Problem::NoNumbers => tr!("read.no_numbers"),
        Problem::NotANumber { expected, .. } => {
            tr!("read.not_a_number", expected = count("read.number", expected))
        }
        Problem::NumberCount { expected, found, .. } => {
            tr!("read.number_count", expected = count("read.number", expected), found = found)
        }
        Problem::OutOfRange { least, most, .. } => {
            tr!("read.out_of_range", least = least, most = most)
        }
        Problem::EndsEarly { expected, .. } => {
            tr!("read.ends_early", expected = count("read.number", expected))
        }
        Problem::MoreThanPromised => tr!("read.more_than_promised"),
        _ => text::harmless(&problem.to_string()),
    }
}

/// Says how many of each laser there are, and where the first few stand.
fn ends(counts: [(usize, char); 3], places: &[(usize, usize)]) -> String {
    let found = counts.iter().filter(|(n, _)| *n > 0);
    let found: Vec<String> =
        found.map(|(n, symbol)| tr!("read.ends_count", n = n, symbol = symbol)).collect();
    let mut listed: Vec<String> = places.iter().copied().map(place).collect();
    if counts.iter().map(|(n, _)| n).sum::<usize>() > places.len() {
        listed.push("…".to_owned());
    }
    if found.is_empty() {
        return tr!("read.ends_none");
    }
    tr!("read.ends", found = found.join(&tr!("word.and")), places = listed.join("; "))
}
