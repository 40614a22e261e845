//! Lopsided puzzles, on which a program's rows cannot be taken for its columns.

use mirrorbeam::problem::check::InputMaker;
use mirrorbeam::problem::{Ends, Problem, Puzzle, Role};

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
    let make = InputMaker { problem, seed: 0 };
    if problem.board.is_line() {
        return vec![make.between(POSITIONS.0, POSITIONS.1)];
    }
    PICTURES.into_iter().filter_map(|picture| probe(make, picture)).collect()
}

/// Two puzzles that have an answer. They show whether a program is always out by the same amount.
pub fn solvable_puzzles(problem: Problem) -> impl Iterator<Item = Puzzle> {
    let generate = move |seed| problem.generate(problem.kinds[0], 6, 5, seed, None).ok();
    let puzzles = probes(problem).into_iter().chain((0..100).filter_map(generate));
    puzzles.filter(|puzzle| puzzle.is_legal() && puzzle.solve().is_some()).take(2)
}

/// There is none if the problem's board cannot have the picture's size.
fn probe(make: InputMaker, picture: &str) -> Option<Puzzle> {
    let (problem, rows) = (make.problem, Vec::from_iter(picture.split_whitespace()));
    let (width, height) = (rows[0].len(), rows.len());
    let letter = |role| Some(problem.tile_kind(problem.tile_with(role)?).letter);
    let symbol = |row: usize, col: usize| {
        // With no target the goal is the border, which is too near. So only one cell of it is open.
        let is_border = [0, height - 1].contains(&row) || [0, width - 1].contains(&col);
        let is_closed = problem.ends == Ends::Source && is_border && (row, col) != (0, 1);
        match rows[row].as_bytes()[col] {
            b'O' => letter(Role::Start).or(letter(Role::Hazard)).unwrap_or('.'),
            b'S' => letter(Role::Start).unwrap_or('S'),
            b'T' => 'T',
            symbol if symbol == b'#' || is_closed => letter(Role::Wall).unwrap_or('.'),
            _ => '.',
        }
    };
    (problem.board.fit(width, height) == (width, height))
        .then(|| make.painted((width, height), symbol))
}
