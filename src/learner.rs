//! A learner's program: running it, checking it, recording its search and explaining what went wrong.

#[cfg(not(target_family = "wasm"))]
pub mod check;
pub mod explain;
#[cfg(not(target_family = "wasm"))]
pub mod record;
#[cfg(not(target_family = "wasm"))]
pub mod run;
