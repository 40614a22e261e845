//! What each algorithm answers on a map, found one after another in the background.

use std::collections::HashMap;
use std::sync::Arc;

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Puzzle;

use super::job::Job;
use super::searches::Searches;
use crate::timeline::Conclusion;
use crate::viewer::host::Host;

pub struct Answers {
    puzzle: Arc<Puzzle>,
    found: HashMap<Algorithm, Conclusion>,
    pub true_answer: Option<Conclusion>,
    /// It finds the answer of the next algorithm that is wanted, and the true one.
    running: Option<Job<(Conclusion, Conclusion)>>,
}

impl Answers {
    /// The searches on show are not run again.
    pub fn new(searches: &Searches) -> Self {
        let sides = searches.sides();
        let found = sides.iter().filter_map(|side| Some((side.algorithm()?, side.answer())));
        let true_answer = sides.first().map(|side| side.true_answer());
        Self { puzzle: searches.puzzle.clone(), found: found.collect(), true_answer, running: None }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn algorithms(&self) -> &'static [Algorithm] {
        self.puzzle.algorithms()
    }

    pub fn of(&self, algorithm: Algorithm) -> Option<Conclusion> {
        self.found.get(&algorithm).copied()
    }

    pub fn is_complete(&self) -> bool {
        self.next_wanted().is_none()
    }

    /// Collects an answer and starts on the next. Says whether there are new answers.
    pub fn advance(&mut self, host: &dyn Host) -> bool {
        let known = self.found.len();
        while let Some(algorithm) = self.next_wanted() {
            let (puzzle, true_answer) = (self.puzzle.clone(), self.true_answer);
            let answers = async move {
                let answer = Conclusion::of_search(&puzzle, algorithm).await;
                (answer, true_answer.unwrap_or_else(|| Conclusion::true_answer(&puzzle)))
            };
            let job = self.running.get_or_insert_with(|| Job::start(host, |_| answers));
            job.poll();
            let Some(&(answer, true_answer)) = job.result() else { break };
            self.found.insert(algorithm, answer);
            (self.true_answer, self.running) = (Some(true_answer), None);
        }
        self.found.len() > known
    }

    /// Those that can take longest come last, so that they do not hold up the rest.
    fn next_wanted(&self) -> Option<Algorithm> {
        let slow =
            [Algorithm::Fifo, Algorithm::Dijkstra, Algorithm::CellTies, Algorithm::MarkOnPop];
        let wanted =
            self.algorithms().iter().filter(|algorithm| !self.found.contains_key(algorithm));
        wanted.copied().min_by_key(|algorithm| slow.iter().position(|slow| slow == algorithm))
    }
}
