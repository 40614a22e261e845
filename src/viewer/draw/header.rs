//! A search in a line or two: its name, what it answered, and how much work it has done.

use ratatui::layout::Rect;

use super::area::indent;
use super::canvas::Canvas;
use crate::scene::{self, Mismatch};
use crate::timeline::{Conclusion, Recording};
use crate::viewer::model::App;
use crate::viewer::tone::Tone;
use crate::words::text::{count, shorten, width};

/// A longer name of a file would leave no room for the answer.
const LONGEST_NAME: usize = 18;

/// Some words, and their tone.
pub type Label = (String, Tone);

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App, side: usize) {
    let (searches, step) = (app.mode.searches(), app.mode.watch().map(|watch| watch.player.step()));
    let searcher = &searches.searchers()[side];
    let title = searcher.algorithm().map_or_else(|| tr!("record.say.title"), scene::title);
    let has_ended = |recording: &&Recording| step.is_none_or(|step| step >= recording.steps());
    let ended = searches.sides().get(side).filter(has_ended).filter(|_| !app.mode.is_guessing());
    let mut rest = canvas.write(area, &shorten(&searcher.to_string(), LONGEST_NAME), Tone::Key);
    for (part, tone) in ended.map_or_else(|| vec![(title, Tone::Faint)], result) {
        if width(&part) + 2 <= rest.width.into() {
            rest = canvas.write(indent(rest, 2), &part, tone);
        }
    }
}

/// As many of the counts as fit.
pub fn draw_work(canvas: &mut Canvas<'_>, area: Rect, app: &App, side: usize) {
    let moment = app.mode.watch().and_then(|watch| watch.player.moment(side));
    let Some(work) = moment.filter(|_| !app.mode.is_guessing()).map(|moment| moment.counters())
    else {
        return;
    };
    let mut counts = vec![count("work.pop", work.pops), count("work.push", work.pushes)];
    counts.extend((work.stale_pops > 0).then(|| count("work.stale", work.stale_pops)));
    while counts.len() > 1 && width(&counts.join(", ")) > area.width.into() {
        counts.pop();
    }
    canvas.write(area, &counts.join(", "), Tone::Faint);
}

/// What a search answered, then the true answer if that is another.
pub fn result(recording: &Recording) -> Vec<Label> {
    let (answer, fewest) =
        (recording.answer(), recording.correction().and_then(Conclusion::number));
    if let Some(Mismatch { cell, .. }) = Mismatch::of(recording) {
        let wrong_at = |cell| tr!("answer.wrong_at", node = scene::place(recording.puzzle(), cell));
        let labels = [answer.to_string()].into_iter().chain(cell.map(wrong_at));
        return labels.map(|label| (label, Tone::Bad)).collect();
    }
    let tone = if fewest.is_some() { Tone::Bad } else { tone_of(answer) };
    let correction = fewest
        .map(|fewest| (say!(recording.problem(), "title.fewest", fewest = fewest), Tone::Good));
    [(answer.to_string(), tone)].into_iter().chain(correction).collect()
}

pub fn tone_of(answer: Conclusion) -> Tone {
    if answer.is_found() { Tone::Good } else { Tone::Bad }
}
