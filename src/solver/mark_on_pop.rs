//! A mistake: the BFS with states marked only when they are popped.
//!
//! Its answer is the BFS's. But a state that waits unmarked is pushed again by each neighbour, and
//! each copy is expanded, so it walks every shortest route, and there can be exponentially many.

use super::{CostTable, End, Frontier, Graph, Job, Outcome, PushRule, Rules, UNSEEN, bfs, line};

pub const RULES: Rules = Rules {
    name: "mark-on-pop",
    push_rule: PushRule::NotYetPopped,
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
    ..bfs::RULES
};

/// One pass of the loop `while the queue is not empty`.
pub fn step(graph: &mut Graph<'_>, queue: &mut Frontier, best: &mut CostTable) -> Option<Outcome> {
    let (state, cost) = queue.pop()?;
    best[state] = best[state].min(cost);
    if graph.is_goal(state) {
        return Some(Outcome::Target);
    }
    for next in graph.neighbours(state, cost) {
        let price = cost + 1;
        if best[next] == UNSEEN {
            queue.push(End::Back, next, price);
        }
    }
    Some(Outcome::Expanded)
}
