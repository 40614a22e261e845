//! Each problem's answer by the `pathfinding` crate, from the judge's text and with none of our code.

use std::hash::Hash;

use pathfinding::prelude::dijkstra;

type Place = (i32, i32);

const WAYS: [Place; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub fn answer(name: &str, text: &str) -> Option<u32> {
    match name {
        "maze" => maze(&Board::new(text)),
        "ripen" => ripen(&Board::new(&text.replace("-1", "x").replace(' ', ""))),
        "line" => line(text, 1),
        "fire" => fire(&Board::new(text)),
        "break" => break_wall(&Board::new(text)),
        "dig" => dig(&Board::new(text)),
        "warp" => line(text, 0),
        "laser" => laser(&Board::new(text)),
        _ => panic!("{name} has no oracle"),
    }
}

struct Board(Vec<Vec<u8>>);

impl Board {
    fn new(text: &str) -> Self {
        Self(text.lines().skip(1).map(Vec::from).collect())
    }

    fn at(&self, (row, col): Place) -> Option<u8> {
        self.0.get(row as usize)?.get(col as usize).copied()
    }

    fn last(&self) -> Place {
        (self.0.len() as i32 - 1, self.0[0].len() as i32 - 1)
    }

    fn find(&self, symbol: u8) -> Vec<Place> {
        let (rows, cols) = self.last();
        let places = (0..=rows).flat_map(|row| (0..=cols).map(move |col| (row, col)));
        places.filter(|&place| self.at(place) == Some(symbol)).collect()
    }

    /// The moves from a place to the nearest cell with this symbol, not through walls.
    fn distance(&self, from: Place, wall: u8, is_goal: impl Fn(Place) -> bool) -> Option<u32> {
        let is_open = |&place: &Place| self.at(place).is_some_and(|symbol| symbol != wall);
        cheapest(from, |place| around(place).filter(is_open).map(|next| (next, 1)), is_goal)
    }
}

fn around((row, col): Place) -> impl Iterator<Item = Place> {
    WAYS.into_iter().map(move |way| (row + way.0, col + way.1))
}

fn cheapest<State: Copy + Eq + Hash, Moves: IntoIterator<Item = (State, u32)>>(
    start: State,
    moves: impl Fn(State) -> Moves,
    is_goal: impl Fn(State) -> bool,
) -> Option<u32> {
    dijkstra(&start, |&state| moves(state), |&state| is_goal(state)).map(|(_, cost)| cost)
}

fn maze(board: &Board) -> Option<u32> {
    let moves = board.distance((0, 0), b'0', |place| place == board.last())?;
    (board.at((0, 0)) == Some(b'1')).then_some(moves + 1)
}

/// Each unripe tomato looks for the nearest ripe one.
fn ripen(board: &Board) -> Option<u32> {
    let days = |tomato| board.distance(tomato, b'x', |place| board.at(place) == Some(b'1'));
    board.find(b'0').into_iter().try_fold(0, |most, tomato| Some(days(tomato)?.max(most)))
}

/// The line is far longer here than the library makes it.
fn line(text: &str, doubling: u32) -> Option<u32> {
    let ends: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let positions = &(0..=2 * (ends[0] + ends[1]) + 9);
    let moves = |x: i32| {
        let moves = [(x - 1, 1), (x + 1, 1), (2 * x, doubling)];
        moves.into_iter().filter(|(next, _)| positions.contains(next))
    };
    cheapest(ends[0], moves, |x| x == ends[1])
}

/// Plays it out minute by minute, with the fire moving first.
fn fire(board: &Board) -> Option<u32> {
    let mut board = Board(board.0.clone());
    for minute in 1.. {
        let runners = board.find(b'J');
        if runners.iter().copied().flat_map(around).any(|place| board.at(place).is_none()) {
            return Some(minute);
        }
        let fires = board.find(b'F');
        for (places, symbol) in [(&fires, b'F'), (&runners, b'J')] {
            for (row, col) in places.iter().copied().flat_map(around) {
                if matches!(board.at((row, col)), Some(b'.' | b'J')) {
                    board.0[row as usize][col as usize] = symbol;
                }
            }
        }
        if board.find(b'J') == runners {
            break;
        }
    }
    None
}

/// Tries each wall in turn.
fn break_wall(board: &Board) -> Option<u32> {
    let without = |(row, col): Place| {
        let mut board = Board(board.0.clone());
        board.0[row as usize][col as usize] = b'0';
        let moves = board.distance((0, 0), b'1', |place| place == board.last());
        moves.filter(|_| board.at((0, 0)) == Some(b'0'))
    };
    board.find(b'1').into_iter().chain([(0, 0)]).filter_map(without).min().map(|moves| moves + 1)
}

fn dig(board: &Board) -> Option<u32> {
    let enter = |place| Some((place, u32::from(board.at(place)? == b'1')));
    let moves = |place| around(place).filter_map(enter);
    Some(enter((0, 0))?.1 + cheapest((0, 0), moves, |place| place == board.last())?)
}

fn laser(board: &Board) -> Option<u32> {
    let ends = board.find(b'C');
    let moves = |(place, heading): (Place, Option<usize>)| {
        let is_open = |&(_, next): &(usize, Place)| matches!(board.at(next), Some(b'.' | b'C'));
        around(place).enumerate().filter(is_open).map(move |(way, next)| {
            ((next, Some(way)), u32::from(heading.is_some_and(|heading| heading != way)))
        })
    };
    cheapest((ends[0], None), moves, |(place, _)| place == ends[1])
}
