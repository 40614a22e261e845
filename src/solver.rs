//! Searches as iterators of steps, over any [`Space`].
//!
//! Each algorithm is one file: its rules, its pseudocode, and one function that makes one pop.
//! Start with `bfs.rs`, then read `zero_one.rs`.

mod a_star;
mod algorithm;
mod answer;
mod any_space;
mod attempt;
mod beam;
mod bfs;
mod bfs_per_cell;
mod cell_strict;
mod cell_ties;
mod cost_table;
mod dfs;
mod dijkstra;
mod entry;
mod fast;
mod fifo;
mod frontier;
mod graph;
mod mark_on_pop;
mod pops;
mod rays;
mod recursion;
mod rules;
mod run;
mod search;
mod space;
mod state;
mod step;
pub mod unrecorded;
mod visit_on_push;
mod zero_one;

pub use algorithm::Algorithm;
pub use answer::{Answer, Findings, Visits};
pub use any_space::AnySpace;
pub use attempt::{Attempt, Fate, attempts};
pub use beam::{Beam, Mirror};
pub use cost_table::{CostTable, UNSEEN};
pub use entry::Entry;
pub use fast::solve;
use frontier::Frontier;
pub use graph::Graph;
use pops::Pops;
use rules::line;
pub use rules::{Counts, FrontierKind, Job, Line, Marks, PushRule, Rules};
pub use run::Run;
pub use search::{CutOff, Search};
pub use space::{Edge, Move, Obstacle, Space, Weights};
pub use state::{Layers, Numbering, PackedState, State};
pub use step::{End, Outcome, Step};

#[cfg(test)]
mod tests;
