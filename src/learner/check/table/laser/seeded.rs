//! The maps of `laser` that depend on `--seed`. A seed keeps its maps in every release, so the
//! order in which the dice are thrown here must not change.

use std::array;

use mirrorbeam::Algorithm;
use mirrorbeam::problem::{Puzzle, Tile};

use crate::learner::check::make::{self, Maker, Size};
use crate::learner::check::random::Dice;
use crate::learner::check::table::row::{RandomInputs, fails_from_either_end};

pub const FULL: Size = (100, 100);
pub const WRONG_SEARCHES: [Algorithm; 4] =
    [Algorithm::CellStrict, Algorithm::VisitOnPush, Algorithm::Fifo, Algorithm::Bfs];

pub struct Seeded {
    /// The judge's largest map, with no walls and its lasers anywhere.
    pub open: Puzzle,
    /// Each large map that is generated has one of these.
    pub makers: [Maker; 7],
    dice: Dice,
}

impl Seeded {
    pub fn new(make: Maker) -> Self {
        let mut dice = Dice::new(make.seed);
        let open = scattered(make, &mut dice, FULL, 0);
        let makers = array::from_fn(|_| Maker { seed: dice.seed(), ..make });
        Self { open, makers, dice }
    }
}

/// Two maps in three are chosen because a wrong search fails on them, and one in three is square.
pub fn small_maps(make: Maker) -> RandomInputs {
    let mut dice = Seeded::new(make).dice;
    Box::new((0..).map(move |number: usize| {
        let search = WRONG_SEARCHES[number % WRONG_SEARCHES.len()];
        loop {
            let [width, height] = [(); 2].map(|()| dice.within(3..11));
            let size = (width, if number % 3 == 1 { width } else { height });
            let percent = dice.within(10..40);
            let map = scattered(make, &mut dice, size, percent);
            if number.is_multiple_of(3) || fails_from_either_end(search, &map) {
                return map;
            }
        }
    }))
}

/// It starts afresh if a laser lands on a wall, or if no beam joins the two.
fn scattered(make: Maker, dice: &mut Dice, size: Size, percent: usize) -> Puzzle {
    loop {
        let mut parts = dice.walls(size, percent).expect("the size is the judge's");
        let ends = [dice.cell(size), dice.cell(size)];
        let are_open = ends.iter().all(|&end| parts.tile(end) == Tile::OPEN);
        [parts.source, parts.target] = ends.map(Some);
        if are_open && let Some(map) = make::legal(make.problem, size, parts) {
            return map;
        }
    }
}
