//! All that is known of one run of a learner's program.

use mirrorbeam::{End, FrontierKind};

use super::explanation::Explanation;
use super::fields::Fields;
use super::routes::{Arrival, cost_of_answer, routes};
use super::search::{Entry, ProgramSearch};

/// How a plain run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printed {
    /// `None` is the judge's word for no route.
    Answer(Option<u32>),
    /// It crashed, or printed something that is no answer.
    NoAnswer,
    /// It ran out of time or memory.
    Stopped,
}

#[derive(Debug)]
pub struct ProgramRun {
    /// The name of its file, safe to show.
    pub name: String,
    pub search: ProgramSearch,
    pub fields: Fields,
    pub printed: Printed,
    pub explanation: Option<Explanation>,
    /// What it used its container as.
    pub frontier: FrontierKind,
    /// Whether its entries hold a heading, or the walls broken.
    pub has_layers: bool,
    /// Each entry by its id, with where its route leads if that keeps to the rules.
    entries: Vec<(Entry, Option<Arrival>)>,
    minutes: Vec<u32>,
}

impl ProgramRun {
    /// With no explanation yet.
    pub fn new(name: String, search: ProgramSearch, fields: Fields, printed: Printed) -> Self {
        let arrivals = routes(&search).into_iter().map(|route| route.arrival());
        let entries: Vec<(Entry, Option<Arrival>)> = search.entries().zip(arrivals).collect();
        let has_layers = entries.iter().any(|(entry, _)| entry.layer.is_some());
        let mut minutes: Vec<u32> = Vec::new();
        for entry in search.entries() {
            minutes.push(search.parent(entry).map_or(0, |parent| minutes[parent.id] + 1));
        }
        let frontier = frontier_of(&search);
        Self {
            name,
            search,
            fields,
            printed,
            explanation: None,
            frontier,
            has_layers,
            entries,
            minutes,
        }
    }

    pub fn entry(&self, id: usize) -> Entry {
        self.entries[id].0
    }

    /// What the problem charges for the route behind an entry, whatever the program made of it.
    pub fn true_cost(&self, id: usize) -> Option<u32> {
        Some(self.entries[id].1?.cost)
    }

    /// How many moves lie behind an entry, where each takes a minute.
    pub fn minute(&self, id: usize) -> u32 {
        self.minutes[id]
    }

    /// The first entry whose route reaches a goal at the cost that was printed.
    pub fn answering_entry(&self) -> Option<Entry> {
        let Printed::Answer(Some(answer)) = self.printed else { return None };
        let puzzle = &self.search.puzzle;
        let cost = cost_of_answer(puzzle, answer);
        let answers = |at: Arrival| puzzle.is_goal(at.state) && i64::from(at.cost) == cost;
        self.entries.iter().find(|(_, at)| at.is_some_and(answers)).map(|&(entry, _)| entry)
    }

    /// The entries that were never popped, in the order that its frontier would give them.
    pub fn left_waiting(&self) -> Vec<Entry> {
        let mut is_popped = vec![false; self.entries.len()];
        self.search.steps.iter().for_each(|step| is_popped[step.popped.id] = true);
        let mut left: Vec<_> =
            self.search.pushes().filter(|push| !is_popped[push.entry.id]).collect();
        left.sort_by_key(|push| match (self.frontier, push.end, push.entry.id as i64) {
            (FrontierKind::Heap, _, id) => (push.entry.cost, id),
            (FrontierKind::Stack, _, id) | (FrontierKind::Deque, End::Front, id) => (None, -id),
            (.., id) => (None, id),
        });
        left.into_iter().map(|push| push.entry).collect()
    }

    /// How its entries were read, and what is left out.
    pub fn notes(&self) -> Vec<String> {
        [vec![self.fields.sentence()], self.search.caveats()].concat()
    }
}

fn frontier_of(search: &ProgramSearch) -> FrontierKind {
    let pushed: Vec<End> =
        search.steps.iter().flat_map(|step| &step.pushes).map(|push| push.end).collect();
    match search
        .steps
        .first()
        .map_or(search.starts.first().map(|push| push.end), |step| Some(step.end))
    {
        Some(End::Heap) => FrontierKind::Heap,
        _ if pushed.contains(&End::Front) && pushed.contains(&End::Back) => FrontierKind::Deque,
        Some(end) if pushed.contains(&end) => FrontierKind::Stack,
        _ => FrontierKind::Queue,
    }
}
