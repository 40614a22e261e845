//! The inputs and the known mistakes of `blocks`, for `check`.

use crate::problem::check::*;

const FULL: (usize, usize) = (25, 25);

pub const PLAN: Plan = Plan {
    first_inputs: &[
        "5/11100/00000/11000/00000/00001",
        "5/00000/00000/00000/00000/00000",
        "5/10001/01010/00100/00000/10000",
        // As text, 10 comes before 2.
        "5/11111/11111/00000/11000/00000",
        "5/10101/10101/11111/00000/00000",
        "5/00001/00001/11111/00000/00000",
    ],
    wall_percent: 35..65,
    ladders: &[Ladder { sizes: 5..=25, algorithm: None, ..OPEN_SQUARES }],
    large_inputs: &[
        |make| make.scattered(FULL, 45),
        |make| make.painted(FULL, chequered),
        |make| make.painted(FULL, |row, col| winding(row, col, 25)),
    ],
    mistakes: &[
        mistake("unsorted", |search| lines(sizes(search, Flaw::None))),
        mistake("sorted_as_text", |search| {
            let mut sizes = sizes(search, Flaw::None);
            sizes.sort_by_key(usize::to_string);
            lines(sizes)
        }),
        mistake("diagonals", |search| rising(sizes(search.with_diagonals(), Flaw::None))),
        mistake("half_the_ways", |search| rising(sizes(search.only_right_and_down(), Flaw::None))),
        mistake("wraps", |search| rising(sizes(search, Flaw::Wraps))),
        mistake("lone_house", |search| {
            let uncounted = |size| if size == 1 { 0 } else { size };
            rising(sizes(search, Flaw::None).into_iter().map(uncounted).collect())
        }),
    ],
    special_inputs: &[SpecialInput { name: "no_house", holds: |puzzle| lacks(puzzle, Tile::OPEN) }],
    ..Plan::EMPTY
};

fn sizes(search: FlawedSearch, flaw: Flaw) -> Vec<usize> {
    search.regions(flaw).iter().map(Vec::len).collect()
}

fn rising(mut sizes: Vec<usize>) -> Answer {
    sizes.sort_unstable();
    lines(sizes)
}

/// How many there are, and then each.
fn lines(sizes: Vec<usize>) -> Answer {
    [sizes.len()].into_iter().chain(sizes).map(|number| Some(number as u32).into()).collect()
}
