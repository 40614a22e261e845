//! A search that the learner runs by hand. Every move is held to the algorithm's rules. The
//! neighbours may be taken in any order, unless the order is what the problem asks for.

mod ask;
mod judge;
mod practice;

use std::collections::VecDeque;
use std::sync::Arc;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Attempt, Puzzle, State, Way};
use mirrorbeam::{Algorithm, End, Entry, Outcome, Search};

use super::questions::Push;
use crate::scene::words;
use crate::timeline::{Builder, Conclusion, Moment, RecordedEntry, Recording, Searcher, work};
pub use practice::{can_run_by_hand, practice_map};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Pop(RecordedEntry),
    Go(Way),
    /// Turns to the next page of ways, where there are more of them than keys.
    OtherWays,
    /// Nothing more is to be pushed, or a call returns.
    Done,
    /// The popped entry is stale.
    Skip,
    Goal,
    End(End),
    Cost(u32),
    /// The outer loop starts a search here, or else ends.
    Start(Option<Cell>),
}

/// What the learner has to decide next.
#[derive(Clone, Copy)]
enum Turn {
    Start,
    Pop,
    Expand,
    Cost(Push),
    End(Push),
    /// Nothing: the push is settled, and is made at once.
    Push(Push),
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
    /// The ways out of the popped state, and which page of them is on offer.
    ways: Vec<Way>,
    page: usize,
    /// What the algorithm would make of each way that is left, after the pushes so far.
    attempts: Vec<Attempt>,
    /// The search so far, for the viewer to draw.
    pub recording: Arc<[Recording]>,
    pub mistakes: usize,
}

impl HandSearch {
    pub fn new(puzzle: Arc<Puzzle>, algorithm: Algorithm) -> Self {
        let waiting = Search::of(&puzzle, algorithm).into_frontier().collect();
        let mut search = Self {
            puzzle,
            algorithm,
            steps: Vec::new(),
            waiting,
            turn: Turn::Pop,
            ways: Vec::new(),
            page: 0,
            attempts: Vec::new(),
            recording: Arc::new([]),
            mistakes: 0,
        };
        search.record();
        search
    }

    /// Makes a move if it is right. The error says what is wrong with it.
    pub fn choose(&mut self, choice: Choice) -> Result<(), String> {
        self.turn = self.judge(choice).inspect_err(|_| self.mistakes += 1)?;
        match (choice, self.turn) {
            (Choice::OtherWays, _) => self.page += 1,
            (Choice::Pop(entry), _) => self.pop(entry),
            (Choice::Start(Some(cell)), _) => self.start_at(cell),
            (_, Turn::Push(push)) if self.algorithm.is_recursive() => self.call(push),
            (_, Turn::Push(push)) => self.push(push),
            _ => {}
        }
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
        self.begin_step(entry.entry(&self.puzzle), outcome);
    }

    /// The outer loop's start is pushed and popped in one step.
    fn start_at(&mut self, cell: Cell) {
        let (state, step) = (State::at(self.puzzle.parts().node_at(cell)), self.steps.len() + 1);
        self.begin_step(
            Entry::new(self.puzzle.numbering(), state, 0, step as u32),
            Outcome::Expanded,
        );
    }

    fn begin_step(&mut self, popped: Entry, outcome: Outcome) {
        self.ways = match self.puzzle.ways() {
            [] => {
                self.puzzle.moves(popped.state(), popped.cost()).iter().map(|it| it.way).collect()
            }
            ways => ways.to_vec(),
        };
        (self.turn, self.page) = (Turn::Expand, 0);
        self.steps.push(Step { popped, outcome, pushes: Vec::new(), ways_taken: Vec::new() });
    }

    fn push(&mut self, Push { way, state, price, end }: Push) {
        let entry = Entry::new(self.puzzle.numbering(), state, price, self.steps.len() as u32);
        let rank = |entry: &Entry| {
            let estimate = self.estimate(entry.state()).unwrap_or(0);
            (entry.cost() + estimate, estimate)
        };
        let place = match end {
            End::Back => self.waiting.len(),
            End::Heap => self.waiting.partition_point(|waiting| rank(waiting) <= rank(&entry)),
            _ => 0,
        };
        self.waiting.insert(place, entry);
        if let Some(step) = self.steps.last_mut() {
            step.pushes.push((entry, end));
            step.ways_taken.push(way);
        }
        self.turn = Turn::Expand;
    }

    /// The caller goes back on the stack, and the new call begins at once.
    fn call(&mut self, callee: Push) {
        let Some(caller) = self.steps.last().map(|step| step.popped) else { return };
        self.push(Push { state: caller.state(), price: caller.cost(), ..callee });
        self.push(callee);
        self.record();
        let top = self.moment().frontier().next();
        top.into_iter().for_each(|top| self.pop(top));
    }

    fn estimate(&self, state: State) -> Option<u32> {
        self.algorithm.uses_estimates().then(|| self.puzzle.estimate(state))
    }

    /// Records the steps afresh. With nothing to pop, it is the outer loop's turn or the end.
    fn record(&mut self) {
        if matches!(self.turn, Turn::Pop) && self.waiting.is_empty() {
            self.turn =
                if self.puzzle.problem().finds_components { Turn::Start } else { Turn::Over };
        }
        let (puzzle, searcher) = (self.puzzle.clone(), Searcher::Algorithm(self.algorithm));
        let starts = Search::of(&puzzle, self.algorithm).into_frontier().count();
        let mut builder = Builder::new(&puzzle, starts);
        self.steps.iter().for_each(|step| builder.step(step.popped, step.outcome, &step.pushes));
        let answer = match self.turn {
            Turn::Over => {
                Conclusion::of_answer(&puzzle, &puzzle.case_answer(), Some(self.algorithm))
            }
            _ => Conclusion::Pending,
        };
        let waiting = self.waiting.iter().copied();
        self.recording =
            Arc::new([work::finish(builder.finish(puzzle, searcher, waiting, answer))]);
        self.attempts = self.steps.last().map_or_else(Vec::new, |step| self.attempts_left(step));
    }

    fn attempts_left(&self, step: &Step) -> Vec<Attempt> {
        let (puzzle, moment) = (&self.puzzle, self.moment());
        let seen = |entry: RecordedEntry| (entry.entry(puzzle), entry.popped_at <= moment.step());
        let earlier = |cell| moment.entries(cell).map(seen);
        // A recursion tries only as far as its next call, which may be to any node that a stack would take.
        let algorithm = if self.algorithm.is_recursive() { Algorithm::Dfs } else { self.algorithm };
        let mut attempts = puzzle.attempts(algorithm, step.popped, earlier);
        attempts.retain(|tried| !step.ways_taken.contains(&tried.way));
        attempts
    }
}

#[cfg(test)]
mod tests;
