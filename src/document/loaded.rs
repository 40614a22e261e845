//! A map's text, and the map that is read from it.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use mirrorbeam::map::{self, ReadError};
use mirrorbeam::problem::{Problem, Puzzle, Tile};

use super::bundled::Bundled;
use super::ends::Ends;
use super::read_error;
use super::readings::{Readings, is_turned};
use crate::document::edition::{LARGEST_SIDE, MOST_BYTES};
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
    /// Safe to show.
    pub name: String,
    pub origin: Origin,
    pub bytes: Vec<u8>,
    /// If nothing has said which it is, it is read as a laser map.
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug)]
pub struct Loaded {
    /// Safe to show.
    pub name: String,
    pub origin: Origin,
    pub map: Puzzle,
    /// The file marks no ends, so we chose some.
    pub picked_ends: bool,
    /// The file as it was read, to tell later whether it has changed.
    pub bytes: Vec<u8>,
}

/// A text that is no laser map, but that other problems can read. Their formats look alike, so only
/// the user can say which is meant.
#[derive(Clone, Debug)]
pub struct WhichProblem {
    pub text: Text,
    pub candidates: Vec<Problem>,
    /// These could read it too, if its header were the other way round.
    pub turned: Vec<Problem>,
    /// Why it is no laser map.
    refusal: String,
}

impl Text {
    pub fn new(name: String, origin: Origin, bytes: Vec<u8>) -> Self {
        Self { name, origin, bytes, problem: None }
    }

    /// Reads the map and moves its ends as asked. The error may be a [`WhichProblem`].
    pub fn load(self, ends: Ends) -> anyhow::Result<Loaded> {
        self.load_expecting(Problem::default(), ends)
    }

    /// The same in the viewer, where a faulty map is most likely for the problem on screen.
    pub fn load_expecting(self, expected: Problem, ends: Ends) -> anyhow::Result<Loaded> {
        let too_long = || tr!("read.too_many_bytes", mebibytes = MOST_BYTES >> 20);
        ensure!(self.bytes.len() <= MOST_BYTES, "{}: {}", self.name, too_long());
        let (map, picked_ends) = match self.problem.filter(|&problem| problem != Problem::default())
        {
            Some(problem) => {
                ensure!(ends.from.or(ends.to).is_none(), tr!("ends.laser_only", problem = problem));
                (problem.read(&self.bytes).map_err(|error| self.refusal_as_named(&error))?, false)
            }
            None => match map::read(&self.bytes) {
                Ok(reading) => {
                    let (map, picked_ends) =
                        ends.place(reading).with_context(|| self.name.clone())?;
                    (map.into(), picked_ends)
                }
                Err(error) if self.problem.is_some() => return Err(self.refusal(&error)),
                Err(error) => return Err(self.doubt(expected, error)),
            },
        };
        ensure!(!map.has_walled_corners(), "{}: {}", self.name, self.walled_in(map.problem()));
        ensure!(
            map.longest_side() <= LARGEST_SIDE,
            "{}: {}",
            self.name,
            read_error::too_many_cells()
        );
        Ok(Loaded { name: self.name, origin: self.origin, map, picked_ends, bytes: self.bytes })
    }

    /// Reads the map under a draft's title line. No guess is needed there, so any corners will do.
    pub fn recover(self, problem: Problem) -> anyhow::Result<Loaded> {
        let title = self.bytes.iter().take_while(|&&byte| byte != b'\n').count();
        let map = problem.read(&self.bytes[title..]).map_err(|error| self.refusal(&error))?;
        Ok(Loaded::loose(self.name, map))
    }

    fn refusal(&self, error: &ReadError) -> anyhow::Error {
        anyhow!("{}: {}", self.name, read_error::describe(error))
    }

    /// For a text that names no problem and is no laser map: a question, or what is wrong with it.
    fn doubt(self, expected: Problem, as_laser: ReadError) -> anyhow::Error {
        let readings = Readings::of(&self.bytes, expected, Some(as_laser.clone()));
        if !readings.fits.is_empty() {
            let (turned, refusal) = (readings.turned(), read_error::describe(&as_laser));
            return WhichProblem { candidates: readings.fits, turned, refusal, text: self }.into();
        }
        match readings.nearest_refusal() {
            Some((problems, error)) if problems != [expected] => {
                let (problems, cause) = (problem_names(&problems), read_error::describe(error));
                anyhow!("{}: {}", self.name, tr!("read.as", problems = problems, cause = cause))
            }
            nearest => self.refusal(nearest.map_or(&as_laser, |(_, error)| error)),
        }
    }

    /// Says that both corners are walls to a problem, and which others it fits.
    fn walled_in(&self, problem: Problem) -> String {
        let wall = problem.symbols()[usize::from(Tile::WALL.0)];
        self.with_fits(tr!("read.walled_corners", problem = problem, wall = wall), " ")
    }

    /// The refusal of a problem that was named. A header that looks swapped may be another's.
    fn refusal_as_named(&self, error: &ReadError) -> anyhow::Error {
        let refusal = self.refusal(error);
        if is_turned(error) { anyhow!(self.with_fits(refusal.to_string(), "\n")) } else { refusal }
    }

    /// Adds the problems that the text fits, if there are any.
    fn with_fits(&self, cause: String, gap: &str) -> String {
        match &Readings::of(&self.bytes, Problem::default(), None).fits[..] {
            [] => cause,
            fits => format!("{cause}{gap}{}", tr!("read.fits", problems = problem_names(fits))),
        }
    }

    /// Whether it holds a map in its judge's format and nothing else, white space aside.
    pub fn is_bare_map(&self, problem: Problem) -> bool {
        let (Ok(text), Ok(map)) = (str::from_utf8(&self.bytes), problem.read(&self.bytes)) else {
            return false;
        };
        text.split_whitespace().eq(map.to_string().split_whitespace())
    }
}

impl fmt::Display for WhichProblem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            "{}: {}",
            self.text.name,
            tr!("read.which_problem", problems = problem_names(&self.candidates))
        )?;
        if !self.turned.is_empty() {
            writeln!(out, "{}", tr!("read.turned_for", problems = problem_names(&self.turned)))?;
        }
        out.write_str(&tr!("read.as_laser", cause = self.refusal))
    }
}

impl std::error::Error for WhichProblem {}

impl From<Bundled> for Text {
    fn from(bundled: Bundled) -> Self {
        let (name, origin) = (format!("{}.txt", bundled.name), Origin::Bundled(bundled));
        Self { name, origin, bytes: bundled.text.into(), problem: Some(bundled.problem()) }
    }
}

impl Loaded {
    /// A map that came from no file.
    pub fn loose(name: String, map: impl Into<Puzzle>) -> Self {
        Self { name, origin: Origin::Loose, map: map.into(), picked_ends: false, bytes: Vec::new() }
    }
}

/// The judge's format, changed where it would lose something, such as which end is the source.
pub fn exact_text(map: &Puzzle) -> String {
    format!("{map:#}")
}

/// The judge's format, unless a file of it would be refused. Only a draft, a link or a lesson can
/// bring in such a map.
pub fn file_text(map: &Puzzle) -> anyhow::Result<String> {
    ensure!(!map.has_walled_corners(), tr!("read.open_a_corner"));
    Ok(map.to_string())
}

pub fn problem_names(problems: &[Problem]) -> String {
    problems.iter().map(|problem| problem.name()).collect::<Vec<&str>>().join(", ")
}

/// What the title calls a file.
pub fn name_of(path: &Path) -> String {
    text::harmless(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
