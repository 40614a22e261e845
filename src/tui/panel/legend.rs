//! What the marks on the map mean, at the zoom on show.

use mirrorbeam::map::Heading;
use mirrorbeam::{Algorithm, PushRule};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::map::{self, Pixel};
use crate::look::arrow;
use crate::replay::{Moment, Phase};
use crate::text::width;
use crate::tui::app::App;
use crate::tui::camera::Zoom;
use crate::tui::canvas::{Canvas, indent};
use crate::tui::ink::{Ink, Tone};

type Item = (String, Style, String);

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    let finished = app.editor.is_some() || app.player.is_at_end();
    let zoom = app.view().zoom;
    let mut items = match zoom {
        Zoom::Pixels(_) => pixels(canvas.ink, finished),
        _ if finished => Vec::new(),
        _ => states(canvas.ink, app.player.algorithm),
    };
    let has_beam = app.editor.is_some() || app.player.moment(0).and_then(Moment::beam).is_some();
    let at = if finished { 0 } else { items.len() };
    items.splice(at..at, ends(canvas.ink, zoom, has_beam));

    let columns = |(mark, _, name): &Item| width(mark) + 1 + width(name) + 1;
    let mut free = usize::from(area.width) + 1;
    let fitting = items
        .iter()
        .take_while(|item| free.checked_sub(columns(item)).map(|left| free = left).is_some())
        .count();
    let gap = 1 + usize::from(free >= fitting);
    let mut rest = indent(area, free.saturating_sub((gap - 1) * fitting).div_ceil(2));
    for (mark, style, name) in &items[..fitting] {
        rest = canvas.styled(rest, mark, *style);
        rest = indent(canvas.write(indent(rest, 1), name, Tone::Faint), gap);
    }
}

/// Only the marks that this algorithm makes.
fn states(ink: Ink, algorithm: Algorithm) -> Vec<Item> {
    let has_headings = !matches!(algorithm, Algorithm::Bfs | Algorithm::Rays);
    let mark = arrow(has_headings.then_some(Heading::Right)).to_string();
    let mut items = vec![
        (mark.clone(), map::state_style(ink, Phase::Queued, false), tr!("legend.queued")),
        (mark.clone(), map::state_style(ink, Phase::Popped, false), tr!("legend.popped")),
        (mark, map::state_style(ink, Phase::Settled, false), tr!("legend.settled")),
    ];
    if algorithm.push_rule() != PushRule::FirstReached {
        items.push(("×".into(), map::state_style(ink, Phase::Popped, true), tr!("legend.stale")));
    }
    items
}

fn pixels(ink: Ink, finished: bool) -> Vec<Item> {
    let item = |pixel: Pixel, name: String| {
        let (glyph, style) = pixel.sample(ink);
        (glyph.to_string(), style, name)
    };
    let mut items = vec![item(Pixel::Beam, tr!("legend.beam"))];
    if !finished {
        items.insert(0, item(Pixel::Queued, tr!("legend.queued")));
        items.insert(1, item(Pixel::Popped, tr!("legend.popped")));
        items.insert(2, item(Pixel::Settled(0), tr!("legend.settled")));
    }
    if ink.ascii {
        items.push(("#\"_".into(), ink.fg(ink.palette().wall), tr!("legend.wall")));
    }
    items
}

fn ends(ink: Ink, zoom: Zoom, has_beam: bool) -> Vec<Item> {
    let palette = ink.palette();
    let target = if zoom.tile().0 > 2 { "[C]" } else { "C" };
    let mut items = vec![
        ("C".into(), ink.chip(palette.source), tr!("legend.source")),
        (target.into(), map::target_style(ink), tr!("legend.target")),
    ];
    if has_beam && zoom.tile().0 > 1 {
        items.push(("/".into(), ink.chip(palette.mirror), tr!("legend.mirror")));
    }
    items
}
