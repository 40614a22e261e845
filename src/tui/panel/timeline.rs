//! The whole search as one line, coloured by cost layer.

use ratatui::layout::Rect;

use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::ink::Tone;

/// The step that a column of the timeline stands for.
pub fn step_at(area: Rect, x: u16, steps: usize) -> usize {
    let span = usize::from(area.width.saturating_sub(1)).max(1);
    (usize::from(x.saturating_sub(area.x)).min(span) * steps + span / 2) / span
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let Some(steps) = app.player.steps() else { return };
    if area.is_empty() {
        return;
    }
    let now =
        area.x + ((app.player.step() * usize::from(area.width - 1) + steps / 2) / steps) as u16;
    let ink = canvas.ink;
    let mut last_band = None;
    for x in area.left()..area.right() {
        let step = step_at(area, x, steps).max(1);
        let mut sides = app.player.sides().iter().filter(|_| !app.is_guessing());
        let band = sides.find_map(|side| Some(side.band(side.popped(step)?.cost)));
        let style =
            band.map_or(ink.tone(Tone::Border), |band| ink.fg(ink.palette().layer(band).bright));
        let starts_layer =
            std::mem::replace(&mut last_band, band).is_some_and(|last| band > Some(last));
        match x {
            _ if x == now => canvas.glyph(x, area.y, '●', ink.tone(Tone::Strong)),
            _ if starts_layer && ink.is_mono() => canvas.glyph(x, area.y, '┼', style),
            _ => canvas.glyph(x, area.y, if x < now { '━' } else { '─' }, style),
        }
    }
    if !app.is_guessing() {
        canvas.spot(area, Target::Timeline);
    }
}
