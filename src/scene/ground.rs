//! What lies under a place's marks, before any search has coloured it.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Outline, Puzzle, Role};

use super::look::{Palette, Rgb};

/// The most that a cell can weigh.
const HEAVIEST: u32 = 9;
/// Where there are no colours, ground is shaded from this weight up.
pub const HEAVY: u32 = 5;
/// How far the heaviest ground, and a cell to be searched, are on the way from a floor to a wall.
const HEAVIEST_SHADE: f32 = 0.55;
const SOUGHT_SHADE: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Floor,
    Wall,
    /// It costs this much to enter, on a grid whose cells differ in that.
    Weighted(u32),
    /// Where regions are sought, the cells that they are made of stand out, and the rest are bare.
    Sought,
    Bare,
    /// No part of the board: between the slices of a box, or past the end of a number line.
    Gap,
}

impl Ground {
    #[inline]
    pub fn of(puzzle: &Puzzle, cell: Cell) -> Self {
        let problem = puzzle.problem();
        match (puzzle.tile_kind(cell).role, problem.board.outline) {
            (Role::Wall, Outline::Line | Outline::Graph) => Self::Gap,
            (Role::Wall, Outline::Slices) if puzzle.parts().slices().locate(cell).is_none() => {
                Self::Gap
            }
            (Role::Wall, _) if problem.finds_components => Self::Bare,
            (Role::Wall, _) => Self::Wall,
            (Role::Weight(weight), _) => Self::Weighted(weight.into()),
            _ if problem.finds_components => Self::Sought,
            _ => Self::Floor,
        }
    }

    /// The two shades of its chequerboard.
    pub fn colours(self, palette: &Palette) -> [Rgb; 2] {
        match self {
            Self::Floor | Self::Bare => palette.floor,
            Self::Wall => [palette.wall; 2],
            // It is warmer than a wall. A chequerboard would make equal weights look different.
            Self::Weighted(_) => {
                [palette.floor[0].mix(palette.wall.mix(palette.hazard, 0.3), self.heaviness()); 2]
            }
            Self::Sought => palette.floor.map(|floor| floor.mix(palette.wall, SOUGHT_SHADE)),
            Self::Gap => [palette.background; 2],
        }
    }

    /// How strongly its weight shades it, from 0 to a little over a half.
    pub fn heaviness(self) -> f32 {
        let Self::Weighted(weight) = self else { return 0.0 };
        HEAVIEST_SHADE * weight as f32 / HEAVIEST as f32
    }
}

/// Whether some cells of a puzzle say what they weigh.
pub fn has_weighted_cells(puzzle: &Puzzle) -> bool {
    puzzle.has_weights() && puzzle.problem().tiles.iter().any(|kind| kind.weight().is_some())
}
