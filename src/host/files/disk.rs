//! The viewer's files, on this computer's disks.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::atomic;
use crate::document::Text;
use crate::viewer::host::{Files, FolderEntry};

pub struct Disk;

impl Files for Disk {
    /// No shell has expanded the name, so a leading `~` is replaced with the home folder here.
    fn path_of(&self, typed: &str) -> PathBuf {
        let within_home = Path::new(typed).strip_prefix("~").ok().zip(std::env::home_dir());
        within_home.map_or_else(|| typed.into(), |(rest, home)| home.join(rest))
    }

    fn existing(&self, path: &Path) -> Option<PathBuf> {
        fs::canonicalize(path).ok().filter(|real| real.is_file())
    }

    fn list(&self, folder: &Path) -> Vec<FolderEntry> {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        let listed = |entry: fs::DirEntry| {
            let (name, path) =
                (entry.file_name().to_string_lossy().into_owned(), folder.join(entry.file_name()));
            FolderEntry { is_folder: path.is_dir(), name, path }
        };
        entries.map(listed).collect()
    }

    fn read(&self, path: &Path) -> anyhow::Result<Text> {
        // A pipe or a device could keep us waiting for ever.
        ensure!(path.is_file() || !path.exists(), tr!("picker.not_a_file"));
        Text::of_file(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
        // What goes to a device would not be kept, and the edits would count as saved.
        ensure!(path.is_file() || !path.exists(), tr!("picker.not_a_file"));
        atomic::write(path, |out| out.write_all(bytes))
    }
}
