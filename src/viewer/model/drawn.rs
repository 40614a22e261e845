//! What the model keeps of the frame last drawn.

use std::ops::Range;

use super::command::Command;
use super::spot::Spot;

#[derive(Default)]
pub struct Drawn {
    pub spots: Vec<Spot>,
    /// What the screen says in words, for those who cannot see it.
    pub speech: Vec<Said>,
    pub bottom_line: Vec<PlacedButton>,
    /// The first line of a dialog's list that is in sight.
    pub list_top: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Said {
    pub text: String,
    /// It may tell the user what to press.
    pub is_advice: bool,
}

/// A button of the bottom line, known by its command, or by the first of those in its row of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedButton {
    pub command: Command,
    /// Columns from the start of the line or, on a touch screen, its place in the row of buttons.
    pub span: Range<usize>,
}

/// The rows of the screen that a row of a list, a choice or a button takes. On a phone, three are as tall as a fingertip.
pub fn row_height(is_touched: bool) -> usize {
    if is_touched { 3 } else { 1 }
}
