//! Finds the step at which a search lost its best route.
//!
//! A right search carries a sound entry to the goal, so a wrong one drops the last of them somewhere.

use std::collections::{HashMap, HashSet};

use mirrorbeam::map::Heading;
use mirrorbeam::problem::State;

use super::audit::Audit;
use super::explanation::{Earlier, Explanation};
use super::mention::Mention;
use super::point::Point;
use super::routes::{Arrival, moves};
use super::search::Entry;

pub fn missing_start(audit: &Audit) -> Option<Explanation> {
    let pushed: HashSet<_> = audit.search.starts.iter().map(|push| push.entry.cell).collect();
    let mut cells = audit.best.starts.iter().map(|start| audit.search.puzzle.cell(start.state));
    let cell = cells.find(|&cell| !pushed.contains(&Some(cell)) && audit.best.starts.len() > 1)?;
    Some(Explanation::MissingStart { start: Point::of(cell, &audit.search.puzzle) })
}

/// A costlier route was pushed over a sound entry. That matters where the cost is kept in a table
/// and the sound entry was still waiting, or at a goal, if that route gave the answer.
pub fn worse_arrival(audit: &Audit) -> Option<Explanation> {
    let mut sound_at: HashMap<(Point, Option<usize>), Entry> = HashMap::new();
    audit.search.links().find_map(|(from, entry)| {
        let arrival = audit.arrival(entry)?;
        let place = (entry.point, entry.layer.filter(|_| !audit.is_at_goal(entry)));
        if audit.is_sound[entry.id] {
            sound_at.entry(place).or_insert(entry);
        }
        let earlier = *sound_at.get(&place)?;
        let (cost, earlier_cost) = (arrival.cost, audit.arrival(earlier)?.cost);
        let used_at = audit.popped_at[earlier.id];
        let did_harm = match (entry.cost, earlier.cost) {
            // A table keeps each layer apart, so a push in another layer overwrites nothing.
            (None, _) if entry.layer != earlier.layer => false,
            (None, _) if used_at.is_none_or(|step| step > entry.pushed_at) => true,
            // A program that prices its routes otherwise did not see this one as the costlier.
            (Some(own), Some(earlier)) if (own, earlier) != (cost.into(), earlier_cost.into()) => {
                false
            }
            _ => {
                is_answer(audit, arrival)
                    && used_at.is_some_and(|step| step < audit.search.steps.len())
            }
        };
        (earlier_cost < cost && did_harm).then(|| Explanation::WorseArrival {
            step: entry.pushed_at,
            from: from.point,
            to: audit.mention(entry),
            cost,
            earlier: audit.mention(earlier),
            earlier_step: earlier.pushed_at,
            earlier_cost,
        })
    })
}

/// Where there is a goal, any one best route will do, so the loss is that of the last.
pub fn lost_route(audit: &Audit) -> Option<Explanation> {
    let popped = audit.search.steps.iter().map(|step| step.popped);
    let mut sound_pops = popped.filter(|entry| audit.is_sound[entry.id]);
    if !audit.search.puzzle.problem().has_goal() {
        return sound_pops.find_map(|entry| dropped_after(audit, entry));
    }
    // Each state counts once, at its first pop.
    let mut done = HashSet::new();
    let is_first = |&entry: &Entry| audit.arrival(entry).is_some_and(|at| done.insert(at.state));
    let first_pops: Vec<Entry> = sound_pops.filter(is_first).collect();
    if done.iter().any(|&state| audit.best.is_goal(state)) {
        return None;
    }
    let waiting = audit.sound.iter().filter(|(state, _)| !done.contains(*state));
    if let Some(waiting) = waiting.map(|(_, &entry)| entry).max_by_key(|entry| entry.id) {
        return stopped_before(audit, waiting);
    }
    let last = first_pops.into_iter().rfind(|&entry| missed_after(audit, entry).is_some())?;
    let entry = entry_to_go_on_from(audit, last)?;
    match audit.popped_at[entry.id] {
        Some(_) => dropped_after(audit, entry),
        None => stopped_before(audit, entry),
    }
}

/// Which entry should have made the missed move. A state may have several entries on best routes,
/// and a right program expands only one of them. We prefer one that faces the way of the move, then
/// one that pushed to its cell, then one that was popped, then one that needs no U-turn, and last the
/// cheapest.
fn entry_to_go_on_from(audit: &Audit, one_of_them: Entry) -> Option<Entry> {
    let (arrival, missed) = (audit.arrival(one_of_them), missed_after(audit, one_of_them)?);
    let is_alike = |&entry: &Entry| audit.is_sound[entry.id] && audit.arrival(entry) == arrival;
    audit.search.entries().filter(is_alike).min_by_key(|&entry| {
        let faces = |way: Option<Heading>| way.is_some_and(|way| entry.layer == Some(way as usize));
        let heading = audit.search.puzzle.heading(missed);
        let (ahead, back) = (faces(heading), faces(heading.map(Heading::opposite)));
        let (tried_it, step) = (push_to(audit, entry, missed).is_some(), audit.popped_at[entry.id]);
        (!ahead, !tried_it, step.is_none(), back, entry.cost, step)
    })
}

/// A right search also ends with entries waiting, so the last pop must have given the answer.
fn stopped_before(audit: &Audit, waiting: Entry) -> Option<Explanation> {
    let last = audit.search.steps.last()?.popped;
    let at = audit.arrival(last)?;
    let within_reach = moves(&audit.search.puzzle, at).unwrap_or(vec![at]);
    let holds_answer =
        audit.is_at_goal(last) && last.cost == audit.answered_cost && waiting.cost < last.cost;
    let gave_answer = holds_answer || within_reach.into_iter().any(|next| is_answer(audit, next));
    // Some programs end when they see the goal at the front, and do not pop it.
    let is_peeked = audit.is_at_goal(waiting) && !audit.is_at_goal(last);
    ((gave_answer && !is_peeked) || audit.answer.is_none()).then(|| Explanation::StoppedEarly {
        step: audit.search.steps.len(),
        popped: audit.mention(last),
        waiting: audit.mention(waiting),
        pushed_at: waiting.pushed_at,
    })
}

/// Whether it is at a goal, at the cost that the program printed.
fn is_answer(audit: &Audit, arrival: Arrival) -> bool {
    audit.best.is_goal(arrival.state) && Some(arrival.cost.into()) == audit.answered_cost
}

/// A state that follows a sound entry on a best route, and never got a sound entry.
fn missed_after(audit: &Audit, entry: Entry) -> Option<State> {
    let next = audit.best.after(audit.arrival(entry)?.state);
    next.iter().copied().find(|next| !audit.sound.contains_key(next))
}

/// What was pushed to a state's cell when an entry was popped.
fn push_to(audit: &Audit, popped: Entry, state: State) -> Option<Entry> {
    let pushes = &audit.search.steps[audit.popped_at[popped.id]? - 1].pushes;
    pushes
        .iter()
        .map(|push| push.entry)
        .find(|entry| entry.cell == Some(audit.search.puzzle.cell(state)))
}

fn dropped_after(audit: &Audit, popped: Entry) -> Option<Explanation> {
    let (missed, step) = (missed_after(audit, popped)?, audit.popped_at[popped.id]?);
    if let Some(entry) = push_to(audit, popped, missed) {
        return audit.mispriced(entry);
    }
    if may_have_lowered(audit, missed, step) || may_have_answered_on_sight(audit, missed, step) {
        return None;
    }
    let same_state = |entry| audit.arrival(entry).filter(|arrival| arrival.state == missed);
    let is_earlier = |entry: Entry| {
        entry.cell == Some(audit.search.puzzle.cell(missed)) && entry.pushed_at < step
    };
    let earlier = audit.search.links().filter(|&(_, entry)| is_earlier(entry));
    let earlier = earlier.max_by_key(|&(_, entry)| same_state(entry).is_some());
    Some(Explanation::NotPushed {
        step,
        popped: audit.mention(popped),
        missed: Mention::of(missed, &audit.search.puzzle),
        is_on_every_best_route: audit.best.all_pass(missed),
        earlier: earlier.map(|(from, entry)| Earlier {
            step: entry.pushed_at,
            from: audit.mention(from),
            to: audit.mention(entry),
            was_costlier: same_state(entry).is_some_and(|arrival| !audit.best.contains(arrival)),
        }),
    })
}

/// Many programs take their answer when they see the goal, and never push it. We rule that out if
/// the search went on, and its answer is too far below the truth to be a miscount.
fn may_have_answered_on_sight(audit: &Audit, state: State, step: usize) -> bool {
    let Some(answered) = audit.answered_cost else { return false };
    let is_ever_pushed =
        audit.search.entries().any(|entry| entry.cell == Some(audit.search.puzzle.cell(state)));
    let is_far_below = audit.best.cost.is_some_and(|best| answered + 1 < best.into());
    let is_ruled_out = is_far_below && step < audit.search.steps.len();
    audit.best.is_goal(state) && !is_ever_pushed && !is_ruled_out
}

/// A program with its costs in a table may lower that of a waiting entry, and push nothing. We
/// rule that out if it pushes no state twice, and its answer is the cost of a route that we saw.
fn may_have_lowered(audit: &Audit, state: State, step: usize) -> bool {
    let arrivals =
        || audit.search.entries().filter_map(|entry| Some((entry, audit.arrival(entry)?)));
    let was_waiting = arrivals().any(|(entry, arrival)| {
        let is_left = audit.popped_at[entry.id].is_none_or(|popped| popped > step);
        arrival.state == state && entry.cost.is_none() && entry.pushed_at < step && is_left
    });
    let mut seen = HashSet::new();
    let pushes_once = arrivals().all(|(entry, at)| entry.pushed_at == 0 || seen.insert(at.state));
    let is_answer_seen = audit.answer.is_none()
        || !audit.search.puzzle.problem().has_goal()
        || arrivals().any(|(_, arrival)| is_answer(audit, arrival));
    was_waiting && !(pushes_once && is_answer_seen)
}
