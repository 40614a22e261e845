//! The reader's errors, in the user's language.

use mirrorbeam::map::{EndError, MAX_BYTES, MAX_SIDE, Problem as Cause, ReadError};
use mirrorbeam::problem::{MAX_EDGES, MAX_NODES, MAX_ROUTE_COST, MAX_WEIGHT};

use super::edition::LARGEST_SIDE;
use crate::words::text::{self, count};

/// The place and the cause, then the line at fault with a caret under it.
pub fn describe(error: &ReadError) -> String {
    let cause = wording(error.problem());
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

fn wording(cause: &Cause) -> String {
    match *cause {
        Cause::NoMap => tr!("read.no_map"),
        Cause::NotText => tr!("read.not_text"),
        Cause::TooManyBytes => tr!("read.too_many_bytes", mebibytes = MAX_BYTES >> 20),
        Cause::TooManyCells => too_many_cells(),
        Cause::TooManyCellsInAll { limit, .. } => tr!("read.too_many_cells_in_all", limit = limit),
        Cause::TooManyLines { limit, .. } => tr!("read.too_many_lines", limit = limit),
        Cause::NoCells => tr!("read.no_cells"),
        Cause::SwappedHeader { width, height, .. } => {
            tr!("read.swapped", width = width, height = height)
        }
        Cause::RowCount { promised, found: 0, .. } => {
            tr!("read.no_rows", promised = count("unit.row", promised))
        }
        Cause::RowCount { promised, found, .. } => {
            tr!("read.rows", promised = count("unit.row", promised), found = found)
        }
        Cause::RowWidth { expected, found, .. } => {
            tr!("read.width", found = count("unit.cell", found), expected = expected)
        }
        Cause::Stray(symbol) => tr!("read.stray", symbol = format!("{symbol:?}")),
        Cause::StrayOrNote(symbol) => tr!("read.stray_or_note", symbol = format!("{symbol:?}")),
        Cause::SpacesOrFloor => tr!("read.spaces_or_floor"),
        Cause::TextAfterRow => tr!("read.text_after_row"),
        Cause::RowWithRemark => tr!("read.row_with_remark"),
        Cause::EmptyCell => tr!("read.empty_cell"),
        Cause::PartlySplit => tr!("read.partly_split"),
        Cause::RowOrNote => tr!("read.row_or_note"),
        Cause::SecondMap => tr!("read.second_map"),
        Cause::Ends { c, s, e, ref places, .. } => ends([(c, 'C'), (s, 'S'), (e, 'E')], places),
        Cause::NoEnds => tr!("read.no_ends"),
        Cause::MovingAiHeader => tr!("read.moving_ai_header"),
        Cause::MovingAiScenario => tr!("read.moving_ai_scenario"),
        Cause::Undecodable => tr!("read.undecodable"),
        Cause::BlankRow => tr!("read.blank_row"),
        Cause::BlankColumn => tr!("read.blank_column"),
        Cause::RowsComeFirst { width, height, .. } => {
            tr!("read.rows_first", width = width, height = height)
        }
        Cause::NotACell { symbol, symbols, .. } => {
            tr!("read.not_a_cell", symbol = format!("{symbol:?}"), symbols = symbols.join(" "))
        }
        Cause::BlankCell { symbols, .. } => tr!("read.blank_cell", symbols = symbols.join(" ")),
        Cause::UnevenGaps => tr!("read.uneven_gaps"),
        Cause::NeedsHeader { rows_first: true, .. } => tr!("read.needs_rows_first"),
        Cause::NeedsHeader { rows_first: false, .. } => tr!("read.needs_columns_first"),
        Cause::Sources { symbol, found, .. } => {
            tr!("read.sources", symbol = symbol, found = found)
        }
        Cause::NoPositions => tr!("read.no_positions"),
        Cause::PositionTooLarge { limit, .. } => tr!("read.position_too_large", limit = limit),
        Cause::MoreThanPositions => tr!("read.more_than_positions"),
        Cause::NoNumbers => tr!("read.no_numbers"),
        Cause::NotANumber { expected, .. } => {
            tr!("read.not_a_number", expected = count("read.number", expected))
        }
        Cause::NumberCount { expected, found, .. } => {
            tr!("read.number_count", expected = count("read.number", expected), found = found)
        }
        Cause::OutOfRange { least, most, .. } => {
            tr!("read.out_of_range", least = least, most = most)
        }
        Cause::EndsEarly { expected, .. } => {
            tr!("read.ends_early", expected = count("read.number", expected))
        }
        Cause::MoreThanPromised => tr!("read.more_than_promised"),
        Cause::NeedsSide => tr!("read.needs_side"),
        Cause::TwoSides => tr!("read.two_sides"),
        Cause::NotSquare => tr!("read.not_square"),
        Cause::AfterClosingZero => tr!("read.after_closing_zero"),
        Cause::NotOfProblem => tr!("read.not_of_problem"),
        Cause::UnmarkedEnds => tr!("read.unmarked_ends"),
        Cause::BadList => tr!("read.bad_list"),
        Cause::ListShape => tr!("read.list_shape"),
        Cause::SecondList => tr!("read.second_list"),
        Cause::ListLacksCounts => tr!("read.list_lacks_counts"),
        Cause::ZerosAndOnes => tr!("read.zeros_and_ones"),
        Cause::LongCell => tr!("read.long_cell"),
        Cause::NoEdges => tr!("read.no_edges"),
        Cause::NotAnEdge => tr!("read.not_an_edge"),
        Cause::NotAnEdgeList => tr!("read.not_an_edge_list"),
        Cause::LoneWord => tr!("read.lone_word"),
        Cause::HeaderOrEdge => tr!("read.header_or_edge"),
        Cause::UnknownColumns => tr!("read.unknown_columns"),
        Cause::NoteOrEdge => tr!("read.note_or_edge"),
        Cause::JoinedNames => tr!("read.joined_names"),
        Cause::SettingOrEdge => tr!("read.setting_or_edge"),
        Cause::Matrix => tr!("read.matrix"),
        Cause::WhichWeight => tr!("read.which_weight"),
        Cause::UnknownDirection => tr!("read.unknown_direction"),
        Cause::NoteOrRow => tr!("read.note_or_row"),
        Cause::WallOrFloor(symbol) => tr!("read.wall_or_floor", symbol = symbol),
        Cause::HeaderOrRow { rows_below, .. } => {
            tr!("read.header_or_row", below = rows_below, all = rows_below + 1)
        }
        Cause::Fraction => tr!("read.fraction"),
        Cause::BadName => tr!("read.bad_name"),
        Cause::UnknownNode => tr!("read.unknown_node"),
        Cause::NegativeWeight => tr!("read.negative_weight"),
        Cause::FractionalWeight => tr!("read.fractional_weight"),
        Cause::NotAWeight => tr!("read.not_a_weight"),
        Cause::CellOutOfRange { least, most, .. } => {
            tr!("read.out_of_range", least = least, most = most)
        }
        Cause::BadEnd(EndError::OffMap(cell)) => tr!("read.off_map", cell = cell),
        Cause::BadEnd(EndError::OnWall(cell)) => tr!("read.not_open", cell = cell),
        Cause::BadEnd(EndError::SameCell(cell)) => tr!("ends.same_cell", cell = cell),
        Cause::InList { row, ref cause, .. } => {
            tr!("read.in_list", row = row, cause = wording(cause))
        }
        Cause::NotASymbol { ref item, symbols, .. } => {
            tr!("read.not_a_cell", symbol = format!("{item:?}"), symbols = symbols.join(" "))
        }
        Cause::BadSetting { example, .. } => tr!("read.bad_setting", example = example),
        Cause::HeaderMisfit { width, height, .. } => {
            tr!("read.header_misfit", width = width, height = height)
        }
        Cause::CountsOrEdge { nodes, edges, .. } => {
            tr!("read.counts_or_edge", nodes = nodes, edges = edges)
        }
        Cause::NodePastCount { number, .. } => tr!("read.node_past_count", number = number),
        Cause::TooManyCases { limit, .. } => tr!("read.too_many_cases", limit = limit),
        Cause::BoxTooLarge => tr!("read.box_too_large", side = MAX_SIDE),
        Cause::HeavyWeight => tr!("read.heavy_weight", limit = MAX_WEIGHT),
        Cause::TooManyNodes => tr!("read.too_many_nodes", limit = MAX_NODES),
        Cause::TooManyEdges => tr!("read.too_many_edges", limit = MAX_EDGES),
        Cause::RouteTooCostly => tr!("read.route_too_costly", limit = MAX_ROUTE_COST),
        _ => text::harmless(&cause.to_string()),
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
    let found = found.join(&tr!("word.and"));
    if places.is_empty() {
        return tr!("read.ends_unplaced", found = found);
    }
    tr!("read.ends", found = found, places = listed.join("; "))
}
