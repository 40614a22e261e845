//! What `check` knows about one problem.

use std::ops::{Range, RangeInclusive};

use mirrorbeam::Algorithm;
use mirrorbeam::problem::Puzzle;

use crate::learner::check::make::{self, Maker};
use crate::learner::check::model::{Model, Order};

/// Small random inputs without end.
pub type RandomInputs = Box<dyn Iterator<Item = Puzzle>>;

pub struct Row {
    pub name: &'static str,
    /// The first inputs, as [`Maker::drawn`] reads them.
    pub edges: &'static [&'static str],
    /// Inputs that trip a known mistake. Which way up a program fails depends on the order in which
    /// it tries the ways, so each is given in every symmetry.
    pub traps: &'static [&'static str],
    /// Inputs with one route, which nearly any attempt gets right. Their answers differ, and are too
    /// large to be printed by luck. Only the problem that is assumed by default needs them.
    pub easy: &'static [&'static str],
    /// The percentage of walls in random inputs.
    pub walls: Range<usize>,
    /// Makes the random inputs, in place of the way that the problems share.
    pub own_random: Option<fn(Maker) -> RandomInputs>,
    pub ladders: &'static [Ladder],
    pub large: &'static [fn(Maker) -> Puzzle],
    /// The built-in searches that go wrong as learners do.
    pub searches: &'static [Algorithm],
    pub mistakes: &'static [Mistake],
    pub special_cases: &'static [SpecialCase],
    /// Whether the variants in `explain` are searches of this problem.
    pub has_variants: bool,
    /// Another judge that sets the problem gives it in `NAME.in`, and wants the answer in `NAME.out`.
    pub file_name: Option<&'static str>,
}

/// A row with nothing in it, for the others to fill in.
pub const EMPTY: Row = Row {
    name: "",
    edges: &[],
    traps: &[],
    easy: &[],
    walls: 10..40,
    own_random: None,
    ladders: &[],
    large: &[],
    searches: &[],
    mistakes: &[],
    special_cases: &[],
    has_variants: false,
    file_name: None,
};

/// Ever larger inputs. Each has about four times as many best routes as the one before, so a search
/// that follows every route blows up, while a right one does even the last at once.
pub struct Ladder {
    /// Its words are under `check.ladder`.
    pub name: &'static str,
    pub sizes: RangeInclusive<usize>,
    pub step: usize,
    pub rung: fn(Maker, usize) -> Puzzle,
    /// The built-in search that blows up on it, if one does.
    pub twin: Option<Algorithm>,
}

pub const OPEN_SQUARES: Ladder = Ladder {
    name: "square",
    sizes: 4..=30,
    step: 1,
    rung: |make, side| make.open((side, side)),
    twin: Some(Algorithm::MarkOnPop),
};

/// A wrong search, whose answers a program's may match.
pub struct Mistake {
    /// Its words are under `check.cause`.
    pub name: &'static str,
    pub answer: fn(Model) -> Option<u32>,
    /// The built-in search that makes it, if one does.
    pub twin: Option<Algorithm>,
}

pub const fn mistake(name: &'static str, answer: fn(Model) -> Option<u32>) -> Mistake {
    Mistake { name, answer, twin: None }
}

impl Mistake {
    pub const fn like(self, twin: Algorithm) -> Self {
        Self { twin: Some(twin), ..self }
    }
}

/// A kind of input that a program may have forgotten.
pub struct SpecialCase {
    /// Its words are under `check.case`.
    pub name: &'static str,
    pub holds: fn(&Puzzle) -> bool,
}

pub const NO_ANSWER: SpecialCase =
    SpecialCase { name: "no_answer", holds: |puzzle| puzzle.solve().is_none() };
pub const ONE_CELL: SpecialCase =
    SpecialCase { name: "one_cell", holds: |puzzle| make::sides(puzzle) == (1, 1) };

impl Row {
    /// How many searches and mistakes there are. Each is a suspect, and has a number below this.
    pub fn suspects(&self) -> usize {
        self.searches.len() + self.mistakes.len()
    }

    /// Whether a suspect gives a wrong answer.
    pub fn trips(&self, suspect: usize, puzzle: &Puzzle, order: Order) -> bool {
        match suspect.checked_sub(self.searches.len()) {
            Some(mistake) => {
                (self.mistakes[mistake].answer)(Model { puzzle, order }) != puzzle.solve()
            }
            None => fails_from_either_end(self.searches[suspect], puzzle),
        }
    }
}

pub fn fails_from_either_end(search: Algorithm, puzzle: &Puzzle) -> bool {
    let right = puzzle.solve();
    let is_wrong = |from: &Puzzle| from.answer_by(search) != Ok(right);
    is_wrong(puzzle) || make::from_other_end(puzzle).as_ref().is_some_and(is_wrong)
}

impl Ladder {
    pub fn top(&self, make: Maker) -> Puzzle {
        (self.rung)(make, *self.sizes.end())
    }
}
