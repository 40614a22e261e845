//! A mistake: the BFS with one mark per cell, whatever the layer. The loop is the BFS's own.
//!
//! The first arrival at a cell then shuts out a later one that still has its wall to break.

pub use super::bfs::step;
use super::{End, Job, Marks, Rules, bfs, line};

pub const RULES: Rules = Rules {
    name: "bfs-per-cell",
    marks: Marks::Nodes,
    pseudocode: &[
        line(0, Job::Start, "queue_one"),
        line(0, Job::Loop, "while_queue"),
        line(1, Job::Pop, "pop_cell"),
        line(1, Job::Goal, "target_route"),
        line(1, Job::EachMove, "each_neighbour"),
        line(2, Job::Try, "price_move"),
        line(2, Job::Try, "if_new_cell"),
        line(3, Job::Update, "reach_cell"),
        line(3, Job::Push(End::Back), "push_cell"),
        line(0, Job::Answer, "answer"),
    ],
    ..bfs::RULES
};
