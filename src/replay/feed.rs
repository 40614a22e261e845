//! Runs a search on a thread of its own, so that it need not wait while its steps are filed.

use std::ops::ControlFlow;
use std::sync::mpsc;
use std::{iter, panic, thread};

use mirrorbeam::{Entry, Outcome, Search};

use super::counters::Work;

const BATCH_STEPS: usize = 1 << 13;
/// The search may get this many batches ahead.
const LEAD: usize = 8;

/// What a recording needs of a step.
pub struct Pop {
    pub entry: Entry,
    pub outcome: Outcome,
    pub work: Work,
}

/// Hands the steps to `file` in batches, and gives the search back once it has ended.
///
/// The search moves to its thread. Left on this stack, it would share cache lines with what `file`
/// writes, and two threads would be slower than one.
pub fn feed<Stop>(
    mut search: Search<'_>,
    file: impl FnMut(Vec<Pop>) -> ControlFlow<Stop>,
) -> ControlFlow<Stop, Search<'_>> {
    thread::scope(|scope| {
        let (sender, batches) = mpsc::sync_channel(LEAD);
        let searcher = scope.spawn(move || {
            // A send fails once `file` has broken off, which is the sign to stop.
            let _ = iter::from_fn(|| batch(&mut search)).try_for_each(|pops| sender.send(pops));
            search
        });
        batches.into_iter().try_for_each(file)?;
        ControlFlow::Continue(searcher.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}

fn batch(search: &mut Search<'_>) -> Option<Vec<Pop>> {
    let mut pops = Vec::with_capacity(BATCH_STEPS);
    while pops.len() < BATCH_STEPS
        && let Some(step) = search.advance()
    {
        pops.push(Pop { entry: step.popped(), outcome: step.outcome(), work: Work::of(step) });
    }
    (!pops.is_empty()).then_some(pops)
}
