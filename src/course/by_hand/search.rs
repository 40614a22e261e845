//! The moves made so far, and whose turn it is: a pop's, a push's, a cost's or an end's.

use std::collections::VecDeque;
use std::sync::Arc;

use mirrorbeam::problem::{Puzzle, State, Way};
use mirrorbeam::{Algorithm, End, Entry, Outcome, Search};

use crate::scene::words::state;
use crate::timeline::{Builder, Conclusion, Moment, RecordedEntry, Recording, Searcher, work};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Pop(RecordedEntry),
    Go(Way),
    /// Nothing more is to be pushed.
    Done,
    Skip,
    Goal,
    End(End),
    Cost(u32),
}

/// A push that has been rightly begun.
#[derive(Clone, Copy)]
pub(super) struct Push {
    pub(super) way: Way,
    pub(super) state: State,
    pub(super) price: u32,
    pub(super) end: End,
}

#[derive(Clone, Copy)]
pub(super) enum Turn {
    Pop,
    Expand,
    Cost(Push),
    End(Push),
    Over,
}

pub(super) struct Step {
    pub(super) popped: Entry,
    pub(super) outcome: Outcome,
    pub(super) pushes: Vec<(Entry, End)>,
    pub(super) ways_taken: Vec<Way>,
}

pub struct HandSearch {
    pub(super) map: Arc<Puzzle>,
    pub(super) algorithm: Algorithm,
    pub(super) starts: usize,
    pub(super) steps: Vec<Step>,
    /// In the order that it will pop.
    pub(super) waiting: VecDeque<Entry>,
    pub(super) turn: Turn,
    /// The search so far, for the viewer to draw.
    pub recording: Arc<[Recording]>,
    pub mistakes: usize,
}

impl HandSearch {
    pub fn new(map: Arc<Puzzle>, algorithm: Algorithm) -> Self {
        let waiting: VecDeque<Entry> = Search::of(&map, algorithm).into_frontier().collect();
        let (starts, recording) = (waiting.len(), Arc::new([]));
        let mut search = Self {
            map,
            algorithm,
            starts,
            steps: Vec::new(),
            waiting,
            turn: Turn::Pop,
            recording,
            mistakes: 0,
        };
        search.go_on(Turn::Pop);
        search
    }

    pub fn is_over(&self) -> bool {
        matches!(self.turn, Turn::Over)
    }

    pub(super) fn moment(&self) -> Moment<'_> {
        self.recording[0].at(usize::MAX)
    }

    pub(super) fn name(&self, named: State) -> String {
        state(&self.map, named)
    }

    pub(super) fn push(&mut self, Push { way, state, price, end }: Push) {
        let entry = Entry::new(self.map.numbering(), state, price, self.steps.len() as u32);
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

    pub(super) fn go_on(&mut self, turn: Turn) {
        self.turn =
            if matches!(turn, Turn::Pop) && self.waiting.is_empty() { Turn::Over } else { turn };
        let mut builder = Builder::new(&self.map, self.starts);
        self.steps.iter().for_each(|step| builder.step(step.popped, step.outcome, &step.pushes));
        let answer =
            if self.is_over() { Conclusion::true_answer(&self.map) } else { Conclusion::Pending };
        self.recording = Arc::new([work::finish(builder.finish(
            self.map.clone(),
            Searcher::Algorithm(self.algorithm),
            self.waiting.iter().copied(),
            answer,
        ))]);
    }
}
