//! What the learner is asked at each turn, and what they can choose.

use mirrorbeam::End;
use mirrorbeam::map::Cell;
use mirrorbeam::problem::Way;

use super::{Choice, HandSearch, Turn};
use crate::course::questions::skips_stale_entries;
use crate::scene::words::{self, frontier_word};
use crate::timeline::{Conclusion, RecordedEntry};

/// A pop is chosen from this many entries at each end of the frontier.
const OFFERED_AT_EACH_END: usize = 2;

impl HandSearch {
    /// What the learner is asked now.
    pub fn prompt(&self) -> String {
        match (self.turn, self.moment().popped()) {
            (Turn::Over, _) => tr!("hand.over", answer = Conclusion::true_answer(&self.puzzle)),
            (Turn::Cost(push), _) => tr!("hand.cost", state = self.name(push.state)),
            (Turn::End(push), _) => tr!("hand.end", state = self.name(push.state)),
            (Turn::Expand, Some(entry)) => self.about("hand.expand", entry),
            _ => tr!("hand.pop", frontier = frontier_word(self.algorithm)),
        }
    }

    /// What the learner can choose now, each with its label.
    pub fn choices(&self) -> Vec<(String, Choice)> {
        self.offered().into_iter().map(|choice| (self.label(choice), choice)).collect()
    }

    /// What pointing at a cell means now.
    pub fn choice_at(&self, cell: Cell) -> Option<Choice> {
        match (self.turn, self.moment().popped()) {
            (Turn::Pop, _) => {
                self.moment().frontier().find(|one| one.cell == cell).map(Choice::Pop)
            }
            (Turn::Expand, Some(from)) => {
                let leads_there =
                    |way: &Way| way.leads_to(from.cell, self.puzzle.grid()) == Some(cell);
                let ways = self.puzzle.ways().iter().copied().filter(leads_there);
                // If several ways lead there, a right one is meant.
                ways.map(Choice::Go).min_by_key(|&choice| self.judge(choice).is_err())
            }
            _ => None,
        }
    }

    /// One that is right, unless the search is over.
    pub fn right_choice(&self) -> Option<Choice> {
        self.offered().into_iter().find(|&choice| self.judge(choice).is_ok())
    }

    fn offered(&self) -> Vec<Choice> {
        let (problem, moment) = (self.puzzle.problem(), self.moment());
        match (self.turn, moment.popped()) {
            (Turn::Over, _) => Vec::new(),
            (Turn::Cost(_), Some(from)) => {
                // The right cost must not always stand in the same place.
                let low = from.cost.saturating_sub(from.popped_at as u32 % 2);
                (low..low + 3).map(Choice::Cost).collect()
            }
            (Turn::End(_), _) => vec![Choice::End(End::Front), Choice::End(End::Back)],
            (Turn::Expand, _) => (problem.ways.iter().copied().map(Choice::Go))
                .chain([Choice::Done])
                .chain(problem.has_goal.then_some(Choice::Goal))
                .chain(skips_stale_entries(problem, self.algorithm).then_some(Choice::Skip))
                .collect(),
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

    fn label(&self, choice: Choice) -> String {
        match choice {
            Choice::Pop(entry) => self.about("hand.entry", entry),
            Choice::Go(way) => tr!("hand.go", way = words::way(self.puzzle.problem(), way)),
            Choice::Done => tr!("hand.done"),
            Choice::Skip => tr!("ask.stale.yes"),
            Choice::Goal => tr!("hand.goal"),
            Choice::End(End::Front) => tr!("ask.end.front"),
            Choice::End(_) => tr!("ask.end.back"),
            Choice::Cost(cost) => tr!("ask.cost.choice", cost = cost),
        }
    }

    /// A message that names an entry's state and cost.
    fn about(&self, key: &str, entry: RecordedEntry) -> String {
        say!(self.puzzle.problem(), key, state = self.name(entry.state), cost = entry.cost)
    }
}
