//! A heap search that keeps one cost per cell, whatever the heading, and pushes ties again.
//!
//! On a laser map it is right, because an arrival that costs more can never win by facing a better
//! way. But every route of equal cost is walked again, and there can be exponentially many.

use super::{CostTable, Counts, Edge, End, Frontier, FrontierKind, Graph};
use super::{Job, Marks, Outcome, PushRule, Rules, line};

pub const RULES: Rules = Rules {
    name: "cell-ties",
    frontier: FrontierKind::Heap,
    push_rule: PushRule::CheaperOrEqual,
    marks: Marks::Nodes,
    counts: Counts::Weights,
    stops_at_goal: true,
    starts_each_heading: true,
    pseudocode: &[
        line(0, Job::Start, "heap_four"),
        line(0, Job::Loop, "while_heap"),
        line(1, Job::Pop, "pop_cheapest"),
        line(1, Job::SkipStale, "stale_cell"),
        line(1, Job::Goal, "target"),
        line(1, Job::EachMove, "each_way"),
        line(2, Job::Try, "price"),
        line(2, Job::Try, "if_cell_ties"),
        line(3, Job::Update, "set_cell"),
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
        if price <= best[next] {
            best[next] = price;
            heap.push(End::Heap, next, price);
        }
    }
    Some(Outcome::Expanded)
}
