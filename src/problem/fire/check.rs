//! The inputs and the known mistakes of `fire`, for `check`.

use super::rules::FIRE;
use crate::problem::check::*;

const FULL: (usize, usize) = (1000, 1000);

pub const PLAN: Plan = Plan {
    first_inputs: &[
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
        Ladder { rung: |make, side| chased(make, side, 1), algorithm: None, ..OPEN_SQUARES },
    ],
    large_inputs: &[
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
        mistake("one_fire", |search| one_fire(search, <[Cell]>::first, Tile::OPEN)),
        mistake("one_fire", |search| one_fire(search, <[Cell]>::first, FIRE)),
        mistake("one_fire", |search| one_fire(search, <[Cell]>::last, Tile::OPEN)),
        mistake("one_fire", |search| one_fire(search, <[Cell]>::last, FIRE)),
        mistake("never_burns", |search| every_fire(search, |at, fire| at < fire.unwrap_or(0))),
        mistake("through_walls", |search| {
            let anywhere = |_| Some(Arrival { layer: 0, weight: 1 });
            let burns = search.costs(Flaw::None, &search.cells_of(FIRE), anywhere);
            escape(search, &burns, Tile::OPEN, is_in_time)
        }),
        mistake("same_minute", |search| every_fire(search, |at, fire| at <= fire.unwrap_or(at))),
    ],
    special_inputs: &[
        SpecialInput { name: "no_fire", holds: |puzzle| lacks(puzzle, FIRE) },
        SpecialInput { name: "on_the_edge", holds: |puzzle| puzzle.solve() == Some(1) },
        NO_ANSWER,
    ],
    ..Plan::EMPTY
};

fn no_fire(make: InputMaker, (width, height): (usize, usize)) -> Puzzle {
    let centre = (height / 2, width / 2);
    make.painted((width, height), |row, col| if (row, col) == centre { 'J' } else { '.' })
}

/// An open square, in which this many diagonals burn from the top left corner.
fn chased(make: InputMaker, side: usize, diagonals: usize) -> Puzzle {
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
fn one_fire(search: FlawedSearch, choose: fn(&[Cell]) -> Option<&Cell>, floor: Tile) -> Answer {
    let fire = choose(&search.cells_of(FIRE)).copied();
    escape(search, &search.costs(Flaw::None, fire.as_slice(), walk), floor, is_in_time)
}

fn every_fire(search: FlawedSearch, is_safe: IsSafe) -> Answer {
    escape(search, &search.costs(Flaw::None, &search.cells_of(FIRE), walk), Tile::OPEN, is_safe)
}

fn escape(search: FlawedSearch, burns: &Costs, floor: Tile, is_safe: IsSafe) -> Answer {
    let minutes = search.costs(Flaw::None, search.puzzle.source().as_slice(), |tried| {
        let is_floor = [Tile::OPEN, floor].contains(&search.puzzle.tile(tried.to));
        walk(tried).filter(|_| is_floor && is_safe(tried.cost + 1, burns.get(&tried.to).copied()))
    });
    let (width, height) = sides(search.puzzle);
    let is_border =
        |at: &Cell| [0, height - 1].contains(&at.row()) || [0, width - 1].contains(&at.col());
    minutes.iter().filter(|(cell, _)| is_border(cell)).map(|(_, minute)| minute + 1).min().into()
}
