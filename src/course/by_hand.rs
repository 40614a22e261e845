//! A search that the learner runs by hand. Every move is held to the algorithm's rules, and the
//! neighbours may be taken in any order.

mod ask;
mod judge;
mod practice;

use std::collections::VecDeque;
use std::sync::Arc;

use mirrorbeam::problem::{Puzzle, State, Way};
use mirrorbeam::{Algorithm, End, Entry, Outcome, Search};

use super::questions::Push;
use crate::scene::words;
use crate::timeline::{Builder, Conclusion, Moment, RecordedEntry, Recording, Searcher, work};
pub use practice::{can_run_by_hand, practice_map};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Pop(RecordedEntry),
    Go(Way),
    /// Nothing more is to be pushed.
    Done,
    /// The popped entry is stale.
    Skip,
    Goal,
    End(End),
    Cost(u32),
}

/// What the learner has to decide next.
#[derive(Clone, Copy)]
enum Turn {
    Pop,
    Expand,
    Cost(Push),
    End(Push),
    Over,
}

/// A pop, and the pushes that the learner has made from it so far.
struct Step {
    popped: Entry,
    outcome: Outcome,
    pushes: Vec<(Entry, End)>,
    ways_taken: Vec<Way>,
}

pub struct HandSearch {
    puzzle: Arc<Puzzle>,
    algorithm: Algorithm,
    steps: Vec<Step>,
    /// In the order that they will pop.
    waiting: VecDeque<Entry>,
    turn: Turn,
    /// The search so far, for the viewer to draw.
    pub recording: Arc<[Recording]>,
    pub mistakes: usize,
}

impl HandSearch {
    pub fn new(puzzle: Arc<Puzzle>, algorithm: Algorithm) -> Self {
        let waiting = Search::of(&puzzle, algorithm).into_frontier().collect();
        let (steps, turn, recording) = (Vec::new(), Turn::Pop, Arc::new([]));
        let mut search = Self { puzzle, algorithm, steps, waiting, turn, recording, mistakes: 0 };
        search.record();
        search
    }

    /// Makes a move if it is right. The error says what is wrong with it.
    pub fn choose(&mut self, choice: Choice) -> Result<(), String> {
        let next = self.judge(choice).inspect_err(|_| self.mistakes += 1)?;
        match (choice, self.turn, next) {
            (Choice::Pop(entry), ..) => self.pop(entry),
            (_, Turn::Cost(push) | Turn::End(push), Turn::Expand) => self.push(push),
            _ => {}
        }
        self.turn = next;
        self.record();
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        matches!(self.turn, Turn::Over)
    }

    fn moment(&self) -> Moment<'_> {
        self.recording[0].at(usize::MAX)
    }

    fn name(&self, state: State) -> String {
        words::state(&self.puzzle, state)
    }

    fn pop(&mut self, entry: RecordedEntry) {
        let outcome = match entry {
            _ if self.moment().is_stale(entry) => Outcome::Stale,
            _ if self.puzzle.is_goal(entry.state) => Outcome::Target,
            _ => Outcome::Expanded,
        };
        self.waiting.remove(entry.popped_at - self.steps.len() - 1);
        let popped = entry.entry(&self.puzzle);
        self.steps.push(Step { popped, outcome, pushes: Vec::new(), ways_taken: Vec::new() });
    }

    fn push(&mut self, Push { way, state, price, end }: Push) {
        let entry = Entry::new(self.puzzle.numbering(), state, price, self.steps.len() as u32);
        let place = match end {
            End::Back => self.waiting.len(),
            End::Heap => self.waiting.partition_point(|waiting| waiting.cost() <= price),
            _ => 0,
        };
        self.waiting.insert(place, entry);
        if let Some(step) = self.steps.last_mut() {
            step.pushes.push((entry, end));
            step.ways_taken.push(way);
        }
    }

    /// Records the steps afresh, and ends the search if there is nothing to pop.
    fn record(&mut self) {
        if matches!(self.turn, Turn::Pop) && self.waiting.is_empty() {
            self.turn = Turn::Over;
        }
        let (puzzle, searcher) = (self.puzzle.clone(), Searcher::Algorithm(self.algorithm));
        let starts = Search::of(&puzzle, self.algorithm).into_frontier().count();
        let mut builder = Builder::new(&puzzle, starts);
        self.steps.iter().for_each(|step| builder.step(step.popped, step.outcome, &step.pushes));
        let answer =
            if self.is_over() { Conclusion::true_answer(&puzzle) } else { Conclusion::Pending };
        let waiting = self.waiting.iter().copied();
        self.recording =
            Arc::new([work::finish(builder.finish(puzzle, searcher, waiting, answer))]);
    }
}

#[cfg(test)]
mod tests {
    use mirrorbeam::problem::Problem;
    use proptest::prelude::*;

    use super::*;
    use crate::common::{any_puzzle, seeded};

    proptest! {
        #![proptest_config(seeded(60))]

        /// A learner who presses keys at random is stopped at every wrong move, so they too must find the answer.
        #[test]
        fn any_accepted_order_of_moves_settles_the_true_costs(puzzle in any_puzzle(4), mut luck in any::<u64>()) {
            let puzzle = Arc::new(puzzle);
            for &algorithm in puzzle.problem().algorithms().iter().filter(|&&algorithm| can_run_by_hand(puzzle.problem(), algorithm) && algorithm != Algorithm::Fifo) {
                let (mut search, right) = (HandSearch::new(puzzle.clone(), algorithm), Recording::new(puzzle.clone(), Algorithm::Dijkstra));
                while !search.is_over() {
                    prop_assert!(search.right_choice().is_some(), "{}", search.prompt());
                    luck = luck.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                    let choices = search.choices();
                    let _ = search.choose(choices[(luck >> 33) as usize % choices.len()].1);
                }
                let cost = |moment: Moment<'_>, cell| moment.settler(cell).map(|entry| entry.cost);
                for cell in puzzle.grid().cells().filter(|&cell| cost(search.moment(), cell).is_some()) {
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
            let can_run = |&&algorithm: &&Algorithm| can_run_by_hand(problem, algorithm);
            for &algorithm in problem.algorithms().iter().filter(can_run) {
                let fresh = |seed: u64| practice_map(problem, algorithm, seed * 10_000).unwrap();
                let maps: std::collections::HashSet<Puzzle> = (0..6).map(fresh).collect();
                assert!(maps.len() > 2, "{problem} {algorithm}");
            }
        }
    }
}
