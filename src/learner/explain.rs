//! Reads the log of a learner's program as a search, and finds where that search went wrong.
//!
//! A [`Log`] holds only numbers. [`infer_fields`] works out what they mean, and with those
//! [`Fields`] the log becomes a [`ProgramSearch`], in which an [`Explanation`] names a step.

mod audit;
mod best_routes;
mod blow_up;
mod explanation;
mod fields;
mod find_search;
mod infer;
mod log;
mod lost_route;
mod mention;
mod point;
mod probe;
mod refusal;
mod routes;
mod search;
mod shortcut;
mod transcribe;
mod wrong_answer;

pub use blow_up::explain_blow_up;
pub use explanation::{Explanation, MISPRICED};
pub use fields::Fields;
pub use find_search::find_search;
pub use infer::{infer_fields, infer_from_short_runs};
pub use log::Log;
pub use probe::{probes, solvable_puzzles};
pub use refusal::Refusal;
pub use search::ProgramSearch;
pub use transcribe::transcribe;
pub use wrong_answer::{explain_silence, explain_wrong_answer, explain_wrong_costs};

#[cfg(test)]
mod samples;
#[cfg(test)]
mod shown;
#[cfg(test)]
mod tests;
