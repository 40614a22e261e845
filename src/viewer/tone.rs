//! The voice of a piece of text, which a theme turns into a style.

use crate::scene::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Between plain and faint.
    Soft,
    Faint,
    Strong,
    Good,
    Bad,
    /// A key, or something else to act on.
    Key,
    /// Words about one of the map's marks.
    Of(Mark),
    /// The selected item of a list.
    Selected,
    Border,
}
