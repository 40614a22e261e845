//! The cases and the hints of `laser`.

mod seeded;

use mirrorbeam::Algorithm;
use mirrorbeam::map::Kind;
use mirrorbeam::problem::Puzzle;

use self::seeded::{FULL, Seeded, WRONG_SEARCHES};
use super::row::{EMPTY, Ladder, Row, mistake};
use crate::learner::check::make::{Maker, stairs};
use crate::learner::check::model::{Flaw, Model, Move, Toll};
use crate::learner::check::symmetry::rotated;

/// The most rings that fit in a row of the judge's largest map.
const RINGS_IN_A_ROW: usize = 24;

/// 24 rings are too many for a slow language, and 48 for any.
const RINGS: Ladder =
    Ladder { name: "rings", sizes: 2..=48, step: 2, rung: rings, twin: Some(Algorithm::CellTies) };

pub const ROW: Row = Row {
    name: "laser",
    edges: &[
        // The judge's own example.
        "....... ......C ......* *****.* ....*.. ....*.. .C..*.. .......",
        "CC",
        "C C",
        "C...C",
        "C . . C",
        "*C.C*",
        "* C C .",
        "C. .C",
        ".C C.",
        "*** *CC ***",
        "C*C .*. ...",
    ],
    traps: &[
        // Every known mistake fails on these.
        "*.C C..",
        "C.*.C .....",
        // Only some mistakes fail on these, which tells them apart.
        "..C ... C.*",
        "*.C ... C.*",
        "*C.. ..*. .*.. .C..",
        ".*..C.. ...*..* .....*. *C..**.",
        // These catch a search with one cost per cell that pushes only a few ties.
        "*C*. ...* ...* .... .*.. .... ...C",
        "....... .....*. .*....C .....*. ...**.. C**.*.*",
    ],
    easy: &[
        "C..*** **.*** **...* ****.* ****.C ******",
        "C.**** *..*** **..** ***..* ****C* ******",
        // On these the beam can leave the first laser upwards too.
        "...*** C*.*** **...* ****.* ****.* ****C*",
        "...*** C*.*** **..** ***..* ****.. *****C",
    ],
    ladders: &[RINGS, Ladder { rung: upright_rings, ..RINGS }],
    large: &[
        |make| make.open((100, 1)),
        |make| make.open((1, 100)),
        |make| make.open(FULL),
        |make| Seeded::new(make).open,
        |make| Seeded::new(make).makers[0].scattered(FULL, 10),
        |make| Seeded::new(make).makers[1].scattered((100, 37), 20),
        |make| Seeded::new(make).makers[2].scattered((61, 100), 30),
        |make| Seeded::new(make).makers[3].scattered(FULL, 35),
        |make| Seeded::new(make).makers[4].generated(Kind::Rooms, FULL, None),
        |make| Seeded::new(make).makers[5].generated(Kind::Maze, (41, 41), None),
        |make| Seeded::new(make).makers[6].generated(Kind::Maze, (100, 21), None),
        |make| rings(make, RINGS_IN_A_ROW),
        |make| upright_rings(make, RINGS_IN_A_ROW),
        |make| make.generated(Kind::Spiral, FULL, None),
        |make| {
            make.painted(FULL, |row, col| match (row, col) {
                (0, 0) | (99, 99) => 'C',
                _ => stairs(row, col, 100),
            })
        },
        |make| make.generated(Kind::Rings, FULL, None),
    ],
    own_random: Some(seeded::small_maps),
    searches: &WRONG_SEARCHES,
    mistakes: &[
        mistake("wraps", |model| model.cost_of_target(Flaw::Wraps, shine)),
        mistake("few_headings", |model| starting_with(1, model)),
        mistake("few_headings", |model| starting_with(2, model)),
        mistake("few_headings", |model| starting_with(3, model)),
        // The first start takes every first move, so the other three might as well not be there.
        mistake("marked_starts", |model| starting_with(1, model)),
    ],
    has_variants: true,
    // USACO's "Laserphones".
    file_name: Some("lphone"),
    ..EMPTY
};

/// A chain of an even number of rings, in one row or in two.
fn rings(make: Maker, count: usize) -> Puzzle {
    let size = if count <= RINGS_IN_A_ROW { (4 * count + 1, 3) } else { (2 * count + 1, 7) };
    make.generated(Kind::Rings, size, None)
}

fn upright_rings(make: Maker, count: usize) -> Puzzle {
    rotated(&rings(make, count)).expect("a turned map keeps its beam")
}

/// Layer 0 is the source's, which has no heading.
fn shine(step: Move) -> Toll {
    let turns = step.layer != 0 && step.layer != step.way + 1;
    (!step.is_wall).then_some((step.way + 1, turns.into()))
}

/// The answer of a right search that leaves the source for free only by its first few ways.
fn starting_with(headings: usize, model: Model) -> Option<u32> {
    model.cost_of_target(Flaw::None, |step| {
        let (layer, toll) = shine(step)?;
        let is_charged = step.layer == 0 && !model.order[..headings].contains(&step.way);
        Some((layer, toll + u32::from(is_charged)))
    })
}
