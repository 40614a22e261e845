//! All that is known of one run of a learner's program.

use super::explanation::Explanation;
use super::fields::Fields;
use super::search::ProgramSearch;

/// How a plain run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printed {
    /// `None` is the judge's word for no route.
    Answer(Option<u32>),
    /// It crashed, or printed something that is no answer.
    NoAnswer,
    /// It ran out of time or memory.
    Stopped,
}

#[derive(Debug)]
pub struct ProgramRun {
    /// The name of its file, safe to show.
    pub name: String,
    pub search: ProgramSearch,
    pub fields: Fields,
    pub printed: Printed,
    pub explanation: Option<Explanation>,
}
