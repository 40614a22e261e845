//! What the learner is asked at each turn, and what they can choose.

use mirrorbeam::End;
use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Shift, Way, Weights};

use super::{Choice, HandSearch, Turn};
use crate::course::outer_loop::likely_starts;
use crate::course::questions::{costs_around, skips_stale_entries};
use crate::scene::words::{frontier_word, place, way_on};
use crate::timeline::RecordedEntry;

/// A pop is chosen from this many entries at each end of the frontier.
const OFFERED_AT_EACH_END: usize = 2;
/// Each choice needs a digit for its key.
const MOST_CHOICES: usize = 10;

impl HandSearch {
    /// What the learner is asked now.
    pub fn prompt(&self) -> String {
        let is_recursive = self.algorithm.is_recursive();
        match (self.turn, self.moment().popped()) {
            (Turn::Over, _) => tr!("hand.over", answer = self.recording[0].answer()),
            (Turn::Start, _) => tr!("ask.start.prompt"),
            (Turn::Cost(push), _) => tr!("hand.cost", state = self.name(push.state)),
            (Turn::End(push), _) => tr!("hand.end", state = self.name(push.state)),
            (Turn::Expand, Some(entry)) if is_recursive => self.about("hand.running", entry),
            (Turn::Expand, Some(entry)) => self.about("hand.expand", entry),
            (_, Some(entry)) if is_recursive => self.about("hand.returned", entry),
            _ if is_recursive => tr!("hand.first_call"),
            _ => tr!("hand.pop", frontier = frontier_word(self.algorithm)),
        }
    }

    /// What the learner can choose now, each with its label.
    pub fn choices(&self) -> Vec<(String, Choice)> {
        self.offered().into_iter().map(|choice| (self.label(choice), choice)).collect()
    }

    /// The choice of a way, if it is time for one and the popped state has it.
    pub fn choice_of(&self, way: Way) -> Option<Choice> {
        (matches!(self.turn, Turn::Expand) && self.ways.contains(&way)).then_some(Choice::Go(way))
    }

    /// What pointing at a cell means now.
    pub fn choice_at(&self, cell: Cell) -> Option<Choice> {
        let grid = self.puzzle.grid();
        match (self.turn, self.moment().popped()) {
            (Turn::Start, _) => {
                (grid.contains(cell) && !grid.is_wall(cell)).then_some(Choice::Start(Some(cell)))
            }
            (Turn::Pop, _) => {
                self.moment().frontier().find(|one| one.cell == cell).map(Choice::Pop)
            }
            (Turn::Expand, Some(from)) => {
                let leads_there =
                    |&way: &Way| self.puzzle.parts().leads_to(from.cell, way) == Some(cell);
                let ways = self.ways.iter().copied().filter(leads_there);
                // If several ways lead there, a right one is meant.
                ways.map(Choice::Go).min_by_key(|&choice| self.judge(choice).is_err())
            }
            _ => None,
        }
    }

    /// One that is right, unless the search is over. It may be on another page of ways.
    pub fn right_choice(&self) -> Option<Choice> {
        let due = self.due_pushes().next().and_then(|push| self.choice_of(push.way));
        let mut choices = due.into_iter().chain(self.offered());
        choices.find(|&choice| choice != Choice::OtherWays && self.judge(choice).is_ok())
    }

    fn offered(&self) -> Vec<Choice> {
        let moment = self.moment();
        match (self.turn, moment.popped()) {
            (Turn::Over, _) => Vec::new(),
            (Turn::Start, _) => likely_starts(moment)
                .into_iter()
                .map(Some)
                .chain([None])
                .map(Choice::Start)
                .collect(),
            (Turn::Cost(push), Some(from)) if self.puzzle.weights() == Weights::Any => {
                let costs =
                    costs_around(from.cost, push.price, from.popped_at + self.attempts.len());
                costs.into_iter().map(Choice::Cost).collect()
            }
            (Turn::Cost(_), Some(from)) => {
                // The right cost must not always stand in the same place.
                let low = from.cost.saturating_sub(from.popped_at as u32 % 2);
                (low..low + 3).map(Choice::Cost).collect()
            }
            (Turn::End(_), _) => vec![Choice::End(End::Front), Choice::End(End::Back)],
            (Turn::Expand, _) => self.ways_and_endings(),
            _ => {
                let mut entries = Vec::from_iter(moment.frontier().take(OFFERED_AT_EACH_END));
                entries.extend(moment.frontier().rev().take(OFFERED_AT_EACH_END));
                // Their order on the card must not be the order in which they pop.
                entries.sort_by_key(|entry| (entry.state, entry.popped_at));
                entries.dedup();
                entries.into_iter().map(Choice::Pop).collect()
            }
        }
    }

    /// The ways, or a page of them, and then the choices that end the step.
    fn ways_and_endings(&self) -> Vec<Choice> {
        let can_be_stale = skips_stale_entries(self.puzzle.problem(), self.algorithm);
        let mut others = vec![Choice::Done];
        others.extend(self.puzzle.has_goal().then_some(Choice::Goal));
        others.extend(can_be_stale.then_some(Choice::Skip));
        let mut ways = &self.ways[..];
        if ways.len() + others.len() > MOST_CHOICES {
            others.insert(0, Choice::OtherWays);
            let pages = ways.len().div_ceil(MOST_CHOICES - others.len());
            let start_of = |page: usize| page * ways.len() / pages;
            ways = &ways[start_of(self.page % pages)..start_of(self.page % pages + 1)];
        }
        ways.iter().copied().map(Choice::Go).chain(others).collect()
    }

    fn label(&self, choice: Choice) -> String {
        match choice {
            Choice::Pop(entry) if let Some(rest) = self.estimate(entry.state) => {
                let state = self.name(entry.state);
                tr!("ask.next.with_estimate", state = state, cost = entry.cost, rest = rest)
            }
            Choice::Pop(entry) => self.about("hand.entry", entry),
            Choice::Go(way) => self.way_label(way),
            Choice::OtherWays => tr!("hand.other_ways", count = self.ways.len()),
            Choice::Done if self.algorithm.is_recursive() => tr!("hand.return"),
            Choice::Done => tr!("hand.done"),
            Choice::Skip => tr!("ask.stale.yes"),
            Choice::Goal => say!(&*self.puzzle, "hand.goal"),
            Choice::End(End::Front) => tr!("ask.end.front"),
            Choice::End(_) => tr!("ask.end.back"),
            Choice::Cost(cost) => tr!("ask.cost.choice", cost = cost),
            Choice::Start(Some(cell)) => place(&self.puzzle, cell),
            Choice::Start(None) => tr!("ask.start.nowhere"),
        }
    }

    /// An edge's weight is given, since it may be out of sight, or all that tells two edges apart.
    fn way_label(&self, way: Way) -> String {
        let name = way_on(&self.puzzle, way);
        let has_weight = self.puzzle.board().is_graph() && self.puzzle.has_weights();
        let from = self.moment().popped().filter(|_| has_weight);
        let moves = from.map(|from| self.puzzle.moves(from.state, from.cost)).unwrap_or_default();
        match moves.iter().find(|tried| tried.way == way).and_then(|tried| tried.edge.ok()) {
            Some(edge) => tr!("hand.go_with_weight", way = name, weight = edge.weight),
            None if self.algorithm.is_recursive() => say!(&*self.puzzle, "hand.call", way = name),
            None if matches!(way.shift, Shift::AcrossSlices(_)) => {
                tr!("hand.go_across", way = name)
            }
            None => tr!("hand.go", way = name),
        }
    }

    /// A message that names an entry's state and cost.
    fn about(&self, key: &str, entry: RecordedEntry) -> String {
        say!(&*self.puzzle, key, state = self.name(entry.state), cost = entry.cost)
    }
}
