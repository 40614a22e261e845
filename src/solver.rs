//! Searches as iterators of steps, over any [`Space`].
//!
//! Each algorithm is one file: its rules, its pseudocode, and one function that makes one pop.
//! Start with `bfs.rs`, then read `zero_one.rs`.

mod algorithm;
mod any_space;
mod attempt;
mod beam;
mod best;
mod bfs;
mod bfs_per_cell;
mod cell_strict;
mod cell_ties;
mod costs;
mod dfs;
mod dijkstra;
mod entry;
mod fast;
mod fifo;
mod frontier;
mod mark_on_pop;
mod rays;
mod repeats;
mod rules;
mod search;
mod space;
mod state;
mod step;
mod visit_on_push;
mod watched;
mod zero_one;

pub use algorithm::Algorithm;
pub use any_space::AnySpace;
pub use attempt::{Attempt, Fate};
pub use beam::{Beam, Mirror};
pub use best::{CostTable, UNSEEN};
pub use costs::costs;
pub use entry::Entry;
pub use fast::solve;
pub use rules::{Counts, FrontierKind, Job, Line, Marks, PushRule, Rules};
pub use search::{CutOff, Search};
pub use space::{Blocked, Layers, Move, Space, Way, Ways, open_cell};
pub use state::State;
pub use step::{End, Outcome, Step};
