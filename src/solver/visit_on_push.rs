//! A mistake: the 0-1 BFS with states marked visited when they are pushed.
//!
//! That is right wherever a state costs the same from every side, so that the first arrival is the
//! best. Elsewhere a state may be pushed first with a weight of 1 and reached later for free, and the mark
//! throws the cheaper arrival away.

use super::{CostTable, Edge, End, Frontier, Graph, Job};
use super::{Outcome, PushRule, Rules, UNSEEN, line, zero_one};

pub const RULES: Rules = Rules {
    name: "visit-on-push",
    push_rule: PushRule::FirstReached,
    starts_each_heading: false,
    pseudocode: &[
        line(0, Job::Start, "deque_one"),
        line(0, Job::Loop, "while_deque"),
        line(1, Job::Pop, "pop_front"),
        line(1, Job::Goal, "target"),
        line(1, Job::EachMove, "each_way"),
        line(2, Job::Try, "price"),
        line(2, Job::Try, "if_unvisited"),
        line(3, Job::Update, "visit"),
        line(3, Job::Push(End::Front), "push_front"),
        line(3, Job::Push(End::Back), "push_back"),
        line(0, Job::Answer, "answer"),
    ],
    ..zero_one::RULES
};

/// One pass of the loop `while the deque is not empty`.
pub fn step(graph: &mut Graph<'_>, deque: &mut Frontier, best: &mut CostTable) -> Option<Outcome> {
    let (state, cost) = deque.pop()?;
    if graph.is_goal(state) {
        return Some(Outcome::Target);
    }
    for Edge { next, weight } in graph.edges(state, cost) {
        let price = cost + weight;
        if best[next] == UNSEEN {
            best[next] = price;
            let end = if weight == 0 { End::Front } else { End::Back };
            deque.push(end, next, price);
        }
    }
    Some(Outcome::Expanded)
}
