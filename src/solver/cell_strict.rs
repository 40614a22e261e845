//! A mistake: Dijkstra's loop with one cost per cell, whatever the heading.
//!
//! An arrival that only ties is thrown away, though it may face a better way.

pub use super::dijkstra::step;
use super::{End, Job, Marks, Rules, dijkstra, line};

pub const RULES: Rules = Rules {
    name: "cell-strict",
    marks: Marks::Nodes,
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
        line(2, Job::Try, "if_cell"),
        line(3, Job::Update, "set_cell"),
        line(3, Job::Push(End::Heap), "push_heap"),
        line(0, Job::Answer, "answer"),
    ],
    ..dijkstra::RULES
};
