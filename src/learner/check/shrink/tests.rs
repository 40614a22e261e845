//! Shrinking is compared with a search through every smaller input.

use std::collections::{HashMap, VecDeque};

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Ends, Problem};

use super::*;
use crate::learner::check::make::Maker;
use crate::learner::check::model::Model;
use crate::learner::check::suite::Suite;
use crate::learner::check::table;
use crate::learner::run::language::Language;

type Program<'a> = &'a dyn Fn(&Puzzle) -> Option<u32>;

/// The cells of the first failure's smallest input, with Python's budget.
fn shrunk(start: &Trial, program: Program, searches_afresh: bool) -> usize {
    let first_failure = Box::new(|puzzles: &[Puzzle]| {
        let trials = puzzles.iter().map(|puzzle| Trial::answered(puzzle, program(puzzle)));
        Ok(trials.enumerate().find(|(_, trial)| trial.fails_like(start)))
    });
    let mut shrinker = Shrinker {
        first_failure,
        steps: vec![start.clone()],
        tried: HashSet::new(),
        runs: Language::Python.maps(),
        deadline: Instant::now() + Duration::from_secs(3600),
    };
    if searches_afresh { shrinker.cut_and_search() } else { shrinker.cut() }.unwrap();
    cut::size(&shrinker.smallest().puzzle).0
}

/// Every legal input with this many cells.
fn every_input(problem: Problem, cells: usize) -> Vec<Puzzle> {
    if problem.board().is_line() {
        let make = Maker { problem, seed: 0 };
        return (0..cells)
            .flat_map(|at| [make.between(at, cells - 1), make.between(cells - 1, at)])
            .collect();
    }
    let (tiles, mut inputs) = (Vec::from_iter(problem.tiles().map(|(tile, _)| tile)), Vec::new());
    for width in (1..=cells).filter(|&width| cells.is_multiple_of(width)) {
        let size = (width, cells / width);
        let all: Vec<Cell> = make::cells(size).collect();
        for code in 0..tiles.len().pow(cells as u32) {
            let mut parts = make::blank(size).unwrap();
            for (&cell, place) in all.iter().zip(0..) {
                parts.set_tile(cell, tiles[code / tiles.len().pow(place) % tiles.len()]);
            }
            let open = || all.iter().copied().filter(|&cell| parts.tile(cell) == tiles[0]);
            let ends: Vec<(Option<Cell>, Option<Cell>)> = match problem.ends() {
                Ends::Source => open().map(|cell| (Some(cell), None)).collect(),
                Ends::Both | Ends::Interchangeable => open()
                    .flat_map(|one| {
                        open().filter(move |&two| one < two).map(move |two| (Some(one), Some(two)))
                    })
                    .collect(),
                _ => vec![(None, None)],
            };
            for ends in ends {
                (parts.source, parts.target) = ends;
                inputs.extend(make::legal(problem, size, parts.clone()));
            }
        }
    }
    inputs
}

fn failures(problem: Problem, program: Program) -> Vec<Trial> {
    let trials = Suite::new(problem, 200, 1).small.into_iter();
    let trials = trials.map(|puzzle| Trial::answered(&puzzle, program(&puzzle)));
    trials.filter(|trial| trial.fault.is_some()).collect()
}

fn has_failure_below(cells: usize, start: &Trial, program: Program) -> bool {
    let mut inputs = (1..cells).flat_map(|cells| every_input(start.puzzle.problem(), cells));
    inputs.any(|puzzle| Trial::answered(&puzzle, program(&puzzle)).fails_like(start))
}

#[test]
fn each_known_mistake_is_shrunk_to_the_true_minimum() {
    for &problem in Problem::ALL {
        for mistake in table::row(problem).mistakes {
            let program = |puzzle: &Puzzle| (mistake.answer)(Model { puzzle, order: [0, 1, 2, 3] });
            // The last failure is a random input, which is far from the smallest.
            let start = failures(problem, &program).pop().unwrap();
            let cells = shrunk(&start, &program, true);
            // There are too many grids of 10 and 11 cells to try in a quick test. Only a fire that
            // goes through walls needs 12: on those two sizes, every runner starts on the border.
            let most = if mistake.name == "through_walls" { 12 } else { 10 };
            assert!(cells <= most, "{problem} {}: {cells}", mistake.name);
            let is_minimum = !has_failure_below(cells.min(10), &start, &program);
            assert!(is_minimum, "{problem} {}: {cells}", mistake.name);
        }
    }
}

/// A 0-1 BFS in Python that checks only the bottom and the right. An index from -1 down reads the
/// far side, but the target is known by its coordinates.
fn wraps_round(puzzle: &Puzzle) -> Option<u32> {
    let (width, height) = (puzzle.grid().width() as isize, puzzle.grid().height() as isize);
    let signed = |cell: Cell| (cell.row() as isize, cell.col() as isize);
    let mut waiting = VecDeque::from([(signed(puzzle.source()?), None, 0)]);
    let mut best = HashMap::new();
    while let Some(((row, col), heading, cost)) = waiting.pop_front() {
        if (row, col) == signed(puzzle.target()?) {
            return Some(cost);
        }
        for way in [(-1, 0), (0, -1), (1, 0), (0, 1)] {
            let (row, col) = (row + way.0, col + way.1);
            let cell = Cell::new(row.rem_euclid(height) as usize, col.rem_euclid(width) as usize);
            let turns = heading.is_some_and(|heading| heading != way);
            let price = cost + u32::from(turns);
            let is_inside = (-height..height).contains(&row) && (-width..width).contains(&col);
            let is_cheaper = best.get(&(cell, way)).is_none_or(|&known| price < known);
            if is_inside && !puzzle.grid().is_wall(cell) && is_cheaper {
                best.insert((cell, way), price);
                waiting
                    .insert(if turns { waiting.len() } else { 0 }, ((row, col), Some(way), price));
            }
        }
    }
    None
}

#[test]
fn searching_afresh_reaches_the_minimum_where_cuts_alone_stall() {
    let starts = failures(Problem::LASER, &wraps_round);
    let is_minimum = |&cells: &usize| has_failure_below(cells + 1, &starts[0], &wraps_round);
    let (minimum, mut stalled) = ((2..).find(is_minimum).unwrap(), 0);
    for start in starts.iter().rev().take(20) {
        assert_eq!(shrunk(start, &wraps_round, true), minimum, "{}", start.puzzle);
        stalled += usize::from(shrunk(start, &wraps_round, false) > minimum);
    }
    assert!(stalled > 0);
}
