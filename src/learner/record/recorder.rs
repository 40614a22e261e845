//! Records a program on a puzzle, and reads the log as a search.

use mirrorbeam::problem::Puzzle;

use super::runner::{Output, Runner};
use crate::learner::explain::{
    Fields, ProgramSearch, Refusal, follow, infer_fields, infer_from_little, probes,
};
use crate::learner::run::{Limits, Source};

/// A recording is cut off after this many operations on queues.
pub const MAX_OPERATIONS: usize = 500_000;
/// This many are enough to tell what the numbers of an entry mean.
const PROBE_OPERATIONS: usize = 2_000;

/// A program that is built with the recorder of its language.
///
/// Where its search cannot be shown, the error is a [`Refusal`].
pub struct Recorder {
    runner: Runner,
}

pub struct Recorded {
    pub search: ProgramSearch,
    pub fields: Fields,
}

impl Recorder {
    /// The caller has built the program plainly, so a failure to build is the recorder's.
    pub fn build(source: &Source, limits: Limits) -> anyhow::Result<Self> {
        Ok(Self { runner: Runner::build(source, limits)? })
    }

    /// `plain` is the output of a plain run on the same puzzle, if that came to its end. Without
    /// `fields`, they are worked out.
    pub fn record(
        &mut self,
        puzzle: &Puzzle,
        plain: Option<&Output>,
        fields: Option<Fields>,
        max_operations: usize,
    ) -> anyhow::Result<Recorded> {
        let (log, output) = self.runner.run(puzzle, max_operations)?;
        if plain.zip(output.as_ref()).is_some_and(|(plain, recorded)| plain != recorded) {
            return Err(Refusal::OutputChanged.into());
        } else if log.is_empty() && log.is_cut_off {
            // It would hang on the probes too.
            return Err(Refusal::NoSearch.into());
        }
        let is_silent = plain.is_some_and(|plain| plain.succeeded && plain.text.trim().is_empty());
        let fields = match fields {
            _ if log.is_empty() && is_silent => return Err(Refusal::Idle.into()),
            Some(fields) => fields,
            None => self.settle_fields(puzzle)?,
        };
        let search = follow(&log, &fields, puzzle)?;
        Ok(Recorded { search, fields })
    }

    /// What it prints for a puzzle, if it comes to its end.
    pub fn output(&mut self, puzzle: &Puzzle) -> anyhow::Result<Option<Output>> {
        Ok(self.runner.run(puzzle, MAX_OPERATIONS)?.1)
    }

    /// The puzzle itself may be tiny or symmetric, so it is the last resort.
    fn settle_fields(&mut self, puzzle: &Puzzle) -> anyhow::Result<Fields> {
        let (mut refusal, probes) = (Refusal::NoQueue, probes(puzzle.problem()));
        let mut runs = Vec::new();
        for puzzle in probes.iter().chain([puzzle]) {
            let (log, _) = self.runner.run(puzzle, PROBE_OPERATIONS)?;
            match infer_fields(&log, puzzle) {
                Ok(fields) => return Ok(fields),
                Err(Refusal::NoQueue) => {}
                Err(other) => refusal = other,
            }
            runs.push((log, puzzle));
        }
        Ok(infer_from_little(&runs).ok_or(refusal)?)
    }
}
