//! Chooses the problem, from the flag or from a BOJ number in the solution's path.

use std::ffi::OsStr;
use std::path::{self, Component, Path, PathBuf};

use mirrorbeam::problem::Problem;

use crate::check::Outcome;
use crate::text;

#[derive(Debug, PartialEq, Eq)]
pub enum ProblemChoice {
    Asked(Problem),
    /// By its number in this name of a file or a folder.
    Named(Problem, String),
    Default,
}

impl ProblemChoice {
    /// The folder counts only if the file's own name has no known number.
    pub fn of(asked: Option<Problem>, source: Option<&Path>) -> Self {
        let source = source.unwrap_or(Path::new(""));
        Self::within(asked, source, source)
    }

    /// For a source that was found under `top`, every folder up to that one counts, nearest first.
    pub fn within(asked: Option<Problem>, source: &Path, top: &Path) -> Self {
        if let Some(problem) = asked {
            return Self::Asked(problem);
        }
        let folders = source.strip_prefix(top).map_or(0, |below| below.iter().count());
        let path = without_dots(source);
        let names = path.ancestors().take(1 + folders.max(1)).filter_map(Path::file_name);
        let mut found = names.map(|name| (numbered_in(name), name));
        match found.find(|(problems, _)| !problems.is_empty()) {
            Some((problems, name)) if problems.len() == 1 => {
                Self::Named(problems[0], text::harmless(&name.to_string_lossy()))
            }
            _ => Self::Default,
        }
    }

    /// Says what was chosen, if the user did not choose it.
    pub fn sentence(&self) -> Option<String> {
        let Self::Named(problem, name) = self else { return None };
        Some(tr!("check.report.chosen", problem = problem, number = problem.number(), name = name))
    }

    /// A program that fails at once, when nothing chose the problem, may solve another one.
    pub fn is_in_doubt(&self, outcome: &Outcome) -> bool {
        *self == Self::Default && outcome.failure.is_some() && outcome.maps == 1
    }

    pub fn problem(&self) -> Problem {
        match *self {
            Self::Asked(problem) | Self::Named(problem, _) => problem,
            Self::Default => Problem::LASER,
        }
    }
}

/// The absolute path, with no `..`. Links are not followed, so that their names count.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path::absolute(path).unwrap_or_default().components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}

fn numbered_in(name: &OsStr) -> Vec<Problem> {
    let name = name.to_string_lossy();
    let numbers = || name.split(|symbol: char| !symbol.is_ascii_digit());
    let is_named =
        |problem: &Problem| numbers().any(|number| number.parse() == Ok(problem.number()));
    Problem::ALL.iter().copied().filter(is_named).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_whole_number_in_the_file_or_else_its_folder_chooses() {
        for (path, name) in [
            ("/a/BOJ_2178_미로.py", "maze"),
            ("/7576. 토마토/Main.java", "ripen"),
            ("/1697/13549_v2.cpp", "warp"),
            ("/a/01261.c", "dig"),
            ("/a/21780.py", "laser"),
            ("/2206/1697-13549.py", "laser"),
            ("/4179/src/a.py", "laser"),
            ("/2178/sub/../a.py", "maze"),
            ("/a/2178/../b.py", "laser"),
        ] {
            assert_eq!(
                ProblemChoice::of(None, Some(path.as_ref())).problem().name(),
                name,
                "{path}"
            );
        }
        let asked = ProblemChoice::of(Some(Problem::LASER), Some("2178.py".as_ref()));
        assert_eq!(asked, ProblemChoice::Asked(Problem::LASER));
    }

    #[test]
    fn the_nearest_number_up_to_the_folder_that_was_named_chooses() {
        for (top, below, name) in [
            ("/2178", "kim/Main.java", "maze"),
            ("/class", "1261/kim/src/Main.java", "dig"),
            ("/2178", "kim/1697.py", "line"),
            ("/2178/sub/..", "kim/a.py", "maze"),
            ("/2178/class", "kim/a.py", "laser"),
        ] {
            let choice = ProblemChoice::within(None, &Path::new(top).join(below), top.as_ref());
            assert_eq!(choice.problem().name(), name, "{top}/{below}");
        }
    }
}
