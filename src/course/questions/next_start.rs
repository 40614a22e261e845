//! Where the outer loop starts its next search.

use super::Question;
use crate::course::outer_loop::likely_starts;
use crate::scene::words::place;
use crate::timeline::{Moment, RecordedEntry};

pub fn question(before: Moment<'_>, next: RecordedEntry) -> Option<Question> {
    if next.pushed_at != next.popped_at {
        return None;
    }
    let (puzzle, cells) = (before.recording().puzzle(), likely_starts(before));
    let names = cells.iter().map(|&cell| place(puzzle, cell));
    let question = Question {
        prompt: tr!("ask.start.prompt"),
        choices: names.chain([tr!("ask.start.nowhere")]).collect(),
        right: cells.iter().position(|&cell| cell == next.cell)?,
        why: say!(puzzle, "ask.start.why", start = place(puzzle, next.cell)),
        cells,
    };
    Some(question.rotated(next.popped_at))
}
