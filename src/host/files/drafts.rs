//! A folder as a place for drafts.
//!
//! A viewer holds a draft by locking a file beside it. The system lets go of that lock however the viewer
//! ends. A draft's extension gives its state.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::SystemTime;

use crate::os::file::read_file;
use crate::os::private;
use crate::viewer::drafts::{Draft, Held, State, Storage, Stored, Writing};
use crate::words::text::io_cause;

const LIVE: &str = "txt";
const SET_ASIDE: &str = "discarded";
const LOCK: &str = "lock";

/// The folder, if the platform has one for drafts.
pub struct DraftFolder(pub Option<PathBuf>);

impl DraftFolder {
    fn new_lock(&self, owner_hash: &str) -> io::Result<(File, PathBuf)> {
        let folder = self.0.as_ref().ok_or(io::ErrorKind::NotFound)?;
        private::create_folder(folder)?;
        let (prefix, suffix) = (format!("{owner_hash}-"), format!(".{LOCK}"));
        Ok(tempfile::Builder::new().prefix(&prefix).suffix(&suffix).tempfile_in(folder)?.keep()?)
    }
}

impl Storage for DraftFolder {
    fn now(&self) -> SystemTime {
        SystemTime::now()
    }

    fn list(&self) -> Vec<Stored> {
        let stored = |path: PathBuf| {
            let state = match path.extension()?.to_str()? {
                LIVE => State::Live,
                SET_ASIDE => State::SetAside,
                _ => return None,
            };
            Some(Stored { state, date: self.file_date(&path)?, path })
        };
        let entries = self.0.iter().flat_map(fs::read_dir).flatten().flatten();
        entries.filter_map(|entry| stored(entry.path())).collect()
    }

    fn has(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(&self, path: &Path, limit: usize) -> Option<Vec<u8>> {
        read_file(path, limit).ok()
    }

    fn hold(&self, path: &Path) -> Option<Held> {
        let lock = private::open_file(&path.with_extension(LOCK)).ok()?;
        let is_taken = matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
        (!is_taken).then(|| Held { path: path.to_owned(), _lock: Some(Box::new(lock)) })
    }

    fn new_name(&self, owner_hash: &str, old: Option<&Path>) -> Result<Held, String> {
        let (lock, path) = self.new_lock(owner_hash).map_err(|error| io_cause(&error))?;
        // Where the disk has no locks, a draft that may be offered too early is better than none.
        let _ = lock.try_lock();
        let path = path.with_extension(LIVE);
        if let Some(old) = old {
            // At worst a draft that could not be moved is offered once more.
            let _ = fs::rename(old, &path);
            let _ = fs::remove_file(old.with_extension(LOCK));
        }
        Ok(Held { path, _lock: Some(Box::new(lock)) })
    }

    fn write(&mut self, path: PathBuf, draft: Draft) -> Writing {
        let (outcome, writing) = mpsc::channel();
        thread::spawn(move || {
            outcome.send(replace(&path, &draft).map_err(|error| io_cause(&error)))
        });
        writing
    }

    /// A save to a disk needs no copy, so the only other state here is that of being set aside.
    fn retire(&self, path: &Path, _: State) -> Result<(), String> {
        let _ =
            File::options().write(true).open(path).and_then(|file| file.set_modified(self.now()));
        let renamed = fs::rename(path, path.with_extension(SET_ASIDE));
        let _ = fs::remove_file(path.with_extension(LOCK));
        renamed.map_err(|error| io_cause(&error))
    }

    fn remove(&self, path: &Path) {
        // At worst a draft that could not be deleted is offered once more.
        let _ = fs::remove_file(path);
        let _ = fs::remove_file(path.with_extension(LOCK));
    }

    fn sees_files(&self) -> bool {
        true
    }

    fn real_path(&self, file: &Path) -> PathBuf {
        let path = path::absolute(file).unwrap_or_else(|_| file.to_owned());
        let in_real_folder =
            || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
        fs::canonicalize(&path).ok().or_else(in_real_folder).unwrap_or(path)
    }

    fn file_date(&self, file: &Path) -> Option<SystemTime> {
        file.metadata().ok()?.modified().ok()
    }
}

/// The new file can be read by its owner alone. This runs after every edit, so it does not wait for the disk.
fn replace(path: &Path, draft: &Draft) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.as_file_mut().write_all(draft.text().as_bytes())?;
    file.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::time::Duration;

    use mirrorbeam::problem::Problem;

    use super::*;
    use crate::viewer::drafts::{Drafts, Owner};

    const SAMPLE: Owner = Owner::Bundled("sample");

    fn draft(rows: &str) -> Draft {
        let puzzle = Arc::new(Problem::LASER.read(rows.as_bytes()).unwrap());
        Draft {
            owner: Some(SAMPLE),
            name: "a, b.txt".into(),
            puzzle,
            needs_name: false,
            file_bytes: Arc::default(),
        }
    }

    fn drafts_in(folder: &Path) -> Drafts {
        Drafts::new(DraftFolder(Some(folder.into())))
    }

    #[test]
    fn two_running_copies_keep_their_drafts_apart() {
        let folder = tempfile::tempdir().unwrap();
        let [mut one, mut two, mut three] = [(); 3].map(|()| drafts_in(folder.path()));
        let paths = [one.keep_now(&draft("E.S")).unwrap(), two.keep_now(&draft("S*E")).unwrap()];
        assert!(three.find_leftover(&SAMPLE, &[], |_| true).is_none());
        let [first, second] = paths.map(|path| fs::read_to_string(path).unwrap());
        assert_eq!(
            first,
            "mirrorbeam draft, version 2, problem laser, file cbf29ce484222325, name a, b.txt\n3 1\nE.S\n"
        );
        assert!(second.ends_with("S*E\n"));
    }

    #[test]
    fn a_draft_of_each_version_is_found_and_opens_whole() {
        for (version, name) in [(1, None), (2, Some("new map"))] {
            let folder = tempfile::tempdir().unwrap();
            let stored = crate::common::case_path(&format!("drafts/version-{version}.txt"));
            fs::copy(stored, folder.path().join("f3d802fe7a8ba4c7-a1b2c3.txt")).unwrap();
            let found = drafts_in(folder.path()).find_leftover(&SAMPLE, &[], |_| true).unwrap();
            assert_eq!(
                (found.puzzle, found.needs_name),
                (Problem::LASER.read(b"E*S").unwrap(), true)
            );
            assert_eq!(found.name.as_deref(), name);
        }
    }

    #[test]
    fn a_version_1_draft_knows_by_its_date_that_its_file_has_changed() {
        let folder = tempfile::tempdir().unwrap();
        let file = File::create(folder.path().join("map")).unwrap();
        let owner = Owner::File(folder.path().join("map"));
        let stored = drafts_in(folder.path())
            .keep_now(&Draft { owner: Some(owner.clone()), ..draft("S*E") });
        fs::write(stored.unwrap(), "mirrorbeam draft, version 1\nS*E").unwrap();
        let hour = Duration::from_secs(3600);
        for (date, changed) in [(SystemTime::now() - hour, false), (SystemTime::now() + hour, true)]
        {
            file.set_modified(date).unwrap();
            let found = drafts_in(folder.path()).find_leftover(&owner, &[], |_| true);
            assert_eq!(found.unwrap().file_changed, changed);
        }
    }

    #[test]
    fn a_draft_that_is_set_aside_is_listed_for_a_week_and_never_offered() {
        let folder = tempfile::tempdir().unwrap();
        let mut drafts = drafts_in(folder.path());
        drafts.keep_now(&draft("S*E")).unwrap();
        drafts.set_aside();
        let path = drafts.list()[0].path.clone();
        for (days, listed) in [(6, 1), (8, 0)] {
            let then = SystemTime::now() - Duration::from_secs(days * 24 * 3600);
            File::options().write(true).open(&path).unwrap().set_modified(then).unwrap();
            assert!(drafts.find_leftover(&SAMPLE, &[], |_| true).is_none());
            assert_eq!(drafts.list().len(), listed);
        }
    }

    #[cfg(unix)]
    #[test]
    fn drafts_are_private_even_in_a_folder_that_was_not() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
        let path = drafts_in(folder.path()).keep_now(&draft("S*E")).unwrap();
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!(
            [folder.path(), &path, &path.with_extension("lock")].map(mode),
            [0o700, 0o600, 0o600]
        );
    }
}
