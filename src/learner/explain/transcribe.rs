//! Writes a run down as a [`Transcript`], which is all that the viewer, the pictures and the JSON
//! know of it.

use mirrorbeam::{End, FrontierKind};

use super::explanation::Explanation;
use super::routes::{Arrival, cost_of_answer, routes};
use super::run::{Printed, ProgramRun};
use super::search::{Entry, ProgramSearch, Push};
use crate::timeline::{Conclusion, Diagnosis, HeldEntry, Transcript};

impl ProgramRun {
    pub fn transcript(&self) -> Transcript {
        let Self { search, fields, printed, .. } = self;
        let (puzzle, frontier) = (&search.puzzle, frontier_of(search));
        let popped = search.steps.iter().map(|step| step.popped);
        let in_pop_order: Vec<Entry> = popped.chain(left_waiting(search, frontier)).collect();

        // These three are looked up by an entry's id.
        let arrivals: Vec<Option<Arrival>> =
            routes(search).into_iter().map(|route| route.arrival()).collect();
        let mut numbers = vec![0; arrivals.len()];
        let mut moves = vec![0; arrivals.len()];
        for (&entry, number) in in_pop_order.iter().zip(1..) {
            numbers[entry.id] = number;
            moves[entry.id] = search.parent(entry).map_or(0, |parent| moves[parent.id] + 1);
        }

        let held = |&Entry { id, point, cell, layer, cost, pushed_at }: &Entry| {
            let true_cost = arrivals[id].map(|arrival| arrival.cost);
            HeldEntry { point, cell, layer, cost, pushed_at, moves: moves[id], true_cost }
        };
        let numbered = |pushes: &Vec<Push>| {
            pushes.iter().map(|push| (numbers[push.entry.id], push.end)).collect()
        };
        let later_pushes = search.steps.iter().map(|step| &step.pushes);
        Transcript {
            name: self.name.clone(),
            puzzle: puzzle.clone(),
            fields: fields.to_string(),
            reading: fields.sentence(),
            has_costs: fields.has_cost(),
            has_layers: search.entries().any(|entry| entry.layer.is_some()),
            frontier,
            entries: in_pop_order.iter().map(held).collect(),
            pops: search.steps.iter().map(|step| step.end).collect(),
            pushes: [&search.starts].into_iter().chain(later_pushes).map(numbered).collect(),
            conclusion: match *printed {
                Printed::Answer(answer) => Conclusion::of(puzzle.problem(), Ok(answer)),
                Printed::NoAnswer => Conclusion::Missing,
                Printed::Stopped => Conclusion::CutOff,
            },
            arrival: self.answering_id(&arrivals).map(|id| numbers[id]),
            searches: search.searches,
            is_cut_off: search.is_cut_off,
            diagnosis: self.explanation.as_ref().map(Diagnosis::from),
        }
    }

    /// The id of the first entry whose route reaches a goal at the cost that was printed.
    fn answering_id(&self, arrivals: &[Option<Arrival>]) -> Option<usize> {
        let Printed::Answer(Some(answer)) = self.printed else { return None };
        let puzzle = &self.search.puzzle;
        let cost = cost_of_answer(puzzle, answer);
        let answers = |at: Arrival| puzzle.is_goal(at.state) && i64::from(at.cost) == cost;
        arrivals.iter().position(|arrival| arrival.is_some_and(answers))
    }
}

impl From<&Explanation> for Diagnosis {
    fn from(explanation: &Explanation) -> Self {
        Self {
            kind: explanation.name(),
            step: explanation.step(),
            points: explanation.points(),
            sentence: Box::new(explanation.clone()),
        }
    }
}

/// What a program used its container as.
fn frontier_of(search: &ProgramSearch) -> FrontierKind {
    let pushed: Vec<End> =
        search.steps.iter().flat_map(|step| &step.pushes).map(|push| push.end).collect();
    let first_pop = search.steps.first().map(|step| step.end);
    match first_pop.or(search.starts.first().map(|push| push.end)) {
        Some(End::Heap) => FrontierKind::Heap,
        _ if pushed.contains(&End::Front) && pushed.contains(&End::Back) => FrontierKind::Deque,
        Some(end) if pushed.contains(&end) => FrontierKind::Stack,
        _ => FrontierKind::Queue,
    }
}

/// The entries that were never popped, in the order that such a frontier would give them.
fn left_waiting(search: &ProgramSearch, frontier: FrontierKind) -> impl Iterator<Item = Entry> {
    let mut is_popped = vec![false; search.entries().count()];
    search.steps.iter().for_each(|step| is_popped[step.popped.id] = true);
    let mut left: Vec<&Push> = search.pushes().filter(|push| !is_popped[push.entry.id]).collect();
    left.sort_by_key(|push| match (frontier, push.end, push.entry.id as i64) {
        (FrontierKind::Heap, _, id) => (push.entry.cost, id),
        (FrontierKind::Stack, _, id) | (FrontierKind::Deque, End::Front, id) => (None, -id),
        (.., id) => (None, id),
    });
    left.into_iter().map(|push| push.entry)
}
