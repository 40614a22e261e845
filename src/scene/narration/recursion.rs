//! What a step of recursion did: the call that it made, or its return.

use mirrorbeam::problem::Fate;

use super::moves::{arrival, tell_refusals};
use super::{PUSHED, described};
use crate::scene::story::Story;
use crate::timeline::{Moment, RecordedEntry};

pub fn tell_call(story: &mut Story, moment: Moment<'_>, call: RecordedEntry) {
    let (recording, moves) = (moment.recording(), moment.moves());
    tell_refusals(story, recording, &moves);
    if let Some(tried) = moves.last()
        && let Fate::Pushed { state, .. } = tried.fate
    {
        let next = arrival(recording, call.state, tried.way, state);
        story.add(Story::from(tr!("say.calls", next = next)).marking(&next, PUSHED));
    } else if let Some(caller) = recording.parent(call) {
        story.add(tr!("say.returns", caller = described(recording, caller)));
    } else {
        story.add(tr!("say.first_call_returns"));
    }
}
