use std::collections::HashSet;

use mirrorbeam::problem::{Asks, Problem, Weights};
use proptest::prelude::*;

use super::*;
use crate::common::{any_puzzle, seeded};
use crate::timeline::tests::read;

fn by_hand(problem: &str, text: &str, algorithm: Algorithm) -> HandSearch {
    HandSearch::new(Arc::new(read(problem, text)), algorithm)
}

impl HandSearch {
    fn labels(&self) -> Vec<String> {
        self.choices().into_iter().map(|(label, _)| label).collect()
    }

    fn pick(&mut self, label: &str) -> Result<(), String> {
        let found = self.choices().into_iter().find(|(shown, _)| shown == label);
        self.choose(found.unwrap_or_else(|| panic!("no {label} in {:?}", self.labels())).1)
    }

    fn pick_all(&mut self, labels: &str) {
        labels.split("; ").for_each(|label| self.pick(label).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// A learner who presses keys at random is stopped at every wrong move, so they too must find the answer.
    #[test]
    fn any_accepted_order_of_moves_finds_the_true_answer(puzzle in any_puzzle(4), mut luck in any::<u64>()) {
        let puzzle = Arc::new(puzzle);
        // These may pop a cell before they have its least cost.
        let pops_early = |algorithm| algorithm == Algorithm::Fifo || (algorithm == Algorithm::ZeroOne && puzzle.weights() == Weights::Any);
        for &algorithm in puzzle.algorithms().iter().filter(|&&algorithm| can_run_by_hand(&puzzle, algorithm) && !pops_early(algorithm)) {
            let mut search = HandSearch::new(puzzle.clone(), algorithm);
            while !search.is_over() {
                prop_assert!(search.right_choice().is_some(), "{}", search.prompt());
                luck = luck.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                let choices = search.choices();
                prop_assert!(choices.len() <= 10);
                let said = search.choose(choices[(luck >> 33) as usize % choices.len()].1).err();
                let said = said.unwrap_or_else(|| search.prompt());
                prop_assert!(!said.contains('%'), "{}", said);
            }
            let has_costs = puzzle.asks().is_about_costs();
            let right = Recording::new(puzzle.clone(), if has_costs { Algorithm::Dijkstra } else { algorithm });
            let (ours, theirs) = (search.moment(), right.at(usize::MAX));
            let cost = |moment: Moment<'_>, cell| moment.settler(cell).map(|entry| entry.cost);
            for cell in puzzle.grid().cells().filter(|&cell| has_costs && cost(ours, cell).is_some()) {
                // Dijkstra goes on past a goal without expanding it, so it settles at least these cells.
                prop_assert_eq!(cost(ours, cell), cost(theirs, cell));
            }
            prop_assert_eq!(search.recording[0].winning_steps().next().is_some(), right.winning_steps().next().is_some());
            if !has_costs {
                prop_assert_eq!(ours.step(), theirs.step());
            }
            if puzzle.asks() == Asks::Orders {
                prop_assert!((1..=ours.step()).all(|step| search.recording[0].popped(step) == right.popped(step)));
            }
        }
    }
}

#[test]
fn every_problem_has_fresh_maps_that_differ() {
    for &problem in Problem::ALL {
        for &algorithm in problem.algorithms() {
            if problem.is_always_right(algorithm) && algorithm != Algorithm::Rays {
                let fresh = |seed: u64| practice_map(problem, algorithm, seed * 10_000);
                let maps: Option<HashSet<Puzzle>> = (0..6).map(fresh).collect();
                assert!(maps.is_some_and(|maps| maps.len() > 2), "{problem} {algorithm}");
            }
        }
    }
}

#[test]
fn a_bfs_of_ones_own_map_is_practised_with_no_weights() {
    for name in ["graph", "grid"] {
        let puzzle = practice_map(Problem::from_name(name).unwrap(), Algorithm::Bfs, 1).unwrap();
        assert_eq!(puzzle.weights(), Weights::AllOne);
    }
}

#[test]
fn parallel_edges_are_judged_by_what_the_learner_has_pushed_and_a_loop_gains_nothing() {
    let start = || {
        let mut search = by_hand("distances", "2 3\n1\n1 2 3\n1 2 7\n1 1 2\n", Algorithm::Dijkstra);
        search.pick_all("1 at cost 0");
        search
    };
    start().pick_all("Push 2 (weight 7); Cost 7; Push 2 (weight 3); Cost 3; Nothing more to push");
    let mut search = start();
    search.pick_all("Push 2 (weight 3); Cost 3");
    assert_eq!(search.pick("Push 2 (weight 7)").unwrap_err(), "2 is not pushed: already at 3.");
    assert_eq!(search.pick("Push 1 (weight 2)").unwrap_err(), "1 is not pushed: already at 0.");
}

#[test]
fn more_edges_than_keys_come_in_pages_and_turning_one_is_no_mistake() {
    let edges = String::from_iter((2..=24).map(|leaf| format!("1 {leaf}\n")));
    let mut search = by_hand("virus", &format!("24\n23\n{edges}"), Algorithm::Bfs);
    search.pick_all("1");
    for _ in 0..3 {
        let pushes = search.labels().into_iter().filter(|label| label.starts_with("Push"));
        pushes.for_each(|label| search.pick_all(&label));
        search.pick_all("Show others of the 23");
    }
    search.pick_all("Nothing more to push");
    assert_eq!((search.waiting.len(), search.mistakes), (23, 0));
}

#[test]
fn a_recursion_goes_lowest_first_and_returns_to_its_caller() {
    let mut search = by_hand("order", "4 3 1\n1 4\n1 2\n2 3\n", Algorithm::Recursion);
    search.pick_all("1");
    assert!(search.pick("Call 4").unwrap_err().contains("2 before 4"));
    search.pick_all("Call 2");
    assert!(search.pick("Return").unwrap_err().contains("3 is not visited"));
    search.pick_all("Call 3; Return");
    assert!(search.pick("1").unwrap_err().contains("That is 2, not 1"));
    search.pick_all("2; Return; 1; Call 4; Return; 1; Return");
    assert!(search.is_over() && search.prompt().contains("1 2 3 4"), "{}", search.prompt());
}

#[test]
fn the_outer_loop_starts_at_the_first_node_that_is_not_visited() {
    let mut search = by_hand("groups", "4 1\n1 2\n", Algorithm::Bfs);
    search.pick_all("1; Push 2; Nothing more to push; 2; Nothing more to push");
    assert!(search.pick("2").unwrap_err().contains("visited already"));
    assert!(search.pick("4").unwrap_err().contains("3 is the first"));
    assert!(search.pick("Nowhere: all are visited").is_err());
    search.pick_all("3; Nothing more to push; 4; Nothing more to push; Nowhere: all are visited");
    assert!(search.is_over());
}
