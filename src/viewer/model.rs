//! All that the viewer knows, and how input changes it.
//!
//! [`update`] turns an input into a [`command`]. The [`mode`] runs its own commands, and
//! [`dispatch`] runs those that open a dialog or change the mode.

pub mod answers;
mod app;
pub mod attempt;
pub mod camera;
pub mod card;
pub mod command;
pub mod dialog;
mod dialog_keys;
mod dispatch;
pub mod document;
pub mod drawn;
pub mod editor;
pub mod graph_view;
mod hand;
mod job;
mod launch;
pub mod lesson;
pub mod mode;
pub mod mouse;
pub mod opening;
pub mod picker;
mod player;
pub mod preview;
pub mod program;
mod quiz;
#[cfg(target_family = "wasm")]
pub mod reload;
pub mod saving;
pub mod searches;
pub mod spot;
mod text_field;
mod update;
pub mod watch;
pub mod what_if;
mod workspace;
pub mod zoom;

pub use app::{App, Departure, Panels};
pub use dispatch::{can, command_for};
pub use launch::{Launch, Start, start};
pub use saving::abandon;
#[cfg(test)]
pub use update::is_busy;
pub use update::{Delivery, handle, next_tick, tick};
#[cfg(any(test, target_family = "wasm"))]
pub use update::{begin_action, end_action};
pub use workspace::Measures;
