//! Adds what a recording shows to the outcome of a check.

use super::replay::explained;
use crate::learner::check::{self, Hint, Options, Outcome, Phase};
use crate::learner::explain::Explanation;
use crate::learner::run::Subject;

/// Checks a program, and then records it on its counter-example.
pub fn check_and_explain(
    subject: &Subject,
    options: &Options,
    progress: &(dyn Fn(Phase) + Sync),
) -> anyhow::Result<Outcome> {
    let mut outcome = check::check(subject, options, progress)?;
    // A program whose runs differ would not repeat its failure for the recorder.
    if let (Subject::File(source), Some(failure)) = (subject, &mut outcome.failure)
        && failure.other_run.is_none()
    {
        failure.replay = explained(source, &failure.trial);
        // The built-in searches price every move right, so a likeness to one of them is by chance.
        let explanation = failure.replay.as_ref().and_then(|run| run.explanation.as_ref());
        if matches!(explanation, Some(Explanation::Mispriced { .. }))
            && failure.hint.as_ref().is_some_and(Hint::names_an_algorithm)
        {
            (failure.hint, failure.similar_search) = (None, None);
        }
    }
    Ok(outcome)
}
