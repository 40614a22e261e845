//! The `.map` files of the Moving AI pathfinding benchmarks, and the `.scen` files beside them.

use super::Reading;
use crate::map::grid::Grid;
use crate::map::read::cause::Cause;
use crate::map::read::error::ReadError;
use crate::map::read::line::Line;
use crate::map::read::rows::check_size;

const SYMBOLS: &[&str] = &[".", "G", "S", "@", "O", "T", "W"];

fn first_word(line: Line<'_>) -> &str {
    line.text.split_whitespace().next().unwrap_or_default()
}

/// The reading or the refusal of a file from the benchmarks, and nothing for any other.
pub fn read_if_one(lines: &[Line<'_>]) -> Option<Result<Reading, ReadError>> {
    if is_map(lines) {
        return Some(read(lines));
    }
    find_scenario(lines).map(|line| Err(Cause::MovingAiScenario.at(line)))
}

/// Whether the text starts as a Moving AI map does. Many copies lack the `type` line.
fn is_map(lines: &[Line<'_>]) -> bool {
    let mut lines = lines.iter().copied();
    let keys: Vec<&str> = lines.by_ref().take(2).map(first_word).collect();
    match keys[..] {
        ["type", "height" | "width"] => true,
        // These could also be notes above one of our own maps. An `S` is swamp to Moving AI.
        ["height", "width"] | ["width", "height"] => {
            !lines.any(|line| line.is_row_with_end() && line.text.contains(['C', 'c', 'E']))
        }
        _ => false,
    }
}

/// The first search of a `.scen` file, which follows its `version` line if it has one.
fn find_scenario<'a>(lines: &[Line<'a>]) -> Option<Line<'a>> {
    let mut lines = lines.iter().copied();
    let search = lines.clone().take(2).find(|&line| is_search(line))?;
    // A search can also be quoted as a note above a map.
    (!lines.any(Line::is_mostly_cells)).then_some(search)
}

/// Whether a line holds a bucket's number, a map's name and seven more numbers.
fn is_search(line: Line<'_>) -> bool {
    let is_number = |word: &str| word.parse::<f64>().is_ok();
    let mut words = line.text.split_whitespace();
    words.next().is_some_and(is_number)
        && words.by_ref().rev().take(7).all(is_number)
        && words.next_back().is_some_and(|name| name.ends_with(".map"))
}

fn read(lines: &[Line<'_>]) -> Result<Reading, ReadError> {
    let mut lines = lines.iter().copied().skip_while(|&line| first_word(line) == "type");
    let head: Vec<Line<'_>> = lines.by_ref().take(3).collect();
    let side = |key: &str| -> Result<(Line<'_>, usize), ReadError> {
        let mut values = head.iter().filter_map(|&line| Some((line, line.text.strip_prefix(key)?)));
        let (line, value) = values.next().ok_or(Cause::MovingAiHeader)?;
        let digits = value.trim_start();
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(Cause::MovingAiHeader.at(line));
        }
        let side = digits.parse().unwrap_or(usize::MAX);
        check_size(side, side).map_err(|cause| cause.at(line))?;
        Ok((line, side))
    };
    let ((_, width), (height_line, height)) = (side("width")?, side("height")?);
    match head.get(2) {
        Some(line) if line.text == "map" => {}
        Some(&line) => return Err(Cause::MovingAiHeader.at(line)),
        None => return Err(Cause::MovingAiHeader.into()),
    }

    let is_open = |symbol| matches!(symbol, '.' | 'G' | 'S');
    let is_stray = |symbol| !is_open(symbol) && !matches!(symbol, '@' | 'O' | 'T' | 'W');
    let mut cells = Vec::new();
    for line in lines.by_ref().take(height) {
        if let Some((byte, stray)) = line.text.char_indices().find(|&(_, one)| is_stray(one)) {
            return Err(Cause::not_among(stray, SYMBOLS).at_byte(line, byte));
        }
        if line.text.len() != width {
            return Err(Cause::RowWidth { expected: width, found: line.text.len() }.at(line));
        }
        cells.extend(line.text.as_bytes());
    }
    let found = cells.len() / width + lines.count();
    if found != height {
        return Err(Cause::RowCount { promised: height, found }.at(height_line));
    }
    Ok(Reading { grid: Grid::from_cells(width, &cells, |cell| !is_open(cell.into())), ends: None })
}
