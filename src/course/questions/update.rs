//! Whether a move lowers the cost of a state that has one already.

use mirrorbeam::PushRule;
use mirrorbeam::problem::{Attempt, Fate, Weights};

use super::Question;
use crate::scene::words::state;
use crate::timeline::{Moment, RecordedEntry};

/// Asks about a move that does lower it, if the step has one.
pub fn question(moment: Moment<'_>, from: RecordedEntry) -> Option<Question> {
    let (recording, puzzle) = (moment.recording(), moment.recording().puzzle());
    if recording.algorithm()?.push_rule() != PushRule::Cheaper || puzzle.weights() != Weights::Any {
        return None;
    }
    let comparison = |tried: Attempt| match tried.fate {
        Fate::Pushed { state, price, best: Some(best), .. }
        | Fate::Refused { state, price, best } => Some((state, price, best)),
        _ => None,
    };
    let comparisons = moment.moves().into_iter().filter_map(comparison);
    // The cost to beat must be the one on screen, and high enough to be in doubt.
    let (next, price, best) = comparisons
        .filter(|&(next, _, best)| best > from.cost && moment.before().best(next) == Some(best))
        .min_by_key(|&(_, price, best)| price >= best)?;
    let (cost, weight, name) = (from.cost, price - from.cost, state(puzzle, next));
    let why = if price < best { "ask.update.why_yes" } else { "ask.update.why_no" };
    Some(Question {
        prompt: tr!(
            "ask.update.prompt",
            popped = state(puzzle, from.state),
            cost = cost,
            weight = weight,
            next = name,
            best = best,
        ),
        choices: vec![tr!("ask.update.yes"), tr!("ask.update.no", best = best)],
        right: usize::from(price >= best),
        why: tr!(why, cost = cost, weight = weight, price = price, best = best),
        cells: vec![from.cell, puzzle.cell(next)],
    })
}
