//! The marks that a map can carry. Each has one colour, in the map, the code and the sentence alike.

use mirrorbeam::Algorithm;
use mirrorbeam::problem::{Ends, Job, Problem, Role, TileKind};

use crate::scene::look::{Palette, Rgb};
use crate::timeline::{Phase, Searcher};
use crate::words::wording::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    State(Phase),
    Source,
    Target,
    Tile(TileKind),
    /// The cost at which a cell will close.
    ClosesAt,
    /// The cost of a state in any layer but the first, where layers are not headings.
    LaterLayer,
    Route,
    Mirror,
    /// A wall that the route goes through.
    CrossedWall,
    /// The number in a cell, and the tint behind it.
    Cost,
    Stale,
}

/// The marks to explain, most needed first. States are drawn only while a search is under way.
pub fn legend(problem: Problem, searching: &[Searcher]) -> Vec<Mark> {
    let tiles = |role: Role| {
        let kinds = problem.tiles().map(|(_, kind)| kind).filter(move |kind| kind.role == role);
        kinds.map(move |kind| (Mark::Tile(kind), kind.glyph.is_some() || role != Role::Floor))
    };
    let skips_stale =
        |algorithm: Algorithm| problem.pseudocode(algorithm).any(|line| line.job == Job::SkipStale);
    let phases = [Phase::Popped, Phase::Pushed, Phase::Waiting];
    let mut marks = phases.map(|phase| (Mark::State(phase), !searching.is_empty())).to_vec();
    marks.push((Mark::Source, problem.ends != Ends::Neither));
    marks.push((Mark::Target, !matches!(problem.ends, Ends::Neither | Ends::Source)));
    marks.extend([Role::Start, Role::Floor, Role::Hazard].into_iter().flat_map(tiles));
    marks.push((Mark::ClosesAt, problem.tile_with(Role::Hazard).is_some()));
    marks.push((Mark::LaterLayer, problem.layers.are_counted()));
    marks.extend(tiles(Role::Wall));
    marks.extend([
        (Mark::Mirror, problem.board.has_mirrors()),
        (Mark::Route, true),
        (Mark::Cost, true),
        (Mark::Stale, searching.iter().filter_map(Searcher::algorithm).any(skips_stale)),
    ]);
    marks.into_iter().filter_map(|(mark, is_used)| is_used.then_some(mark)).collect()
}

impl Mark {
    /// Its name is the message `legend.KEY`.
    pub fn key(self) -> String {
        match self {
            Self::State(phase) => format!("{phase:?}").to_lowercase(),
            Self::Tile(kind) => kind.name.to_owned(),
            Self::ClosesAt => "closes_at".to_owned(),
            Self::LaterLayer => "later_layer".to_owned(),
            Self::CrossedWall => "crossed_wall".to_owned(),
            other => format!("{other:?}").to_lowercase(),
        }
    }

    pub fn name(self, wording: impl Into<Wording>) -> String {
        say!(wording.into(), &format!("legend.{}", self.key()))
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
            Self::Source | Self::Target | Self::Route => palette.route,
            Self::ClosesAt | Self::LaterLayer | Self::CrossedWall => palette.hazard,
            Self::Mirror => palette.mirror,
            Self::Tile(kind) => match kind.role {
                Role::Floor | Role::Weight(_) => palette.faint,
                Role::Wall => palette.wall,
                Role::Start | Role::Goal | Role::Key(_) => palette.route,
                Role::Hazard | Role::Door(_) => palette.hazard,
            },
        }
    }
}
