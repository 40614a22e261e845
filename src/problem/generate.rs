//! Makes puzzles from a size, and from a seed.

use super::number_line::cell_at;
use super::parts::{MAX_POSITION, Parts, PuzzleError};
use super::puzzle::Puzzle;
use super::table::Problem;
use crate::map::{self, Dice, GenerateError, Grid, Kind};

impl Problem {
    /// A puzzle with no walls, and its ends in opposite corners. A line gets about as many positions
    /// as the grid would have cells.
    ///
    /// # Errors
    /// If the size is past the limits, or has no room for two lasers.
    #[doc(hidden)]
    pub fn blank(self, width: usize, height: usize) -> Result<Puzzle, PuzzleError> {
        let mut parts = Parts::new(Grid::new(width, height)?);
        let (first, mut last) = parts.corners();
        if self.is_line() {
            last = cell_at(&parts.walls, (width * height).saturating_sub(2).min(MAX_POSITION));
        }
        (parts.source, parts.target) = (Some(first), Some(last));
        Puzzle::new(self, parts)
    }

    /// Makes a puzzle from the walls that [`map::generate`] lays out. It is legal for the judge if
    /// its size is. A line gets up to as many positions as the grid would have cells.
    ///
    /// The same arguments give the same puzzle in every release and on every platform.
    ///
    /// ```
    /// use mirrorbeam::{map::Kind, problem::Problem};
    ///
    /// for problem in Problem::ALL {
    ///     let puzzle = problem.generate(Kind::Scatter, 9, 7, 42, None)?;
    ///     assert_eq!(problem.read(puzzle.to_string().as_bytes()), Ok(puzzle));
    /// }
    /// # Ok::<(), mirrorbeam::map::GenerateError>(())
    /// ```
    ///
    /// # Errors
    /// If the kind cannot have this size or this share of walls.
    pub fn generate(
        self,
        kind: Kind,
        width: usize,
        height: usize,
        seed: u64,
        walls: Option<u8>,
    ) -> Result<Puzzle, GenerateError> {
        let walls = walls.or(self.0.scattered_walls.filter(|_| kind == Kind::Scatter));
        let map = map::generate(kind, width, height, seed, walls)?;
        let mut parts = Puzzle::from(map).parts().clone();
        // The seed's own random numbers have gone into the walls.
        (self.0.furnish)(&mut parts, &mut Dice::new(!seed));
        Ok(Puzzle::new(self, parts).expect("a problem furnishes only what it accepts"))
    }
}
