//! What a search says about its steps: the moves that it tried, and its pseudocode.

use mirrorbeam::problem::{Fate, Job, Obstacle, Problem, Puzzle};
use mirrorbeam::{Algorithm, Entry, Outcome, Search, Step};
use proptest::prelude::*;

use super::inputs::{any_input, puzzle};
use crate::common::seeded;

/// The first steps of a search, each with what came of the moves that it tried.
fn fates(puzzle: &Puzzle, algorithm: Algorithm) -> Vec<(Step, Vec<Fate>)> {
    let search = Search::of(puzzle, algorithm);
    let mut entries: Vec<(Entry, bool)> = search.starts().map(|start| (start, false)).collect();
    let explain = |step: Step| {
        let earlier = |cell| entries.iter().copied().filter(move |(entry, _)| entry.cell() == cell);
        let attempts = puzzle.attempts(algorithm, step.popped(), earlier);
        entries.push((step.popped(), true));
        entries.extend(step.pushes().iter().map(|&(entry, _)| (entry, false)));
        (step, attempts.iter().map(|attempt| attempt.fate).collect())
    };
    search.take(60).map(explain).collect()
}

#[test]
fn a_blocked_move_gives_its_reason() {
    for (name, text, reason) in [
        ("maze", "10/11", Obstacle::WALL),
        ("maze", "10/11", Obstacle::BORDER),
        ("ripen", "2 1/1 -1", Obstacle("empty")),
        ("fire", "#####/#J.F#/#####", Obstacle("fire")),
        ("break", "0110", Obstacle("second_wall")),
    ] {
        let steps = fates(&puzzle(name, text), Algorithm::Bfs);
        assert!(steps.iter().any(|(_, fates)| fates.contains(&Fate::Blocked(reason))), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn attempts_and_pseudocode_account_for_every_push((name, text) in any_input()) {
        let puzzle = puzzle(name, &text);
        let problem: Problem = puzzle.problem();
        for &algorithm in problem.algorithms() {
            let has_line = |job| problem.pseudocode(algorithm).any(|line| line.job == job);
            for (step, fates) in fates(&puzzle, algorithm) {
                let told = fates.iter().filter_map(|fate| match *fate {
                    Fate::Pushed { state, price, end, .. } => Some((state, price, end)),
                    _ => None,
                });
                // A call that goes back on the stack makes no move.
                let made = step.pushes().iter().skip(algorithm.is_recursive().into());
                let made = made.map(|&(entry, end)| (entry.state(), entry.cost(), end));
                prop_assert_eq!(Vec::from_iter(told), Vec::from_iter(made), "{}", algorithm);
                let has_moves = !puzzle.moves(step.popped().state(), step.popped().cost()).is_empty();
                // The last step of a call may find that the earlier ones have tried every move.
                let has_tried = !fates.is_empty() || (algorithm.is_recursive() && has_moves);
                if step.outcome() == Outcome::Expanded {
                    prop_assert_eq!(has_tried, has_moves);
                } else {
                    prop_assert!(fates.is_empty());
                }
                prop_assert!(step.pushes().iter().all(|&(_, end)| has_line(Job::Push(end))));
                prop_assert!(step.outcome() != Outcome::Stale || has_line(Job::SkipStale));
            }
        }
    }
}
