//! The largest input that each problem's judge sends.

use mirrorbeam::Search;
use mirrorbeam::map::{Cell, Dice, Kind};
use mirrorbeam::problem::{
    ListedEdge, Network, Node, Outline, Parts, Problem, Puzzle, Role, Slices,
};

/// A grid has few walls or many, whichever makes the search longer.
pub fn largest(problem: Problem) -> Puzzle {
    let side = *problem.judge.sizes.end();
    match problem.board.outline {
        Outline::Line => problem.read(b"0 100000").unwrap(),
        Outline::Graph => graph(problem, side, most_edges(problem, side)),
        Outline::Slices => {
            let mut parts =
                Parts::of_slices(Slices { width: side, height: side, count: side }).unwrap();
            parts.set_tile(Cell::new(0, 0), problem.tile_with(Role::Start).unwrap());
            Puzzle::new(problem, parts).unwrap()
        }
        Outline::Rectangle | Outline::Square => {
            let scattered =
                |walls| problem.generate(Kind::Scatter, side, side, 1, Some(walls)).unwrap();
            let steps = |puzzle: &Puzzle| Search::of(puzzle, puzzle.default_algorithm()).count();
            [5, 40].map(scattered).into_iter().max_by_key(steps).unwrap()
        }
    }
}

fn most_edges(problem: Problem, nodes: usize) -> usize {
    match problem.name() {
        "order" => 10_000,
        _ if problem.edges.weights.is_some() => 300_000,
        _ => nodes * (nodes - 1) / 2,
    }
}

/// Every pair of nodes if there are that many edges, and otherwise random pairs. Any weights are from 1 to 10.
pub fn graph(problem: Problem, nodes: usize, edges: usize) -> Puzzle {
    let mut dice = Dice::new(1);
    let pairs: Vec<(usize, usize)> = if edges == nodes * (nodes - 1) / 2 {
        (0..nodes).flat_map(|from| (from + 1..nodes).map(move |to| (from, to))).collect()
    } else {
        (0..edges).map(|edge| (edge % nodes, (edge + dice.within(1..nodes)) % nodes)).collect()
    };
    let edge = |(from, to): (usize, usize)| ListedEdge {
        weight: problem.edges.weights.map_or(1, |_| dice.within(1..11) as u32),
        is_one_way: problem.edges.one_way,
        ..ListedEdge::between(from as Node, to as Node)
    };
    let network = Network::numbered(nodes, pairs.into_iter().map(edge).collect());
    Puzzle::new(problem, Parts::of_network(network)).unwrap()
}
