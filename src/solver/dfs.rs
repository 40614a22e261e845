//! The BFS with a stack in place of its queue. It follows the newest arrival as deep as it goes, so
//! it finds a route, but not the shortest.

use super::{
    CostTable, End, Frontier, FrontierKind, Graph, Job, Outcome, Rules, UNSEEN, bfs, line,
};

pub const RULES: Rules = Rules {
    name: "dfs",
    frontier: FrontierKind::Stack,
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
    ..bfs::RULES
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
