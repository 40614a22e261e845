//! The cases and the hints of `maze`.

use mirrorbeam::Algorithm;
use mirrorbeam::map::Kind;

use super::row::{EMPTY, OPEN_SQUARES, Row, mistake};
use crate::learner::check::make::{stairs, winding};
use crate::learner::check::model::{Flaw, walk};

const FULL: (usize, usize) = (100, 100);

pub const ROW: Row = Row {
    name: "maze",
    edges: &[
        ".. ..",
        ".* ..",
        ".. *.",
        "... **.",
        ".* .* ..",
        // The route must go up, and then left.
        ".*... .*.*. ...*.",
        "... **. ... .** ...",
        // Index -1 leads nowhere on these, so a search that wraps round still finds the route.
        "..** *..* **.* **..",
        "..*** *...* ***.* ***..",
        ".*** ..** *.** *..* **.* **..",
    ],
    ladders: &[OPEN_SQUARES],
    large: &[
        |make| make.open((100, 2)),
        |make| make.open((2, 100)),
        |make| make.open(FULL),
        |make| make.scattered(FULL, 10),
        |make| make.scattered((100, 37), 30),
        |make| make.generated(Kind::Maze, FULL, None),
        |make| make.painted((100, 97), |row, col| winding(row, col, 100)),
        |make| make.painted(FULL, |row, col| stairs(row, col, 100)),
    ],
    mistakes: &[
        mistake("wraps", |model| Some(model.cost_of_target(Flaw::Wraps, walk)? + 1)),
        mistake("wraps", |model| Some(model.cost_of_target(Flaw::WrapsPastTarget, walk)? + 1)),
        mistake("stack", |model| Some(model.cost_of_target(Flaw::MarkedStack, walk)? + 1))
            .like(Algorithm::Dfs),
    ],
    ..EMPTY
};
