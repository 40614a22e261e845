//! `mirrorbeam check`, on real programs.
#![cfg(feature = "app")]

#[path = "check/bench.rs"]
mod bench;
#[path = "check/languages.rs"]
mod languages;
#[path = "check/mistakes.rs"]
mod mistakes;
#[cfg(unix)]
#[path = "check/terminal.rs"]
mod terminal;
#[path = "common/tools.rs"]
mod tools;
#[path = "check/unruly.rs"]
mod unruly;
#[path = "check/usage.rs"]
mod usage;
