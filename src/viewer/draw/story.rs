//! The sentences under the map: what the step did, or a notice.

use ratatui::layout::{Margin, Rect};

use super::canvas::Canvas;
use crate::scene::{Story, narrate, narrate_pop};
use crate::viewer::model::App;
use crate::viewer::model::watch::Watch;
use crate::viewer::tone::Tone;
use crate::words::text;

pub fn draw_step(canvas: &mut Canvas<'_>, area: Rect, app: &App, watch: &Watch, side: usize) {
    let tone = if watch.player.moment(side).is_some() { Tone::Plain } else { Tone::Faint };
    canvas.paragraph(area, of_step(app, watch, side, area.height == 1), tone);
}

/// The brief one is for a single row.
pub fn of_step(app: &App, watch: &Watch, side: usize, is_brief: bool) -> Story {
    let Some(moment) = watch.player.moment(side) else { return tr!("story.recording").into() };
    // What the last step pushed is often the answer to a question about the next.
    if app.mode.is_guessing() || (app.mode.hand().is_some() && !moment.is_last()) {
        return Story::default();
    }
    if let Some((scene, view)) = app.program().zip(app.program_view()).filter(|_| side == 0) {
        let mut story = scene.story(moment);
        if view.passed_over > 0 && scene.fault_story().is_none() {
            story.add_below(tr!("program.passed_over", count = view.passed_over));
        }
        return story;
    }
    let mut story = match is_brief {
        true if moment.is_last() => tr!("story.finished", steps = moment.step()).into(),
        true => narrate_pop(moment),
        false => narrate(moment),
    };
    if let Some(walk) = watch.player.walk.as_ref().filter(|_| side == 0) {
        let place = walk.partition_point(|&stop| stop <= moment.step());
        let lead = Story::from(tr!("story.walk", place = place, length = walk.len()));
        let rest = std::mem::replace(&mut story, lead);
        story.add(rest);
    }
    let is_alone = !watch.player.searches.is_versus() && !app.mode.is_learning();
    if moment.step() == 0 && !moment.is_last() && is_alone {
        story.add(say!(moment.recording().wording(), "story.begin"));
    }
    story
}

/// The rows that a side's sentence takes in an area as wide as this.
pub fn rows_in(area: Rect, app: &App, side: usize, is_brief: bool) -> usize {
    let story = app.mode.watch().map(|watch| of_step(app, watch, side, is_brief));
    text::wrap(&story.unwrap_or_default().to_string(), area.width.into()).len()
}

/// A notice covers the story, and grows upward if it needs to.
pub fn draw_notice(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let Some((message, tone)) = &app.workspace.notice else { return };
    let needed = text::wrap(message, area.width.into()).len().min(u16::MAX.into()) as u16;
    let extra = needed.saturating_sub(area.height).min(area.y.saturating_sub(1));
    let area = Rect { y: area.y - extra, height: area.height + extra, ..area };
    canvas.clear(area.outer(Margin::new(1, 0)));
    canvas.paragraph(area, message.clone(), *tone);
}
