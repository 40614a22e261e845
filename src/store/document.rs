//! The tie between a map on screen and its file.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use mirrorbeam::map::Map;

use super::{Loaded, Origin, Text, atomic, name_of};

pub struct Document {
    /// Safe to show.
    pub name: String,
    pub origin: Origin,
    /// The map as it was opened or last saved.
    pub saved: Arc<Map>,
    /// The file as it was then.
    bytes: Vec<u8>,
}

/// What a save would destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    AnotherFile,
    ChangedOnDisk,
    NotesOrFormat,
}

impl From<Loaded> for Document {
    fn from(Loaded { name, origin, map, bytes, .. }: Loaded) -> Self {
        Self { name, origin, saved: Arc::new(map), bytes }
    }
}

impl Document {
    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File(path) => Some(path),
            Origin::Bundled(_) | Origin::Loose => None,
        }
    }

    pub fn risk(&self, path: &Path) -> Option<Risk> {
        let real = fs::canonicalize(path).ok().filter(|real| real.is_file())?;
        if self.path().and_then(|own| fs::canonicalize(own).ok()) != Some(real) {
            Some(Risk::AnotherFile)
        } else if !Text::of_file(path).is_ok_and(|now| now.bytes == self.bytes) {
            Some(Risk::ChangedOnDisk)
        } else if !is_plain(&self.bytes) {
            Some(Risk::NotesOrFormat)
        } else {
            None
        }
    }

    /// Writes the map in the judge's format, and ties the document to that file.
    pub fn save(&mut self, path: PathBuf, map: Arc<Map>) -> anyhow::Result<()> {
        let bytes = map.to_string().into_bytes();
        atomic::write(&path, |out| out.write_all(&bytes))?;
        *self = Self { name: name_of(&path), origin: Origin::File(path), saved: map, bytes };
        Ok(())
    }
}

/// Whether a file holds a map in the judge's format and nothing else, white space aside.
fn is_plain(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok_and(|text| {
        text.parse::<Map>()
            .is_ok_and(|map| text.split_whitespace().eq(map.to_string().split_whitespace()))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::common::{any_map, in_reading_order, seeded};
    use crate::store::Ends;

    fn open(path: &Path) -> Document {
        Text::of_file(path).unwrap().load(Ends::ANY).unwrap().into()
    }

    #[test]
    fn a_save_knows_what_it_would_destroy() {
        let folder = tempfile::tempdir().unwrap();
        let [plain, noted, new] = ["plain", "noted", "new"].map(|name| folder.path().join(name));
        fs::write(&plain, "3 1\r\nC.C").unwrap();
        fs::write(&noted, "3 1\nC.C\nanswer: 0\n").unwrap();
        let document = open(&plain);
        assert_eq!([&plain, &new].map(|path| document.risk(path)), [None, None]);
        assert_eq!(document.risk(&noted), Some(Risk::AnotherFile));
        assert_eq!(open(&noted).risk(&noted), Some(Risk::NotesOrFormat));
        fs::write(&plain, "3 1\nC*C\n").unwrap();
        assert_eq!(document.risk(&plain), Some(Risk::ChangedOnDisk));
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn a_saved_map_reads_back_equal(map in any_map(70)) {
            let map = in_reading_order(&map);
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("map.txt");
            let mut document = Document::from(Loaded::loose(String::new(), map.clone()));
            document.save(path.clone(), Arc::new(map)).unwrap();
            prop_assert_eq!(open(&path).saved, document.saved.clone());
            prop_assert_eq!(document.risk(&path), None);
        }
    }
}
