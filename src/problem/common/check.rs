//! What a problem's `check.rs` is written with. That file tells the `check` command which inputs to
//! give a learner's program, and which mistakes learners are known to make.

mod adjacency_lists;
mod flawed_search;
mod graph_maker;
mod input_maker;
pub(in crate::problem) mod number_line;
mod plan;
mod regions;
pub(in crate::problem) mod weights;

pub(in crate::problem) use adjacency_lists::{AdjacencyLists, Traversal};
pub(in crate::problem) use flawed_search::{Costs, Flaw, TriedMove, walk};
pub use flawed_search::{FlawedSearch, orders};
pub use graph_maker::{random_edge, random_graph, with_ends};
pub use input_maker::{InputMaker, Size, blank_parts, legal};
pub use input_maker::{from_other_end, joined, positions, separated, sides, spliced};
pub(in crate::problem) use input_maker::{stairs, winding};
pub use plan::{Ladder, Mistake, Plan, SpecialInput, Suspect};
pub(in crate::problem) use plan::{NO_ANSWER, ONE_CELL, OPEN_SQUARES, lacks, mistake};
pub(in crate::problem) use regions::chequered;
pub use regions::regions;

pub(in crate::problem) use super::{Answer, Arrival, Cell, Kind, Puzzle, Tile};
pub(in crate::problem) use crate::Algorithm;
