//! A mistake: the BFS with states marked only when they are popped.
//!
//! Its answer is the BFS's. But a state that waits unmarked is pushed again by each neighbour, and
//! each copy is expanded, so it walks every shortest route, and there can be exponentially many.

use super::best::{BestCosts, UNSEEN};
use super::rules::{Counts, FrontierKind, Job, Marks, PushRule, Rules, line};
use super::space::Space;
use super::step::{End, Outcome};
use super::watched::Watched;

pub const RULES: Rules = Rules {
    name: "mark-on-pop",
    frontier: FrontierKind::Queue,
    push_rule: PushRule::NotYetPopped,
    marks: Marks::States,
    counts: Counts::Moves,
    stops_at_goal: true,
    starts_each_heading: false,
    pseudocode: &[
        line(0, Job::Start, "queue_one"),
        line(0, Job::Loop, "while_queue"),
        line(1, Job::Pop, "pop_cell"),
        line(1, Job::MarkPopped, "mark_popped"),
        line(1, Job::Goal, "target_route"),
        line(1, Job::EachMove, "each_neighbour"),
        line(2, Job::Try, "price_move"),
        line(2, Job::Try, "if_new"),
        line(3, Job::Push(End::Back), "push_cell"),
        line(0, Job::Answer, "answer"),
    ],
};

/// One pass of the loop `while the queue is not empty`.
#[inline]
pub fn step(space: &impl Space, queue: &mut Watched, best: &mut impl BestCosts) -> Option<Outcome> {
    let (state, cost) = queue.pop()?;
    best[state] = best[state].min(cost);
    if space.is_goal(state) {
        return Some(Outcome::Target);
    }
    for way in space.ways() {
        let Ok(next) = space.neighbour(state, cost, way) else { continue };
        let price = cost + 1;
        if best[next] == UNSEEN {
            queue.push(End::Back, next, price);
        }
    }
    Some(Outcome::Expanded)
}
