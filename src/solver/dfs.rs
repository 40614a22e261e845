//! The BFS with a stack in place of its queue. It follows the newest arrival as deep as it goes, so
//! it finds a route, but not the shortest.

use super::cost_table::{CostTable, UNSEEN};
use super::frontier::Frontier;
use super::graph::Graph;
use super::rules::{Counts, FrontierKind, Job, Marks, PushRule, Rules, line};
use super::step::{End, Outcome};

pub const RULES: Rules = Rules {
    name: "dfs",
    frontier: FrontierKind::Stack,
    push_rule: PushRule::FirstReached,
    marks: Marks::States,
    counts: Counts::Moves,
    stops_at_goal: true,
    starts_each_heading: false,
    pseudocode: &[
        line(0, Job::Start, "stack_one"),
        line(0, Job::Loop, "while_stack"),
        line(1, Job::Pop, "pop_top"),
        line(1, Job::Goal, "target_route"),
        line(1, Job::EachMove, "each_neighbour"),
        line(2, Job::Try, "price_move"),
        line(2, Job::Try, "if_new"),
        line(3, Job::Update, "reach"),
        line(3, Job::Push(End::Top), "push_top"),
        line(0, Job::Answer, "answer"),
    ],
};

/// One pass of the loop `while the stack is not empty`.
pub fn step(graph: &mut Graph<'_>, stack: &mut Frontier, best: &mut CostTable) -> Option<Outcome> {
    let (state, cost) = stack.pop()?;
    if graph.is_goal(state) {
        return Some(Outcome::Target);
    }
    for next in graph.neighbours(state, cost) {
        let price = cost + 1;
        if best[next] == UNSEEN {
            best[next] = price;
            stack.push(End::Top, next, price);
        }
    }
    Some(Outcome::Expanded)
}
