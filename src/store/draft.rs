//! Unsaved edits, kept on disk so that they outlive a kill or a closed window.
//!
//! A draft is a map file with a title line, and with `S` and `E` for its ends. Its name starts with
//! a hash of the map that it belongs to. The copy of the program that writes it holds a lock on a
//! file beside it, which the system lets go however that copy ends; a draft whose lock is free is
//! an orphan.

use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use mirrorbeam::map::Map;

use super::{Document, Origin, Text};

const TITLE: &str = "mirrorbeam draft, version 1";
/// Follows the title if the map has left its file behind, and needs a name of its own.
const UNNAMED: &str = ", unnamed";

/// The drafts of one map.
#[derive(Clone)]
pub struct Drafts {
    folder: PathBuf,
    prefix: String,
}

/// A draft that this copy of the program holds.
pub struct Draft {
    path: PathBuf,
    _lock: File,
}

/// A draft that no running copy held, and what is in it.
pub struct Orphan {
    pub draft: Draft,
    pub map: Map,
    pub unnamed: bool,
}

impl Drafts {
    /// The platform's folder for them.
    pub fn folder() -> Option<PathBuf> {
        let given =
            std::env::var_os("XDG_STATE_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
        let native = || {
            let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(platform.state_dir().unwrap_or_else(|| platform.data_dir()))
        };
        Some(given.or_else(native)?.join("mirrorbeam").join("drafts"))
    }

    pub fn of(document: &Document, folder: PathBuf) -> Self {
        let identity = match &document.origin {
            Origin::File(path) => real_path(path).to_string_lossy().into_owned(),
            Origin::Bundled(bundled) => bundled.name.to_owned(),
            Origin::Loose => document.saved.to_string(),
        };
        // FNV-1a, because the standard hasher may change between releases.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self {
            folder,
            prefix: format!("{:016x}-", identity.bytes().fold(0xcbf2_9ce4_8422_2325, mix)),
        }
    }

    /// Takes a name that no other draft has.
    pub fn start(&self) -> io::Result<Draft> {
        fs::create_dir_all(&self.folder)?;
        let named =
            tempfile::Builder::new().prefix(&self.prefix).suffix(".lock").tempfile_in(&self.folder);
        let (lock, path) = named?.keep()?;
        // Where the disk has no locks, a draft that may be offered early beats no draft.
        let _ = lock.try_lock();
        Ok(Draft { path: path.with_extension("txt"), _lock: lock })
    }

    /// The newest orphan. It is held from here on, so no other copy is offered it.
    pub fn orphan(&self) -> Option<Orphan> {
        let ours = |entry: &fs::DirEntry| {
            entry
                .file_name()
                .to_str()
                .is_some_and(|it| it.starts_with(&self.prefix) && it.ends_with(".txt"))
        };
        let dated =
            |entry: fs::DirEntry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()));
        let entries = fs::read_dir(&self.folder).ok()?.flatten();
        let mut drafts: Vec<(SystemTime, PathBuf)> =
            entries.filter(ours).filter_map(dated).collect();
        drafts.sort();
        drafts.into_iter().rev().find_map(|(_, path)| adopt(path))
    }
}

fn adopt(path: PathBuf) -> Option<Orphan> {
    let lock = File::create(path.with_extension("lock")).ok()?;
    if matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
        return None;
    }
    let text = String::from_utf8(Text::of_file(&path).ok()?.bytes).ok()?;
    let unnamed = text.strip_prefix(TITLE)?.starts_with(UNNAMED);
    Some(Orphan { map: text.parse().ok()?, unnamed, draft: Draft { path, _lock: lock } })
}

/// One spelling for a file, whether or not it exists yet.
fn real_path(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let in_real_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    fs::canonicalize(&path).ok().or_else(in_real_folder).unwrap_or(path)
}

impl Draft {
    /// Replaces the draft whole. It runs after every edit, so it does not wait for the disk.
    pub fn write(&self, map: &Map, unnamed: bool) -> io::Result<()> {
        let [first, second] = if map.source() < map.target() { ["S", "E"] } else { ["E", "S"] };
        let rows = map.to_string().replacen('C', first, 1).replacen('C', second, 1);
        let next = self.path.with_extension("next");
        fs::write(&next, format!("{TITLE}{}\n{rows}", if unnamed { UNNAMED } else { "" }))?;
        fs::rename(next, &self.path)
    }

    pub fn delete(&self) {
        for extension in ["txt", "next", "lock"] {
            // At worst a draft that could not be deleted is offered once more.
            let _ = fs::remove_file(self.path.with_extension(extension));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Ends, bundled};

    fn drafts_of_the_sample(folder: &Path) -> Drafts {
        let sample = Text::from(bundled::SAMPLE).load(Ends::ANY).unwrap();
        Drafts::of(&sample.into(), folder.to_owned())
    }

    #[test]
    fn two_running_copies_keep_their_drafts_apart() {
        let folder = tempfile::tempdir().unwrap();
        let drafts = drafts_of_the_sample(folder.path());
        let (one, two) = (drafts.start().unwrap(), drafts.start().unwrap());
        one.write(&"E.S".parse().unwrap(), false).unwrap();
        two.write(&"S*E".parse().unwrap(), true).unwrap();
        assert!(drafts.orphan().is_none());
        assert_eq!(fs::read_to_string(&one.path).unwrap(), format!("{TITLE}\n3 1\nE.S\n"));
        assert!(fs::read_to_string(&two.path).unwrap().ends_with("S*E\n"));
    }

    #[test]
    fn a_version_1_draft_is_found_and_opens_whole() {
        let folder = tempfile::tempdir().unwrap();
        let text = "mirrorbeam draft, version 1, unnamed\n3 1\nE*S\n";
        fs::write(folder.path().join("f3d802fe7a8ba4c7-a1b2c3.txt"), text).unwrap();
        let orphan = drafts_of_the_sample(folder.path()).orphan().unwrap();
        assert_eq!((orphan.map, orphan.unnamed), ("E*S".parse().unwrap(), true));
        orphan.draft.delete();
        // Windows may list a deleted file until it is closed.
        drop(orphan.draft);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
