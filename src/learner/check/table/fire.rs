//! The cases and the hints of `fire`.

use mirrorbeam::map::Cell;
use mirrorbeam::problem::{Puzzle, Tile};

use super::row::{EMPTY, Ladder, NO_ANSWER, OPEN_SQUARES, Row, SpecialCase, mistake};
use crate::learner::check::make::{self, Maker, stairs};
use crate::learner::check::model::{Costs, Flaw, Model, walk};

const FIRE: Tile = Tile(2);
const FULL: (usize, usize) = (1000, 1000);

pub const ROW: Row = Row {
    name: "fire",
    edges: &[
        "J",
        "JF",
        "F J",
        "*J*",
        "... .J. ...",
        "*** *J* ***",
        "*F* FJF *F*",
        "**** *J.. ****",
    ],
    traps: &[
        // The fire and the runner reach the way out in the same minute.
        "*** *J* *.F",
        // The fire is walled in, so the way out never burns.
        "F** *J. ***",
        // Only the second fire is a danger.
        "F**** *J..F *****",
    ],
    ladders: &[
        Ladder {
            sizes: 9..=81,
            step: 4,
            rung: |make, side| no_fire(make, (side, side)),
            ..OPEN_SQUARES
        },
        Ladder { rung: |make, side| chased(make, side, 1), twin: None, ..OPEN_SQUARES },
    ],
    large: &[
        |make| no_fire(make, (1000, 1)),
        |make| no_fire(make, (3, 1000)),
        |make| make.scattered((300, 200), 20),
        // Half a million fires wait in the queue at once.
        |make| chased(make, 1000, 1000),
        |make| no_fire(make, FULL),
        |make| {
            make.painted(FULL, |row, col| match (row, col) {
                (1, 1) => 'F',
                (1, 3) => 'J',
                (999, 998) => '.',
                (0 | 999, _) | (_, 0 | 999) => '*',
                _ => stairs(row - 1, col - 1, 998),
            })
        },
    ],
    mistakes: &[
        mistake("one_fire", |model| one_fire(model, <[Cell]>::first, Tile::OPEN)),
        mistake("one_fire", |model| one_fire(model, <[Cell]>::first, FIRE)),
        mistake("one_fire", |model| one_fire(model, <[Cell]>::last, Tile::OPEN)),
        mistake("one_fire", |model| one_fire(model, <[Cell]>::last, FIRE)),
        mistake("never_burns", |model| every_fire(model, |at, fire| at < fire.unwrap_or(0))),
        mistake("through_walls", |model| {
            let burns = model.costs(Flaw::None, &model.cells_of(FIRE), |_| Some((0, 1)));
            escape(model, &burns, Tile::OPEN, is_in_time)
        }),
        mistake("same_minute", |model| every_fire(model, |at, fire| at <= fire.unwrap_or(at))),
    ],
    special_cases: &[
        SpecialCase {
            name: "no_fire",
            holds: |puzzle| puzzle.grid().cells().all(|cell| puzzle.tile(cell) != FIRE),
        },
        SpecialCase { name: "on_the_edge", holds: |puzzle| puzzle.solve() == Some(1) },
        NO_ANSWER,
    ],
    ..EMPTY
};

fn no_fire(make: Maker, (width, height): (usize, usize)) -> Puzzle {
    make.painted(
        (width, height),
        |row, col| if (row, col) == (height / 2, width / 2) { 'J' } else { '.' },
    )
}

/// An open square, in which this many diagonals burn from the top left corner.
fn chased(make: Maker, side: usize, diagonals: usize) -> Puzzle {
    let runner = side * 3 / 4;
    make.painted((side, side), |row, col| match (row, col) == (runner, runner) {
        true => 'J',
        false if row + col < diagonals => 'F',
        false => '.',
    })
}

/// Whether a cell may be entered at a minute, given the minute at which it burns.
type IsSafe = fn(u32, Option<u32>) -> bool;

fn is_in_time(minute: u32, burns_at: Option<u32>) -> bool {
    burns_at.is_none_or(|burns_at| minute < burns_at)
}

/// The runner may take the other fires for floor, or not.
fn one_fire(model: Model, choose: fn(&[Cell]) -> Option<&Cell>, floor: Tile) -> Option<u32> {
    let fire = choose(&model.cells_of(FIRE)).copied();
    escape(model, &model.costs(Flaw::None, fire.as_slice(), walk), floor, is_in_time)
}

fn every_fire(model: Model, is_safe: IsSafe) -> Option<u32> {
    escape(model, &model.costs(Flaw::None, &model.cells_of(FIRE), walk), Tile::OPEN, is_safe)
}

fn escape(model: Model, burns: &Costs, floor: Tile, is_safe: IsSafe) -> Option<u32> {
    let minutes = model.costs(Flaw::None, &[model.puzzle.source()?], |step| {
        let is_floor = [Tile::OPEN, floor].contains(&model.puzzle.tile(step.to));
        (is_floor && is_safe(step.cost + 1, burns.get(&step.to).copied())).then_some((0, 1))
    });
    let (width, height) = make::sides(model.puzzle);
    let is_edge =
        |at: &Cell| [0, height - 1].contains(&at.row()) || [0, width - 1].contains(&at.col());
    minutes.iter().filter(|(cell, _)| is_edge(cell)).map(|(_, minute)| minute + 1).min()
}
