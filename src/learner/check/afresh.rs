//! Smaller inputs to try when no cut of a failing one fails.

use std::collections::HashSet;

use mirrorbeam::problem::Puzzle;

use super::cut::{self, cuts};
use super::make::{self, Size};
use super::model::{Order, orders};
use super::random::Dice;
use super::table;

/// How many inputs are made for each that is returned. Making one is far cheaper than a run.
const MADE_PER_RUN: usize = 12;

/// Up to `count` new inputs with fewer cells than the one that is stuck, smallest first.
///
/// A third are its cuts with one change, a third are random, and a third are of either kind and
/// trip a known mistake that it trips too. Where one kind runs out, the others take its place.
pub fn candidates(
    stuck: &Puzzle,
    count: usize,
    tried: &HashSet<Puzzle>,
    dice: &mut Dice,
) -> Vec<Puzzle> {
    let (problem, (cells, _)) = (stuck.problem(), cut::size(stuck));
    let sizes: Vec<Size> = (1..cells)
        .flat_map(|width| (1..=(cells - 1) / width).map(move |height| (width, height)))
        .collect();
    if sizes.is_empty() {
        return Vec::new();
    }
    let has_fewer_cells = |puzzle: &Puzzle| cut::size(puzzle).0 < cells;
    let pieces: Vec<Puzzle> =
        cuts(stuck).iter().filter_map(|cut| cut.apply(stuck)).filter(has_fewer_cells).collect();

    let (mut near, mut random) = (Vec::new(), Vec::new());
    for _ in 0..count * MADE_PER_RUN {
        let (size, percent) = (dice.pick(&sizes), dice.within(0..50));
        random.extend(dice.puzzle(problem, size, percent));
        if !pieces.is_empty() && !problem.board().is_line() {
            near.extend(changed(&dice.pick(&pieces), dice));
        }
    }
    // Little can go wrong in a single row, so those come last.
    random.sort_by_key(|puzzle| puzzle.grid().width().min(puzzle.grid().height()) == 1);

    let row = table::row(problem);
    let suspects: Vec<(usize, Order)> = (0..row.suspects())
        .filter_map(|suspect| {
            Some((suspect, orders().find(|&way| row.trips(suspect, stuck, way))?))
        })
        .collect();
    let is_suspicious =
        |puzzle: &&Puzzle| suspects.iter().any(|&(suspect, way)| row.trips(suspect, puzzle, way));

    let (mut chosen, mut seen) = (Vec::new(), HashSet::new());
    let mut fill = |limit: usize, from: &mut dyn Iterator<Item = &Puzzle>| {
        let new = from.filter(|&puzzle| !tried.contains(puzzle) && seen.insert(puzzle.clone()));
        let room = limit - chosen.len();
        chosen.extend(new.take(room).cloned());
    };
    fill(count / 3, &mut random.iter().chain(&near).filter(is_suspicious));
    fill(count * 2 / 3, &mut near.iter());
    fill(count, &mut random.iter().chain(&near));
    chosen.sort_by_cached_key(cut::size);
    chosen
}

/// The grid with one tile repainted, or one end moved.
fn changed(puzzle: &Puzzle, dice: &mut Dice) -> Option<Puzzle> {
    let (size, mut parts) = (make::sides(puzzle), puzzle.parts().clone());
    let cell = dice.cell(size);
    match dice.within(0..4) {
        0 => parts.source = Some(cell),
        1 => parts.target = Some(cell),
        _ => parts.set_tile(cell, dice.pick(&Vec::from_iter(puzzle.problem().tiles())).0),
    }
    make::legal(puzzle.problem(), size, parts)
}
