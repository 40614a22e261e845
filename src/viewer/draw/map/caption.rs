//! The line above a map's rulers: the regions so far, the keys in hand, or the slices in view.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Outline, Puzzle};
use ratatui::layout::Rect;

use super::contents::Contents;
use super::slices;
use crate::scene::{HeldKeys, Mark, has_keys};
use crate::timeline::Moment;
use crate::viewer::draw::area::indent;
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::model::camera::View;
use crate::viewer::tone::Tone;
use crate::words::text::width;

/// It starts above the map's left edge, unless that would leave it fewer columns than this.
const LEAST_COLUMNS: u16 = 40;
const MORE: &str = "…, ";

/// The rows that a map needs above its rulers.
pub fn caption_rows(puzzle: &Puzzle) -> usize {
    let problem = puzzle.problem();
    usize::from(
        problem.finds_components || has_keys(problem) || problem.board.outline == Outline::Slices,
    )
}

pub fn draw(
    canvas: &mut Canvas<'_>,
    room: Rect,
    view: &View,
    contents: &Contents<'_>,
    focus: Cell,
) {
    let (scene, y) = (&contents.scene, view.area.y.saturating_sub(2));
    let x = view.area.x.min(room.right().saturating_sub(LEAST_COLUMNS)).max(room.x);
    let line = Rect::new(x, y, room.right() - x, 1);
    if scene.puzzle.board().outline == Outline::Slices {
        slices::draw_names(canvas, line, view, scene.puzzle.parts().slices(), focus);
    } else if let Some(moment) = scene.moment {
        draw_regions(canvas, line, moment);
        if !contents.is_editing {
            draw_keys(canvas, line, moment);
        }
    }
}

/// How many regions have been found, and the size of each in its colour. The latest are kept in sight.
pub fn draw_regions(canvas: &mut Canvas<'_>, line: Rect, moment: Moment<'_>) {
    let Some(regions) = moment.regions() else { return };
    let count = say!(moment.recording().problem(), "map.regions", count = regions.count());
    let mut rest = canvas.write(line, &count, Tone::Strong);
    let label = format!(" · {} ", tr!("map.sizes"));
    let fitting = |mut room: usize| {
        let fits =
            |size: &String| room.checked_sub(size.len() + 2).map(|left| room = left).is_some();
        Vec::from_iter(regions.sizes().rev().map(|size| size.to_string()).take_while(fits))
    };
    // The first size needs no comma before it.
    let room = (usize::from(rest.width) + 2).saturating_sub(width(&label));
    let latest = Some(fitting(room)).filter(|all| all.len() == regions.count());
    let latest = latest.unwrap_or_else(|| fitting(room.saturating_sub(width(MORE))));
    if latest.is_empty() {
        return;
    }
    rest = canvas.write(rest, &label, Tone::Faint);
    let left_out = regions.count() - latest.len();
    let mut before = if left_out > 0 { MORE } else { "" };
    for (number, size) in (left_out as u32 + 1..).zip(latest.iter().rev()) {
        rest = canvas.write(rest, before, Tone::Faint);
        let colour = canvas.ink.palette().region(number).bright;
        rest = canvas.styled(rest, size, canvas.ink.strong(colour));
        before = ", ";
    }
}

fn draw_keys(canvas: &mut Canvas<'_>, line: Rect, moment: Moment<'_>) {
    let Some(keys) = HeldKeys::at(moment) else { return };
    let mut rest = canvas.write(line, &tr!("map.keys"), Tone::Strong);
    for key in keys.kinds(moment.recording().problem()) {
        let style = canvas.ink.mark(Mark::Tile(key));
        rest = canvas.styled(indent(rest, 1), &format!(" {} ", key.letter), style);
    }
    if keys.layer == 0 {
        canvas.write(indent(rest, 1), &tr!("map.no_keys"), Tone::Faint);
    }
}
