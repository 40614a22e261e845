//! The maps that are compiled into the binary.

use std::iter;

use mirrorbeam::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bundled {
    pub name: &'static str,
    pub text: &'static str,
    problem: Problem,
}

/// Those of the default problem, and then those of the others.
pub fn all() -> impl Iterator<Item = Bundled> {
    let others = Problem::ALL.iter().copied().filter(|&problem| problem != Problem::default());
    iter::once(Problem::default()).chain(others).flat_map(of)
}

/// The map that opens when nothing is asked for.
pub fn sample() -> Bundled {
    first_of(Problem::default())
}

/// By name. One of the default problem may also be given with `.txt`; any other such name is left
/// for the user's files.
pub fn find(name: &str) -> Option<Bundled> {
    let is_file_of = |bundled: &Bundled| name.strip_suffix(".txt") == Some(bundled.name);
    all().find(|bundled| bundled.name == name).or_else(|| of(Problem::default()).find(is_file_of))
}

pub fn of(problem: Problem) -> impl Iterator<Item = Bundled> {
    problem.maps.iter().map(move |map| Bundled { name: map.name, text: map.text, problem })
}

/// The map to start a problem on.
pub fn first_of(problem: Problem) -> Bundled {
    of(problem).next().expect("every problem has a bundled map")
}

impl Bundled {
    pub fn problem(self) -> Problem {
        self.problem
    }

    /// The point that it makes.
    pub fn point(self) -> String {
        say!(self.problem(), &format!("maps.{}", self.name))
    }
}
