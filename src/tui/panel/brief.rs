//! A search in a few lines, where boxes do not fit: its name and result, its counters and its frontier.

use super::{frontier, title};
use crate::look::arrow;
use crate::teach;
use crate::text::width;
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, row};
use crate::tui::ink::Tone;
use crate::tui::layout::Side;

pub fn draw(canvas: &mut Canvas<'_>, side: &Side, app: &App, place: usize) {
    let Some(moment) = app.player.moment(place) else { return };
    let algorithm = moment.recording().algorithm();
    let mut rest = canvas.write(side.header, algorithm.name(), Tone::Key);
    let parts = match moment.is_last() && !app.is_guessing() {
        true => title::result(moment.recording()),
        false => vec![(teach::title(algorithm), Tone::Faint)],
    };
    for (part, tone) in parts {
        if width(&part) + 2 <= rest.width.into() {
            rest = canvas.write(rest, &format!("  {part}"), tone);
        }
    }
    if app.is_guessing() {
        return;
    }

    canvas.write(
        row(side.brief, 0),
        &frontier::counters(moment, side.brief.width.into()),
        Tone::Faint,
    );
    let name = format!("{} {}:", teach::frontier_name(algorithm), moment.counters().frontier());
    let mut rest = canvas.write(row(side.brief, 1), &name, Tone::Plain);
    for entry in moment.frontier() {
        let heading = entry.heading.map_or(' ', |heading| arrow(Some(heading)));
        let text = format!(" {}{heading}{}", entry.cell, entry.cost);
        if rest.is_empty() || width(&text) + 2 > rest.width.into() {
            canvas.write(rest, " …", Tone::Faint);
            break;
        }
        rest = canvas.write(
            rest,
            &text,
            if moment.is_stale(entry) { Tone::Stale } else { Tone::Queued },
        );
    }
}
