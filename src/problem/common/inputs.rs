//! Makes a problem's puzzles: from a text, from a size, and from a seed.

use super::format::{self, Postscript};
use super::{MAX_POSITION, Parts, Problem, Puzzle, PuzzleError};
use crate::map::{self, Dice, GenerateError, Grid, Kind, Network, Node, ReadError};

impl Problem {
    /// Reads the bytes of a file, which may hold notes and an expected answer, and need no header.
    /// Several inputs in one file are read as the cases of one.
    ///
    /// # Errors
    /// If the bytes are not an input of this problem, or are past a limit.
    pub fn read(self, bytes: &[u8]) -> Result<Puzzle, ReadError> {
        let (cases, chosen) = self.read_parts(bytes, None)?;
        let puzzle = Puzzle::of_cases(self, cases)?;
        Ok(puzzle.choosing(chosen).unwrap_or(puzzle))
    }

    /// The cases of an input before they are checked, so that their ends can still be given, and the
    /// place of the chosen one. `wall` is one more character for a wall, where the problem takes one.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    #[doc(hidden)]
    pub fn read_parts(
        self,
        bytes: &[u8],
        wall: Option<char>,
    ) -> Result<(Vec<Parts>, usize), ReadError> {
        let (bytes, postscript) = Postscript::split_off(bytes);
        let (mut cases, chosen) = (format::read::cases(self, bytes, wall)?, postscript.chosen);
        postscript.pin(&mut cases);
        Ok((cases, chosen))
    }

    /// The problems that can [`read`](Self::read) these bytes. The text alone cannot tell which of
    /// them was meant.
    ///
    /// ```
    /// use mirrorbeam::problem::Problem;
    ///
    /// let names: Vec<_> = Problem::readers_of(b"5 17").map(Problem::name).collect();
    /// assert_eq!(names, ["line", "warp"]);
    /// ```
    pub fn readers_of(bytes: &[u8]) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |problem| problem.read(bytes).is_ok())
    }

    /// A puzzle with no walls, and its ends in opposite corners. A line gets about as many positions
    /// as the grid would have cells.
    ///
    /// # Errors
    /// If the size is past the limits, or has no room for two lasers.
    #[doc(hidden)]
    pub fn blank(self, width: usize, height: usize) -> Result<Puzzle, PuzzleError> {
        let (width, height) = self.board.fit(width, height);
        if self.board.is_graph() {
            return Puzzle::new(
                self,
                Parts::of_network(Network::numbered(width * height, Vec::new())),
            );
        }
        let grid = Grid::new(width, height)?;
        let last = match self.board.is_line() {
            true => (width * height).saturating_sub(2).min(MAX_POSITION),
            false => width * height - 1,
        };
        let (source, target) = (grid.cell(0), grid.cell(last as Node));
        Puzzle::new(self, Parts::between(grid, source, target))
    }

    /// Makes a puzzle from the walls that [`map::generate`] lays out. It is legal for the judge if
    /// its size is. A line gets up to as many positions as the grid would have cells, and a square
    /// board takes the shorter side.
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
        let walls = walls.or(self.scattered_walls.filter(|_| kind == Kind::Scatter));
        let (width, height) = self.board.fit(width, height);
        let map = map::generate(kind, width, height, seed, walls)?;
        let mut parts = Parts::between(map.grid().clone(), map.source(), map.target());
        // The seed's own random numbers have gone into the walls.
        (self.adapt_generated)(&mut parts, &mut Dice::new(!seed));
        Ok(Puzzle::new(self, parts).expect("a problem generates only what it accepts"))
    }
}
