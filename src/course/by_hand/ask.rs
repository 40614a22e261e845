//! What the learner is asked at each turn, and what they can choose.

use mirrorbeam::End;
use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Job, Way};

use super::search::{Choice, HandSearch, Turn};
use crate::scene::words::{frontier_word, way};
use crate::timeline::{Conclusion, RecordedEntry};

/// This many entries are offered for a pop, from the two ends of the frontier.
const ENTRIES_OFFERED: usize = 4;

impl HandSearch {
    /// What the learner is asked now.
    pub fn prompt(&self) -> String {
        let frontier = frontier_word(self.algorithm);
        match (self.turn, self.moment().popped()) {
            (Turn::Over, _) => tr!("hand.over", answer = Conclusion::true_answer(&self.map)),
            (Turn::Cost(push), _) => tr!("hand.cost", state = self.name(push.state)),
            (Turn::End(push), _) => tr!("hand.end", state = self.name(push.state)),
            (Turn::Expand, Some(entry)) => {
                say!(
                    self.map.problem(),
                    "hand.expand",
                    state = self.name(entry.state),
                    cost = entry.cost
                )
            }
            _ => tr!("hand.pop", frontier = frontier),
        }
    }

    pub fn choices(&self) -> Vec<(String, Choice)> {
        let moment = self.moment();
        match (self.turn, moment.popped()) {
            (Turn::Over, _) => Vec::new(),
            // The right cost must not always stand in the same place.
            (Turn::Cost(_), Some(from)) => (from.cost.saturating_sub(from.popped_at as u32 % 2)..)
                .take(3)
                .map(|cost| (tr!("ask.cost.choice", cost = cost), Choice::Cost(cost)))
                .collect(),
            (Turn::End(_), _) => {
                vec![
                    (tr!("ask.end.front"), Choice::End(End::Front)),
                    (tr!("ask.end.back"), Choice::End(End::Back)),
                ]
            }
            (Turn::Expand, _) => {
                let can_be_stale = self
                    .map
                    .problem()
                    .pseudocode(self.algorithm)
                    .any(|line| line.job == Job::SkipStale);
                let mut choices: Vec<(String, Choice)> = self
                    .map
                    .problem()
                    .ways()
                    .iter()
                    .map(|&to| (tr!("hand.go", way = way(self.map.problem(), to)), Choice::Go(to)))
                    .collect();
                choices.push((tr!("hand.done"), Choice::Done));
                choices.extend(
                    self.map.problem().has_goal().then(|| (tr!("hand.goal"), Choice::Goal)),
                );
                choices.extend(can_be_stale.then(|| (tr!("ask.stale.yes"), Choice::Skip)));
                choices
            }
            _ => {
                let ends = moment
                    .frontier()
                    .take(ENTRIES_OFFERED / 2)
                    .chain(moment.frontier().rev().take(ENTRIES_OFFERED / 2));
                let mut entries: Vec<RecordedEntry> = ends.collect();
                // Their order on the card must not be the order in which they pop.
                entries.sort_by_key(|entry| (entry.state, entry.popped_at));
                entries.dedup();
                let choice = |entry: RecordedEntry| {
                    (
                        say!(
                            self.map.problem(),
                            "hand.entry",
                            state = self.name(entry.state),
                            cost = entry.cost
                        ),
                        Choice::Pop(entry),
                    )
                };
                entries.into_iter().map(choice).collect()
            }
        }
    }

    /// What pointing at a cell means now.
    pub fn choice_at(&self, cell: Cell) -> Option<Choice> {
        let (moment, from) = (self.moment(), self.moment().popped().map(|entry| entry.cell));
        match self.turn {
            Turn::Pop => moment.frontier().find(|entry| entry.cell == cell).map(Choice::Pop),
            Turn::Expand => {
                let leads_there = |to: &Way| {
                    from.and_then(|from| to.leads_to(from, self.map.grid())) == Some(cell)
                };
                let ways: Vec<Way> =
                    self.map.problem().ways().iter().copied().filter(leads_there).collect();
                ways.iter()
                    .find(|&&to| self.judge(Choice::Go(to)).is_ok())
                    .or(ways.first())
                    .copied()
                    .map(Choice::Go)
            }
            Turn::Cost(_) | Turn::End(_) | Turn::Over => None,
        }
    }

    /// One that is right, unless the search is over.
    pub fn right_choice(&self) -> Option<Choice> {
        self.choices()
            .into_iter()
            .map(|(_, choice)| choice)
            .find(|&choice| self.judge(choice).is_ok())
    }
}
