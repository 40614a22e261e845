//! The `.map` files of the Moving AI pathfinding benchmarks, and the `.scen` files beside them.

use super::error::ReadError;
use super::line::{Line, Lines};
use super::problem::Problem;
use super::reading::Reading;
use super::rows::check_size;
use crate::map::grid::Grid;

const SYMBOLS: &[&str] = &[".", "G", "S", "@", "O", "T", "W"];
const OPEN: [char; 3] = ['.', 'G', 'S'];
const WALLS: [char; 4] = ['@', 'O', 'T', 'W'];

fn first_word(line: Line<'_>) -> &str {
    line.text.split_whitespace().next().unwrap_or_default()
}

/// Whether the text starts as a Moving AI map does. Many copies lack the `type` line.
pub fn recognise(mut lines: Lines<'_>) -> bool {
    let keys: Vec<&str> = lines.by_ref().take(2).map(first_word).collect();
    match keys[..] {
        ["type", "height" | "width"] => true,
        // These could also be notes above one of our own maps. An `S` is swamp to Moving AI.
        ["height", "width"] | ["width", "height"] => {
            !lines.any(|line| line.is_row_with_laser() && line.text.contains(['C', 'c', 'E']))
        }
        _ => false,
    }
}

/// The first search of a `.scen` file, which follows its `version` line if it has one.
pub fn find_scenario(mut lines: Lines<'_>) -> Option<Line<'_>> {
    let search = lines.clone().take(2).find(|&line| is_search(line))?;
    // A search can also be quoted as a note above a map.
    (!lines.any(Line::is_mostly_map)).then_some(search)
}

/// Whether a line holds a bucket's number, a map's name and seven more numbers.
fn is_search(line: Line<'_>) -> bool {
    let is_number = |word: &str| word.parse::<f64>().is_ok();
    let mut words = line.text.split_whitespace();
    words.next().is_some_and(is_number)
        && words.by_ref().rev().take(7).all(is_number)
        && words.next_back().is_some_and(|name| name.ends_with(".map"))
}

pub fn read(lines: Lines<'_>) -> Result<Reading, ReadError> {
    let mut lines = lines.skip_while(|&line| first_word(line) == "type");
    let head: Vec<Line<'_>> = lines.by_ref().take(3).collect();
    let side = |key: &str| -> Result<(Line<'_>, usize), ReadError> {
        let mut values = head.iter().filter_map(|&line| Some((line, line.text.strip_prefix(key)?)));
        let (line, value) = values.next().ok_or(Problem::MovingAiHeader)?;
        let digits = value.trim_start();
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(Problem::MovingAiHeader.at(line));
        }
        let side = digits.parse().unwrap_or(usize::MAX);
        check_size(side, side).map_err(|problem| problem.at(line))?;
        Ok((line, side))
    };
    let ((_, width), (height_line, height)) = (side("width")?, side("height")?);
    match head.get(2) {
        Some(line) if line.text == "map" => {}
        Some(&line) => return Err(Problem::MovingAiHeader.at(line)),
        None => return Err(Problem::MovingAiHeader.into()),
    }

    let mut walls = Vec::new();
    for line in lines.by_ref().take(height) {
        let is_known = |symbol: &char| OPEN.contains(symbol) || WALLS.contains(symbol);
        if let Some((at, stray)) = line.text.char_indices().find(|(_, symbol)| !is_known(symbol)) {
            return Err(Problem::not_among(stray, SYMBOLS).at_byte(line, at));
        }
        if line.text.len() != width {
            return Err(Problem::RowWidth { expected: width, found: line.text.len() }.at(line));
        }
        walls.extend(line.text.bytes().map(|symbol| WALLS.contains(&symbol.into())));
    }
    let found = walls.len() / width + lines.count();
    if found != height {
        return Err(Problem::RowCount { promised: height, found }.at(height_line));
    }
    let grid = Grid::from_walls(width, &walls).map_err(|_| Problem::NoCells)?;
    Ok(Reading { grid, ends: None })
}
