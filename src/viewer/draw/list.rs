//! The rows of a dialog's list: which are in sight, which is selected, and what a click on each means.

use ratatui::layout::Rect;

use super::area::{middle_row, take_top};
use super::canvas::Canvas;
use crate::viewer::model::spot::Target;
use crate::viewer::tone::Tone;

/// Each line is the place of an item, or else a heading. `draw_line` is given the number of each line in
/// sight, with the row to write on. The list scrolls only as far as it must to show the selected item.
pub fn draw(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    lines: &[Option<usize>],
    selected: usize,
    mut draw_line: impl FnMut(&mut Canvas<'_>, usize, Rect),
) {
    let (whole, height) = (area, canvas.row_height().min(area.height.into()).max(1));
    let in_sight = usize::from(area.height) / height;
    let top = lines.iter().position(|&line| line == Some(selected)).map_or(0, |line| {
        let with_heading = line - usize::from(line > 0 && lines[line - 1].is_none());
        let top = canvas.drawn.list_top.min(lines.len().saturating_sub(in_sight));
        canvas.drawn.list_top = top.min(with_heading).max((line + 1).saturating_sub(in_sight));
        canvas.drawn.list_top
    });
    for (number, &line) in lines.iter().enumerate().skip(top).take(in_sight) {
        let rows = take_top(&mut area, height);
        if line == Some(selected) {
            canvas.select(rows);
        }
        draw_line(canvas, number, middle_row(rows));
        line.into_iter().for_each(|place| canvas.spot(rows, Target::Item(place)));
        if line == Some(selected) {
            canvas.read_out(rows);
        }
    }
    let ends =
        [(top > 0, whole.y, '▲'), (top + in_sight < lines.len(), area.y.saturating_sub(1), '▼')];
    for (_, y, sign) in ends.into_iter().filter(|&(has_more, ..)| has_more && in_sight > 0) {
        canvas.glyph(whole.right(), y, sign, canvas.ink.tone(Tone::Key));
    }
}

/// The lines of a list that has no headings.
pub fn plain(items: usize) -> Vec<Option<usize>> {
    (0..items).map(Some).collect()
}

/// The rows to keep for the words under a list. Where the list scrolls, they stay if it keeps enough.
pub fn rows_for_note(room: Rect, list_rows: usize, note_rows: usize) -> usize {
    const ROOMY: usize = 24;
    let room = usize::from(room.height);
    if room >= ROOMY { note_rows } else { room.saturating_sub(list_rows).min(note_rows) }
}
