//! What the call on top of a recursion's stack does next: which call it makes, or where it returns to.

use mirrorbeam::Outcome;
use mirrorbeam::problem::State;

use super::{Push, Question};
use crate::scene::words::state;
use crate::timeline::{Moment, RecordedEntry};

/// The question lists the neighbours, so a call with more than this is not asked about.
const MOST_NEIGHBOURS: usize = 8;

pub fn question(moment: Moment<'_>, call: RecordedEntry) -> Option<Question> {
    let (recording, puzzle) = (moment.recording(), moment.recording().puzzle());
    if !recording.searcher().is_recursive() || moment.outcome() != Some(Outcome::Expanded) {
        return None;
    }
    let edges = puzzle.moves(call.state, call.cost).into_iter().flat_map(|tried| tried.edge);
    let neighbours: Vec<State> = edges.map(|edge| edge.next).collect();
    if !(1..=MOST_NEIGHBOURS).contains(&neighbours.len()) {
        return None;
    }
    let callee = moment.moves().into_iter().find_map(Push::of).map(|push| push.state);
    let caller = recording.parent(call);
    let name = |named| state(puzzle, named);

    // The slips are to call a neighbour that is visited, or one whose turn has not come.
    let is_visited = |next: &&State| moment.before().best(**next).is_some();
    let visited = neighbours.iter().find(is_visited);
    let too_soon = neighbours.iter().rfind(|next| !is_visited(next) && Some(**next) != callee);
    let called = Vec::from_iter(callee.iter().chain(visited).chain(too_soon).copied());
    let mut choices =
        Vec::from_iter(called.iter().map(|&next| tr!("ask.call.calls", next = name(next))));
    let right = if callee.is_some() { 0 } else { choices.len() };
    choices.push(match caller {
        Some(caller) => tr!("ask.call.returns", caller = name(caller.state)),
        None => tr!("ask.call.ends"),
    });
    // Another is to return past the caller.
    let further = caller.and_then(|caller| recording.parent(caller)).filter(|_| callee.is_none());
    choices.extend(further.map(|it| tr!("ask.call.returns", caller = name(it.state))));

    let why = match (callee, caller) {
        (Some(next), _) => tr!("ask.call.why_calls", next = name(next)),
        (None, Some(caller)) => tr!("ask.call.why_returns", caller = name(caller.state)),
        (None, None) => tr!("ask.call.why_ends"),
    };
    let listed = Vec::from_iter(neighbours.into_iter().map(name)).join(", ");
    let prompt = tr!("ask.call.prompt", state = name(call.state), neighbours = listed);
    let cells = called.into_iter().map(|next| puzzle.cell(next)).chain([call.cell]).collect();
    Some(Question { prompt, choices, right, why, cells }.rotated(moment.step()))
}
