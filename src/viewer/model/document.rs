//! The map on screen, its edits, and its tie to a file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use mirrorbeam::problem::{Problem, Puzzle};

use crate::document::edit::History;
use crate::document::edition::IS_PAGE;
use crate::document::{Loaded, Origin, Text, file_text, name_of};
use crate::viewer::host::{Draft, DraftOwner, Files, Leftover};

/// The extensions of the formats that can be opened, and are not what a save writes.
const OTHER_FORMATS: [&str; 4] = ["CSV", "TSV", "MAP", "TOML"];

pub struct Document {
    pub(super) name: String,
    pub(super) origin: Origin,
    /// The map and the file as they were when it was opened or last saved.
    pub saved: Arc<Puzzle>,
    pub file_bytes: Arc<Vec<u8>>,
    pub history: History,
    /// One key could leave nothing unsaved, by undoing a restore or clearing the map. The draft is then
    /// set aside, and not deleted.
    pub spares_draft: bool,
    /// There is none for a map that cannot be opened again, such as a pasted one.
    pub draft_owner: Option<DraftOwner>,
    /// The viewer started on it, so the drafts that have no map of their own are offered over it.
    pub is_home: bool,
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
    fn from(Loaded { name, origin, map, bytes, .. }: Loaded) -> Self {
        let saved = Arc::new(map);
        let draft_owner = match &origin {
            Origin::File(path) => DraftOwner::File(path.clone()),
            Origin::Bundled(bundled) => DraftOwner::Bundled(bundled.name),
            Origin::Loose => DraftOwner::Map(saved.clone()),
        };
        let history = History::new(saved.clone());
        Self {
            name,
            origin,
            saved,
            file_bytes: Arc::new(bytes),
            history,
            spares_draft: false,
            draft_owner: Some(draft_owner),
            is_home: false,
        }
    }
}

impl Document {
    pub fn map(&self) -> &Arc<Puzzle> {
        self.history.map()
    }

    /// Safe to show.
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
        Loaded { origin: self.origin.clone(), ..Loaded::loose(self.name(), (**self.map()).clone()) }
    }

    /// Whether opening a map would only put the same one on screen again.
    pub fn shows(&self, Loaded { name, origin, map, .. }: &Loaded) -> bool {
        (name, origin, map) == (&self.name(), &self.origin, self.map())
    }

    /// The user's own N and K mean the same on any number line, so they can go along to another problem.
    pub fn text_for(&self, problem: Problem) -> Option<Text> {
        let carries_over = problem.is_line()
            && self.map().problem().is_line()
            && !matches!(self.origin, Origin::Bundled(_));
        carries_over
            .then(|| Text::new(self.name(), Origin::Loose, self.map().to_string().into_bytes()))
    }

    /// That of a map with no owner, or of a new one, is kept with the home map.
    pub fn draft(&self, home: &DraftOwner) -> Draft {
        let owner = self.draft_owner.as_ref().filter(|_| !self.history.is_new_map());
        Draft {
            owner: owner.unwrap_or(home).clone(),
            name: self.name(),
            map: self.map().clone(),
            unnamed: owner.is_none() || self.origin == Origin::Loose,
            file: self.file_bytes.clone(),
        }
    }

    /// Whether a draft that is kept with this map is worth offering over it.
    pub fn wants(&self, leftover: &Leftover) -> bool {
        let is_of_this_map = !leftover.unnamed || self.origin == Origin::Loose;
        leftover.map != **self.map() && (is_of_this_map || self.is_home)
    }

    /// Notes that the last edit brought this draft back.
    pub fn note_restored(&mut self, leftover: &Leftover) {
        self.spares_draft = true;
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

    /// Of the file. Tabs are no mere white space, since they make it a spreadsheet.
    fn has_judges_format(&self) -> bool {
        let text = Text::new(self.name(), Origin::Loose, self.file_bytes.to_vec());
        !text.bytes.contains(&b'\t') && text.is_bare_map(self.map().problem())
    }

    /// Writes the map in the judge's format, and ties the document to that file.
    pub fn save(&mut self, files: &dyn Files, path: PathBuf) -> anyhow::Result<()> {
        let bytes = file_text(self.map())?.into_bytes();
        files.write(&path, &bytes)?;
        (self.saved, self.file_bytes) = (self.map().clone(), Arc::new(bytes));
        self.spares_draft = false;
        self.history.note_named();
        self.name = name_of(&path);
        // A download may be cancelled or renamed, so the page cannot count on seeing that file again.
        self.draft_owner = (!IS_PAGE).then(|| DraftOwner::File(path.clone()));
        self.origin = Origin::File(path);
        Ok(())
    }
}
