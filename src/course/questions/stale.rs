//! Whether the entry that is popped next is stale.

use std::cmp::Reverse;

use mirrorbeam::problem::{Job, Marks, Problem};
use mirrorbeam::{Algorithm, Outcome};

use super::Question;
use crate::scene::words::state;
use crate::timeline::{Moment, RecordedEntry};

pub fn skips_stale_entries(problem: Problem, algorithm: Algorithm) -> bool {
    problem.pseudocode(algorithm).any(|line| line.job == Job::SkipStale)
}

pub fn question(moment: Moment<'_>, entry: RecordedEntry) -> Option<Question> {
    let (recording, algorithm) = (moment.recording(), moment.recording().algorithm()?);
    let (cost, best) = (entry.cost, moment.before().best(entry.state)?);
    // The learner is given what was pushed, and must work out the best for themselves.
    let mut rivals: Vec<RecordedEntry> = moment.before().entries(entry.cell).collect();
    rivals.retain(|rival| algorithm.rules().marks == Marks::Nodes || rival.state == entry.state);
    // Within one step, a second push is made only if it is cheaper.
    rivals.sort_by_key(|rival| (rival.pushed_at, Reverse(rival.cost)));
    let costs: Vec<String> = rivals.iter().map(|rival| rival.cost.to_string()).collect();
    let (state, costs) = (state(recording.puzzle(), entry.state), costs.join(", "));
    let is_stale = moment.outcome() == Some(Outcome::Stale);
    let why_stale = tr!("ask.stale.why_yes", cost = cost, best = best);
    skips_stale_entries(recording.problem(), algorithm).then(|| Question {
        prompt: tr!("ask.stale.prompt", state = state, cost = cost, costs = costs),
        choices: vec![tr!("ask.stale.yes"), tr!("ask.stale.no")],
        right: usize::from(!is_stale),
        why: if is_stale { why_stale } else { tr!("ask.stale.why_no") },
        cells: vec![entry.cell],
    })
}
