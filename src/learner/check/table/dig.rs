//! The cases and the hints of `dig`.

use mirrorbeam::Algorithm;
use mirrorbeam::map::Heading;

use super::row::{EMPTY, ONE_CELL, OPEN_SQUARES, Row, mistake};
use crate::learner::check::make::winding;
use crate::learner::check::model::{Flaw, Model};

const FULL: (usize, usize) = (100, 100);

pub const ROW: Row = Row {
    name: "dig",
    edges: &[
        ".",
        "..",
        ".*.",
        ". * * .",
        ".* *.",
        ".* ..",
        ".. *.",
        // The free route is the long one.
        ".*... .*.*. ...*.",
        "... **. ... .** ...",
    ],
    walls: 30..70,
    ladders: &[OPEN_SQUARES],
    large: &[
        |make| make.painted((100, 1), |_, _| '*'),
        |make| make.painted((1, 100), |_, _| '*'),
        |make| make.open(FULL),
        |make| make.painted(FULL, |_, _| '*'),
        |make| make.scattered(FULL, 45),
        |make| make.scattered((100, 37), 70),
        |make| make.painted((100, 97), |row, col| winding(row, col, 100)),
    ],
    searches: &[Algorithm::Bfs, Algorithm::Fifo],
    mistakes: &[
        // Many programs answer as each of these two does, so their hints tell which routes they
        // find, and name no kind of queue. A plain queue with marks is one of the first kind.
        mistake("fewest_steps", |model| walls(model, Flaw::MarkedQueue)).like(Algorithm::Bfs),
        // So answer a table that is filled row by row, and a plain queue that stops at the target.
        mistake("right_and_down", |model| {
            let goes_on = |way| [Heading::Right, Heading::Down].contains(&Heading::ALL[way]);
            model.cost_of_target(Flaw::None, |step| {
                goes_on(step.way).then_some((0, step.is_wall.into()))
            })
        }),
        mistake("wraps", |model| walls(model, Flaw::Wraps)),
    ],
    special_cases: &[ONE_CELL],
    ..EMPTY
};

fn walls(model: Model, flaw: Flaw) -> Option<u32> {
    model.cost_of_target(flaw, |step| Some((0, step.is_wall.into())))
}
