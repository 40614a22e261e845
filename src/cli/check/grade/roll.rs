//! Finds the programs to grade.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;

use crate::check::Language;
use crate::cli::status::warn;
use crate::text;

/// A folder with more files than this was most likely named by mistake.
const MOST_FILES: usize = 10_000;
/// Of the files that are left out, this many are named.
const MOST_NAMED: usize = 10;

/// Whether these words are programs or folders to grade, and not one program, or a command that
/// lacks its `--`, such as `python3 a.py`.
pub fn names_many(words: &[PathBuf]) -> bool {
    let can_be_graded = |path: &PathBuf| is_source(path) || path.is_dir();
    match words {
        [] => false,
        [only] => only.is_dir(),
        [first, rest @ ..] => {
            can_be_graded(first) || rest.iter().filter(|path| can_be_graded(path)).count() > 1
        }
    }
}

pub struct Submission<'a> {
    pub path: PathBuf,
    /// The file itself, or the folder under which it was found.
    pub given: &'a Path,
}

/// The files as they were given, and in a folder's place the sources under it, by name.
pub fn programs(given: &[PathBuf]) -> anyhow::Result<Vec<Submission<'_>>> {
    let (mut programs, mut others) = (Vec::new(), Vec::new());
    for path in given {
        if !path.is_dir() {
            programs.push(Submission { path: path.clone(), given: path });
            continue;
        }
        // A folder that is still here is a link or could not be read, and gets a row that says so.
        for found in files_under(path)? {
            if is_source(&found) || found.is_dir() {
                programs.push(Submission { path: found, given: path });
            } else {
                others.push(found);
            }
        }
    }
    if !others.is_empty() {
        let names = others.iter().take(MOST_NAMED).map(|path| text::harmless_path(path));
        let names: Vec<String> =
            names.chain((others.len() > MOST_NAMED).then(|| "...".into())).collect();
        warn(&tr!("grade.left_out", count = others.len(), names = names.join(", ")));
    }
    ensure!(!programs.is_empty(), tr!("grade.error.no_programs"));
    Ok(programs)
}

/// Leaves out hidden files, and follows no link to a folder.
fn files_under(top: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let (mut files, mut folders, mut seen) = (Vec::new(), vec![top.to_owned()], 0);
    while let Some(folder) = folders.pop() {
        let Ok(entries) = fs::read_dir(&folder) else {
            files.push(folder);
            continue;
        };
        for entry in entries {
            let entry = entry?;
            seen += 1;
            ensure!(
                seen <= MOST_FILES,
                tr!("grade.error.too_many", name = text::harmless_path(top), most = MOST_FILES)
            );
            if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                let list = if entry.file_type()?.is_dir() { &mut folders } else { &mut files };
                list.push(entry.path());
            }
        }
    }
    files.sort();
    Ok(files)
}

/// A name such as `a.py.txt` counts, so that its author gets a row that says what is wrong.
fn is_source(path: &Path) -> bool {
    Language::of_file(path) != Language::Other || Language::inner_extension(path).is_some()
}
