//! Unsaved edits, kept on disk so that they outlive a kill or a closed window.
//!
//! A draft's file name starts with a hash of the map that it belongs to. The copy of the program
//! that writes it holds a lock on a file beside it, which the system lets go however that copy
//! ends; a draft whose lock is free is a leftover. A draft that is given up gets another extension.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

use mirrorbeam::map::MAX_BYTES;
use mirrorbeam::problem::Puzzle;

use crate::os::file::read_file;
use crate::os::private;
use crate::viewer::draft_file::{self, RECOVERABLE, Title, hash};
use crate::viewer::host::{Draft, DraftOwner, Drafts, Leftover, StoredDraft};
use crate::words::text;

const LIVE: &str = "txt";
const SET_ASIDE: &str = "discarded";

#[derive(Default)]
pub struct DraftFolder {
    /// There is none if the platform has no folder for drafts.
    folder: Option<PathBuf>,
    current: Option<HeldDraft>,
    leftover: Option<HeldDraft>,
    /// The map that was last sent to the current draft.
    sent: Option<Arc<Puzzle>>,
    writing: Option<JoinHandle<io::Result<()>>>,
    failure: Option<String>,
}

/// A draft that no other copy of the program is offered.
struct HeldDraft {
    path: PathBuf,
    _lock: File,
}

impl DraftFolder {
    pub fn at(folder: Option<PathBuf>) -> Self {
        Self { folder, ..Self::default() }
    }

    /// The files with one of these extensions, newest first.
    fn files(&self, extensions: &[&str]) -> Vec<(SystemTime, PathBuf)> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let dated =
            |entry: fs::DirEntry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()));
        let mut files: Vec<(SystemTime, PathBuf)> = entries.filter_map(dated).collect();
        files.retain(|(_, path)| {
            extensions.iter().any(|wanted| path.extension() == Some(wanted.as_ref()))
        });
        files.sort_by(|one, other| other.cmp(one));
        files
    }

    /// The current draft's file. A draft that is new, or has a new owner, takes a name that no other has.
    fn current_path(&mut self, owner: &DraftOwner) -> io::Result<PathBuf> {
        let prefix = prefix(owner);
        if let Some(current) = self.current.as_ref().filter(|held| is_named(&held.path, &prefix)) {
            return Ok(current.path.clone());
        }
        let folder = self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?;
        private::create_folder(folder)?;
        let (lock, path) =
            tempfile::Builder::new().prefix(&prefix).suffix(".lock").tempfile_in(folder)?.keep()?;
        // Where the disk has no locks, a draft that may be offered early beats no draft.
        let _ = lock.try_lock();
        let path = path.with_extension(LIVE);
        if let Some(old) = self.current.replace(HeldDraft { path: path.clone(), _lock: lock }) {
            // At worst a draft that could not be moved is offered once more.
            let _ = fs::rename(&old.path, &path);
            let _ = fs::remove_file(old.path.with_extension("lock"));
        }
        Ok(path)
    }

    fn finish_writing(&mut self) {
        if let Some(writer) = self.writing.take() {
            let outcome = writer.join().expect("writing a draft does not panic");
            self.failure = outcome.err().map(|error| text::io_cause(&error));
        }
    }
}

impl Drafts for DraftFolder {
    fn keep(&mut self, draft: &Draft) {
        if self.writing.as_ref().is_some_and(|writer| !writer.is_finished()) {
            return;
        }
        self.finish_writing();
        if self.sent.replace(draft.map.clone()).is_some_and(|sent| Arc::ptr_eq(&sent, &draft.map)) {
            return;
        }
        let (path, draft) = (self.current_path(&draft.owner), draft.clone());
        self.writing = Some(thread::spawn(move || write(&path?, &draft)));
    }

    fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    fn keep_now(&mut self, draft: &Draft) -> Result<PathBuf, String> {
        self.finish_writing();
        let written =
            self.current_path(&draft.owner).and_then(|path| write(&path, draft).map(|()| path));
        let written = written.map_err(|error| text::io_cause(&error));
        self.failure = written.clone().err();
        written
    }

    fn delete(&mut self) {
        self.finish_writing();
        self.sent = None;
        if let Some(draft) = self.current.take() {
            // At worst a draft that could not be deleted is offered once more.
            for extension in [LIVE, "lock"] {
                let _ = fs::remove_file(draft.path.with_extension(extension));
            }
        }
    }

    fn set_aside(&mut self) {
        self.finish_writing();
        if let Some(HeldDraft { path, .. }) = &self.current {
            // Its days are counted from now. This fails only for a draft that was never written.
            let _ = File::options()
                .write(true)
                .open(path)
                .and_then(|file| file.set_modified(SystemTime::now()));
            let _ = fs::rename(path, path.with_extension(SET_ASIDE));
        }
        self.delete();
    }

    fn find_leftover(
        &mut self,
        owner: &DraftOwner,
        file: &[u8],
        is_wanted: &dyn Fn(&Leftover) -> bool,
    ) -> Option<Leftover> {
        self.leftover = None;
        for (modified, path) in self.files(&[SET_ASIDE]) {
            if modified.elapsed().is_ok_and(|age| age > RECOVERABLE) {
                let _ = fs::remove_file(path);
            }
        }
        let mut drafts = self.files(&[LIVE]);
        if !drafts.is_empty() {
            let prefix = prefix(owner);
            drafts.retain(|(_, path)| is_named(path, &prefix));
        }
        drafts.into_iter().find_map(|(modified, path)| {
            let lock = private::open_file(&path.with_extension("lock")).ok()?;
            if matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
                return None;
            }
            let (title, map) =
                draft_file::read(str::from_utf8(&read_file(&path, MAX_BYTES).ok()?).ok()?)?;
            let file_changed = match (owner, title.file_hash) {
                (DraftOwner::File(_), Some(then)) => then != hash(file),
                // Version 1 has no hash, so the dates must do.
                (DraftOwner::File(path), None) => path
                    .metadata()
                    .and_then(|file| file.modified())
                    .is_ok_and(|date| date > modified),
                _ => false,
            };
            let Title { name, unnamed, .. } = title;
            let leftover = Leftover { name, map, unnamed, file_changed: file_changed && !unnamed };
            self.leftover = is_wanted(&leftover).then_some(HeldDraft { path, _lock: lock });
            self.leftover.is_some().then_some(leftover)
        })
    }

    fn adopt_leftover(&mut self) {
        self.set_aside();
        self.current = self.leftover.take();
    }

    fn list(&self) -> Vec<StoredDraft> {
        let stored = |(modified, path): (SystemTime, PathBuf)| {
            let mut line = String::new();
            BufReader::new(File::open(&path).ok()?.take(4096)).read_line(&mut line).ok()?;
            let Title { name, problem, .. } = Title::read(&line)?;
            Some(StoredDraft { name, problem, age: modified.elapsed().unwrap_or_default(), path })
        };
        let is_current =
            |path: &Path| self.current.as_ref().is_some_and(|current| current.path == path);
        self.files(&[LIVE, SET_ASIDE])
            .into_iter()
            .filter(|(_, path)| !is_current(path))
            .filter_map(stored)
            .collect()
    }
}

/// Replaces a draft whole, readable by its owner alone. It runs after every edit, so it does not
/// wait for the disk.
fn write(path: &Path, draft: &Draft) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.as_file_mut().write_all(draft_file::write(draft).as_bytes())?;
    file.persist(path)?;
    Ok(())
}

fn is_named(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix))
}

fn prefix(owner: &DraftOwner) -> String {
    match owner {
        DraftOwner::File(path) => draft_file::name_prefix(&DraftOwner::File(real_path(path))),
        _ => draft_file::name_prefix(owner),
    }
}

/// One spelling for a file, whether or not it exists yet.
fn real_path(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let in_real_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    fs::canonicalize(&path).ok().or_else(in_real_folder).unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use mirrorbeam::problem::Problem;

    use super::*;

    const SAMPLE: DraftOwner = DraftOwner::Bundled("sample");

    fn draft(map: &str) -> Draft {
        let map = Arc::new(Problem::LASER.read(map.as_bytes()).unwrap());
        Draft { owner: SAMPLE, name: "a, b.txt".into(), map, unnamed: false, file: Arc::default() }
    }

    #[test]
    fn two_running_copies_keep_their_drafts_apart() {
        let folder = tempfile::tempdir().unwrap();
        let [mut one, mut two, mut three] =
            [(); 3].map(|()| DraftFolder::at(Some(folder.path().into())));
        let paths = [one.keep_now(&draft("E.S")).unwrap(), two.keep_now(&draft("S*E")).unwrap()];
        assert!(three.find_leftover(&SAMPLE, &[], &|_| true).is_none());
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
            let found = DraftFolder::at(Some(folder.path().into()))
                .find_leftover(&SAMPLE, &[], &|_| true)
                .unwrap();
            assert_eq!((found.map, found.unnamed), (Problem::LASER.read(b"E*S").unwrap(), true));
            assert_eq!(found.name.as_deref(), name);
        }
    }

    #[test]
    fn a_version_1_draft_knows_by_its_date_that_its_file_has_changed() {
        let folder = tempfile::tempdir().unwrap();
        let file = File::create(folder.path().join("map")).unwrap();
        let owner = DraftOwner::File(folder.path().join("map"));
        fs::write(folder.path().join(prefix(&owner) + "a.txt"), "mirrorbeam draft, version 1\nS*E")
            .unwrap();
        let hour = Duration::from_secs(3600);
        for (date, changed) in [(SystemTime::now() - hour, false), (SystemTime::now() + hour, true)]
        {
            file.set_modified(date).unwrap();
            let found =
                DraftFolder::at(Some(folder.path().into())).find_leftover(&owner, &[], &|_| true);
            assert_eq!(found.unwrap().file_changed, changed);
        }
    }

    #[test]
    fn a_draft_that_is_set_aside_is_listed_for_a_week_and_never_offered() {
        let folder = tempfile::tempdir().unwrap();
        let mut drafts = DraftFolder::at(Some(folder.path().into()));
        drafts.keep_now(&draft("S*E")).unwrap();
        drafts.set_aside();
        let path = drafts.list()[0].path.clone();
        for (days, listed) in [(6, 1), (8, 0)] {
            let then = SystemTime::now() - Duration::from_secs(days * 24 * 3600);
            File::options().write(true).open(&path).unwrap().set_modified(then).unwrap();
            assert!(drafts.find_leftover(&SAMPLE, &[], &|_| true).is_none());
            assert_eq!(drafts.list().len(), listed);
        }
    }

    #[cfg(unix)]
    #[test]
    fn drafts_are_private_even_in_a_folder_that_was_not() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
        let path = DraftFolder::at(Some(folder.path().into())).keep_now(&draft("S*E")).unwrap();
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!(
            [folder.path(), &path, &path.with_extension("lock")].map(mode),
            [0o700, 0o600, 0o600]
        );
    }
}
