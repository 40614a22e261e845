//! The pseudocode, with the lines that ran lit.

use ratatui::layout::Rect;

use crate::teach::{Light, pseudocode};
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, indent, row};
use crate::tui::ink::Tone;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let inside = canvas.frame(area, &tr!("panel.code"));
    let lines = pseudocode(app.player.algorithm, app.player.moment(0));
    // Short of room, it shows the start at step 0 and the loop's body from then on.
    let hidden =
        if app.player.step() == 0 { 0 } else { lines.len().saturating_sub(inside.height.into()) };
    for (place, (text, light)) in lines.iter().skip(hidden).enumerate() {
        let line = row(inside, place);
        let tone = match light {
            Light::Off => Tone::Faint,
            Light::Ran => Tone::Plain,
            Light::Key => {
                canvas.buffer.set_style(line, canvas.ink.tone(Tone::Lit));
                canvas.write(line, "▸", Tone::Lit);
                Tone::Lit
            }
        };
        canvas.write(indent(line, 1), text, tone);
    }
}
