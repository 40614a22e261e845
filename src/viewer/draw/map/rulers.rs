//! Row numbers down the left of the map, and column numbers along its top. In a box they count within
//! each slice, or from far out they count the slices.

use std::ops::Range;

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Outline, Puzzle};
use ratatui::layout::Rect;

use super::slices;
use crate::viewer::draw::canvas::Canvas;
use crate::viewer::model::camera::View;
use crate::viewer::tone::Tone;

/// A number on a ruler.
struct Tick {
    /// The row or the column of the grid that it stands at.
    at: usize,
    label: String,
    is_focused: bool,
}

pub fn draw(canvas: &mut Canvas<'_>, view: &View, puzzle: &Puzzle, focus: Cell) {
    let (cells, area) = (view.zoom.cells(), view.area);
    let is_box = puzzle.board().outline == Outline::Slices;
    let [across, down] = match is_box && !slices::are_named(view, puzzle.parts().slices()) {
        true => ticks_of_slices(view, puzzle, focus),
        false => ticks_of_cells(view, puzzle, focus),
    };
    let tone = |tick: &Tick| if tick.is_focused { Tone::Plain } else { Tone::Faint };

    let mut first_free = 0;
    for tick in across {
        let square = view.area_of((0, cells.square_with(tick.at - view.cols.start)));
        let x = square.x + (square.width - 1) / 2;
        let end = x + tick.label.len() as u16;
        if x >= first_free && end <= area.right() {
            let ruler = Rect::new(x, area.y.saturating_sub(1), area.right() - x, 1);
            canvas.write(ruler, &tick.label, tone(&tick));
            first_free = end + 1;
        }
    }

    let mut first_free = 0;
    for tick in down {
        let square = view.area_of((cells.square_with(tick.at - view.rows.start), 0));
        let gutter = Rect::new(
            0,
            square.y + (view.zoom.text_room().1 / 2) as u16,
            area.x.saturating_sub(1),
            1,
        );
        if gutter.y >= first_free && tick.label.len() <= gutter.width.into() {
            canvas.write_right(gutter, &tick.label, tone(&tick));
            first_free = gutter.y + 1;
        }
    }
}

/// Round numbers, as close together as they can be read. A flat grid is one slice.
fn ticks_of_cells(view: &View, puzzle: &Puzzle, focus: Cell) -> [Vec<Tick>; 2] {
    let has_text = view.zoom.has_text();
    let round_cells_in = |columns: usize| {
        let cells = columns * view.cols.len();
        round_up(cells.div_ceil(view.area.width.into()))
    };
    let (width, height) = (puzzle.parts().slices().width, puzzle.parts().slices().height);
    let round = |range: &Range<usize>, side: usize, every: usize| {
        let is_round = move |within: usize| within < side && within.is_multiple_of(every);
        range.clone().filter(move |at| is_round(at % (side + 1)))
    };
    let label_width = (view.cols.end.min(width) - 1).to_string().len();
    let every = round_cells_in(label_width + 1 + usize::from(!has_text));
    let across = round(&view.cols, width, every).map(|at| Tick {
        at,
        label: (at % (width + 1)).to_string(),
        is_focused: at == focus.col(),
    });
    let every = if has_text { 1 } else { round_cells_in(6) };
    let down = round(&view.rows, height, every).map(|at| Tick {
        at,
        label: row_label(puzzle, at),
        is_focused: at == focus.row(),
    });
    [across.collect(), down.collect()]
}

/// A slice's number is the sum of its two rulers.
fn ticks_of_slices(view: &View, puzzle: &Puzzle, focus: Cell) -> [Vec<Tick>; 2] {
    let slices = puzzle.parts().slices();
    let ticks = |range: &Range<usize>, side: usize, focused: usize, worth: usize| {
        let middles = range.clone().filter(|at| at % (side + 1) == side / 2);
        let tick = |at: usize| Tick {
            at,
            label: (at / (side + 1) * worth).to_string(),
            is_focused: at / (side + 1) == focused / (side + 1),
        };
        middles.map(tick).collect()
    };
    [
        ticks(&view.cols, slices.width, focus.col(), 1),
        ticks(&view.rows, slices.height, focus.row(), slices.across()),
    ]
}

/// On a number line it is the row's first position, so a cell's is the sum of its two rulers.
pub fn row_label(puzzle: &Puzzle, row: usize) -> String {
    let within_slice = row % (puzzle.parts().slices().height + 1);
    puzzle.position(Cell::new(row, 0)).unwrap_or(within_slice).to_string()
}

/// The first of 1, 2, 5, 10, 20, 50… that is at least this.
fn round_up(least: usize) -> usize {
    let mut round = (0..5).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    round.find(|&round| round >= least).unwrap_or(least)
}
