//! A*, recursion, and the searches that are right only on some weights, each against a plainer program.

use mirrorbeam::Algorithm::{AStar, Bfs, Dfs, Dijkstra, Recursion};
use mirrorbeam::map::{Cell, Grid};
use mirrorbeam::problem::{Answer, Moves, Node, Parts, Problem, Puzzle, State, Tile, Way};
use mirrorbeam::{Search, Step};
use pathfinding::prelude::dijkstra;
use proptest::prelude::*;

use super::{graph, read, record};
use crate::common::seeded;
use crate::timeline::{Conclusion, Phase};

/// A grid of 6×6 with any moves, whose cells are drawn from a few of these letters.
fn any_grid() -> impl Strategy<Value = Puzzle> {
    let palettes = prop::sample::select(&["..#", "..0#", "..29#", ".0379#"][..]);
    let cells = prop::collection::vec(any::<prop::sample::Index>(), 36);
    let moves = prop::sample::select(&Moves::ALL[..]);
    (palettes, cells, moves, 0..36_usize, 0..36_usize).prop_map(
        |(palette, cells, moves, from, to)| {
            let (problem, grid) = (Problem::from_name("grid").unwrap(), Grid::new(6, 6).unwrap());
            let ends = [from, to].map(|node| Cell::new(node / 6, node % 6));
            let mut parts = Parts::between(grid.clone(), ends[0], ends[1]);
            for (cell, letter) in grid.cells().zip(cells) {
                let letter = char::from(*letter.get(palette.as_bytes()));
                parts.set_tile(cell, problem.tiles().find(|it| it.1.letter == letter).unwrap().0);
            }
            ends.into_iter().for_each(|end| parts.set_tile(end, Tile::OPEN));
            parts.moves = moves;
            Puzzle::new(problem, parts).unwrap()
        },
    )
}

/// A third of the edges meet at node 0, which then has very many.
fn any_graph() -> impl Strategy<Value = Puzzle> {
    let with_weights = |weights: std::ops::RangeInclusive<u32>| {
        let edge = (prop_oneof![1 => Just(0), 2 => 0..30_u32], 0..30_u32, weights);
        prop::collection::vec(edge, 1..90)
    };
    let edges = prop_oneof![with_weights(1..=1), with_weights(0..=1), with_weights(0..=9)];
    (edges, any::<bool>())
        .prop_map(|(edges, has_goal)| graph(&edges, has_goal.then_some(edges[0].1)))
}

fn edges_from(puzzle: &Puzzle, node: Node) -> Vec<(Node, u32)> {
    let edges = puzzle.moves(State::at(node), 0).into_iter().flat_map(|tried| tried.edge);
    edges.map(|edge| (edge.next.node, edge.weight)).collect()
}

fn least_cost(puzzle: &Puzzle, to: Node) -> Option<u32> {
    let from = puzzle.parts().node_at(puzzle.source().unwrap());
    dijkstra(&from, |&node| edges_from(puzzle, node), |&node| node == to).map(|(_, cost)| cost)
}

/// Notes the call stack each time that a call begins or goes on, and what each node's route costs.
fn recurse(
    puzzle: &Puzzle,
    stack: &[Node],
    stacks: &mut Vec<Vec<Node>>,
    costs: &mut [Option<u32>],
) {
    let node = stack[0];
    stacks.push(stack.to_vec());
    for (next, weight) in edges_from(puzzle, node) {
        if costs[next as usize].is_none() {
            costs[next as usize] = costs[node as usize].map(|cost| cost + weight);
            recurse(puzzle, &[&[next], stack].concat(), stacks, costs);
            stacks.push(stack.to_vec());
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_claims_to_be_right_for_some_weights_is(puzzle in prop_oneof![any_grid(), any_graph()]) {
        let nodes = match puzzle.target() {
            Some(target) => vec![puzzle.parts().node_at(target)],
            None => Vec::from_iter(0..puzzle.parts().network.nodes as Node),
        };
        let least = Answer(nodes.into_iter().map(|node| vec![least_cost(&puzzle, node)]).collect());
        prop_assert!(puzzle.is_always_right(puzzle.default_algorithm()));
        for &algorithm in puzzle.algorithms().iter().filter(|&&it| puzzle.is_always_right(it)) {
            prop_assert_eq!(&puzzle.case_answer_by(algorithm)?, &least, "{}", algorithm);
        }
    }

    #[test]
    fn no_move_lowers_an_estimate_by_more_than_its_weight(puzzle in any_grid()) {
        let estimate = |node| puzzle.estimate(State::at(node));
        prop_assert_eq!(estimate(puzzle.parts().node_at(puzzle.target().unwrap())), 0);
        for node in 0..36 {
            for (next, weight) in edges_from(&puzzle, node) {
                prop_assert!(estimate(node) <= weight + estimate(next));
            }
        }
    }

    #[test]
    fn recursion_has_the_stacks_and_the_routes_of_a_function_that_calls_itself(puzzle in any_graph()) {
        prop_assume!(!puzzle.has_goal());
        let (mut stacks, mut costs) = (Vec::new(), vec![None; puzzle.parts().network.nodes]);
        costs[0] = Some(0);
        recurse(&puzzle, &[0], &mut stacks, &mut costs);
        prop_assert_eq!(puzzle.case_answer_by(Recursion)?.0.concat(), costs);

        let (recording, mut tried_by_first) = (record(puzzle.clone(), Recursion), Vec::new());
        prop_assert_eq!(recording.steps(), stacks.len());
        for (stack, step) in stacks.into_iter().zip(1..) {
            let moment = recording.at(step);
            if stack == [0] {
                tried_by_first.extend(moment.moves().into_iter().map(|tried| tried.way));
            }
            let node_at = |cell: Cell| puzzle.parts().node_at(cell);
            prop_assert_eq!(Vec::from_iter(moment.route().map(node_at)), stack);
            let phase_of = |cell| moment.states(cell).next().unwrap().phase;
            prop_assert!(moment.route().skip(1).all(|caller| phase_of(caller) == Phase::Waiting));
        }
        let all: Vec<Way> = puzzle.moves(State::at(0), 0).iter().map(|tried| tried.way).collect();
        prop_assert_eq!(tried_by_first, all, "the steps of a call try each move once");
    }
}

#[test]
fn on_open_ground_a_star_pops_only_its_route() {
    let plaza = Problem::from_name("maze").unwrap().blank(20, 20).unwrap();
    assert_eq!([AStar, Dijkstra].map(|it| Search::of(&plaza, it).count()), [39, 400]);
}

#[test]
fn recursion_comes_back_to_the_middle_of_a_large_star_after_each_leaf() {
    let star = graph(&Vec::from_iter((1..100_000).map(|leaf| (0, leaf, 1))), None);
    let popped = Search::of(&star, Recursion).map(|step: Step| step.popped().state().node);
    assert!(popped.eq((1..100_000).flat_map(|leaf| [0, leaf]).chain([0])));
}

#[test]
fn a_search_gives_the_order_of_its_own_kind() {
    let puzzle = read("order", "4 3 1/1 2/1 3/2 4");
    let printed = |algorithm| puzzle.output(&puzzle.case_answer_by(algorithm).unwrap());
    let (right, wrong) = ("1 2 4 3\n1 2 3 4", "1 3 2 4\n1 2 3 4");
    assert_eq!([Recursion, Bfs, Dfs].map(printed), [right, right, wrong]);
    let shown = [Recursion, Bfs].map(|algorithm| Conclusion::by(algorithm, &puzzle).to_string());
    assert_eq!(shown, ["order 1 2 4 3", "order 1 2 3 4"]);
}

#[test]
fn a_list_that_is_wrong_only_at_its_end_is_wrong() {
    let mut edges = Vec::from_iter((1..30).map(|node| (node - 1, node, 1)));
    edges.push((27, 29, 5));
    let recording = record(graph(&edges, None), Bfs);
    assert_eq!(recording.answer().to_string(), "costs 0 1 2 3 4 5 6 7…");
    assert_eq!(recording.correction(), Some(recording.true_answer()));
    let fault = crate::scene::fault(&recording).unwrap();
    assert_eq!(fault, "the cost of node 30 is 32, but should be 29");
}
