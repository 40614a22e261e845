//! Cuts up areas of the screen. Asking for more than there is gives what there is.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

/// One row of an area, or an empty one past its last.
pub fn row(mut area: Rect, number: usize) -> Rect {
    take_top(&mut area, number);
    take_top(&mut area, 1)
}

/// The characters of a row that lies within the screen. That is much quicker than asking for each.
pub fn characters_of(buffer: &mut Buffer, row: Rect) -> &mut [Cell] {
    if row.is_empty() {
        return &mut [];
    }
    let start = buffer.index_of(row.x, row.y);
    &mut buffer.content[start..][..row.width.into()]
}

pub fn middle_row(area: Rect) -> Rect {
    row(area, usize::from(area.height.saturating_sub(1)) / 2)
}

/// An area without its first columns.
pub fn indent(area: Rect, columns: usize) -> Rect {
    let columns = columns.min(area.width.into()) as u16;
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// The first columns of an area.
pub fn narrow(area: Rect, columns: usize) -> Rect {
    Rect { width: columns.min(area.width.into()) as u16, ..area }
}

/// An area without its first and its last column.
pub fn padded(area: Rect) -> Rect {
    narrow(indent(area, 1), usize::from(area.width).saturating_sub(2))
}

/// Cuts rows off the top of an area, and gives them.
pub fn take_top(area: &mut Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    (area.y, area.height) = (area.y + rows, area.height - rows);
    Rect { y: area.y - rows, height: rows, ..*area }
}

/// Cuts rows off the bottom of an area, and gives them.
pub fn take_bottom(area: &mut Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    area.height -= rows;
    Rect { y: area.bottom(), height: rows, ..*area }
}

/// Cuts columns off the right of an area, and gives them.
pub fn take_right(area: &mut Rect, columns: usize) -> Rect {
    let columns = columns.min(area.width.into()) as u16;
    area.width -= columns;
    Rect { x: area.right(), width: columns, ..*area }
}
