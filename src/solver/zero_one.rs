//! The 0-1 BFS. Every move costs 0 or 1, so a deque can do a heap's work.
//!
//! The deque holds at most two costs, which differ by one, with the cheaper at the front: a free
//! move goes to the front, and a move that costs 1 to the back. So entries are popped in order of
//! cost, and the first time that a goal is popped, no cheaper route can be left.

use super::{CostTable, Counts, Edge, End, Frontier, FrontierKind, Graph};
use super::{Job, Marks, Outcome, PushRule, Rules, line};

pub const RULES: Rules = Rules {
    name: "zero-one",
    frontier: FrontierKind::Deque,
    push_rule: PushRule::Cheaper,
    marks: Marks::States,
    counts: Counts::Weights,
    stops_at_goal: true,
    starts_each_heading: true,
    pseudocode: &[
        line(0, Job::Start, "deque_four"),
        line(0, Job::Loop, "while_deque"),
        line(1, Job::Pop, "pop_front"),
        line(1, Job::SkipStale, "stale_state"),
        line(1, Job::Goal, "target"),
        line(1, Job::EachMove, "each_way"),
        line(2, Job::Try, "price"),
        line(2, Job::Try, "if_state"),
        line(3, Job::Update, "set_state"),
        line(3, Job::Push(End::Front), "push_front"),
        line(3, Job::Push(End::Back), "push_back"),
        line(0, Job::Answer, "answer"),
    ],
};

/// One pass of the loop `while the deque is not empty`.
pub fn step(graph: &mut Graph<'_>, deque: &mut Frontier, best: &mut CostTable) -> Option<Outcome> {
    let (state, cost) = deque.pop()?;
    if cost > best[state] {
        return Some(Outcome::Stale);
    }
    if graph.is_goal(state) {
        return Some(Outcome::Target);
    }
    for Edge { next, weight } in graph.edges(state, cost) {
        let price = cost + weight;
        if price < best[next] {
            best[next] = price;
            let end = if weight == 0 { End::Front } else { End::Back };
            deque.push(end, next, price);
        }
    }
    Some(Outcome::Expanded)
}
