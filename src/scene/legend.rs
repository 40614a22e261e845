//! The marks that a map can carry. Each has one colour, in the map, the code and the sentence alike.

use mirrorbeam::Algorithm;
use mirrorbeam::problem::{Ends, Job, Problem, Role};

use crate::scene::look::{Palette, Rgb};
use crate::timeline::{Phase, Searcher};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    State(Phase),
    Source,
    Target,
    Wall,
    Ripe,
    Unripe,
    Fire,
    /// The minute at which a cell will start to burn.
    BurnsAt,
    /// The cost of a state in which the one wall has been broken.
    Broken,
    /// The route, which for a laser is its beam.
    Route,
    Mirror,
    /// The number in a cell, and the tint behind it.
    Cost,
    Stale,
}

/// The marks to explain, most needed first. States are drawn only while a search is under way.
pub fn legend(problem: Problem, searching: &[Searcher]) -> Vec<Mark> {
    let has = |role: Role| problem.tile_with(role).is_some();
    let skips_stale =
        |algorithm: Algorithm| problem.pseudocode(algorithm).any(|line| line.job == Job::SkipStale);
    let marks = [
        (Mark::State(Phase::Popped), !searching.is_empty()),
        (Mark::State(Phase::Pushed), !searching.is_empty()),
        (Mark::State(Phase::Waiting), !searching.is_empty()),
        (Mark::Source, problem.ends() != Ends::Neither),
        (
            Mark::Target,
            matches!(problem.ends(), Ends::Both | Ends::Interchangeable | Ends::Corners),
        ),
        (Mark::Ripe, has(Role::Start)),
        (Mark::Unripe, has(Role::Start)),
        (Mark::Fire, has(Role::Hazard)),
        (Mark::BurnsAt, has(Role::Hazard)),
        (Mark::Broken, problem.layers().are_counted()),
        (Mark::Wall, has(Role::Wall)),
        (Mark::Mirror, problem.layers().are_headings),
        (Mark::Route, true),
        (Mark::Cost, true),
        (Mark::Stale, searching.iter().filter_map(Searcher::algorithm).any(skips_stale)),
    ];
    marks.into_iter().filter_map(|(mark, is_used)| is_used.then_some(mark)).collect()
}

impl Mark {
    /// An open cell has none.
    pub fn of_role(role: Role) -> Option<Self> {
        [(Role::Wall, Self::Wall), (Role::Start, Self::Ripe), (Role::Hazard, Self::Fire)]
            .into_iter()
            .find_map(|(listed, mark)| (listed == role).then_some(mark))
    }

    pub fn name(self, wording: impl Into<crate::words::wording::Wording>) -> String {
        let name = match self {
            Self::State(phase) => format!("{phase:?}"),
            other => format!("{other:?}"),
        };
        say!(wording.into(), &format!("legend.{}", name.to_lowercase()))
    }

    /// The letter that stands for the source or the target in a problem's statement.
    pub fn letter(self, problem: Problem) -> String {
        say!(problem, if self == Self::Target { "letter.target" } else { "letter.source" })
    }

    pub fn colour(self, palette: &Palette) -> Rgb {
        match self {
            Self::State(Phase::Popped) => palette.popped,
            Self::State(Phase::Pushed) => palette.pushed,
            Self::State(Phase::Waiting) => palette.waiting,
            Self::State(Phase::Settled) | Self::Cost | Self::Stale => palette.settled,
            Self::Source | Self::Target | Self::Route | Self::Ripe => palette.route,
            Self::Wall => palette.wall,
            Self::Unripe => palette.faint,
            Self::Fire | Self::BurnsAt | Self::Broken => palette.hazard,
            Self::Mirror => palette.mirror,
        }
    }
}
