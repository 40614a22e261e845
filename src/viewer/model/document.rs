//! The map on screen, its edits, and the file that it came from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mirrorbeam::problem::{Problem, Puzzle};

use crate::document::edit::{History, is_same_input};
use crate::document::edition::IS_PAGE;
use crate::document::{Loaded, Origin, Text, file_text, name_of};
use crate::viewer::drafts::{Draft, Leftover, Owner};
use crate::viewer::host::Files;

/// The extensions of the formats that can be opened, and are not what a save writes.
const OTHER_FORMATS: [&str; 4] = ["CSV", "TSV", "MAP", "TOML"];

pub struct Document {
    pub(super) name: String,
    pub(super) origin: Origin,
    /// The map and the file as they were when it was opened or last saved.
    pub saved: Arc<Puzzle>,
    pub file_bytes: Arc<Vec<u8>>,
    pub history: History,
    /// Once nothing is unsaved, the draft is set aside and not deleted. That guards against one key
    /// losing it, by undoing a restore or by clearing the map.
    pub sets_draft_aside: bool,
    pub ownership: Ownership,
}

/// Which drafts are offered with a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ownership {
    /// Its own, and those of new maps and of guests, since the viewer started on it.
    Home,
    /// Its own alone.
    Own,
    /// None, since it cannot be opened again, as a pasted map cannot. Its draft goes to the home map.
    Guest,
}

/// Why a save must be asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    AnotherFile,
    ChangedOnDisk,
    NotesOrFormat,
    /// The map's own file has this format, and its name says so.
    OtherFormat(&'static str),
    /// The name would promise a format that the file does not have.
    Misnamed,
}

impl From<Loaded> for Document {
    fn from(Loaded { name, origin, puzzle, bytes, .. }: Loaded) -> Self {
        let saved = Arc::new(puzzle);
        let history = History::new(saved.clone());
        Self {
            name,
            origin,
            saved,
            file_bytes: Arc::new(bytes),
            history,
            sets_draft_aside: false,
            ownership: Ownership::Own,
        }
    }
}

impl Document {
    pub fn puzzle(&self) -> &Arc<Puzzle> {
        self.history.puzzle()
    }

    /// It holds no control characters, so it is safe to show.
    pub fn name(&self) -> String {
        if self.history.is_new_map() { tr!("name.new") } else { self.name.clone() }
    }

    /// The file that a save goes to without asking for a name.
    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File(path) if !self.history.is_new_map() => Some(path),
            _ => None,
        }
    }

    /// The map as it stands, for a list of maps.
    pub fn as_loaded(&self) -> Loaded {
        Loaded {
            origin: self.origin.clone(),
            ..Loaded::loose(self.name(), (**self.puzzle()).clone())
        }
    }

    /// Whether opening a map would only put the same one on screen again.
    pub fn shows(&self, Loaded { name, origin, puzzle, .. }: &Loaded) -> bool {
        (name, origin, puzzle) == (&self.name(), &self.origin, self.puzzle())
    }

    /// The user's own two positions mean the same on any number line, so another problem can read them.
    pub fn text_for(&self, problem: Problem) -> Option<Text> {
        let carries_over = problem.board.is_line()
            && self.puzzle().board().is_line()
            && !matches!(self.origin, Origin::Bundled(_));
        carries_over
            .then(|| Text::new(self.name(), Origin::Loose, self.puzzle().to_string().into_bytes()))
    }

    /// The owner under which its drafts are stored. A guest owns none.
    pub fn as_owner(&self) -> Option<Owner> {
        (self.ownership != Ownership::Guest).then(|| match &self.origin {
            Origin::File(path) => Owner::File(path.clone()),
            Origin::Bundled(bundled) => Owner::Bundled(bundled.name),
            Origin::Loose => Owner::Map(self.saved.clone()),
        })
    }

    pub fn draft(&self) -> Draft {
        let owner = self.as_owner().filter(|_| !self.history.is_new_map());
        Draft {
            needs_name: owner.is_none() || self.origin == Origin::Loose,
            owner,
            name: self.name(),
            puzzle: self.puzzle().clone(),
            file_bytes: self.file_bytes.clone(),
        }
    }

    /// Whether a draft that this map owns is worth offering over it.
    pub fn wants(&self, leftover: &Leftover) -> bool {
        let is_of_this_map = !leftover.needs_name || self.origin == Origin::Loose;
        !is_same_input(&leftover.puzzle, self.puzzle())
            && (is_of_this_map || self.ownership == Ownership::Home)
    }

    /// Notes that the last edit brought this draft back.
    pub fn note_restored(&mut self, leftover: &Leftover) {
        self.sets_draft_aside = true;
        if leftover.file_changed {
            // No file matches these bytes, so the next save asks before it overwrites.
            self.file_bytes = Arc::default();
        }
    }

    pub fn risk(&self, files: &dyn Files, path: &Path) -> Option<Risk> {
        let existing = files.existing(path);
        let is_own = match existing {
            Some(_) => self.path().and_then(|own| files.existing(own)) == existing,
            // A page sees no disk, but a download can take the place of the file that was opened.
            None => IS_PAGE && self.path() == Some(path),
        };
        let has_changed = || !files.read(path).is_ok_and(|text| text.bytes == *self.file_bytes);
        let extension = path.extension().unwrap_or_default();
        let format = OTHER_FORMATS.into_iter().find(|other| extension.eq_ignore_ascii_case(other));
        match (is_own, existing) {
            (false, Some(_)) => Some(Risk::AnotherFile),
            (false, None) => format.map(|_| Risk::Misnamed),
            (true, Some(_)) if has_changed() => Some(Risk::ChangedOnDisk),
            (true, _) if self.has_judges_format() => None,
            (true, _) => Some(format.map_or(Risk::NotesOrFormat, Risk::OtherFormat)),
        }
    }

    /// Whether the file holds just a map, as the judge writes it. A file with tabs is a spreadsheet.
    fn has_judges_format(&self) -> bool {
        let text = Text::new(self.name(), Origin::Loose, self.file_bytes.to_vec());
        !text.bytes.contains(&b'\t') && text.is_bare_map(self.puzzle().problem())
    }

    /// Writes the map in the judge's format, and ties the document to that file.
    pub fn save(&mut self, files: &dyn Files, path: PathBuf) -> anyhow::Result<()> {
        let bytes = file_text(self.puzzle())?.into_bytes();
        files.write(&path, &bytes)?;
        (self.saved, self.file_bytes) = (self.puzzle().clone(), Arc::new(bytes));
        self.sets_draft_aside = false;
        self.history.note_named();
        self.name = name_of(&path);
        self.ownership = match self.ownership {
            // A download may be cancelled or renamed, so the page cannot count on seeing that file again.
            _ if IS_PAGE => Ownership::Guest,
            Ownership::Home => Ownership::Home,
            Ownership::Own | Ownership::Guest => Ownership::Own,
        };
        self.origin = Origin::File(path);
        Ok(())
    }
}
