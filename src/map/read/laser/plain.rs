//! A laser map that has a character for every cell.

use std::ops::RangeInclusive;

use super::Reading;
use crate::map::read::cause::Cause;
use crate::map::read::error::{ReadError, check_decoded};
use crate::map::read::header::Header;
use crate::map::read::line::{Line, without_prefix};
use crate::map::read::notation::{Notation, Token};
use crate::map::read::table::find_rows;
use crate::map::{Cell, Grid};

const SYMBOLS: &[&str] = &[".", "*", "#", "C", "c", "S", "E"];
/// The indexes of `*` and `#`.
const WALLS: RangeInclusive<u8> = 1..=2;

/// A message about the ends lists no more places than this.
const PLACES_LISTED: usize = 4;

pub fn notation() -> Notation {
    let mut notation = Notation::new(SYMBOLS, &['C', 'c', 'S', 'E']);
    notation.has_blank_floor = true;
    notation
}

pub fn read(lines: &[Line<'_>]) -> Result<Reading, ReadError> {
    let lines = without_prefix(lines, "");
    let has_header = Header::find(&lines).is_some();
    let rows = find_rows(&lines, &[]).map_err(|error| reword(error, &lines, has_header))?;
    if !has_header {
        // A line that stands where a further row would be may be that row, in another encoding.
        let gaps = rows.lines.len() - 1;
        let (first, last) = (rows.lines[0].number, rows.lines[gaps].number);
        let step = (last - first).checked_div(gaps).unwrap_or(1);
        let reach = first.saturating_sub(step)..=last + step;
        let near = lines.iter().filter(|line| reach.contains(&line.number) && !line.is_plain);
        near.copied().try_for_each(check_decoded)?;
    }
    let is_unmarked = || !rows.lines.iter().any(|row| row.marks_an_end());
    let lacks_ends = rows.lines[0].notation.may_lack_ends && is_unmarked();
    let ends = if lacks_ends { None } else { Some(find_ends(&rows.lines)?) };
    Ok(Reading {
        grid: Grid::from_cells(rows.width(), &rows.cells, |cell| WALLS.contains(&cell)),
        ends,
    })
}

/// The source and the target: two `C` in reading order, or an `S` and an `E`.
fn find_ends(rows: &[Line<'_>]) -> Result<(Cell, Cell), Cause> {
    let (mut c, mut s, mut e) = (0, 0, 0);
    let (mut ends, mut places) = (Vec::new(), Vec::new());
    for (row, line) in rows.iter().enumerate().filter(|(_, line)| line.marks_an_end()) {
        let mut col = 0;
        for Token { bytes, count, .. } in line.notation.tokens(line.text) {
            col += count;
            let mark = line.text.as_bytes()[bytes.start];
            match mark {
                b'C' | b'c' => c += 1,
                b'S' => s += 1,
                b'E' => e += 1,
                _ => continue,
            }
            if ends.len() < PLACES_LISTED {
                ends.push((mark, Cell::new(row, col - 1)));
                places.push((line.number, line.column_of(bytes.start)));
            }
        }
    }
    match ([c, s, e], &ends[..]) {
        ([0, 1, 1], &[(b'E', target), (_, source)]) => Ok((source, target)),
        ([0, 1, 1] | [2, 0, 0], &[(_, source), (_, target)]) => Ok((source, target)),
        _ => Err(Cause::Ends { c, s, e, places }),
    }
}

/// Gives the laser's own cause for a general one. Those say what to write for an open cell, and how
/// to set a note apart.
fn reword(error: ReadError, lines: &[Line<'_>], has_header: bool) -> ReadError {
    let (above, rest) =
        lines.split_at(lines.partition_point(|line| Some(line.number) < error.line()));
    let has_rows = |lines: &[Line<'_>]| lines.iter().any(|line| line.is_mostly_cells());
    // A row in another encoding looks like a note, and the error would then miss the cause.
    let undecodable = |notes: &[Line<'_>]| notes.iter().find_map(|&note| check_decoded(note).err());
    match *error.problem() {
        Cause::RowCount { promised, found } if found < promised => {
            undecodable(&rest[1..rest.len().min(promised + 1)]).unwrap_or(error)
        }
        Cause::SecondMap if !has_header && Header::parse(rest[0]).is_none() => {
            undecodable(&above[above.len() - 1..]).unwrap_or(error)
        }
        Cause::NeedsHeader { .. } if has_rows(above) => error.with_cause(Cause::RowOrNote),
        Cause::NeedsHeader { .. } => undecodable(&rest[..1]).unwrap_or(blame_title(rest[0])),
        Cause::NotACell { symbol, .. } if has_header || has_rows(rest) => {
            error.with_cause(Cause::Stray(symbol))
        }
        Cause::NotACell { symbol, .. } => error.with_cause(Cause::StrayOrNote(symbol)),
        Cause::BlankCell { .. } => error.with_cause(Cause::EmptyCell),
        Cause::UnevenGaps => error.with_cause(Cause::PartlySplit),
        _ => error,
    }
}

/// Refuses a title that touches the first row and is as long as it.
fn blame_title(title: Line<'_>) -> ReadError {
    match title.first_stray() {
        Some((byte, symbol)) => Cause::StrayOrNote(symbol).at_byte(title, byte),
        None => Cause::EmptyCell.at_byte(title, 0),
    }
}
