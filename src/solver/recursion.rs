//! The depth-first search as recursion makes it. It goes into a neighbour as soon as it finds one,
//! and tries the next only when that call has returned.
//!
//! The frontier is the call stack. A step pops the call on top and runs it on from where it left
//! off, until it makes another call or returns. A call that makes another goes back on the stack,
//! under the new one.

use super::{CostTable, End, Frontier, Graph, Job, Outcome, Rules, UNSEEN, dfs, line};

pub const RULES: Rules = Rules {
    name: "recursion",
    pseudocode: &[
        line(0, Job::Pop, "define"),
        line(1, Job::Goal, "target_stop"),
        line(1, Job::EachMove, "each_neighbour"),
        line(2, Job::Try, "price_move"),
        line(2, Job::Try, "if_new"),
        line(3, Job::Update, "reach"),
        line(3, Job::Push(End::Top), "call"),
        line(1, Job::Return, "go_back"),
        line(0, Job::Start, "first_call"),
        line(0, Job::Answer, "answer"),
    ],
    ..dfs::RULES
};

/// Runs the call on top of the stack, up to its next call or its return.
pub fn step(graph: &mut Graph<'_>, stack: &mut Frontier, best: &mut CostTable) -> Option<Outcome> {
    let (state, cost) = stack.pop()?;
    if graph.is_goal(state) {
        return Some(Outcome::Target);
    }
    if let Some(next) = graph.next_neighbour(state, cost, |next| best[next] == UNSEEN) {
        let price = cost + 1;
        best[next] = price;
        stack.push(End::Top, state, cost);
        stack.push(End::Top, next, price);
    }
    Some(Outcome::Expanded)
}
