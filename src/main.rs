//! Arguments in, exit code out. Built for WebAssembly, it is the viewer of the page instead.

// The page leaves the parts of the shared modules that only commands need.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[macro_use]
mod words;

#[cfg(not(target_family = "wasm"))]
mod cli;
mod course;
mod document;
#[cfg(not(target_family = "wasm"))]
mod export;
mod host;
#[cfg(not(target_family = "wasm"))]
mod learner;
#[cfg(not(target_family = "wasm"))]
mod os;
mod scene;
mod timeline;
mod viewer;

use std::io;
use std::process::ExitCode;

/// The page's JavaScript starts the viewer.
#[cfg(target_family = "wasm")]
fn main() {}

#[cfg(not(target_family = "wasm"))]
fn main() -> ExitCode {
    if let Some(code) = os::run_as_helper() {
        return code;
    }
    os::signals::survive_file_size_limit();
    match cli::run(std::env::args_os().collect()) {
        Ok(cli::Exit::Done) => ExitCode::SUCCESS,
        Ok(cli::Exit::No) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            cli::warn(&format!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod common;
