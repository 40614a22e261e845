//! Small random inputs of one case. A seed gives the same ones on every machine.

use std::iter;

use mirrorbeam::map::{Cell, Dice, Grid};
use mirrorbeam::problem::check::{InputMaker, Size, legal};
use mirrorbeam::problem::{Parts, Problem, Puzzle, Tile};

pub fn cell(dice: &mut Dice, (width, height): Size) -> Cell {
    Cell::new(dice.below(height), dice.below(width))
}

/// A puzzle with this percentage of walls, up to three of each other tile, and its ends anywhere, if
/// that comes out legal. A line has as many positions as the grid would have cells, and a square
/// board takes the shorter side.
pub fn puzzle(dice: &mut Dice, problem: Problem, size: Size, percent: usize) -> Option<Puzzle> {
    if problem.board.is_line() {
        let [from, to] = [(); 2].map(|()| dice.below(size.0 * size.1));
        return Some(InputMaker { problem, seed: 0 }.between(from, to));
    }
    let size = problem.board.fit(size.0, size.1);
    let grid = Grid::new(size.0, size.1).ok()?;
    let mut parts = Parts::new(grid.clone());
    for (tile, _) in problem.tiles().skip(1) {
        let painted: Vec<Cell> = match tile {
            Tile::WALL => grid.cells().filter(|_| dice.below(100) < percent).collect(),
            _ => (0..dice.below(4)).map(|_| cell(dice, size)).collect(),
        };
        painted.into_iter().for_each(|cell| parts.set_tile(cell, tile));
    }
    (parts.source, parts.target) = (Some(cell(dice, size)), Some(cell(dice, size)));
    legal(problem, parts)
}

/// An endless supply of small puzzles for testing a hint. They are the same on every run.
pub fn small_puzzles(problem: Problem, percent: usize) -> impl Iterator<Item = Puzzle> {
    let mut dice = Dice::new(0);
    iter::repeat_with(move || {
        let size = (dice.within(4..9), dice.within(4..9));
        puzzle(&mut dice, problem, size, percent)
    })
    .flatten()
}
