//! Arguments in, exit code out.

#[macro_use]
mod text;

mod check;
mod cli;
mod edit;
mod export;
mod look;
mod os;
mod replay;
mod store;
mod teach;
mod tui;

use std::io;
use std::process::ExitCode;

rust_i18n::i18n!("locales");

fn main() -> ExitCode {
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
