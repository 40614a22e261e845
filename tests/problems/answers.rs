//! The answers of `solve` and of the searches, and the puzzles that are generated or edited.

use mirrorbeam::map::{Cell, EndError, Kind};
use mirrorbeam::problem::{ListedEdge, MAX_EDGES, MAX_NODES, MAX_WEIGHT, Network, Parts};
use mirrorbeam::problem::{Problem, Puzzle, PuzzleError, Role, Tile};
use mirrorbeam::{Algorithm, Search};
use proptest::prelude::*;

use super::inputs::{any_input, cases, problem, puzzle};
use super::oracle;
use crate::common::seeded;

/// `solve`, and each algorithm that claims to be right, must give every number that the oracle does.
fn assert_agrees_with_oracle(name: &str, text: &str) {
    let input = puzzle(name, text);
    assert_eq!(input.answer().0.concat(), (oracle::of(name).answers)(text), "{name} {text}");
    for case in input.cases() {
        for &algorithm in
            Algorithm::ALL.iter().filter(|&&listed| case.problem().is_always_right(listed))
        {
            match case.case_answer_by(algorithm) {
                Ok(answer) => assert_eq!(answer, case.case_answer(), "{name} {algorithm} {text}"),
                Err(_) => assert_eq!(algorithm, Algorithm::MarkOnPop),
            }
        }
    }
}

#[test]
fn every_case_gets_the_judges_answer() {
    for [name, text, expected] in cases() {
        let puzzle = puzzle(&name, &text);
        assert_eq!(puzzle.output(&puzzle.answer()), expected, "{name} {text}");
        assert_agrees_with_oracle(&name, &text);
    }
}

#[test]
fn a_start_on_a_wall_is_never_free() {
    for (name, text, expected) in [
        ("maze", "011/111", None),
        ("break", "1 3/100", Some(3)),
        ("break", "1 4/1010", None),
        ("break", "1 3/101", None),
        ("dig", "4 1/1010", Some(2)),
        ("dig", "1 1/1", Some(1)),
    ] {
        let puzzle = puzzle(name, text);
        assert_eq!(puzzle.solve(), expected, "{name} {text}");
        for &algorithm in puzzle.problem().algorithms() {
            assert_eq!(puzzle.answer_by(algorithm), Ok(expected), "{name} {text} {algorithm}");
        }
    }
}

#[test]
fn marking_on_pop_walks_every_shortest_route() {
    let open = |side| puzzle("maze", &vec!["1".repeat(side); side].join("/"));
    assert_eq!(Search::of(&open(11), Algorithm::Bfs).count(), 121);
    // There are C(22, 11) - 1 routes to all cells, and it stops at the first of C(20, 10) to the last.
    assert_eq!(Search::of(&open(11), Algorithm::MarkOnPop).count(), 705_431 - 184_756 + 1);
    assert!(open(13).answer_by(Algorithm::MarkOnPop).is_err());
}

#[test]
fn a_repeated_entry_does_not_lengthen_the_route_to_the_last_tomato() {
    let route = puzzle("ripen", "4 1/1 0 0 1").route_by(Algorithm::MarkOnPop).unwrap();
    assert_eq!(route.len(), 2);
}

#[test]
fn repeated_work_is_cut_off_at_the_same_amount_on_any_large_map() {
    for side in [1265, 4096] {
        let open = problem("dig").blank(side, side).unwrap();
        let steps = open.answer_by(Algorithm::MarkOnPop).unwrap_err().steps();
        assert!((4_000_000..4_001_000).contains(&steps), "{steps}");
    }
    let scattered = problem("dig").generate(Kind::Scatter, 1265, 1265, 1, None).unwrap();
    assert!(scattered.answer_by(Algorithm::Fifo).unwrap_err().steps() < 6_000_000);
}

#[test]
fn a_problem_is_found_by_its_name_or_its_number() {
    assert_eq!(Problem::from_name("13549"), Some(problem("warp")));
    assert_eq!(Problem::from_name("6087"), Some(Problem::LASER));
    assert_eq!((Problem::from_name("1000"), Problem::from_name("0")), (None, None));
}

#[test]
fn a_line_is_wrapped_into_rows_and_ends_one_past_the_larger_end() {
    let line = puzzle("line", "3 22");
    assert_eq!((line.grid().width(), line.grid().height()), (10, 3));
    assert_eq!((line.cell_at(23), line.cell_at(24)), (Some(Cell::new(2, 3)), None));
    assert_eq!(line.target().and_then(|cell| line.position(cell)), Some(22));
}

#[test]
fn an_edit_makes_a_new_puzzle_or_says_why_not() {
    let fire = puzzle("fire", ".../.J./...");
    let painted = |cell, tile| {
        let mut parts = fire.parts().clone();
        parts.set_tile(cell, tile);
        Puzzle::new(fire.problem(), parts)
    };
    let flame = fire.problem().tile_with(Role::Hazard).unwrap();
    let (corner, runner) = (Cell::new(0, 0), Cell::new(1, 1));
    let lit = painted(corner, flame).unwrap();
    assert_eq!(lit.to_string(), "3 3\nF..\n.J.\n...\n");
    assert_eq!((lit.closes_at(runner), fire.closes_at(runner)), (Some(2), None));
    assert_eq!(painted(runner, flame), Err(EndError::OnWall(runner).into()));
    assert_eq!(painted(runner, Tile::WALL), Err(EndError::OnWall(runner).into()));
    assert_eq!(painted(corner, Tile(3)), Err(PuzzleError::ForeignTile));
}

#[test]
fn a_graph_keeps_to_its_limits_and_to_the_edges_that_its_problem_can_list() {
    let with = |name: &str, nodes: usize, edges: Vec<ListedEdge>| {
        Puzzle::new(problem(name), Parts::of_network(Network::numbered(nodes, edges)))
    };
    let edge = ListedEdge::between(0, 1);
    let heavy = |from: u32| ListedEdge { from, to: from + 1, weight: MAX_WEIGHT, is_one_way: true };
    assert_eq!(with("groups", MAX_NODES, vec![edge]).unwrap().solve(), Some(MAX_NODES as u32 - 1));
    assert_eq!(with("groups", MAX_NODES + 1, vec![]), Err(PuzzleError::GraphSize));
    assert_eq!(with("groups", 2, vec![edge; MAX_EDGES + 1]), Err(PuzzleError::GraphSize));
    assert_eq!(with("groups", 1, vec![edge]), Err(PuzzleError::ForeignEdge));
    assert_eq!(with("groups", 2, vec![heavy(0)]), Err(PuzzleError::ForeignEdge));
    assert_eq!(with("distances", 2, vec![edge]), Err(PuzzleError::ForeignEdge));

    let longest = with("distances", 4001, (0..4000).map(heavy).collect()).unwrap();
    assert_eq!(longest.answer().0[4000], [Some(4_000_000_000)]);
    assert_eq!(
        with("distances", 4002, (0..4001).map(heavy).collect()),
        Err(PuzzleError::RouteTooCostly)
    );
}

#[test]
fn the_start_of_a_generated_graph_is_never_shut_in() {
    let has_start = |problem: &&Problem| problem.board.is_graph() && !problem.finds_components;
    for problem in Problem::ALL.iter().filter(has_start) {
        for seed in 0..50 {
            let puzzle = problem.generate(Kind::Scatter, 5, 2, seed, None).unwrap();
            assert!(Search::of(&puzzle, Algorithm::Bfs).count() >= 6, "{puzzle}");
        }
    }
}

#[test]
fn a_seed_keeps_its_puzzle() {
    for &problem in Problem::ALL {
        let text = problem.generate(Kind::Scatter, 9, 5, 6087, None).unwrap().to_string();
        assert_eq!(text.replace('\n', "/"), oracle::of(problem.name()).seed_6087, "{problem}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn solve_and_each_right_algorithm_agree_with_the_oracle((name, text) in any_input()) {
        assert_agrees_with_oracle(name, &text);
    }

    #[test]
    fn a_route_to_a_goal_costs_its_answer((name, text) in any_input()) {
        let puzzle = puzzle(name, &text);
        // Off a grid, two edges of different weights may join two nodes, and a route does not say which it took.
        let may_be_unclear = puzzle.board().is_line() || puzzle.board().is_graph();
        if puzzle.has_goal() && !(may_be_unclear && puzzle.has_weights()) {
            let route = puzzle.route_by(puzzle.default_algorithm())?;
            // The runner's last move, off the map, is not among the cells.
            let price = puzzle.price(&route) + u32::from(name == "fire");
            prop_assert_eq!((!route.is_empty()).then_some(price), puzzle.solve());
        }
    }

    #[test]
    fn the_route_to_the_last_tomato_takes_a_day_a_move(text in (oracle::of("ripen").any_input)()) {
        let puzzle = puzzle("ripen", &text);
        let cells = puzzle.route_by(Algorithm::Bfs)?.len() as u32;
        match puzzle.solve() {
            Some(days) => prop_assert_eq!(cells.max(1), days + 1),
            None => prop_assert_eq!(cells, 0),
        }
    }

    #[test]
    fn a_generated_puzzle_is_legal_and_reads_back(
        problem in prop::sample::select(Problem::ALL), kind: prop::sample::Index,
        width in 2..24_usize, height in 2..12_usize, seed: u64,
    ) {
        let kind = *kind.get(problem.kinds);
        match problem.generate(kind, width, height, seed, None) {
            Ok(puzzle) => {
                let is_in_range = match problem.board.is_graph() {
                    true => problem.judge.sizes.contains(&(width * height)),
                    false => problem.judge.sizes.contains(&width.min(height)),
                };
                prop_assert_eq!(puzzle.is_legal(), is_in_range, "{}", puzzle);
                let text = puzzle.to_string();
                prop_assert_eq!(problem.read(text.as_bytes())?.to_string(), text);
            }
            Err(_) => prop_assert!(width < 5 || height < 3),
        }
    }
}
