//! The cost of one of a step's pushes, or the end of the deque that it goes to.

use mirrorbeam::problem::{Attempt, Counts, Fate, State, Way, Weights};
use mirrorbeam::{End, FrontierKind};

use super::{Question, Topic};
use crate::scene::narration::weight_reason;
use crate::scene::words::{state, way_on};
use crate::timeline::{Moment, RecordedEntry};

/// A move that the algorithm pushes.
#[derive(Clone, Copy)]
pub struct Push {
    pub way: Way,
    pub state: State,
    pub price: u32,
    pub end: End,
}

impl Push {
    pub fn of(Attempt { way, fate }: Attempt) -> Option<Self> {
        let Fate::Pushed { state, price, end, .. } = fate else { return None };
        Some(Self { way, state, price, end })
    }
}

pub fn question(topic: Topic, moment: Moment<'_>, from: RecordedEntry) -> Option<Question> {
    let (recording, puzzle) = (moment.recording(), moment.recording().puzzle());
    // A whole ray is not a single move to ask about.
    let algorithm = recording.algorithm().filter(|one| one.rules().counts != Counts::Rays)?;
    let pushes: Vec<Push> = moment.moves().into_iter().filter_map(Push::of).collect();
    let push = pushes[moment.step().checked_rem(pushes.len())?];
    let has_real_weights = puzzle.weights() == Weights::Any && !recording.ignores_weights();

    let key = if puzzle.board().is_graph() && puzzle.has_weights() {
        // The edge may be out of sight, or be one of several between its nodes.
        if recording.ignores_weights() { "ask.push.lead" } else { "ask.push.lead_with_weight" }
    } else if pushes.iter().any(|other| other.state == push.state && other.price != push.price) {
        "ask.push.lead_with_way"
    } else {
        "ask.push.lead"
    };
    let lead = tr!(
        key,
        popped = state(puzzle, from.state),
        cost = from.cost,
        pushed = state(puzzle, push.state),
        weight = push.price - from.cost,
        way = way_on(puzzle, push.way),
    );
    let why = weight_reason(recording, from, push.way, push.price);
    let cells = vec![from.cell, puzzle.cell(push.state)];
    if topic == Topic::Cost {
        // The right cost must not always stand in the same place.
        let low = push.price.saturating_sub(moment.step() as u32 % 3).min(from.cost);
        let costs = match has_real_weights {
            true => costs_around(from.cost, push.price, moment.step()),
            false => Vec::from_iter(low..low + 3),
        };
        let right = costs.iter().position(|&cost| cost == push.price)?;
        let choices = costs.iter().map(|cost| tr!("ask.cost.choice", cost = cost)).collect();
        let prompt = format!("{lead} {}", tr!("ask.cost.prompt"));
        let question = Question { prompt, choices, right, why, cells };
        return puzzle.asks().is_about_costs().then_some(question);
    }
    let is_front = push.end == End::Front;
    let rule = if is_front { tr!("ask.end.why_front") } else { tr!("ask.end.why_back") };
    (algorithm.frontier() == FrontierKind::Deque).then(|| Question {
        prompt: format!("{lead} {}", tr!("ask.end.prompt")),
        choices: vec![tr!("ask.end.front"), tr!("ask.end.back")],
        right: usize::from(!is_front),
        why: format!("{why} {rule}"),
        cells,
    })
}

/// Three rising costs for a move of any weight: its price, and the likeliest slips. `variety`
/// decides how many of those are too low.
pub fn costs_around(cost: u32, price: u32, variety: usize) -> Vec<u32> {
    let weight = price - cost;
    let too_low = [weight, cost + 1, cost, price.saturating_sub(1)];
    let too_high = [price + 1, price.saturating_add(weight), price + 2];
    let mut costs = vec![price];
    for slip in too_low.into_iter().filter(|&slip| slip < price) {
        if costs.len() <= variety % 3 && !costs.contains(&slip) {
            costs.push(slip);
        }
    }
    for slip in too_high {
        if costs.len() < 3 && !costs.contains(&slip) {
            costs.push(slip);
        }
    }
    costs.sort_unstable();
    costs
}
