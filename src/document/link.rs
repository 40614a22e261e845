//! What a link to the page holds. It is all in the fragment, which a browser sends to no server.
//!
//! ```text
//! #problem=laser&algo=zero-one&vs=fifo&step=40&map=eNo…&v=1
//! #lesson=bfs&v=1
//! ```
//!
//! `map` is the map's text, packed by zlib and spelt in URL-safe Base64. `edit=1` opens the editor, and
//! `diff=1` tells how the two searches differ at that step. The version comes last, so a link that was cut
//! short lacks it. Other fields are ignored, and so is whatever follows the version's digits.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use mirrorbeam::Algorithm;
use mirrorbeam::map::Problem as Cause;
use mirrorbeam::problem::{Problem, Puzzle};

use super::edition::{PAGE_BYTES, PAGE_SIDE};
use super::{Loaded, Text, WantedEnds, bundled, exact_text, read_error};
use crate::words::text;

const VERSION: u32 = 1;
/// Firefox opens no address that is much longer.
const LONGEST: usize = 1_000_000;
/// A longer map is packed quickly rather than tightly, since the address follows every edit.
const MOST_BYTES_TO_PACK_TIGHTLY: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Search(LinkedSearch),
    /// The name of a lesson, which the course may or may not have.
    Lesson(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedSearch {
    pub puzzle: Arc<Puzzle>,
    pub algorithm: Algorithm,
    pub versus: Option<Algorithm>,
    pub step: usize,
    pub is_editing: bool,
    pub shows_difference: bool,
}

impl LinkedSearch {
    /// A link holds no name, but a bundled map can have its own back.
    pub fn loaded(&self) -> Loaded {
        let maps = bundled::of(self.puzzle.problem());
        let mut known = maps.filter_map(|map| Text::from(map).load(WantedEnds::ANY).ok());
        let known = known.find(|known| known.puzzle == *self.puzzle);
        known.unwrap_or_else(|| Loaded::loose(tr!("name.linked"), (*self.puzzle).clone()))
    }
}

/// Writes links. It keeps the last map that it packed, since a large one is slow to pack and seldom changes.
#[derive(Default)]
pub struct Writer(Option<(Arc<Puzzle>, String)>);

impl Writer {
    /// What follows the `#`.
    pub fn write(&mut self, link: &Link) -> anyhow::Result<String> {
        let fields = match link {
            Link::Lesson(name) => format!("lesson={name}"),
            Link::Search(LinkedSearch {
                puzzle,
                algorithm,
                versus,
                step,
                is_editing,
                shows_difference,
            }) => format!(
                "problem={}&algo={algorithm}{}&step={step}{}{}&map={}",
                puzzle.problem(),
                versus.map(|versus| format!("&vs={versus}")).unwrap_or_default(),
                if *is_editing { "&edit=1" } else { "" },
                if *shows_difference { "&diff=1" } else { "" },
                self.packed(puzzle)?
            ),
        };
        within_length(&format!("{fields}&v={VERSION}")).map(str::to_owned)
    }

    fn packed(&mut self, puzzle: &Arc<Puzzle>) -> anyhow::Result<&str> {
        ensure!(puzzle.longest_side() <= PAGE_SIDE, too_large());
        self.0.take_if(|(last, _)| !Arc::ptr_eq(last, puzzle));
        if self.0.is_none() {
            let text = exact_text(puzzle);
            ensure!(text.len() <= PAGE_BYTES, too_large());
            self.0 = Some((puzzle.clone(), pack_bytes(text.as_bytes())));
        }
        Ok(self.0.as_ref().map_or("", |(_, packed)| packed))
    }
}

impl Link {
    /// The link in a text that was pasted, if it has one.
    pub fn within(text: &str) -> Option<anyhow::Result<Self>> {
        let start = text.find("#problem=").or_else(|| text.find("#lesson="))?;
        text[start + 1..].split_whitespace().next().map(Self::read)
    }

    pub fn read(fragment: &str) -> anyhow::Result<Self> {
        within_length(fragment)?;
        let fields: HashMap<&str, &str> =
            fragment.split('&').filter_map(|field| field.split_once('=')).collect();
        let field = |name| fields.get(name).copied().with_context(damaged);
        // What follows a link in a sentence, such as a full stop or a Korean particle, is often copied with it.
        let digits = field("v")?.split(|symbol: char| !symbol.is_ascii_digit()).next();
        let version: u32 = digits.and_then(|digits| digits.parse().ok()).with_context(damaged)?;
        ensure!(version <= VERSION, tr!("link.later_version"));
        if let Some(&name) = fields.get("lesson") {
            return Ok(Self::Lesson(name.to_owned()));
        }

        let name = field("problem")?;
        let problem = Problem::from_name(name).with_context(|| unknown("problem", name))?;
        let algorithm = |name: &str| {
            let suited =
                Algorithm::from_name(name).filter(|named| problem.algorithms().contains(named));
            suited.with_context(|| unknown("algorithm", name))
        };
        // A step past the end is the last, even if it is too large for this computer to count.
        let step: u64 = field("step")?.parse().ok().with_context(damaged)?;
        Ok(Self::Search(LinkedSearch {
            algorithm: algorithm(field("algo")?)?,
            versus: fields.get("vs").map(|name| algorithm(name)).transpose()?,
            step: step.try_into().unwrap_or(usize::MAX),
            is_editing: fields.get("edit") == Some(&"1"),
            shows_difference: fields.get("diff") == Some(&"1"),
            puzzle: Arc::new(unpack(field("map")?, problem)?),
        }))
    }
}

pub fn pack_bytes(bytes: &[u8]) -> String {
    let effort = if bytes.len() <= MOST_BYTES_TO_PACK_TIGHTLY { 9 } else { 2 };
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, effort))
}

pub fn unpack_bytes(packed: &str) -> anyhow::Result<Vec<u8>> {
    let packed = URL_SAFE_NO_PAD.decode(packed).ok().with_context(damaged)?;
    match decompress_to_vec_zlib_with_limit(&packed, PAGE_BYTES) {
        Ok(bytes) => Ok(bytes),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => bail!(too_large()),
        Err(_) => bail!(damaged()),
    }
}

fn unpack(packed: &str, problem: Problem) -> anyhow::Result<Puzzle> {
    let puzzle = problem.read(&unpack_bytes(packed)?).map_err(|error| match error.problem() {
        Cause::TooManyCells => anyhow!(too_large()),
        Cause::TooManyCellsInAll { .. } => anyhow!(read_error::describe(&error)),
        _ => anyhow!(damaged()),
    })?;
    ensure!(puzzle.longest_side() <= PAGE_SIDE, too_large());
    Ok(puzzle)
}

fn within_length(fragment: &str) -> anyhow::Result<&str> {
    ensure!(fragment.len() <= LONGEST, tr!("link.too_long", most = LONGEST));
    Ok(fragment)
}

fn damaged() -> String {
    tr!("link.damaged")
}

fn too_large() -> String {
    tr!("link.too_large", side = PAGE_SIDE)
}

/// Says that a link names a problem, an algorithm or a lesson that this program does not have.
pub fn unknown(kind: &str, name: &str) -> String {
    let name = text::harmless(&name.chars().take(30).collect::<String>());
    tr!(&format!("link.unknown_{kind}"), name = name)
}

#[cfg(test)]
mod tests;
