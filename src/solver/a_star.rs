//! A*: Dijkstra's algorithm, with a heap that puts first the lowest cost plus an estimate of what is
//! still to pay.
//!
//! The estimate is never too high, and no move lowers it by more than that move's weight. So the
//! totals never fall along a route, and a state's first pop is still its cheapest. What A* saves is
//! the states whose total is above the answer, which it never pops.

use super::{CostTable, Edge, End, Frontier, Graph, Job, Outcome, Rules, dijkstra, line};

pub const RULES: Rules = Rules {
    name: "a-star",
    stops_at_goal: true,
    pseudocode: &[
        line(0, Job::Start, "heap_one"),
        line(0, Job::Loop, "while_heap"),
        line(1, Job::Pop, "pop_cheapest"),
        line(1, Job::SkipStale, "stale_state"),
        line(1, Job::Goal, "target"),
        line(1, Job::EachMove, "each_way"),
        line(2, Job::Try, "price"),
        line(2, Job::Try, "if_state"),
        line(3, Job::Update, "set_state"),
        line(3, Job::Update, "estimate"),
        line(3, Job::Push(End::Heap), "push_by_total"),
        line(0, Job::Answer, "answer"),
    ],
    ..dijkstra::RULES
};

/// One pass of the loop `while the heap is not empty`.
pub fn step(graph: &mut Graph<'_>, heap: &mut Frontier, best: &mut CostTable) -> Option<Outcome> {
    let space = graph.space;
    let (state, cost) = heap.pop()?;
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
            let rest = space.estimate(next);
            heap.push_by_total(next, price, rest);
        }
    }
    Some(Outcome::Expanded)
}
