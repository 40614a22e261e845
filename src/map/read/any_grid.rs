//! A grid of the user's own, in which any character that is no wall is an open cell.

mod picture;

use super::cause::Cause;
use super::decode::decode;
use super::error::ReadError;
use super::fields::with_lines;
use super::labels;
use super::laser::moving_ai;
use super::line::{RawLines, offset_of};
use super::list::List;
use super::notation::Notation;
use super::table::Table;
use super::wrapping::unwrapped;
use crate::map::{Cell, Grid, Moves};
use picture::Picture;

/// The characters that mean something. They are also what shows that a line is a row.
pub const GRID_SYMBOLS: &[&str] = &[
    ".", "#", "*", "%", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "S", "E", "A", "B", "C",
];
const WALLS: [char; 3] = ['#', '*', '%'];
const MARKS: [char; 5] = ['S', 'E', 'A', 'B', 'C'];

/// What the file of a grid says.
pub struct GridFile {
    /// The cost of entering each cell, or [`Self::WALL`].
    pub weights: Table,
    pub source: Option<Cell>,
    pub target: Option<Cell>,
    pub moves: Moves,
}

impl GridFile {
    pub const WALL: u8 = 10;
}

/// What the lines such as `moves: 8` say.
#[derive(Default)]
struct Settings {
    from: Option<Cell>,
    to: Option<Cell>,
    moves: Moves,
    wall: Option<char>,
}

/// Reads a grid, in which `wall` is one more character for a wall. It need have no ends.
pub fn read_any_grid(bytes: &[u8], wall: Option<char>) -> Result<GridFile, ReadError> {
    let (settings, text) = take_settings(&decode(bytes)?)?;
    let wall = wall.or(settings.wall);
    let Picture { width, mut cells } = find_picture(text, wall)?;

    let is_wall = |cell: char| WALLS.contains(&cell) || Some(cell) == wall;
    let is_binary = |cell: &char| matches!(cell, '0' | '1') || MARKS.contains(cell);
    if let Some(&block) = cells.iter().find(|&&cell| wall.is_none() && looks_like_wall(cell)) {
        return Err(Cause::WallOrFloor(block).into());
    }
    let zero_is_free = match wall {
        None if cells.iter().all(is_binary) && cells.contains(&'0') => {
            return Err(Cause::ZerosAndOnes.into());
        }
        // Among walls that are 1, a 0 is an ordinary open cell.
        Some('1') => false,
        _ => true,
    };
    cells.iter_mut().filter(|cell| is_wall(**cell)).for_each(|cell| *cell = '#');
    let weight = |&cell: &char| match cell {
        '#' => GridFile::WALL,
        '0' if !zero_is_free => 1,
        _ => cell.to_digit(10).unwrap_or(1) as u8,
    };
    let [source, target] =
        marked_ends(&cells).map(|end| end.map(|place| Cell::new(place / width, place % width)));
    Ok(GridFile {
        weights: Table { width, cells: cells.iter().map(weight).collect() },
        source: settings.from.or(source),
        target: settings.to.or(target),
        moves: settings.moves,
    })
}

/// Whether a character is a block, or a wide form of a wall. Hardly anyone draws floor with those.
fn looks_like_wall(cell: char) -> bool {
    matches!(cell, '▀'..='▟' | '■' | '▣'..='▪' | '◼' | '◾' | '⬛' | '🧱' | '＃' | '＊' | '％')
        && cell != '░'
}

/// The settings, and the text with their lines left blank.
fn take_settings(text: &str) -> Result<(Settings, String), ReadError> {
    let (mut settings, mut rest, mut copied) = (Settings::default(), String::new(), 0);
    for (_, line) in RawLines::of(text) {
        let Some((label, value)) = labels::split(line, &labels::OF_A_GRID) else {
            continue;
        };
        let start = offset_of(line, text);
        let refusal = |example| Cause::BadSetting { example }.on_line_at(text, start);
        let cell = labels::two_numbers(value).map(|[row, col]| Cell::new(row, col));
        let moves = Moves::ALL.into_iter().find(|moves| moves.name().eq_ignore_ascii_case(value));
        match label {
            "from" => settings.from = Some(cell.ok_or_else(|| refusal("from: ROW COL"))?),
            "to" => settings.to = Some(cell.ok_or_else(|| refusal("to: ROW COL"))?),
            "moves" => settings.moves = moves.ok_or_else(|| refusal("moves: 4|8|knight"))?,
            _ => settings.wall = Some(value.parse().map_err(|_| refusal("wall: X"))?),
        }
        rest += &text[copied..start];
        // A line break on either side must not become one `\r\n`.
        rest.push(' ');
        copied = start + line.len();
    }
    Ok((settings, rest + &text[copied..]))
}

fn find_picture(text: String, wall: Option<char>) -> Result<Picture, ReadError> {
    let notation = Notation::new(GRID_SYMBOLS, &MARKS);
    if let Some(list) = List::find_alone(&text, &notation)? {
        let (width, cells) = list.rectangle(|item| item.parse().map_err(|_| Cause::LongCell))?;
        let is_flat = list.slices()? == 1;
        return is_flat.then_some(Picture { width, cells }).ok_or(Cause::ListShape.into());
    }
    let mut text = unwrapped(&text, &notation).unwrap_or(text);
    // The user's own wall must count towards making a line a row. A digit already does.
    if let Some(wall) = wall.filter(|&wall| notation.is_stray(wall) && !";\"".contains(wall)) {
        text = text.replace(wall, "#");
    }
    with_lines(text.as_bytes(), &notation, |lines, blank_rows| {
        match moving_ai::read_if_one(lines) {
            Some(reading) => Ok(picture_of(&reading?.into_grid())),
            None => Picture::read(lines, blank_rows),
        }
    })
}

fn picture_of(walls: &Grid) -> Picture {
    let cells = walls.cells().map(|cell| if walls.is_wall(cell) { '#' } else { '.' });
    Picture { width: walls.width(), cells: cells.collect() }
}

/// The places of the source and the target, as far as the marks leave no doubt.
fn marked_ends(cells: &[char]) -> [Option<usize>; 2] {
    let places_of = |mark| {
        let places = cells.iter().enumerate().filter(|&(_, &cell)| cell == mark);
        places.map(|(place, _)| place).take(3).collect::<Vec<usize>>()
    };
    let [s, e, a, b, c] = MARKS.map(places_of);
    // Beside an S, the goal is as often a G.
    let e = if e.is_empty() && !s.is_empty() { places_of('G') } else { e };
    let pairs = [(&s[..], &e[..]), (&a, &b), c.split_at(c.len().min(1))];
    let mut whole = pairs.iter().filter(|(source, target)| source.len() == 1 && target.len() == 1);
    match (whole.next(), whole.next(), &[&s[..], &a].concat()[..], &[&e[..], &b].concat()[..]) {
        (Some((source, target)), None, ..) => [Some(source[0]), Some(target[0])],
        (None, _, &[source], []) => [Some(source), None],
        (None, _, [], &[target]) => [None, Some(target)],
        _ => [None, None],
    }
}
