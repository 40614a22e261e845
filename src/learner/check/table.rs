//! The cases and the hints of each problem. Nothing else in `check` asks which problem it has.

mod break_wall;
mod dig;
mod fire;
mod laser;
mod line;
mod maze;
mod ripen;
mod row;

use mirrorbeam::problem::Problem;

pub use row::{Ladder, Mistake, RandomInputs, Row};

const ROWS: [&Row; 8] = [
    &maze::ROW,
    &ripen::ROW,
    &line::LINE,
    &fire::ROW,
    &break_wall::ROW,
    &dig::ROW,
    &line::WARP,
    &laser::ROW,
];

pub fn row(problem: Problem) -> &'static Row {
    ROWS.into_iter().find(|row| row.name == problem.name()).expect("every problem has a row")
}
