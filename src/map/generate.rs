//! Makes maps that always have a beam.
//!
//! People share seeds, so what a seed gives is a promise: a change to the order in which any of
//! these modules draws its random numbers breaks it.

mod dice;
mod drawing;
mod maze;
mod rings;
mod rooms;
mod scatter;
mod spiral;

use super::grid::{Grid, MAX_SIDE};
use super::lasers::Map;
pub use dice::Dice;
pub use drawing::dig;

/// A family of maps.
///
/// ```
/// use mirrorbeam::map::Kind;
///
/// assert_eq!(Kind::from_name("maze"), Some(Kind::Maze));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Single walls at random.
    Scatter,
    /// Corridors with one route between any two cells.
    Maze,
    /// Rooms joined by doors.
    Rooms,
    /// One corridor that winds to the centre. The seed has no effect.
    Spiral,
    /// A chain of rings, each with two ways round. The seed has no effect.
    Rings,
}

impl Kind {
    /// Every kind, in the order to list them.
    pub const ALL: &[Self] = &[Self::Scatter, Self::Maze, Self::Rooms, Self::Spiral, Self::Rings];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scatter => "scatter",
            Self::Maze => "maze",
            Self::Rooms => "rooms",
            Self::Spiral => "spiral",
            Self::Rings => "rings",
        }
    }

    /// The kind with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// A width and a height that suit a terminal of 80×24.
    pub fn default_size(self) -> (usize, usize) {
        match self {
            Self::Scatter | Self::Maze | Self::Rooms | Self::Spiral => (17, 15),
            Self::Rings => (17, 11),
        }
    }

    /// The least that its longer and its shorter side can be.
    fn min_size(self) -> (usize, usize) {
        match self {
            Self::Scatter => (2, 1),
            Self::Maze | Self::Rooms | Self::Spiral => (3, 3),
            Self::Rings => (rings::MIN_LENGTH, 3),
        }
    }
}

/// Why a map cannot be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The kind needs more room. Its least size may also be turned on its side.
    #[error("this kind of map needs at least {min_width}×{min_height} cells")]
    #[non_exhaustive]
    TooSmall {
        /// The width of the smallest map of the kind.
        min_width: usize,
        /// Its height.
        min_height: usize,
    },
    /// A side is longer than [`MAX_SIDE`].
    #[error("a map is at most {MAX_SIDE}×{MAX_SIDE} cells")]
    TooLarge,
    /// The share of walls is above 100 percent.
    #[error("walls are from 0 to 100 percent, not {percent}")]
    #[non_exhaustive]
    WallsOutOfRange {
        /// The share that was asked for.
        percent: u8,
    },
    /// A share of walls was given to a kind that lays out its own.
    #[error("`{}` takes no share of walls", kind.name())]
    #[non_exhaustive]
    WallsNotTaken {
        /// That kind.
        kind: Kind,
    },
}

/// Makes a map that has a beam, and whose source comes before its target in reading order.
///
/// `walls` is a percentage, which only [`Kind::Scatter`] takes. The same arguments
/// give the same map in every release and on every platform.
///
/// ```
/// use mirrorbeam::map::{Kind, generate};
///
/// let map = generate(Kind::Rings, 9, 3, 0, None)?;
/// assert_eq!(map.to_string(), "9 3\n*...*...*\nC.*...*.C\n*...*...*\n");
/// # Ok::<(), mirrorbeam::map::GenerateError>(())
/// ```
///
/// # Errors
/// If the kind cannot have this size or this share of walls.
pub fn generate(
    kind: Kind,
    width: usize,
    height: usize,
    seed: u64,
    walls: Option<u8>,
) -> Result<Map, GenerateError> {
    match walls {
        Some(_) if kind != Kind::Scatter => return Err(GenerateError::WallsNotTaken { kind }),
        Some(percent @ 101..) => return Err(GenerateError::WallsOutOfRange { percent }),
        _ => {}
    }
    let (min_width, min_height) = kind.min_size();
    if width.max(height) < min_width || width.min(height) < min_height {
        return Err(GenerateError::TooSmall { min_width, min_height });
    }
    let mut grid = Grid::new(width, height).map_err(|_| GenerateError::TooLarge)?;
    let dice = &mut Dice::new(seed);
    let [source, target] = match kind {
        Kind::Scatter => scatter::draw(&mut grid, dice, walls.unwrap_or(scatter::DEFAULT_WALLS)),
        Kind::Maze => maze::draw(&mut grid, dice),
        Kind::Rooms => rooms::draw(&mut grid, dice),
        Kind::Spiral => spiral::draw(&mut grid),
        Kind::Rings => rings::draw(&mut grid),
    };
    Ok(Map { grid, source, target })
}
