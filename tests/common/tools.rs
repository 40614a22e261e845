//! The programs that some tests need.

use std::env;
use std::process::Command;

/// Whether a compiler or a shell is here. Where every language must be tested, a missing one is a failure.
pub fn has(tool: &str) -> bool {
    let found =
        Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success());
    assert!(found || env::var_os("MIRRORBEAM_ALL_LANGUAGES").is_none(), "{tool} is missing");
    found
}
