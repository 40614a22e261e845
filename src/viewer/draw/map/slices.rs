//! Says which slice of a box is which.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Slices;
use ratatui::layout::Rect;

use crate::viewer::draw::canvas::Canvas;
use crate::viewer::model::camera::View;
use crate::viewer::tone::Tone;
use crate::words::text::width;

/// A slice must be this many half blocks wide to have its name above it.
const NARROWEST_NAMED: usize = 3;

/// Whether each slice in view has room for its name. If not, the rulers count slices and not cells.
pub fn are_named(view: &View, slices: Slices) -> bool {
    let row_of_slices = |row: usize| row / (slices.height + 1);
    let is_one_row = row_of_slices(view.rows.start) == row_of_slices(view.rows.end - 1);
    view.zoom.has_text() || (is_one_row && slices.width / view.zoom.scale() >= NARROWEST_NAMED)
}

/// The topmost slices have their names on the caption's line, and the others in the gap above them.
pub fn draw_names(canvas: &mut Canvas<'_>, line: Rect, view: &View, slices: Slices, focus: Cell) {
    let focused = slices.locate(focus).map(|(slice, _)| slice);
    if !are_named(view, slices) {
        if let Some(slice) = focused {
            let top = slice % slices.across();
            let words = tr!("map.slice_by_rulers", slice = slice, left = slice - top, top = top);
            canvas.write(line, &words, Tone::Plain);
        }
        return;
    }
    for slice in 0..slices.count {
        let Some((first, area)) = part_in_view(view, slices, slice) else { continue };
        let y = if first.row() == view.rows.start { line.y } else { area.y - 1 };
        let names = [tr!("map.slice", slice = slice), slice.to_string()];
        let name = names.iter().find(|name| width(name) <= area.width.into());
        let tone = if focused == Some(slice) { Tone::Strong } else { Tone::Faint };
        canvas.write(Rect { y, ..area }, name.map_or("", String::as_str), tone);
    }
}

/// The first of a slice's cells that is in view, and the characters that show the slice.
fn part_in_view(view: &View, slices: Slices, slice: usize) -> Option<(Cell, Rect)> {
    let corner = slices.cell(slice, Cell::new(0, 0));
    let first = Cell::new(corner.row().max(view.rows.start), corner.col().max(view.cols.start));
    let last = Cell::new(
        view.rows.end.min(corner.row() + slices.height) - 1,
        view.cols.end.min(corner.col() + slices.width) - 1,
    );
    if first.row() > last.row() || first.col() > last.col() {
        return None;
    }
    Some((first, view.area_of(view.square_of(first)?).union(view.area_of(view.square_of(last)?))))
}
