//! What a learner's program did in a step. Its reasons are not known, so only facts are told.

use super::legend::Mark;
use super::story::Story;
use super::words::{program_state, to_end};
use crate::learner::explain::{ProgramRun, Push};
use crate::timeline::{Conclusion, Moment, Phase, Recording};

/// A step may push thousands of entries, and this many are named.
const MOST_NAMED: usize = 4;

pub(super) fn narrate(run: &ProgramRun, moment: Moment<'_>) -> Story {
    let (mut story, pushes) = match moment.step().checked_sub(1) {
        Some(place) => (narrate_pop(run, moment), &run.search.steps[place].pushes),
        None => (Story::from(tr!("say.waiting")), &run.search.starts),
    };
    let (named, rest) = pushes.split_at(pushes.len().min(MOST_NAMED));
    let are_alike =
        |one: &Push, next: &Push| (one.end, one.entry.cost) == (next.end, next.entry.cost);
    named.chunk_by(are_alike).for_each(|alike| story.add(pushed(run, alike)));
    if pushes.is_empty() {
        story.add(tr!("record.say.no_push"));
    } else if !rest.is_empty() {
        story.add(tr!("record.say.more_pushes", n = rest.len()));
    }
    if moment.is_last() {
        run.search.caveats().into_iter().for_each(|caveat| story.add(caveat));
        story.add(program_result(moment.recording()));
    }
    story
}

pub(super) fn narrate_pop(run: &ProgramRun, moment: Moment<'_>) -> Story {
    let Some(place) = moment.step().checked_sub(1) else { return tr!("say.waiting").into() };
    let popped = run.search.steps[place].popped;
    let state = program_state(&run.search.puzzle, popped);
    let text = match popped.cost {
        Some(cost) => tr!("record.say.pop", state = state, cost = cost),
        None => tr!("record.say.pop_unknown", state = state),
    };
    Story::from(text).marking(&state, Mark::State(Phase::Popped))
}

/// What the program printed, and the true answer if that is another.
pub fn program_result(recording: &Recording) -> String {
    let key = match (recording.answer(), recording.correction()) {
        (Conclusion::CutOff, _) => "record.say.stopped",
        (Conclusion::Missing, _) => "record.say.no_answer",
        (_, Some(_)) => "record.say.wrong",
        (_, None) => "record.say.right",
    };
    tr!(key, answer = recording.answer(), fewest = recording.true_answer())
}

/// Pushes to one end at one cost.
fn pushed(run: &ProgramRun, pushes: &[Push]) -> Story {
    let name = |push: &Push| program_state(&run.search.puzzle, push.entry);
    let cells = pushes.iter().map(name).collect::<Vec<String>>().join(", ");
    let to = to_end(pushes[0].end);
    let text = match pushes[0].entry.cost {
        Some(cost) => tr!("record.say.push", cells = cells, to = to, cost = cost),
        None => tr!("record.say.push_unknown", cells = cells, to = to),
    };
    Story::from(text).marking(&cells, Mark::State(Phase::Pushed))
}
