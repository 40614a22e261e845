//! What is kept of a whole search.

use std::sync::Arc;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Problem, Puzzle};
use mirrorbeam::{Algorithm, Beam};

use super::conclusion::Conclusion;
use super::counters::Tally;
use super::index::Index;
use super::log::{Log, RecordedEntry};
use super::route::Route;
use super::searcher::Searcher;
use crate::learner::explain::{self, ProgramRun};
use crate::words::wording::Wording;

pub struct Recording {
    pub(super) map: Arc<Puzzle>,
    pub(super) searcher: Searcher,
    /// For a program, its id of each entry in the log, and the other way round.
    pub(super) ids: Vec<usize>,
    pub(super) numbers: Vec<usize>,
    pub(super) log: Log,
    pub(super) index: Index,
    pub(super) tally: Tally,
    /// The steps that pop a higher cost than any before them.
    pub(super) cost_starts: Vec<usize>,
    /// The step that first pops a goal, or where there is none, the furthest state.
    pub(super) arrival: Option<usize>,
    pub(super) route: Route,
    /// A search that is run by hand is shown before it has ended.
    pub(super) has_ended: bool,
    pub(super) answer: Conclusion,
    pub(super) true_answer: Conclusion,
    pub(super) pops_in_order: bool,
    pub(super) costs_per_band: u32,
}

impl Recording {
    pub fn map(&self) -> &Puzzle {
        &self.map
    }

    pub fn problem(&self) -> Problem {
        self.map.problem()
    }

    pub fn wording(&self) -> Wording {
        let problem = self.problem();
        let of_search = |algorithm| Wording::of_search(problem, algorithm).on(&self.map);
        self.algorithm().map_or(problem.into(), of_search)
    }

    pub fn searcher(&self) -> &Searcher {
        &self.searcher
    }

    /// A learner's program is none.
    pub fn algorithm(&self) -> Option<Algorithm> {
        self.searcher.algorithm()
    }

    pub fn program(&self) -> Option<&ProgramRun> {
        self.searcher.program()
    }

    /// The entry with this number as a program held it, which may be off the map or have no cost.
    pub fn original(&self, number: usize) -> Option<explain::Entry> {
        Some(self.program()?.entry(self.ids[number - 1]))
    }

    pub fn is_on_map(&self, number: usize) -> bool {
        self.original(number).is_none_or(|entry| entry.cell.is_some())
    }

    /// An entry's cost as it is shown, which is `?` if a program keeps it elsewhere.
    pub fn cost_text(&self, entry: RecordedEntry) -> String {
        let cost = self.original(entry.popped_at).map_or(Some(entry.cost.into()), |own| own.cost);
        cost.map_or_else(|| "?".to_owned(), |cost| cost.to_string())
    }

    /// The cells from a program's entry back to its start. A program may leave the map or go
    /// diagonally, and no line can be drawn past there.
    pub(super) fn program_route(&self, number: usize) -> impl Iterator<Item = Cell> {
        let on_map = self.log.lineage(number).take_while(|&number| self.is_on_map(number));
        let (is_line, mut last) = (self.problem().board().is_line(), None);
        let cells = on_map.map(|number| self.log.place(number).0);
        let moves = cells.map(move |cell| (last.replace(cell), cell));
        moves
            .filter(|&(from, to)| from != Some(to))
            .take_while(move |&(from, to)| {
                is_line || from.is_none_or(|from| from.heading_to(to).is_some())
            })
            .map(|(_, cell)| cell)
    }

    /// The number of the last step.
    pub fn steps(&self) -> usize {
        self.tally.steps()
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The entry that a step pops.
    pub fn popped(&self, step: usize) -> Option<RecordedEntry> {
        (1..=self.steps()).contains(&step).then(|| self.log.get(step))
    }

    /// The route that this algorithm found, right or wrong. It is empty if there is none.
    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    /// That route as a beam, if it is on a grid.
    pub fn beam(&self) -> Option<Beam> {
        (!self.problem().board().is_line()).then(|| Beam::along(self.route.iter().copied()))?
    }

    /// The steps that pop the entries of that route, from its end back to its start.
    pub fn winning_steps(&self) -> impl Iterator<Item = usize> {
        self.log.lineage(self.arrival.unwrap_or(0))
    }

    /// What this algorithm answers.
    pub fn answer(&self) -> Conclusion {
        self.answer
    }

    /// The true answer.
    pub fn true_answer(&self) -> Conclusion {
        self.true_answer
    }

    /// The true answer, if this algorithm did not give it.
    pub fn correction(&self) -> Option<Conclusion> {
        (self.answer != self.true_answer).then_some(self.true_answer)
    }

    /// The steps at which a new cost layer begins.
    pub fn cost_starts(&self) -> &[usize] {
        &self.cost_starts
    }

    /// Gives a cost the same colour in every search that counts the same thing.
    pub fn match_colours(sides: &mut [Self]) {
        if sides.iter().all(|side| side.wording().counts_moves == sides[0].wording().counts_moves) {
            let most = sides.iter().map(|side| side.costs_per_band).max().unwrap_or(1);
            sides.iter_mut().for_each(|side| side.costs_per_band = most);
        }
    }

    /// Which layer's colours a cost takes.
    pub fn band(&self, cost: u32) -> u32 {
        cost / self.costs_per_band
    }
}
