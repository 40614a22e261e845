//! Dijkstra's algorithm as people most often write it: with no early exit and, for a laser, one
//! start with no heading. The first pop of a goal gives the answer.

use super::{CostTable, Counts, Edge, End, Frontier, FrontierKind, Graph};
use super::{Job, Marks, Outcome, PushRule, Rules, line};

pub const RULES: Rules = Rules {
    name: "dijkstra",
    frontier: FrontierKind::Heap,
    push_rule: PushRule::Cheaper,
    marks: Marks::States,
    counts: Counts::Weights,
    stops_at_goal: false,
    starts_each_heading: false,
    pseudocode: &[
        line(0, Job::Start, "heap_one"),
        line(0, Job::Loop, "while_heap"),
        line(1, Job::Pop, "pop_cheapest"),
        line(1, Job::SkipStale, "stale_state"),
        line(1, Job::Goal, "target_note"),
        line(1, Job::EachMove, "each_way"),
        line(2, Job::Try, "price"),
        line(2, Job::Try, "if_state"),
        line(3, Job::Update, "set_state"),
        line(3, Job::Push(End::Heap), "push_heap"),
        line(0, Job::Answer, "answer"),
    ],
};

/// One pass of the loop `while the heap is not empty`.
pub fn step(graph: &mut Graph<'_>, heap: &mut Frontier, best: &mut CostTable) -> Option<Outcome> {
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
            heap.push(End::Heap, next, price);
        }
    }
    Some(Outcome::Expanded)
}
