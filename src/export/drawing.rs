//! A map and its route as plain text.

use std::collections::BTreeMap;

use mirrorbeam::Beam;
use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;

use crate::scene::{self, Route};

/// The rows of the map, given each cell of a route. Runs are `-`, `|` and `+`, mirrors are `/` and `\`,
/// and hops are numbered where they land. A number line gives only its stops.
pub fn draw(puzzle: &Puzzle, cells: &[Cell]) -> String {
    let (grid, board) = (puzzle.grid(), puzzle.board());
    if board.is_line() {
        let stops: Vec<String> = cells.iter().map(|&stop| scene::place(puzzle, stop)).collect();
        return stops.join(" -> ") + "\n";
    }
    let route = Route::through(puzzle, cells);
    let at = |cell: Cell| cell.row() * grid.width() + cell.col();
    let mut symbols: Vec<char> = grid.cells().map(|cell| puzzle.tile_kind(cell).letter).collect();
    let mut numbers = BTreeMap::new();
    for (number, ends) in (1..).zip(cells.windows(2)) {
        let (symbol, line) =
            (&mut symbols[at(ends[1])], if ends[0].row() == ends[1].row() { '-' } else { '|' });
        *symbol = if *symbol == '.' { line } else { '+' };
        numbers.extend(route.is_hops().then_some((ends[1], number)));
    }
    for (cell, mirror) in route.as_line().iter().flat_map(Beam::placed) {
        symbols[at(cell)] = if board.has_mirrors() { mirror.symbol() } else { '+' };
    }
    cells.iter().filter(|&&cell| grid.is_wall(cell)).for_each(|&cell| symbols[at(cell)] = 'X');
    for (end, cell) in scene::ends(puzzle).rev() {
        symbols[at(cell)] = end.letter(puzzle.problem()).chars().next().unwrap_or('?');
        numbers.remove(&cell);
    }
    if !route.is_hops() {
        return symbols.chunks(grid.width()).flat_map(|row| row.iter().chain(&['\n'])).collect();
    }
    let width = numbers.values().max().unwrap_or(&0).to_string().len();
    let column = |cell: Cell| {
        let text =
            numbers.get(&cell).map_or_else(|| symbols[at(cell)].to_string(), usize::to_string);
        format!("{text:>width$}{}", if cell.col() + 1 == grid.width() { '\n' } else { ' ' })
    };
    grid.cells().map(column).collect()
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::Problem;

    use super::*;

    #[test]
    fn the_stops_between_the_ends_of_a_route_of_hops_are_numbered() {
        for problem in Problem::ALL.iter().filter(|problem| problem.board.has_hops_on_grid()) {
            let puzzle = problem.read(problem.maps[0].text.as_bytes()).unwrap();
            let route = puzzle.route_by(problem.default_algorithm()).unwrap();
            let text = draw(&puzzle, &route);
            let rows =
                Vec::from_iter(text.lines().map(|row| Vec::from_iter(row.split_whitespace())));
            for (number, stop) in route[..route.len() - 1].iter().enumerate().skip(1) {
                assert_eq!(rows[stop.row()][stop.col()], number.to_string(), "{text}");
            }
            assert!(!text.contains(['-', '|', '+']), "{text}");
        }
    }
}
