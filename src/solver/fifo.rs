//! A mistake: the 0-1 BFS with every push at the back.
//!
//! A plain queue pops in order of moves, not of cost, so the goal can come out by a short, costly
//! route while a long, cheap one still waits.

use super::{CostTable, Edge, End, Frontier, FrontierKind, Graph};
use super::{Job, Outcome, Rules, line, zero_one};

pub const RULES: Rules = Rules {
    name: "fifo",
    frontier: FrontierKind::Queue,
    pseudocode: &[
        line(0, Job::Start, "queue_four"),
        line(0, Job::Loop, "while_queue"),
        line(1, Job::Pop, "pop_front"),
        line(1, Job::SkipStale, "stale_state"),
        line(1, Job::Goal, "target"),
        line(1, Job::EachMove, "each_way"),
        line(2, Job::Try, "price"),
        line(2, Job::Try, "if_state"),
        line(3, Job::Update, "set_state"),
        line(3, Job::Push(End::Back), "push_all_back"),
        line(0, Job::Answer, "answer"),
    ],
    ..zero_one::RULES
};

/// One pass of the loop `while the queue is not empty`.
pub fn step(graph: &mut Graph<'_>, queue: &mut Frontier, best: &mut CostTable) -> Option<Outcome> {
    let (state, cost) = queue.pop()?;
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
            queue.push(End::Back, next, price);
        }
    }
    Some(Outcome::Expanded)
}
