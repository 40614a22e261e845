//! What a program did in a step. Its reasons are not known, so only facts are told.

use mirrorbeam::End;

use super::legend::Mark;
use super::story::Story;
use super::words::{program_state, to_end};
use crate::timeline::{Conclusion, HeldEntry, Moment, Phase, Recording, Transcript};

/// A step may push thousands of entries, and this many are named.
const MOST_NAMED: usize = 4;

type Push = (HeldEntry, End);

pub(super) fn narrate(program: &Transcript, moment: Moment<'_>) -> Story {
    let mut story = super::narrate_pop(moment);
    let pushes: Vec<Push> = program.pushed_at(moment.step()).collect();
    let (named, rest) = pushes.split_at(pushes.len().min(MOST_NAMED));
    let are_alike =
        |(one, end): &Push, (next, next_end): &Push| (one.cost, end) == (next.cost, next_end);
    named.chunk_by(are_alike).for_each(|alike| story.add(pushed(program, alike)));
    if pushes.is_empty() {
        story.add(tr!("record.say.no_push"));
    } else if !rest.is_empty() {
        story.add(tr!("record.say.more_pushes", n = rest.len()));
    }
    if moment.is_last() {
        program.caveats().into_iter().for_each(|caveat| story.add(caveat));
        story.add(program_result(moment.recording()));
    }
    story
}

pub(super) fn narrate_pop(program: &Transcript, step: usize) -> Story {
    let popped = program.entry(step);
    let state = program_state(&program.puzzle, popped);
    let text = match popped.cost {
        Some(cost) => tr!("record.say.pop", state = state, cost = cost),
        None => tr!("record.say.pop_unknown", state = state),
    };
    Story::from(text).marking(&state, Mark::State(Phase::Popped))
}

/// What the program printed, and the true answer if that is another.
pub fn program_result(recording: &Recording) -> String {
    // Two long lists may begin alike, so the first value that differs is named.
    if let Some(fault) = super::fault(recording) {
        return tr!("record.say.wrong_list", fault = fault);
    }
    let key = match (recording.answer(), recording.correction()) {
        (Conclusion::CutOff, _) => "record.say.stopped",
        (Conclusion::Missing, _) => "record.say.no_answer",
        (_, Some(_)) => "record.say.wrong",
        (_, None) => "record.say.right",
    };
    tr!(key, answer = recording.answer(), fewest = recording.true_answer())
}

/// Pushes to one end at one cost.
fn pushed(program: &Transcript, pushes: &[Push]) -> Story {
    let name = |&(entry, _): &Push| program_state(&program.puzzle, entry);
    let cells = pushes.iter().map(name).collect::<Vec<String>>().join(", ");
    let (first, end) = pushes[0];
    let to = to_end(end);
    let text = match first.cost {
        Some(cost) => tr!("record.say.push", cells = cells, to = to, cost = cost),
        None => tr!("record.say.push_unknown", cells = cells, to = to),
    };
    Story::from(text).marking(&cells, Mark::State(Phase::Pushed))
}
