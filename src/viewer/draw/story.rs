//! The sentences under the map: what the step did, what the edit did, or a notice.

use mirrorbeam::problem::{Puzzle, Tile};
use ratatui::layout::{Margin, Rect};

use super::area::{indent, take_top};
use super::canvas::Canvas;
use crate::document::edit::Endpoint;
use crate::scene::{Story, narrate, narrate_pop, place};
use crate::viewer::model::App;
use crate::viewer::model::command::EditCommand;
use crate::viewer::model::editor::{Editor, Gesture};
use crate::viewer::model::watch::Watch;
use crate::viewer::tone::Tone;
use crate::words::text;

pub fn draw_step(canvas: &mut Canvas<'_>, area: Rect, app: &App, watch: &Watch, side: usize) {
    let Some(moment) = watch.player.moment(side) else {
        return canvas.paragraph(area, tr!("story.recording"), Tone::Faint);
    };
    // What the last step pushed is often the answer to a question about the next.
    if app.mode.is_guessing() || (app.mode.hand().is_some() && !moment.is_last()) {
        return;
    }
    let mut story = match area.height {
        1 if moment.is_last() => tr!("story.finished", steps = moment.step()).into(),
        1 => narrate_pop(moment),
        _ => narrate(moment),
    };
    if let Some(walk) = watch.player.walk.as_ref().filter(|_| side == 0) {
        let place = walk.partition_point(|&stop| stop <= moment.step());
        let lead = Story::from(tr!("story.walk", place = place, length = walk.len()));
        let rest = std::mem::replace(&mut story, lead);
        story.add(rest);
    }
    let is_alone = !watch.player.searches.is_versus() && !app.mode.is_learning();
    if moment.step() == 0 && !moment.is_last() && is_alone {
        story.add(tr!("story.begin"));
    }
    canvas.paragraph(area, story, Tone::Plain);
}

pub fn draw_edit(canvas: &mut Canvas<'_>, mut area: Rect, puzzle: &Puzzle, editor: &Editor) {
    let mut line =
        indent(canvas.write(take_top(&mut area, 1), &place(puzzle, editor.cursor), Tone::Faint), 2);
    // Where the search on show is wrong, this line must not pass for its answer.
    if editor.preview.searches.sides().iter().any(|side| side.correction().is_some()) {
        line = indent(canvas.write(line, &tr!("story.true_answer"), Tone::Plain), 1);
    }
    match (editor.before.as_ref().map(|before| before.answer), editor.preview.answer()) {
        (Some(before), Some(now)) if before != now => {
            // Where the unit follows the number, it need only be said once.
            let (number, before) = (before.number().map(|n| n.to_string()), before.to_string());
            let before = number
                .filter(|number| now.number().is_some() && before.starts_with(number))
                .unwrap_or(before);
            let tone = if now.number().is_some() { Tone::Key } else { Tone::Bad };
            canvas.write(line, &format!("{before} → {now}"), tone);
        }
        (_, Some(now)) => _ = canvas.write(line, &now.to_string(), Tone::Strong),
        (_, None) => {}
    }
    let mouse = say!(puzzle.problem(), "story.mouse");
    let advice = match (editor.gesture, editor.tool) {
        (Some(Gesture::Pen { tile: Tile::OPEN }), _) => tr!("story.eraser"),
        (Some(Gesture::Pen { .. }), _) => tr!("story.pen"),
        (Some(Gesture::Shape { .. }), _) => tr!("story.shape"),
        (Some(Gesture::Carry(_)), _) => tr!("story.carry"),
        (None, Some(EditCommand::Shape(_))) => tr!("story.picked_shape"),
        (None, Some(EditCommand::Place(Endpoint::Source))) => tr!("story.place_source"),
        (None, Some(EditCommand::Place(Endpoint::Target))) => tr!("story.place_target"),
        (None, Some(_)) => mouse,
        (None, None) if editor.preview.wants_what_if => what_if(editor),
        (None, None) => return canvas.paragraph(area, mouse, Tone::Faint),
    };
    canvas.paragraph(area, advice, Tone::Plain);
}

/// What a change at the cursor would do, or else how to read the overlay.
fn what_if(Editor { preview, cursor, .. }: &Editor) -> String {
    let Some(changes) = preview.what_if() else {
        return tr!("what_if.working", percent = preview.what_if_progress().unwrap_or(0));
    };
    match (changes.get(cursor), preview.searches.puzzle.grid().is_wall(*cursor)) {
        (Some(answer), true) => tr!("what_if.remove", answer = answer),
        (Some(answer), false) => tr!("what_if.build", answer = answer),
        (None, _) if changes.is_empty() => tr!("what_if.none"),
        (None, _) => tr!("what_if.count", count = changes.len()),
    }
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
