//! Where the program keeps what is not the user's own file.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// There is none if the platform has no place for it.
pub fn own_folder() -> Option<PathBuf> {
    let given = std::env::var_os("XDG_STATE_HOME").map(PathBuf::from);
    let native = || {
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(platform.state_dir().unwrap_or_else(|| platform.data_dir()))
    };
    Some(given.filter(|folder| folder.is_absolute()).or_else(native)?.join("mirrorbeam"))
}
