//! Finds the step at which a search lost its best route.
//!
//! A right search carries a sound entry to the goal, so a wrong one drops the last of them somewhere.

use std::collections::{HashMap, HashSet};

use mirrorbeam::map::Heading;
use mirrorbeam::problem::State;

use super::case::Case;
use super::explanation::{Earlier, Explanation};
use super::mention::Mention;
use super::point::Point;
use super::routes::{Arrival, moves};
use super::search::Entry;

pub fn missing_start(case: &Case) -> Option<Explanation> {
    let pushed: HashSet<_> = case.search.starts.iter().map(|push| push.entry.cell).collect();
    let mut cells = case.best.starts.iter().map(|start| case.search.puzzle.cell(start.state));
    let cell = cells.find(|&cell| !pushed.contains(&Some(cell)) && case.best.starts.len() > 1)?;
    Some(Explanation::MissingStart { start: Point::of(cell, &case.search.puzzle) })
}

/// A costlier route was pushed over a sound entry. That matters where the cost is kept in a table
/// and the sound entry was still waiting, or at a goal, if that route gave the answer.
pub fn worse_arrival(case: &Case) -> Option<Explanation> {
    let mut sound_at: HashMap<(Point, Option<usize>), Entry> = HashMap::new();
    case.search.links().find_map(|(from, entry)| {
        let arrival = case.arrival(entry)?;
        let place = (entry.point, entry.layer.filter(|_| !case.is_at_goal(entry)));
        if case.is_sound[entry.id] {
            sound_at.entry(place).or_insert(entry);
        }
        let earlier = *sound_at.get(&place)?;
        let (cost, earlier_cost) = (arrival.cost, case.arrival(earlier)?.cost);
        let used_at = case.popped_at[earlier.id];
        let did_harm = match (entry.cost, earlier.cost) {
            // A table keeps each layer apart, so a push in another layer overwrites nothing.
            (None, _) if entry.layer != earlier.layer => false,
            (None, _) if used_at.is_none_or(|step| step > entry.pushed_at) => true,
            // A program that prices its routes otherwise did not see this one as the costlier.
            (Some(own), Some(earlier)) if (own, earlier) != (cost.into(), earlier_cost.into()) => {
                false
            }
            _ => {
                is_answer(case, arrival)
                    && used_at.is_some_and(|step| step < case.search.steps.len())
            }
        };
        (earlier_cost < cost && did_harm).then(|| Explanation::WorseArrival {
            step: entry.pushed_at,
            from: from.point,
            to: case.mention(entry),
            cost,
            earlier: case.mention(earlier),
            earlier_step: earlier.pushed_at,
            earlier_cost,
        })
    })
}

/// Where there is a goal, any one best route will do, so the loss is that of the last.
pub fn lost_route(case: &Case) -> Option<Explanation> {
    let popped = case.search.steps.iter().map(|step| step.popped);
    let mut sound_pops = popped.filter(|entry| case.is_sound[entry.id]);
    if !case.search.puzzle.problem().has_goal() {
        return sound_pops.find_map(|entry| dropped_after(case, entry));
    }
    // Each state counts once, at its first pop.
    let mut done = HashSet::new();
    let is_first = |&entry: &Entry| case.arrival(entry).is_some_and(|at| done.insert(at.state));
    let first_pops: Vec<Entry> = sound_pops.filter(is_first).collect();
    if done.iter().any(|&state| case.best.is_goal(state)) {
        return None;
    }
    let waiting = case.sound.iter().filter(|(state, _)| !done.contains(*state));
    if let Some(waiting) = waiting.map(|(_, &entry)| entry).max_by_key(|entry| entry.id) {
        return stopped_before(case, waiting);
    }
    let last = first_pops.into_iter().rfind(|&entry| missed_after(case, entry).is_some())?;
    let entry = entry_to_go_on_from(case, last)?;
    match case.popped_at[entry.id] {
        Some(_) => dropped_after(case, entry),
        None => stopped_before(case, entry),
    }
}

/// A state may have several sound entries, and a right program ignores most of them. The move was
/// up to one that faces its way, or else to one that tried it, or else to the cheapest that was
/// popped and need not turn back for it.
fn entry_to_go_on_from(case: &Case, one_of_them: Entry) -> Option<Entry> {
    let (arrival, missed) = (case.arrival(one_of_them), missed_after(case, one_of_them)?);
    let is_alike = |&entry: &Entry| case.is_sound[entry.id] && case.arrival(entry) == arrival;
    case.search.entries().filter(is_alike).min_by_key(|&entry| {
        let faces = |way: Option<Heading>| way.is_some_and(|way| entry.layer == Some(way as usize));
        let (ahead, back) = (
            faces(case.search.puzzle.heading(missed)),
            faces(case.search.puzzle.heading(missed).map(Heading::opposite)),
        );
        let (tried_it, step) = (push_to(case, entry, missed).is_some(), case.popped_at[entry.id]);
        (!ahead, !tried_it, step.is_none(), back, entry.cost, step)
    })
}

/// A right search also ends with entries waiting, so the last pop must have given the answer.
fn stopped_before(case: &Case, waiting: Entry) -> Option<Explanation> {
    let last = case.search.steps.last()?.popped;
    let at = case.arrival(last)?;
    let within_reach = moves(&case.search.puzzle, at).unwrap_or(vec![at]);
    let holds_answer =
        case.is_at_goal(last) && last.cost == case.answered_cost && waiting.cost < last.cost;
    let gave_answer = holds_answer || within_reach.into_iter().any(|next| is_answer(case, next));
    // Some programs end when they see the goal at the front, and do not pop it.
    let is_peeked = case.is_at_goal(waiting) && !case.is_at_goal(last);
    ((gave_answer && !is_peeked) || case.answer.is_none()).then(|| Explanation::StoppedEarly {
        step: case.search.steps.len(),
        popped: case.mention(last),
        waiting: case.mention(waiting),
        pushed_at: waiting.pushed_at,
    })
}

/// Whether it is at a goal, at the cost that the program printed.
fn is_answer(case: &Case, arrival: Arrival) -> bool {
    case.best.is_goal(arrival.state) && Some(arrival.cost.into()) == case.answered_cost
}

/// A state that follows a sound entry on a best route, and never got a sound entry.
fn missed_after(case: &Case, entry: Entry) -> Option<State> {
    let next = case.best.after(case.arrival(entry)?.state);
    next.iter().copied().find(|next| !case.sound.contains_key(next))
}

/// What was pushed to a state's cell when an entry was popped.
fn push_to(case: &Case, popped: Entry, state: State) -> Option<Entry> {
    let pushes = &case.search.steps[case.popped_at[popped.id]? - 1].pushes;
    pushes
        .iter()
        .map(|push| push.entry)
        .find(|entry| entry.cell == Some(case.search.puzzle.cell(state)))
}

fn dropped_after(case: &Case, popped: Entry) -> Option<Explanation> {
    let (missed, step) = (missed_after(case, popped)?, case.popped_at[popped.id]?);
    if let Some(entry) = push_to(case, popped, missed) {
        return case.mispriced(entry);
    }
    if may_have_lowered(case, missed, step) || may_have_answered_on_sight(case, missed, step) {
        return None;
    }
    let same_state = |entry| case.arrival(entry).filter(|arrival| arrival.state == missed);
    let is_earlier = |entry: Entry| {
        entry.cell == Some(case.search.puzzle.cell(missed)) && entry.pushed_at < step
    };
    let earlier = case.search.links().filter(|&(_, entry)| is_earlier(entry));
    let earlier = earlier.max_by_key(|&(_, entry)| same_state(entry).is_some());
    Some(Explanation::NotPushed {
        step,
        popped: case.mention(popped),
        missed: Mention::of(missed, &case.search.puzzle),
        is_on_every_best_route: case.best.all_pass(missed),
        earlier: earlier.map(|(from, entry)| Earlier {
            step: entry.pushed_at,
            from: case.mention(from),
            to: case.mention(entry),
            was_costlier: same_state(entry).is_some_and(|arrival| !case.best.contains(arrival)),
        }),
    })
}

/// Many programs take their answer when they see the goal, and never push it. We rule that out if
/// the search went on, and its answer is too far below the truth to be a miscount.
fn may_have_answered_on_sight(case: &Case, state: State, step: usize) -> bool {
    let Some(answered) = case.answered_cost else { return false };
    let is_ever_pushed =
        case.search.entries().any(|entry| entry.cell == Some(case.search.puzzle.cell(state)));
    let is_far_below = case.best.cost.is_some_and(|best| answered + 1 < best.into());
    let is_ruled_out = is_far_below && step < case.search.steps.len();
    case.best.is_goal(state) && !is_ever_pushed && !is_ruled_out
}

/// A program with its costs in a table may lower that of a waiting entry, and push nothing. We
/// rule that out if it pushes no state twice, and its answer is the cost of a route that we saw.
fn may_have_lowered(case: &Case, state: State, step: usize) -> bool {
    let arrivals = || case.search.entries().filter_map(|entry| Some((entry, case.arrival(entry)?)));
    let was_waiting = arrivals().any(|(entry, arrival)| {
        let is_left = case.popped_at[entry.id].is_none_or(|popped| popped > step);
        arrival.state == state && entry.cost.is_none() && entry.pushed_at < step && is_left
    });
    let mut seen = HashSet::new();
    let pushes_once = arrivals().all(|(entry, at)| entry.pushed_at == 0 || seen.insert(at.state));
    let is_answer_seen = case.answer.is_none()
        || !case.search.puzzle.problem().has_goal()
        || arrivals().any(|(_, arrival)| is_answer(case, arrival));
    was_waiting && !(pushes_once && is_answer_seen)
}
