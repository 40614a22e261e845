//! Which of some waiting entries is popped next.

use mirrorbeam::FrontierKind;
use mirrorbeam::problem::Weights;

use super::Question;
use crate::scene::words::state;
use crate::timeline::{Moment, RecordedEntry};

/// Wrong choices are looked for this far into each end of the frontier.
const LOOK_AHEAD: usize = 16;

/// Offers only wrong choices that the frontier's rule can tell from the right one.
pub fn question(before: Moment<'_>, next: RecordedEntry) -> Option<Question> {
    let (recording, puzzle) = (before.recording(), before.recording().puzzle());
    let kind = recording.searcher().frontier();
    let just_pushed_free = next.pushed_at == before.step()
        && before.popped().is_some_and(|parent| parent.cost == next.cost);
    // Heavier moves leave a deque in no order of cost.
    let is_sorted_deque = kind == FrontierKind::Deque && puzzle.weights() != Weights::Any;
    let total = |entry: RecordedEntry| Some(entry.cost + recording.estimate(entry)?);
    let is_clearly_wrong = |other: &RecordedEntry| match kind {
        FrontierKind::Deque if is_sorted_deque => {
            other.cost > next.cost || (just_pushed_free && other.pushed_at != next.pushed_at)
        }
        FrontierKind::Deque if !just_pushed_free => other.pushed_at > next.pushed_at,
        FrontierKind::Heap if total(next).is_some() => total(*other) > total(next),
        FrontierKind::Heap => (other.cost, other.pushed_at) != (next.cost, next.pushed_at),
        _ => other.pushed_at != next.pushed_at,
    };
    let near = before.frontier().take(LOOK_AHEAD).find(is_clearly_wrong);
    let far = before.frontier().rev().take(LOOK_AHEAD).find(is_clearly_wrong);
    let mut entries: Vec<RecordedEntry> = [Some(next), near, far].into_iter().flatten().collect();
    entries.dedup();
    // The right choice must not always stand in the same place.
    entries.sort_by_key(|entry| (entry.cell, entry.heading, entry.state.layer, entry.cost));
    let turn = next.popped_at % entries.len();
    entries.rotate_left(turn);
    let choice = |&entry: &RecordedEntry| {
        let (state, cost) = (state(puzzle, entry.state), entry.cost);
        match recording.estimate(entry) {
            Some(rest) => tr!("ask.next.with_estimate", state = state, cost = cost, rest = rest),
            None => {
                say!(puzzle, "ask.next.choice", state = state, cost = cost, step = entry.pushed_at)
            }
        }
    };
    let why = match kind {
        FrontierKind::Deque if just_pushed_free => tr!("ask.next.front"),
        FrontierKind::Deque if is_sorted_deque => tr!("ask.next.cheaper"),
        FrontierKind::Deque => tr!("ask.next.unsorted"),
        FrontierKind::Heap if let Some(total) = total(next) => tr!("ask.next.total", total = total),
        FrontierKind::Heap => tr!("ask.next.heap"),
        FrontierKind::Stack => tr!("ask.next.stack"),
        _ => say!(puzzle, "ask.next.queue"),
    };
    (entries.len() > 1).then(|| Question {
        prompt: tr!("ask.next.prompt"),
        choices: entries.iter().map(choice).collect(),
        right: entries.iter().position(|&entry| entry == next).unwrap_or(0),
        why,
        cells: entries.iter().map(|entry| entry.cell).collect(),
    })
}
