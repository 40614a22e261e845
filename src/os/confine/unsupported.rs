//! Stands in for `linux.rs` on the systems where we cannot confine a program.

use std::io;
use std::path::PathBuf;
use std::process::Command;

use super::Role;

pub fn give_up_rights(_: Role, _readable: &[PathBuf], _writable: &[PathBuf]) -> anyhow::Result<()> {
    Err(io::Error::from(io::ErrorKind::Unsupported).into())
}

pub fn replace_us(_: &mut Command) -> io::Error {
    io::ErrorKind::Unsupported.into()
}
