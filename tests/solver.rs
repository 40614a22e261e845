//! The searches, against known answers, an independent Dijkstra and a simulated beam.

mod common;

use std::collections::{HashMap, VecDeque};

use common::{answers, any_map, case_map, seeded};
use mirrorbeam::map::{Cell, Grid, Heading, Map};
use mirrorbeam::{Algorithm, Beam, End, Mirror, Outcome, Search, solve};
use proptest::prelude::*;

const EXACT: [Algorithm; 4] =
    [Algorithm::ZeroOne, Algorithm::Dijkstra, Algorithm::CellTies, Algorithm::Rays];

fn mirrors(algorithm: Algorithm, map: &Map) -> Option<usize> {
    algorithm.solve(map).unwrap().map(|beam| beam.mirrors())
}

fn fewest(map: &Map) -> Option<usize> {
    solve(map).map(|beam| beam.mirrors())
}

/// The answer by the `pathfinding` crate, on the map's text and with none of our moves.
fn oracle(map: &Map) -> Option<usize> {
    let text = map.to_string();
    let rows: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    let at = |cell: Cell| (cell.row() as isize, cell.col() as isize);
    let open = |(row, col): (isize, isize)| {
        rows.get(row as usize)
            .and_then(|row| row.get(col as usize))
            .is_some_and(|&byte| byte != b'*')
    };
    let moves = |&((row, col), heading): &((isize, isize), (isize, isize))| {
        [(0, 1), (1, 0), (0, -1), (-1, 0)]
            .into_iter()
            .filter(move |way| (-way.0, -way.1) != heading && open((row + way.0, col + way.1)))
            .map(move |way| {
                let turn = heading != (0, 0) && heading != way;
                (((row + way.0, col + way.1), way), usize::from(turn))
            })
    };
    let start = (at(map.source()), (0, 0));
    pathfinding::prelude::dijkstra(&start, moves, |state| state.0 == at(map.target()))
        .map(|(_, cost)| cost)
}

/// Fires the laser at the placed mirrors, and gives the cells that the light crosses.
fn fire(map: &Map, beam: &Beam) -> Vec<Cell> {
    use Heading::{Down, Left, Right, Up};
    let placed: HashMap<Cell, Mirror> = beam.placed().collect();
    let mut heading = map.source().heading_to(beam.corners()[1]).unwrap();
    let mut lit = vec![map.source()];
    while let Some(cell) = map.grid().advance(lit[lit.len() - 1], heading) {
        lit.push(cell);
        if cell == map.target() || lit.len() > beam.path().count() {
            break;
        }
        heading = match placed.get(&cell) {
            Some(Mirror::Slash) => [Right, Down, Left, Up][heading as usize],
            Some(Mirror::Backslash) => [Left, Up, Right, Down][heading as usize],
            None => heading,
        };
    }
    lit
}

fn symmetry(map: &Map, which: u8) -> Map {
    let (width, height) = (map.grid().width(), map.grid().height());
    let moved = |cell: Cell| {
        let row = if which & 1 == 0 { cell.row() } else { height - 1 - cell.row() };
        let col = if which & 2 == 0 { cell.col() } else { width - 1 - cell.col() };
        if which & 4 == 0 { Cell::new(row, col) } else { Cell::new(col, row) }
    };
    let (wide, high) = if which & 4 == 0 { (width, height) } else { (height, width) };
    let mut grid = Grid::new(wide, high).unwrap();
    map.grid().cells().for_each(|cell| grid.set_wall(moved(cell), map.grid().is_wall(cell)));
    Map::new(grid, moved(map.source()), moved(map.target())).unwrap()
}

#[test]
fn every_case_gets_its_answer() {
    for (name, answer) in answers() {
        let map = case_map(&name);
        assert_eq!(fewest(&map), answer, "{name}");
        for algorithm in EXACT {
            if (name.as_str(), algorithm) != ("rings-24.txt", Algorithm::CellTies) {
                assert_eq!(mirrors(algorithm, &map), answer, "{name} by {algorithm}");
            }
        }
    }
}

#[test]
fn each_algorithm_takes_its_known_steps_on_the_sample() {
    let map = case_map("sample.txt");
    for (name, steps, answer) in [
        ("zero-one", 84, 3),
        ("dijkstra", 137, 3),
        ("cell-ties", 47, 3),
        ("bfs", 39, 4),
        ("fifo", 99, 4),
        ("cell-strict", 41, 3),
        ("visit-on-push", 72, 3),
    ] {
        let algorithm = Algorithm::from_name(name).unwrap();
        assert_eq!(Search::new(&map, algorithm).count(), steps, "{name}");
        assert_eq!(mirrors(algorithm, &map), Some(answer), "{name}");
    }
}

#[test]
fn stale_entry_is_skipped_without_pushes() {
    let map = case_map("sample.txt");
    let stale: Vec<_> = Search::new(&map, Algorithm::ZeroOne)
        .filter(|step| step.outcome() == Outcome::Stale)
        .map(|step| (step.number(), step.pushes().len()))
        .collect();
    assert_eq!(stale, [(12, 0)]);
}

#[test]
fn the_mistakes_fail_on_their_maps() {
    assert_eq!(mirrors(Algorithm::CellStrict, &case_map("tie-matters.txt")), Some(2));
    assert_eq!(mirrors(Algorithm::VisitOnPush, &case_map("tie-matters-flipped.txt")), Some(2));
    assert_eq!(mirrors(Algorithm::Fifo, &case_map("short-is-not-cheap.txt")), Some(6));
}

#[test]
fn ties_are_cut_off_on_a_chain_of_rings() {
    let cut_off = Algorithm::CellTies.solve(&case_map("rings-24.txt")).unwrap_err();
    assert_eq!(cut_off.steps(), 1_000_000);
}

#[test]
fn a_beam_neither_turns_back_nor_cuts_corners() {
    let along = |cells: &[(usize, usize)]| Beam::along(cells.iter().map(|&(r, c)| Cell::new(r, c)));
    assert_eq!(along(&[(0, 0), (0, 2), (0, 1)]), None);
    assert_eq!(along(&[(0, 0), (1, 1)]), None);
    assert_eq!(along(&[(0, 0)]), None);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn exact_algorithms_agree_with_an_independent_dijkstra(map in any_map(12)) {
        let answer = oracle(&map);
        prop_assert_eq!(fewest(&map), answer);
        for algorithm in EXACT {
            prop_assert_eq!(mirrors(algorithm, &map), answer, "{}", algorithm);
        }
    }

    #[test]
    fn symmetries_and_swapped_ends_keep_the_answer(map in any_map(12)) {
        let swapped = Map::new(map.grid().clone(), map.target(), map.source()).unwrap();
        for other in (0..8).map(|which| symmetry(&map, which)).chain([swapped]) {
            prop_assert_eq!(mirrors(Algorithm::ZeroOne, &other), fewest(&map));
            prop_assert_eq!(fewest(&other), fewest(&map));
        }
    }

    #[test]
    fn light_fired_at_the_mirrors_reaches_the_target(map in any_map(12)) {
        let found = Algorithm::ALL.iter().map(|algorithm| algorithm.solve(&map).unwrap());
        for beam in found.chain([solve(&map)]) {
            prop_assert_eq!(beam.is_some(), oracle(&map).is_some());
            if let Some(beam) = beam {
                let lit = fire(&map, &beam);
                prop_assert_eq!(lit.last(), Some(&map.target()));
                prop_assert_eq!(lit, beam.path().collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn the_deque_holds_at_most_two_costs_in_order(map in any_map(12)) {
        let mut costs = VecDeque::from([0; 4]);
        for step in Search::new(&map, Algorithm::ZeroOne) {
            prop_assert_eq!(costs.pop_front(), Some(step.popped().cost()));
            for &(entry, end) in step.pushes() {
                if end == End::Front { costs.push_front(entry.cost()) } else { costs.push_back(entry.cost()) }
            }
            prop_assert!(costs.iter().is_sorted());
            prop_assert!(costs.iter().all(|cost| cost - costs[0] <= 1));
        }
    }
}
