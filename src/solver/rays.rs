//! A BFS for the laser in which one move is a whole ray. Every move then costs one mirror, so a
//! queue is enough, and so is one cost per cell.

use std::iter;

use super::{AnySpace, CostTable, Counts, End, Entry, Frontier, FrontierKind, Graph};
use super::{Job, Marks, Outcome, PushRule, Rules, State, UNSEEN, line};
use crate::map::{Heading, Way};

pub const RULES: Rules = Rules {
    name: "rays",
    frontier: FrontierKind::Queue,
    push_rule: PushRule::FirstReached,
    marks: Marks::Nodes,
    counts: Counts::Rays,
    stops_at_goal: true,
    starts_each_heading: false,
    pseudocode: &[
        line(0, Job::Start, "queue_one"),
        line(0, Job::Loop, "while_queue"),
        line(1, Job::Pop, "pop_cell"),
        line(1, Job::Goal, "target"),
        line(1, Job::EachMove, "each_ray"),
        line(2, Job::Try, "along_ray"),
        line(3, Job::Try, "if_new"),
        line(4, Job::Update, "reach"),
        line(4, Job::Push(End::Back), "push_ray"),
        line(0, Job::Answer, "answer"),
    ],
};

/// One pass of the loop `while the queue is not empty`.
pub fn step(graph: &mut Graph<'_>, queue: &mut Frontier, best: &mut CostTable) -> Option<Outcome> {
    let (state, cost) = queue.pop()?;
    if graph.is_goal(state) {
        return Some(Outcome::Target);
    }
    let price = cost + weight(queue.step.popped);
    // A line that a ray has crossed holds nothing new, and walking it again would be quadratic.
    let is_crossed = *crossed(graph, state);
    let axis = |heading: Heading| usize::from(heading.is_vertical());
    for heading in Heading::ALL.into_iter().filter(|&heading| !is_crossed[axis(heading)]) {
        for next in ray(graph.space, state, cost, heading.way()) {
            crossed(graph, next)[axis(heading)] = true;
            // A ray flies on through cells that are already reached.
            if best[next] == UNSEEN {
                best[next] = price;
                queue.push(End::Back, next, price);
            }
        }
    }
    Some(Outcome::Expanded)
}

/// Every ray takes a mirror, except those from the source.
pub fn weight(from: Entry) -> u32 {
    u32::from(from.pushed_at() > 0)
}

/// The states that way, up to an obstacle.
pub fn ray(space: &dyn AnySpace, from: State, cost: u32, way: Way) -> impl Iterator<Item = State> {
    let layers = space.layers();
    let onward = move |&tip: &State| Some(layers.plain(space.edge(tip, cost, way)?.next.node));
    iter::successors(Some(from), onward).skip(1)
}

fn crossed<'g>(graph: &'g mut Graph<'_>, state: State) -> &'g mut [bool; 2] {
    let node = state.node as usize;
    graph.crossed.resize(graph.crossed.len().max(node + 1), [false; 2]);
    &mut graph.crossed[node]
}
