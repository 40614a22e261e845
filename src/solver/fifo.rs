//! A mistake: the 0-1 BFS with every push at the back.
//!
//! A plain queue pops in order of moves, not of cost, so the goal can come out by a short, costly
//! route while a long, cheap one still waits.

use super::cost_table::CostTable;
use super::frontier::Frontier;
use super::graph::Graph;
use super::rules::{Counts, FrontierKind, Job, Marks, PushRule, Rules, line};
use super::space::Edge;
use super::step::{End, Outcome};

pub const RULES: Rules = Rules {
    name: "fifo",
    frontier: FrontierKind::Queue,
    push_rule: PushRule::Cheaper,
    marks: Marks::States,
    counts: Counts::Weights,
    stops_at_goal: true,
    starts_each_heading: true,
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
