//! Where the viewer runs, a terminal or a page, and what it keeps there.

#[cfg(not(target_family = "wasm"))]
pub mod files;
#[cfg(target_family = "wasm")]
#[warn(dead_code, unused_imports)]
mod page;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
