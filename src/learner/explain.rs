//! Reads the log of a learner's program as a search, and finds where that search went wrong.
//!
//! A [`Log`] holds only numbers. [`infer_fields`] works out what they mean, and with those
//! [`Fields`] the log becomes a [`ProgramSearch`], of which an [`Explanation`] tells.

mod audit;
mod best_routes;
mod explanation;
mod fields;
mod follow;
mod infer;
mod log;
mod loss;
mod mention;
mod point;
mod probe;
mod refusal;
mod routes;
mod run;
mod search;
mod shortcut;
mod transcribe;
mod wrong_answer;

pub use explanation::Explanation;
pub use fields::Fields;
pub use follow::follow;
pub use infer::{infer_fields, infer_from_little};
pub use log::Log;
pub use probe::{probes, witnesses};
pub use refusal::Refusal;
pub use run::{Printed, ProgramRun};
pub use search::ProgramSearch;
pub use wrong_answer::{explain_silence, explain_wrong_answer};

#[cfg(test)]
mod samples;
#[cfg(test)]
mod shown;
#[cfg(test)]
mod tests;
