//! Row numbers down the left of the map, and column numbers along its top.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::Puzzle;
use ratatui::layout::Rect;

use crate::viewer::draw::canvas::Canvas;
use crate::viewer::model::camera::View;
use crate::viewer::tone::Tone;

pub fn draw(canvas: &mut Canvas<'_>, view: &View, puzzle: &Puzzle, focus: Cell) {
    let ((columns, halves), scale, area) = (view.zoom.square_size(), view.zoom.scale(), view.area);
    let tone =
        |number: usize, focused: usize| if number == focused { Tone::Plain } else { Tone::Faint };

    let label_width = (view.cols.end - 1).to_string().len();
    let every = round_up(((label_width + 1 + usize::from(columns == 1)) * scale).div_ceil(columns));
    for col in view.cols.clone().filter(|col| col % every == 0) {
        let square = view.area_of((0, (col - view.cols.start) / scale));
        let (label, x) = (col.to_string(), square.x + (square.width - 1) / 2);
        if usize::from(x) + label.len() <= area.right().into() {
            let ruler = Rect::new(x, area.y.saturating_sub(1), area.right() - x, 1);
            canvas.write(ruler, &label, tone(col, focus.col()));
        }
    }

    let every = if halves == 1 { round_up(4 * scale) } else { 1 };
    for row in view.rows.clone().filter(|row| row % every == 0) {
        let square = view.area_of(((row - view.rows.start) / scale, 0));
        let gutter = Rect::new(0, square.y + square.height / 2, area.x.saturating_sub(1), 1);
        canvas.write_right(gutter, &row_label(puzzle, row), tone(row, focus.row()));
    }
}

/// On a number line it is the row's first position, so a cell's is the sum of its two rulers.
pub fn row_label(puzzle: &Puzzle, row: usize) -> String {
    puzzle.position(Cell::new(row, 0)).unwrap_or(row).to_string()
}

/// The first of 1, 2, 5, 10, 20, 50… that is at least this.
fn round_up(least: usize) -> usize {
    let mut round = (0..5).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    round.find(|&round| round >= least).unwrap_or(least)
}
