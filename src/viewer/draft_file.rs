//! The text of a draft: a title line, then a map in its judge's format. A laser map has `S` and `E` for
//! its ends.
//!
//! ```text
//! mirrorbeam draft, version 2, unnamed, problem laser, file 0123456789abcdef, name a.txt
//! ```
//!
//! `unnamed` is there only if the map needs a name of its own. `file` is a hash of the file that was
//! edited. The name comes last, since it may hold commas. Version 1 is always a laser map, and has
//! only `unnamed`.

use std::time::Duration;

use mirrorbeam::problem::{Problem, Puzzle};

use super::host::{DAYS_RECOVERABLE, Draft, DraftOwner};
use crate::document::exact_text;

pub const RECOVERABLE: Duration = Duration::from_secs(DAYS_RECOVERABLE * 24 * 60 * 60);
const OPENING: &str = "mirrorbeam draft, version ";
const VERSIONS: [&str; 2] = ["1", "2"];

pub struct Title {
    pub unnamed: bool,
    pub problem: Problem,
    pub file_hash: Option<u64>,
    pub name: Option<String>,
}

impl Title {
    pub fn read(line: &str) -> Option<Self> {
        let line = line.trim_end().strip_prefix(OPENING)?;
        let (fields, name) =
            line.split_once(", name ").map_or((line, None), |(fields, name)| (fields, Some(name)));
        let fields: Vec<&str> = fields.split(", ").collect();
        let hash = |field: &&str| u64::from_str_radix(field.strip_prefix("file ")?, 16).ok();
        let problem = fields.iter().find_map(|field| field.strip_prefix("problem "));
        let problem = problem.map_or(Some(Problem::LASER), Problem::from_name)?;
        VERSIONS.contains(&fields[0]).then(|| Self {
            unnamed: fields.contains(&"unnamed"),
            problem,
            file_hash: fields.iter().find_map(hash),
            name: name.map(str::to_owned),
        })
    }
}

pub fn read(text: &str) -> Option<(Title, Puzzle)> {
    let (title, rows) = text.split_once('\n')?;
    let title = Title::read(title)?;
    let map = title.problem.read(rows.as_bytes()).ok()?;
    Some((title, map))
}

pub fn write(Draft { name, map, unnamed, file, .. }: &Draft) -> String {
    let rows = exact_text(map);
    let unnamed = if *unnamed { ", unnamed" } else { "" };
    format!(
        "{OPENING}2{unnamed}, problem {}, file {:016x}, name {name}\n{rows}",
        map.problem(),
        hash(file)
    )
}

/// How the names of an owner's drafts begin.
pub fn name_prefix(owner: &DraftOwner) -> String {
    let identity = match owner {
        DraftOwner::File(path) => path.to_string_lossy().into_owned(),
        DraftOwner::Bundled(name) => (*name).to_owned(),
        DraftOwner::Map(map) => map.to_string(),
    };
    format!("{:016x}-", hash(identity.as_bytes()))
}

/// FNV-1a, because the standard hasher may change between releases.
pub fn hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}
