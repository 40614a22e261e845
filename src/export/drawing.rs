//! A map and its route as plain text.

mod tree;

use std::collections::BTreeMap;
use std::iter;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Puzzle, Role};

use super::finding::Finding;
use crate::scene::{self, Route};
use crate::words::text::harmless;

/// A route on its map, a graph's tree of best ways in, or a map with the number of each region.
pub fn solution(puzzle: &Puzzle, finding: &Finding) -> String {
    if let Some(graph) = finding.graph() {
        return tree::draw(&graph);
    }
    let Some(regions) = finding.regions() else { return draw(puzzle, finding.route()) };
    let numbered =
        (1..).zip(regions).flat_map(|(number, cells)| cells.into_iter().zip(iter::repeat(number)));
    spaced(puzzle, &numbered.collect(), |_| '.')
}

/// The rows of the map, given each cell of a route. Runs are `-`, `|` and `+`, mirrors are `/` and `\`,
/// and hops are numbered where they land. A number line or a graph gives only its stops.
pub fn draw(puzzle: &Puzzle, cells: &[Cell]) -> String {
    let (grid, board) = (puzzle.grid(), puzzle.board());
    if board.is_graph() && cells.is_empty() {
        return String::new();
    }
    if board.is_line() || board.is_graph() {
        // A sentence shortens a long name, but here it is whole.
        let name = |&stop: &Cell| match puzzle.network() {
            Some(network) => harmless(&network.name(puzzle.parts().node_at(stop))),
            None => scene::place(puzzle, stop),
        };
        let stops: Vec<String> = cells.iter().map(name).collect();
        return stops.join(" -> ") + "\n";
    }
    let route = Route::through(puzzle, cells);
    let at = |cell: Cell| cell.row() * grid.width() + cell.col();
    let mut symbols: Vec<char> = grid.cells().map(|cell| puzzle.tile_kind(cell).letter).collect();
    let mut numbers = BTreeMap::new();
    for (number, ends) in (1..).zip(cells.windows(2)) {
        let (symbol, line) =
            (&mut symbols[at(ends[1])], if ends[0].row() == ends[1].row() { '-' } else { '|' });
        let is_free = *symbol == '.' || symbol.is_ascii_digit();
        *symbol = if is_free { line } else { '+' };
        numbers.extend(route.is_hops().then_some((ends[1], number)));
    }
    let bends = cells.windows(3).filter(|it| it[0].heading_to(it[1]) != it[1].heading_to(it[2]));
    bends.for_each(|bend| symbols[at(bend[1])] = '+');
    for (cell, mirror) in route.mirrors() {
        symbols[at(cell)] = mirror.symbol();
    }
    for &cell in cells {
        let kind = puzzle.tile_kind(cell);
        if matches!(kind.role, Role::Key(_) | Role::Door(_) | Role::Goal) {
            symbols[at(cell)] = kind.letter;
        }
    }
    cells.iter().filter(|&&cell| grid.is_wall(cell)).for_each(|&cell| symbols[at(cell)] = 'X');
    for (end, cell) in scene::ends(puzzle).rev() {
        symbols[at(cell)] = end.letter(puzzle.problem()).chars().next().unwrap_or('?');
        numbers.remove(&cell);
    }
    if !route.is_hops() {
        return symbols.chunks(grid.width()).flat_map(|row| row.iter().chain(&['\n'])).collect();
    }
    // The number of a hop must not pass for a weight.
    let is_weight = |cell: Cell| symbols[at(cell)].is_ascii_digit();
    spaced(puzzle, &numbers, |cell| if is_weight(cell) { '~' } else { symbols[at(cell)] })
}

/// A map in columns that are wide enough for the numbers on some of its cells. The slices of a box
/// stand one under another, with an empty line between them.
fn spaced(
    puzzle: &Puzzle,
    numbers: &BTreeMap<Cell, usize>,
    symbol: impl Fn(Cell) -> char,
) -> String {
    let slices = puzzle.parts().slices();
    let width = numbers.values().max().unwrap_or(&0).to_string().len();
    let column = |(count, cell): (usize, Cell)| {
        let text = numbers.get(&cell).map_or_else(|| symbol(cell).to_string(), usize::to_string);
        let is_new_slice = count > 0 && count % (slices.width * slices.height) == 0;
        let before = if is_new_slice { "\n" } else { "" };
        format!(
            "{before}{text:>width$}{}",
            if (count + 1) % slices.width == 0 { '\n' } else { ' ' }
        )
    };
    slices.cells().enumerate().map(column).collect()
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::Problem;

    use super::*;

    #[test]
    fn the_stops_between_the_ends_of_a_route_of_hops_are_numbered() {
        for problem in Problem::ALL.iter().filter(|it| it.board.has_hops_on_grid() && it.has_goal) {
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
