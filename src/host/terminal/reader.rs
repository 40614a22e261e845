//! Waits for what the terminal has to report.

#[cfg(unix)]
mod decoder;
#[cfg_attr(unix, path = "reader/unix.rs")]
#[cfg_attr(windows, path = "reader/windows.rs")]
mod platform;

use crate::viewer::input::Input;
pub use platform::Reader;

/// What a reader hears from the terminal and from the system.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control"))]
pub enum Report {
    Input(Input),
    /// The answer to [`Reader::ask_for_column`], counted from 0.
    CursorColumn(u16),
    /// A signal asks us to suspend.
    Suspend,
    /// We were stopped, and someone else may have used the terminal meanwhile.
    Continued,
}
