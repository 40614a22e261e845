//! The places that a page marks, written as the screen names them.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Outline, Puzzle};
use toml::Value;

/// A mark is `[row, column]`, `[slice, row, column]` in a box, or a node's name in a graph. The error
/// says what is wrong with it.
pub fn cell(puzzle: &Puzzle, mark: &Value) -> Result<Cell, String> {
    if let Some(network) = puzzle.network() {
        let name = mark.as_str().map_or_else(|| mark.to_string(), str::to_owned);
        let node =
            network.node_called(&name).ok_or_else(|| tr!("lesson.mark_node", name = name))?;
        return Ok(puzzle.parts().cell_of(node));
    }
    let index = |value: &Value| usize::try_from(value.as_integer()?).ok();
    let indexes: Option<Vec<usize>> =
        mark.as_array().and_then(|list| list.iter().map(index).collect());
    let (slices, is_box) = (puzzle.parts().slices(), puzzle.board().outline == Outline::Slices);
    let (slice, row, col) = match (indexes.as_deref(), is_box) {
        (Some(&[row, col]), false) => (0, row, col),
        (Some(&[slice, row, col]), true) => (slice, row, col),
        _ => return Err(tr!("lesson.mark_shape")),
    };
    if slice < slices.count && row < slices.height && col < slices.width {
        return Ok(slices.cell(slice, Cell::new(row, col)));
    }
    let place = if is_box { format!("({slice},{row},{col})") } else { format!("({row},{col})") };
    Err(tr!("lesson.mark", cell = place))
}
