//! Makes inputs that a problem's judge could send.

use std::ops::Range;

use crate::map::{Cell, Grid, Kind};
use crate::problem::{Ends, Outline, Parts, Problem, Puzzle, Slices, Tile};

/// A width and a height.
pub type Size = (usize, usize);

#[derive(Clone, Copy)]
pub struct InputMaker {
    pub problem: Problem,
    pub seed: u64,
}

impl InputMaker {
    /// Spaces separate the rows. `*` is a wall, a tile's letter is that tile, and any other letter
    /// is an end, the source first. A drawing that starts with a digit or holds a `/` is the judge's
    /// own text instead, with `/` for a line break.
    pub fn drawn(self, drawing: &str) -> Puzzle {
        if drawing.starts_with(|first: char| first.is_ascii_digit()) || drawing.contains('/') {
            let text = drawing.replace('/', "\n");
            return self.problem.read(text.as_bytes()).expect("our own inputs are valid");
        }
        let rows: Vec<&[u8]> = drawing.split_whitespace().map(str::as_bytes).collect();
        self.painted((rows[0].len(), rows.len()), |row, col| rows[row][col].into())
    }

    /// Each cell has the symbol, as in a drawing, that `symbol` gives for its row and column.
    pub fn painted(self, size: Size, symbol: impl Fn(usize, usize) -> char) -> Puzzle {
        self.stacked(size, 1, |_, row, col| symbol(row, col))
    }

    /// The same for a box of this many slices. `symbol` is given the slice first.
    pub fn stacked(
        self,
        (width, height): Size,
        count: usize,
        symbol: impl Fn(usize, usize, usize) -> char,
    ) -> Puzzle {
        let slices = Slices { width, height, count };
        let mut parts = blank_parts(self.problem, slices).expect("the size is the judge's");
        for (place, cell) in slices.cells().enumerate() {
            let letter = symbol(place / width / height, place / width % height, place % width);
            match self.problem.tiles().find(|(_, kind)| kind.letter == letter) {
                Some((tile, _)) => parts.set_tile(cell, tile),
                None if letter == '*' => parts.set_tile(cell, Tile::WALL),
                None if parts.source.is_none() => parts.source = Some(cell),
                None => parts.target = Some(cell),
            }
        }
        legal(self.problem, parts).expect("our own maps are legal")
    }

    /// No walls, and any ends in opposite corners.
    pub fn open(self, (width, height): Size) -> Puzzle {
        self.problem.blank(width, height).expect("the size is the judge's")
    }

    pub fn generated(self, kind: Kind, (width, height): Size, walls: Option<u8>) -> Puzzle {
        let puzzle = self.problem.generate(kind, width, height, self.seed, walls);
        as_read(puzzle.expect("the size suits the kind"))
    }

    pub fn scattered(self, size: Size, percent: u8) -> Puzzle {
        self.generated(Kind::Scatter, size, Some(percent))
    }

    /// The stretch of a number line from one position to another.
    pub fn between(self, from: usize, to: usize) -> Puzzle {
        self.drawn(&format!("{from} {to}"))
    }
}

/// A grid or a box with nothing in it, if it can have this size.
pub fn blank_parts(problem: Problem, slices: Slices) -> Option<Parts> {
    match problem.board.outline {
        Outline::Slices => Parts::of_slices(slices).ok(),
        _ => Grid::new(slices.width, slices.height).ok().map(Parts::new),
    }
}

/// The symbol of a cell in one corridor that winds from side to side.
pub fn winding(row: usize, col: usize, width: usize) -> char {
    let gap = if (row / 2).is_multiple_of(2) { width - 1 } else { 0 };
    if row.is_multiple_of(2) || col == gap { '.' } else { '*' }
}

/// The symbol of a cell in one corridor that joins opposite corners of a square. It climbs up and
/// down the diagonals like stairs, and so covers two cells in three. No route can be much longer.
pub fn stairs(row: usize, col: usize, side: usize) -> char {
    let (wall, is_wall) = ((row + col) / 3, (row + col) % 3 == 2);
    // The walls leave a gap at their upper end and at their lower end by turns.
    let (first, last) = if wall.is_multiple_of(2) { (row, col) } else { (col, row) };
    if is_wall && first != 0 && last != side - 1 { '*' } else { '.' }
}

/// The greatest width and the greatest height among the cases, or those of one slice of a box.
pub fn sides(puzzle: &Puzzle) -> Size {
    puzzle.cases().fold((0, 0), |(width, height), case| {
        let slices = case.parts().slices();
        (width.max(slices.width), height.max(slices.height))
    })
}

/// Each case as an input of its own.
pub fn separated(puzzle: &Puzzle) -> Vec<Puzzle> {
    let alone = |case: Puzzle| Puzzle::new(case.problem(), case.parts().clone());
    puzzle.cases().map(|case| alone(case).expect("the case has been checked")).collect()
}

/// One input of these cases, of which there must be at least one.
pub fn joined(cases: &[Puzzle]) -> Puzzle {
    let parts = cases.iter().map(|case| case.parts().clone()).collect();
    Puzzle::of_cases(cases[0].problem(), parts).expect("the cases have been checked")
}

/// The input with these cases taken out, and any other case put in their place.
pub fn spliced(puzzle: &Puzzle, range: Range<usize>, other: Option<Puzzle>) -> Puzzle {
    let mut cases = separated(puzzle);
    cases.splice(range, other);
    joined(&cases)
}

/// The start and the target, if it is a number line.
pub fn positions(puzzle: &Puzzle) -> Option<(usize, usize)> {
    puzzle.position(puzzle.source()?).zip(puzzle.position(puzzle.target()?))
}

/// The case that these parts make once its ends are cleared, if the judge could send it. An end
/// keeps a weight.
pub fn legal(problem: Problem, mut parts: Parts) -> Option<Puzzle> {
    let ends = match problem.ends {
        Ends::Corners => <[Cell; 2]>::from(parts.corners()).map(Some),
        Ends::Source => [parts.source, None],
        Ends::Both | Ends::OptionalTarget | Ends::Interchangeable => [parts.source, parts.target],
        Ends::Neither | Ends::FirstNode => [None, None],
    };
    for end in ends.into_iter().flatten() {
        if problem.tile_kind(parts.tile(end)).weight().is_none() {
            parts.set_tile(end, Tile::OPEN);
        }
    }
    Puzzle::new(problem, parts).ok().filter(Puzzle::is_legal).map(as_read)
}

/// The puzzle from its other end, where the judge's format does not say which end is the source.
pub fn from_other_end(puzzle: &Puzzle) -> Option<Puzzle> {
    let (problem, mut parts) = (puzzle.problem(), puzzle.parts().clone());
    (parts.source, parts.target) = (parts.target, parts.source);
    let ends_look_alike = problem.ends == Ends::Interchangeable;
    ends_look_alike.then(|| Puzzle::new(problem, parts).ok())?
}

/// The puzzle as a program reads it: of two ends that look alike, the first is the source.
fn as_read(puzzle: Puzzle) -> Puzzle {
    from_other_end(&puzzle).filter(|other| other.source() < puzzle.source()).unwrap_or(puzzle)
}
