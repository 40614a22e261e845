//! A map and its route as plain text.

use mirrorbeam::Beam;
use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Puzzle, Tile};

use crate::scene::{Mark, place};

/// The rows of the map, with the route as `-`, `|` and `+`, and a beam's mirrors as `/` and `\`.
/// A number line gives its stops.
pub fn draw(map: &Puzzle, route: &[Cell]) -> String {
    if map.problem().board().is_line() {
        return route.iter().map(|&stop| place(map, stop)).collect::<Vec<String>>().join(" -> ")
            + "\n";
    }
    let has_mirrors = map.problem().board().has_mirrors();
    let symbol = |cell: Cell| map.tile_kind(cell).letter;
    let mut symbols: Vec<char> = map.grid().cells().map(symbol).collect();
    let at = |cell: Cell| cell.row() * map.grid().width() + cell.col();
    for (from, &cell) in route.iter().zip(route.iter().skip(1)) {
        let line = if from.row() == cell.row() { '-' } else { '|' };
        symbols[at(cell)] = if symbols[at(cell)] == '.' { line } else { '+' };
    }
    for (cell, mirror) in Beam::along(route.iter().copied()).iter().flat_map(Beam::placed) {
        symbols[at(cell)] = if has_mirrors { mirror.symbol() } else { '+' };
    }
    route
        .iter()
        .filter(|&&cell| map.tile(cell) == Tile::WALL)
        .for_each(|&cell| symbols[at(cell)] = 'X');
    for (end, cell) in [(Mark::Target, map.target()), (Mark::Source, map.source())] {
        if let Some((cell, letter)) = cell.zip(end.letter(map.problem()).chars().next()) {
            symbols[at(cell)] = letter;
        }
    }
    symbols.chunks(map.grid().width()).flat_map(|row| row.iter().chain(&['\n'])).collect()
}
