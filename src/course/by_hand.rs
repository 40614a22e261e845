//! A search that the learner runs by hand. Every move is held to the algorithm's rules, and the
//! neighbours may be taken in any order.

mod ask;
mod judge;
mod practice;
mod search;

pub use practice::{can_run_by_hand, practice_map};
pub use search::{Choice, HandSearch};

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use std::sync::Arc;

    use mirrorbeam::Algorithm;
    use mirrorbeam::problem::{Problem, Puzzle};

    use super::*;
    use crate::common::{any_puzzle, seeded};
    use crate::timeline::{Moment, Recording};

    proptest! {
        #![proptest_config(seeded(60))]

        /// A learner who presses keys at random is stopped at every wrong move, so they too must find the answer.
        #[test]
        fn any_accepted_order_of_moves_settles_the_true_costs(map in any_puzzle(4), mut luck in any::<u64>()) {
            let map = Arc::new(map);
            for &algorithm in map.problem().algorithms().iter().filter(|&&algorithm| can_run_by_hand(map.problem(), algorithm) && algorithm != Algorithm::Fifo) {
                let (mut search, right) = (HandSearch::new(map.clone(), algorithm), Recording::new(map.clone(), Algorithm::Dijkstra));
                while !search.is_over() {
                    prop_assert!(search.right_choice().is_some(), "{}", search.prompt());
                    luck = luck.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                    let choices = search.choices();
                    let _ = search.choose(choices[(luck >> 33) as usize % choices.len()].1);
                }
                let cost = |moment: Moment<'_>, cell| moment.settler(cell).map(|entry| entry.cost);
                for cell in map.grid().cells().filter(|&cell| cost(search.moment(), cell).is_some()) {
                    // Dijkstra goes on past a goal without expanding it, so it settles at least these cells.
                    prop_assert_eq!(cost(search.moment(), cell), cost(right.at(usize::MAX), cell));
                }
                prop_assert_eq!(search.recording[0].winning_steps().next().is_some(), right.winning_steps().next().is_some());
            }
        }
    }

    #[test]
    fn every_problem_has_fresh_maps_that_differ() {
        for &problem in Problem::ALL {
            for &algorithm in problem
                .algorithms()
                .iter()
                .filter(|&&algorithm| can_run_by_hand(problem, algorithm))
            {
                let maps: std::collections::HashSet<Puzzle> = (0..6)
                    .map(|seed| practice_map(problem, algorithm, seed * 10_000).unwrap())
                    .collect();
                assert!(maps.len() > 2, "{problem} {algorithm}");
            }
        }
    }
}
