//! Copying text, by every way there is.

use std::io;

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;

use crate::os;

/// Says whether a clipboard program or tmux is known to have taken the text.
///
/// The terminal is offered it too, which is the only way to the user's clipboard over SSH. A terminal
/// never says whether it accepted.
pub fn copy(text: String) -> bool {
    // If the terminal has gone, the next frame will report that.
    let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&text));
    os::clipboard::copy(text)
}
