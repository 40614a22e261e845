//! Where two searches differ in the work that they do, though their answers may agree.

use super::{Difference, price, settled_now, shows_moves_for_costs};
use crate::scene::words::{frontier_word, place};
use crate::timeline::{Moment, Recording};

/// The step at which a search first pops a goal.
pub fn goal_step(recording: &Recording) -> Option<usize> {
    let is_goal = |&step: &usize| {
        recording.popped(step).is_some_and(|entry| recording.puzzle().is_goal(entry.state))
    };
    recording.winning_steps().next().filter(is_goal)
}

/// A search that counts moves settles a cell ahead of a cheaper one. Where that spoils its answer,
/// the costs that are wrong are told instead.
pub(super) fn settled_too_soon(moment: Moment<'_>, other: &Recording) -> Option<Difference> {
    let (recording, puzzle) = (moment.recording(), moment.recording().puzzle());
    let is_lucky = shows_moves_for_costs(recording) && recording.correction().is_none();
    if !is_lucky || other.ignores_weights() {
        return None;
    }
    let (entry, next) = (settled_now(moment)?, settled_now(recording.at(moment.step() + 1))?);
    let (more, less) = (price(recording, entry)?, price(recording, next)?);
    let sentence = || {
        tr!(
            "differ.too_soon",
            algo = recording.searcher(),
            cell = place(puzzle, entry.cell),
            moves = entry.cost,
            more = more,
            next = place(puzzle, next.cell),
            less = less
        )
    };
    (less < more).then(|| (entry.cell, sentence()))
}

/// One side is A*, and this step settled a cell, short of the goal, that the other side never does.
pub(super) fn settled_alone(moment: Moment<'_>, other: &Recording) -> Option<Difference> {
    let (recording, puzzle) = (moment.recording(), moment.recording().puzzle());
    if !has_estimates([recording, other])
        || goal_step(recording).is_some_and(|it| it <= moment.step())
    {
        return None;
    }
    let entry = moment.popped_on_map().and(settled_now(moment));
    let entry = entry.filter(|it| other.at(usize::MAX).settler(it.cell).is_none())?;
    let (algo, cell) = (recording.searcher(), place(puzzle, entry.cell));
    let sentence = tr!("differ.alone", algo = algo, cell = cell, other = other.searcher());

    let is_least_cost = recording.algorithm().is_some_and(|algo| puzzle.is_always_right(algo));
    let (cost, estimate) = (entry.cost, puzzle.estimate(entry.state));
    let goal = goal_step(other).and_then(|step| other.popped(step));
    let is_ruled_out = |&answer: &u32| {
        is_least_cost && other.searcher().uses_estimates() && cost + estimate > answer
    };
    let reason = goal.map(|goal| goal.cost).filter(is_ruled_out).map(|answer| {
        format!(" {}", tr!("differ.ruled_out", cost = cost, estimate = estimate, answer = answer))
    });
    Some((entry.cell, sentence + &reason.unwrap_or_default()))
}

/// A search beside A* pops its goal and goes on, so that its last count of pops would flatter A*.
pub(super) fn runs_on(moment: Moment<'_>, other: &Recording) -> Option<Difference> {
    let (recording, step) = (moment.recording(), moment.step());
    if !has_estimates([recording, other]) || goal_step(recording) != Some(step) || moment.is_last()
    {
        return None;
    }
    let sentence = tr!(
        "differ.runs_on",
        algo = recording.searcher(),
        step = step,
        other = other.searcher(),
        theirs = goal_step(other)?,
        frontier = frontier_word(recording.algorithm()?)
    );
    Some((moment.popped()?.cell, sentence))
}

fn has_estimates(sides: [&Recording; 2]) -> bool {
    sides.iter().any(|side| side.searcher().uses_estimates())
}
