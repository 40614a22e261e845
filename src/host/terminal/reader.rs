//! Waits for what the terminal has to report.

#[cfg(unix)]
mod decoder;
#[cfg_attr(unix, path = "reader/unix.rs")]
#[cfg_attr(windows, path = "reader/windows.rs")]
mod platform;
mod report;

pub use platform::Reader;
pub use report::Report;
