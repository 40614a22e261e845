//! The maps that are compiled into the binary.

use mirrorbeam::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bundled {
    pub name: &'static str,
    pub text: &'static str,
    problem_name: &'static str,
}

/// For each problem: its folder within `maps`, and its maps. The first is the one to start on.
macro_rules! bundle {
    ($($problem:literal in $folder:literal: $($name:literal),*;)*) => {
        &[$($(Bundled {
            name: $name,
            text: include_str!(concat!("../../maps/", $folder, $name, ".txt")),
            problem_name: $problem,
        },)*)*]
    };
}

pub const ALL: &[Bundled] = bundle! {
    "laser" in "": "sample", "detour", "tie", "too-soon", "sealed", "pinball", "spiral", "rings",
        "rings-24", "labyrinth", "floors", "city";
    "maze" in "maze/": "courtyard", "long-way", "plaza", "uphill", "far-side";
    "ripen" in "ripen/": "crate", "both-ends", "all-green", "all-ripe", "walled-off";
    "line" in "line/": "hops", "overshoot", "standstill", "backwards", "from-zero";
    "fire" in "fire/": "escape", "pincer", "no-fire", "firewall", "same-minute", "doorstep";
    "break" in "break/": "shortcut", "save-it", "two-walls", "one-cell", "many-walls";
    "dig" in "dig/": "quarry", "soft-way", "first-arrival";
    "warp" in "warp/": "portals", "marked-early", "double-first", "step-back", "zero";
};

/// The judge's own example of the laser.
pub const SAMPLE: Bundled = ALL[0];

/// By name. A laser map may also be given with `.txt`; any other such name is left for the user's files.
pub fn find(name: &str) -> Option<Bundled> {
    let by_name = ALL.iter().copied().find(|bundled| bundled.name == name);
    by_name.or_else(|| {
        of(Problem::LASER).find(|bundled| name.strip_suffix(".txt") == Some(bundled.name))
    })
}

pub fn of(problem: Problem) -> impl Iterator<Item = Bundled> {
    ALL.iter().copied().filter(move |bundled| bundled.problem() == problem)
}

/// The map to start a problem on.
pub fn first_of(problem: Problem) -> Bundled {
    of(problem).next().expect("every problem has a bundled map")
}

impl Bundled {
    pub fn problem(self) -> Problem {
        Problem::from_name(self.problem_name).expect("the table names only problems")
    }

    /// The point that it makes.
    pub fn point(self) -> String {
        say!(self.problem(), &format!("maps.{}", self.name))
    }
}
