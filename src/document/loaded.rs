//! A map's text, and the map that is read from it.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use mirrorbeam::map::{self, Problem as Cause, ReadError};
use mirrorbeam::problem::{Parts, Problem, Puzzle, Tile};

use super::bundled::Bundled;
use super::edition::{LARGEST_SIDE, MOST_BYTES};
use super::guess;
use super::read_error::{describe, too_many_cells};
use super::wanted::Wanted;
use crate::words::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    Bundled(Bundled),
    /// Piped, pasted, generated or new: it has no place to be saved to.
    Loose,
}

/// The bytes of a map, not yet read.
#[derive(Clone, Debug)]
pub struct Text {
    /// It holds no control characters, so it is safe to show.
    pub name: String,
    pub origin: Origin,
    pub bytes: Vec<u8>,
    /// If nothing has said which it is, it is read as a laser map.
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug)]
pub struct Loaded {
    /// It holds no control characters, so it is safe to show.
    pub name: String,
    pub origin: Origin,
    pub puzzle: Puzzle,
    /// The file marks no ends, so we chose some.
    pub picked_ends: bool,
    /// The file as it was read, to tell later whether it has changed.
    pub bytes: Vec<u8>,
}

impl Text {
    pub fn new(name: String, origin: Origin, bytes: Vec<u8>) -> Self {
        Self { name, origin, bytes, problem: None }
    }

    /// Reads the map and changes it as asked. The error may be a [`guess::WhichProblem`].
    pub fn load(self, wanted: impl Into<Wanted>) -> anyhow::Result<Loaded> {
        self.load_expecting(Problem::default(), wanted)
    }

    /// The same in the viewer, where a faulty map is most likely for the problem on screen.
    pub fn load_expecting(
        self,
        expected: Problem,
        wanted: impl Into<Wanted>,
    ) -> anyhow::Result<Loaded> {
        if self.bytes.len() > MOST_BYTES {
            bail!(self.refusal(tr!("read.too_many_bytes", mebibytes = MOST_BYTES >> 20)));
        }
        let (wanted, problem) = (wanted.into(), self.problem.unwrap_or_default());
        self.problem.map_or(Ok(()), |named| wanted.check_for(named))?;
        let (cases, chosen) = match self.read_parts(problem, &wanted) {
            Ok(read) => read,
            Err(error) if self.problem.is_some() => bail!(self.refusal_as(problem, &error)),
            Err(error) => return Err(guess::question_or_refusal(self, expected, error)),
        };
        wanted.check_for(problem)?;
        let (puzzle, picked_ends) =
            wanted.apply(problem, cases, chosen).with_context(|| self.name.clone())?;
        if puzzle.has_walled_corners() {
            let problem = puzzle.problem();
            let wall = problem.symbol(Tile::WALL);
            let cause = tr!("read.walled_corners", problem = problem, wall = wall);
            bail!(self.refusal(cause) + &self.other_readers(" "));
        }
        ensure!(puzzle.longest_side() <= LARGEST_SIDE, self.refusal(too_many_cells()));
        Ok(Loaded { name: self.name, origin: self.origin, puzzle, picked_ends, bytes: self.bytes })
    }

    /// Reads the map under a draft's title line. No guess is needed there, so any corners will do.
    pub fn recover(self, problem: Problem) -> anyhow::Result<Loaded> {
        let title = self.bytes.iter().take_while(|&&byte| byte != b'\n').count();
        match problem.read(&self.bytes[title..]) {
            Ok(puzzle) => Ok(Loaded::loose(self.name, puzzle)),
            Err(error) => bail!(self.refusal(describe(&error))),
        }
    }

    fn read_parts(
        &self,
        problem: Problem,
        wanted: &Wanted,
    ) -> Result<(Vec<Parts>, usize), ReadError> {
        if problem != Problem::default() {
            return problem.read_parts(&self.bytes, wanted.wall);
        }
        // Only here can a laser map lack its ends.
        let has_both_ends = wanted.ends.from.is_some() && wanted.ends.to.is_some();
        let reading = if has_both_ends { map::read_unmarked } else { map::read }(&self.bytes)?;
        let ends = reading.ends().unzip();
        let mut parts = Parts::new(reading.into_grid());
        (parts.source, parts.target) = ends;
        Ok((vec![parts], 0))
    }

    fn refusal_as(&self, problem: Problem, error: &ReadError) -> String {
        // A header that looks swapped, or that a graph has no use for, may be right for another problem.
        let is_counts = matches!(error.problem(), Cause::CountsOrEdge { .. } | Cause::LoneWord);
        let may_fit_another =
            problem != Problem::default() && (is_counts || guess::is_turned(error));
        let advice = may_fit_another.then(|| self.other_readers("\n"));
        self.refusal(describe(error)) + &advice.unwrap_or_default()
    }

    fn refusal(&self, cause: String) -> String {
        format!("{}: {cause}", self.name)
    }

    /// A gap and a sentence that names the problems which can read it, or nothing if none can.
    fn other_readers(&self, gap: &str) -> String {
        match &guess::try_other_problems(&self.bytes, Problem::default()).0[..] {
            [] => String::new(),
            readers => format!("{gap}{}", tr!("read.fits", problems = problem_names(readers))),
        }
    }

    /// Whether it holds a map in its judge's format and nothing else, white space aside.
    pub fn is_bare_map(&self, problem: Problem) -> bool {
        let (Ok(text), Ok(puzzle)) = (str::from_utf8(&self.bytes), problem.read(&self.bytes))
        else {
            return false;
        };
        text.split_whitespace().eq(puzzle.to_string().split_whitespace())
    }
}

impl From<Bundled> for Text {
    fn from(bundled: Bundled) -> Self {
        let (name, origin) = (format!("{}.txt", bundled.name), Origin::Bundled(bundled));
        Self { name, origin, bytes: bundled.text.into(), problem: Some(bundled.problem()) }
    }
}

impl Loaded {
    /// A map that came from no file.
    pub fn loose(name: String, puzzle: impl Into<Puzzle>) -> Self {
        Self {
            name,
            origin: Origin::Loose,
            puzzle: puzzle.into(),
            picked_ends: false,
            bytes: Vec::new(),
        }
    }
}

/// The judge's format, changed where it would lose something, such as which end is the source, where
/// the nodes are pinned, or which case is chosen.
pub fn exact_text(puzzle: &Puzzle) -> String {
    format!("{puzzle:#}")
}

/// The judge's format, unless a file of it would be refused: for its length, or for the walled corners
/// that a draft, a link or a lesson can bring in.
pub fn file_text(puzzle: &Puzzle) -> anyhow::Result<String> {
    ensure!(!puzzle.has_walled_corners(), tr!("read.open_a_corner"));
    let text = puzzle.to_string();
    ensure!(text.len() <= MOST_BYTES, tr!("read.too_many_bytes", mebibytes = MOST_BYTES >> 20));
    Ok(text)
}

pub fn problem_names(problems: &[Problem]) -> String {
    problems.iter().map(|problem| problem.name()).collect::<Vec<&str>>().join(", ")
}

/// What the title calls a file.
pub fn name_of(path: &Path) -> String {
    text::harmless(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
