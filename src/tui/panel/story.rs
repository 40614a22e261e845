//! The sentences under the map: what the step did, what the edit did, or a notice.

use ratatui::layout::{Margin, Rect};

use crate::replay::{Answer, Moment};
use crate::teach::{narrate, narrate_pop, state};
use crate::text;
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::editor::{Editor, Gesture};
use crate::tui::ink::Tone;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App, side: usize) {
    if let Some(editor) = &app.editor {
        return edit(canvas, area, app, editor);
    }
    let Some(moment) = app.player.moment(side) else {
        canvas.paragraph(area, &tr!("story.recording"), Tone::Faint);
        return;
    };
    let mut story = match area.height {
        1 if moment.is_last() => tr!("story.finished", steps = moment.step()),
        1 => one_line(moment, area.width.into()),
        _ => narrate(moment),
    };
    if let Some(walk) = app.player.walk.as_ref().filter(|_| side == 0) {
        let place = walk.partition_point(|&stop| stop <= moment.step());
        story = format!("{} {story}", tr!("story.walk", place = place, length = walk.len()));
    }
    if moment.step() == 0
        && app.player.versus.is_none()
        && app.lesson().is_none()
        && app.quiz.is_none()
    {
        story = format!("{story} {}", tr!("story.begin"));
    }
    canvas.paragraph(area, &story, Tone::Plain);
}

/// The pop in a sentence, or where that would lose its cost, in signs.
fn one_line(moment: Moment<'_>, columns: usize) -> String {
    let sentence = narrate_pop(moment);
    match moment.popped().filter(|_| text::width(&sentence) > columns) {
        Some(it) => tr!("story.pop", state = state(it.cell, it.heading), cost = it.cost),
        None => sentence,
    }
}

fn edit(canvas: &mut Canvas<'_>, mut area: Rect, app: &App, editor: &Editor) {
    let mut line = take_top(&mut area, 1);
    line = canvas.write(line, &format!("{}  ", app.focus()), Tone::Faint);
    match (editor.before, editor.answer()) {
        (Some(before), Some(now)) if before != now => {
            let before =
                before.mirrors().map_or_else(|| before.to_string(), |n| tr!("story.before", n = n));
            let tone = if now == Answer::NoBeam { Tone::Bad } else { Tone::Queued };
            canvas.write(line, &format!("{before} → {now}"), tone);
        }
        (_, Some(now)) => _ = canvas.write(line, &now.to_string(), Tone::Strong),
        (_, None) => {}
    }
    let advice = match editor.gesture {
        Some(Gesture::Pen { wall: true }) => tr!("story.pen"),
        Some(Gesture::Pen { wall: false }) => tr!("story.eraser"),
        Some(Gesture::Shape { .. }) => tr!("story.shape"),
        Some(Gesture::Carry(_)) => tr!("story.carry"),
        None => tr!("story.mouse"),
    };
    canvas.paragraph(
        area,
        &advice,
        if editor.gesture.is_some() { Tone::Plain } else { Tone::Faint },
    );
}

/// A notice covers the story, and grows upward if it needs to.
pub fn draw_notice(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let Some((message, tone)) = &app.notice else { return };
    let needed = text::wrap(message, area.width.into()).len() as u16;
    let extra = needed.saturating_sub(area.height).min(area.y.saturating_sub(1));
    let area = Rect { y: area.y - extra, height: area.height + extra, ..area };
    canvas.clear(area.outer(Margin::new(1, 0)));
    canvas.paragraph(area, message, *tone);
}
