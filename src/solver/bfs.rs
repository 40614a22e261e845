//! The breadth-first search. A queue pops states in order of moves from a start, so the first
//! arrival at a state is by a shortest route, and no other needs pushing.
//!
//! Its cost counts moves. Where some moves are free, the shortest route need not be the cheapest.

use super::{CostTable, Counts, End, Frontier, FrontierKind, Graph, Job};
use super::{Marks, Outcome, PushRule, Rules, UNSEEN, line};

pub const RULES: Rules = Rules {
    name: "bfs",
    frontier: FrontierKind::Queue,
    push_rule: PushRule::FirstReached,
    marks: Marks::States,
    counts: Counts::Moves,
    stops_at_goal: true,
    starts_each_heading: false,
    pseudocode: &[
        line(0, Job::Start, "queue_one"),
        line(0, Job::Loop, "while_queue"),
        line(1, Job::Pop, "pop_cell"),
        line(1, Job::Goal, "target_route"),
        line(1, Job::EachMove, "each_neighbour"),
        line(2, Job::Try, "price_move"),
        line(2, Job::Try, "if_new"),
        line(3, Job::Update, "reach"),
        line(3, Job::Push(End::Back), "push_cell"),
        line(0, Job::Answer, "answer"),
    ],
};

/// One pass of the loop `while the queue is not empty`.
pub fn step(graph: &mut Graph<'_>, queue: &mut Frontier, best: &mut CostTable) -> Option<Outcome> {
    let (state, cost) = queue.pop()?;
    if graph.is_goal(state) {
        return Some(Outcome::Target);
    }
    for next in graph.neighbours(state, cost) {
        let price = cost + 1;
        if best[next] == UNSEEN {
            best[next] = price;
            queue.push(End::Back, next, price);
        }
    }
    Some(Outcome::Expanded)
}
