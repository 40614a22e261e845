//! Small random inputs of one case. A seed gives the same ones on every machine.

use std::iter;

use mirrorbeam::map::{Cell, Dice};
use mirrorbeam::problem::check::{InputMaker, Size, blank_parts, legal, random_graph, with_ends};
use mirrorbeam::problem::{Moves, Node, Outline, Parts, Problem, Puzzle, Role, Slices, Tile};

/// A random box has up to this many slices.
const MOST_SLICES: usize = 4;

pub fn cell(dice: &mut Dice, (width, height): Size) -> Cell {
    Cell::new(dice.below(height), dice.below(width))
}

/// A puzzle with this percentage of walls, a few of each other tile, and its ends anywhere, if that
/// comes out legal. Each board makes its own use of the size:
///
/// - A line has as many positions as the grid would have cells.
/// - A square takes the shorter side, and the slices of a box take half of each.
/// - A graph has a node for each column, and an edge for every four open cells.
pub fn puzzle(dice: &mut Dice, problem: Problem, size: Size, percent: usize) -> Option<Puzzle> {
    let (width, height) = problem.board.fit(size.0, size.1);
    let slices = match problem.board.outline {
        Outline::Line => {
            let [from, to] = [(); 2].map(|()| dice.below(width * height));
            return Some(InputMaker { problem, seed: 0 }.between(from, to));
        }
        Outline::Graph => {
            return graph(dice, problem, width, width * height * (100 - percent) / 400);
        }
        Outline::Slices => {
            let count = dice.within(1..MOST_SLICES + 1);
            Slices { width: width.div_ceil(2), height: height.div_ceil(2), count }
        }
        Outline::Rectangle | Outline::Square => Slices { width, height, count: 1 },
    };
    let mut parts = blank_parts(problem, slices)?;
    let size = (slices.width, slices.height);
    weigh(dice, problem, &mut parts, percent);
    scatter(dice, problem, &mut parts, percent);
    (parts.source, parts.target) = (Some(cell(dice, size)), Some(cell(dice, size)));
    if problem.may_choose_moves && dice.below(2) == 0 {
        parts.moves = *dice.pick(&Moves::ALL);
    }
    legal(problem, parts)
}

/// A graph with its ends anywhere. Where it may have no target, every second one has none.
pub fn graph(dice: &mut Dice, problem: Problem, nodes: usize, edges: usize) -> Option<Puzzle> {
    let graph = random_graph(dice, problem, nodes, edges)?;
    let [source, target] = [(); 2].map(|()| dice.below(nodes) as Node);
    Some(with_ends(&graph, source, (dice.below(2) == 0).then_some(target)))
}

/// Where tiles have weights, this percentage of the cells is heavy, and the rest are light.
fn weigh(dice: &mut Dice, problem: Problem, parts: &mut Parts, percent: usize) {
    let weighing = |weights: [u32; 3]| {
        let tiles = problem.tiles().filter(|(tile, _)| *tile != Tile::WALL);
        let chosen = tiles.filter(|(_, kind)| weights.contains(&kind.weight().unwrap_or(1)));
        Vec::from_iter(chosen.map(|(tile, _)| tile))
    };
    let (light, heavy) = (weighing([0, 1, 2]), weighing([5, 8, 9]));
    for cell in parts.slices().cells().filter(|_| !heavy.is_empty()) {
        let tiles = if dice.below(100) < percent { &heavy } else { &light };
        parts.set_tile(cell, *dice.pick(tiles));
    }
}

/// Paints the walls, and up to three of each tile that has no weight. All the keys and doors
/// together would crowd a small grid, so only two letters are used.
fn scatter(dice: &mut Dice, problem: Problem, parts: &mut Parts, percent: usize) {
    let (slices, keys) = (parts.slices(), Vec::from_iter(key_bits(problem)));
    let used_keys = Vec::from_iter(keys.iter().take(2).map(|_| *dice.pick(&keys)));
    for (tile, kind) in problem.tiles().skip(1) {
        let count = match kind.role {
            Role::Wall => {
                let walls = slices.cells().filter(|_| dice.below(100) < percent);
                walls.for_each(|cell| parts.set_tile(cell, tile));
                continue;
            }
            Role::Weight(_) => 0,
            Role::Key(bit) | Role::Door(bit) if !used_keys.contains(&bit) => 0,
            Role::Key(_) | Role::Door(_) | Role::Goal => dice.within(1..4),
            Role::Floor | Role::Start | Role::Hazard => dice.below(4),
        };
        for _ in 0..count {
            let slice = if slices.count > 1 { dice.below(slices.count) } else { 0 };
            parts.set_tile(slices.cell(slice, cell(dice, (slices.width, slices.height))), tile);
        }
    }
}

/// The bit of each kind of key that a problem has.
pub fn key_bits(problem: Problem) -> impl Iterator<Item = u8> {
    problem.tiles().filter_map(|(_, kind)| match kind.role {
        Role::Key(bit) => Some(bit),
        _ => None,
    })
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
