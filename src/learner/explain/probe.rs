//! Lopsided puzzles, on which a program's rows cannot be taken for its columns.

use mirrorbeam::map::{Cell, Grid, Heading};
use mirrorbeam::problem::{Ends, Parts, Problem, Puzzle, Role, Tile};

/// `S` and `T` are the ends, and `O` is another start or a hazard. A problem leaves out what it does
/// not have. The square is first, since a program that swaps width and height still reads it right.
const PICTURES: [&str; 2] = [
    "...#.....
     .#...##..
     .#.#S...#
     ...##.#..
     #.....#.#
     ..##.#...
     .#...#.#.
     OT.#...#.
     ##..##...",
    "...#....#...
     .#...#S...#.
     .##.##.##...
     ....#...#.##
     #T#...#.....
     O..##...##..",
];

/// The ends on a number line. They are far from 0 and 1, where costs start.
const POSITIONS: (usize, usize) = (23, 77);

/// The puzzles to try in turn, until one settles the fields.
pub fn probes(problem: Problem) -> Vec<Puzzle> {
    if problem.board().is_line() {
        let line = problem.read(format!("{} {}", POSITIONS.0, POSITIONS.1).as_bytes());
        return vec![line.expect("two positions make a line")];
    }
    PICTURES.into_iter().filter_map(|picture| probe(problem, picture)).collect()
}

/// Two puzzles that have an answer, to show whether a program is always out by the same amount.
pub fn witnesses(problem: Problem) -> impl Iterator<Item = Puzzle> {
    let generate = move |seed| problem.generate(problem.kinds()[0], 6, 5, seed, None).ok();
    let puzzles = probes(problem).into_iter().chain((0..100).filter_map(generate));
    puzzles.filter(|puzzle| puzzle.is_legal() && puzzle.solve().is_some()).take(2)
}

/// There is none if the problem's board cannot have the picture's size.
fn probe(problem: Problem, picture: &str) -> Option<Puzzle> {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let grid = Grid::new(rows[0].len(), rows.len()).expect("a picture is small");
    let origin = problem.tile_with(Role::Start).or(problem.tile_with(Role::Hazard));
    // With no target the goal is the border, which is too near. So only one cell of it is open.
    let is_closed = |cell: Cell| {
        let is_edge = Heading::ALL.into_iter().any(|way| grid.neighbour(cell, way).is_none());
        problem.ends() == Ends::Source && is_edge && cell != Cell::new(0, 1)
    };
    let wall = problem.tile_with(Role::Wall).unwrap_or(Tile::OPEN);
    let mut parts = Parts::new(grid.clone());
    for cell in grid.cells() {
        match rows[cell.row()][cell.col()] {
            b'O' => parts.set_tile(cell, origin.unwrap_or(Tile::OPEN)),
            b'S' if let Some(start) = problem.tile_with(Role::Start) => parts.set_tile(cell, start),
            b'S' => parts.source = Some(cell),
            b'T' => parts.target = Some(cell),
            symbol if symbol == b'#' || is_closed(cell) => parts.set_tile(cell, wall),
            _ => {}
        }
    }
    Puzzle::new(problem, parts).ok()
}
