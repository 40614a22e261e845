//! The reader's errors, in the user's language.

use mirrorbeam::map::{MAX_BYTES, MAX_SIDE, Problem, ReadError};

use crate::text::{self, count};

/// The place and the cause, then the line at fault with a caret under it.
pub fn describe(error: &ReadError) -> String {
    let cause = cause(error.problem());
    let (Some(line), Some(excerpt)) = (error.line(), error.excerpt()) else { return cause };
    let place =
        error.column().map_or_else(|| tr!("read.line", line = line), |it| place((line, it)));
    format!("{place}: {cause}\n{excerpt}")
}

fn place((line, column): (usize, usize)) -> String {
    tr!("read.place", line = line, column = column)
}

fn cause(problem: &Problem) -> String {
    match *problem {
        Problem::NoMap => tr!("read.no_map"),
        Problem::NotText => tr!("read.not_text"),
        Problem::TooManyBytes => tr!("read.too_many_bytes", mebibytes = MAX_BYTES >> 20),
        Problem::TooManyCells => tr!("read.too_many_cells", side = MAX_SIDE),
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
        Problem::TextAfterRow => tr!("read.text_after_row"),
        Problem::EmptyCell => tr!("read.empty_cell"),
        Problem::PartlySplit => tr!("read.partly_split"),
        Problem::RowOrNote => tr!("read.row_or_note"),
        Problem::SecondMap => tr!("read.second_map"),
        Problem::Ends { c, s, e, ref places, .. } => ends([(c, 'C'), (s, 'S'), (e, 'E')], places),
        Problem::NoEnds => tr!("read.no_ends"),
        Problem::MovingAiHeader => tr!("read.moving_ai_header"),
        _ => text::harmless(&problem.to_string()),
    }
}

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
