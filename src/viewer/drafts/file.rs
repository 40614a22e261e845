//! A draft, and its text: a title line, then a map in its judge's format, with whatever that format
//! would lose.
//!
//! ```text
//! mirrorbeam draft, version 2, unnamed, problem NAME, file 0123456789abcdef, name a.txt
//! ```
//!
//! `unnamed` is there only if the map needs a name of its own. `file` is a hash of the file that was
//! edited. The name comes last, since it may hold commas. Version 1 is always of the default problem, and
//! has only `unnamed`.

use std::path::PathBuf;
use std::sync::Arc;

use mirrorbeam::problem::{Problem, Puzzle};

use crate::document::exact_text;

const OPENING: &str = "mirrorbeam draft, version ";
const VERSIONS: [&str; 2] = ["1", "2"];

#[derive(Clone)]
pub struct Draft {
    /// There is none for a map that cannot be opened again.
    pub owner: Option<Owner>,
    pub name: String,
    pub puzzle: Arc<Puzzle>,
    /// The map does not belong in its owner's file.
    pub needs_name: bool,
    /// The file as it was when the edits began.
    pub file_bytes: Arc<Vec<u8>>,
}

/// The map with which a draft is offered back.
#[derive(Clone, PartialEq, Eq)]
pub enum Owner {
    File(PathBuf),
    Bundled(&'static str),
    Map(Arc<Puzzle>),
}

impl Draft {
    pub fn text(&self) -> String {
        let Self { name, puzzle, .. } = self;
        let unnamed = if self.needs_name { ", unnamed" } else { "" };
        let (problem, file, rows) = (puzzle.problem(), hash(&self.file_bytes), exact_text(puzzle));
        format!("{OPENING}2{unnamed}, problem {problem}, file {file:016x}, name {name}\n{rows}")
    }
}

pub struct Title {
    pub needs_name: bool,
    pub problem: Problem,
    pub file_hash: Option<u64>,
    pub name: Option<String>,
}

impl Title {
    /// Reads the first line of a draft's text.
    pub fn read(text: &[u8]) -> Option<Self> {
        let line = str::from_utf8(text.split(|&byte| byte == b'\n').next()?).ok()?;
        let line = line.trim_end().strip_prefix(OPENING)?;
        let (fields, name) =
            line.split_once(", name ").map_or((line, None), |(fields, name)| (fields, Some(name)));
        let fields: Vec<&str> = fields.split(", ").collect();
        let hash = |field: &&str| u64::from_str_radix(field.strip_prefix("file ")?, 16).ok();
        let problem = fields.iter().find_map(|field| field.strip_prefix("problem "));
        let problem = problem.map_or(Some(Problem::default()), Problem::from_name)?;
        VERSIONS.contains(&fields[0]).then(|| Self {
            needs_name: fields.contains(&"unnamed"),
            problem,
            file_hash: fields.iter().find_map(hash),
            name: name.map(str::to_owned),
        })
    }
}

pub fn read(text: &[u8]) -> Option<(Title, Puzzle)> {
    let (title, rows) = (Title::read(text)?, text.splitn(2, |&byte| byte == b'\n').nth(1)?);
    let puzzle = title.problem.read(rows).ok()?;
    Some((title, puzzle))
}

/// FNV-1a, because the standard hasher may change between releases.
pub fn hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}
