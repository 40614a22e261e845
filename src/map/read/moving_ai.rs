//! The `.map` files of the Moving AI pathfinding benchmarks.

use super::line::{Line, Lines};
use super::rows::check_size;
use super::{Problem, ReadError, Reading};
use crate::map::Grid;

pub fn recognise(lines: Lines<'_>) -> bool {
    let mut keys = lines.map(|line| line.text.split_whitespace().next());
    keys.next() == Some(Some("type")) && matches!(keys.next(), Some(Some("height" | "width")))
}

pub fn read(mut lines: Lines<'_>) -> Result<Reading, ReadError> {
    let head: Vec<Line<'_>> = lines.by_ref().take(4).collect();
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
    match head.get(3) {
        Some(line) if line.text == "map" => {}
        Some(&line) => return Err(Problem::MovingAiHeader.at(line)),
        None => return Err(Problem::MovingAiHeader.into()),
    }

    let mut walls = Vec::new();
    for line in lines.by_ref().take(height) {
        let known = ['.', 'G', 'S', '@', 'O', 'T', 'W'];
        if let Some((at, stray)) = line.text.char_indices().find(|(_, it)| !known.contains(it)) {
            return Err(Problem::Stray(stray).at_byte(line, at));
        }
        if line.text.len() != width {
            return Err(Problem::RowWidth { expected: width, found: line.text.len() }.at(line));
        }
        walls.extend(line.text.bytes().map(|symbol| !matches!(symbol, b'.' | b'G' | b'S')));
    }
    let found = walls.len() / width + lines.count();
    if found != height {
        return Err(Problem::RowCount { promised: height, found }.at(height_line));
    }
    let grid = Grid::from_walls(width, &walls).map_err(|_| Problem::NoCells)?;
    Ok(Reading { grid, ends: None })
}
