//! The maps that a program is given, in order. The judge could give any of them.

use std::collections::HashSet;
use std::iter;

use mirrorbeam::map::{Cell, Grid, Kind, Map, generate};
use mirrorbeam::solve;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::hint::{MISTAKES, mirrors_by};
use super::symmetry::{as_read, images};
use crate::edit::{rotated, swapped};
use crate::store::bundled::SAMPLE;

/// Rows are split by spaces.
const EDGE_SHAPES: [&str; 10] = [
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
];

/// Maps on which the known mistakes go wrong. Which way up a program fails depends on the order in
/// which it tries the headings, so each is given in all 8 symmetries.
const TRAPS: [&str; 8] = [
    // These trip every mistake.
    "*.C C..",
    "C.*.C .....",
    // These trip only some, and so tell one from another.
    "..C ... C.*",
    "*.C ... C.*",
    "*C.. ..*. .*.. .C..",
    ".*..C.. ...*..* .....*. *C..**.",
    // These trip a search with one cost per cell that lets in only a few ties.
    "*C*. ...* ...* .... .*.. .... ...C",
    "....... .....*. .*....C .....*. ...**.. C**.*.*",
];

const JUDGE_SIDE: usize = 100;
/// The most that fit in a row.
pub const MOST_RINGS: usize = (JUDGE_SIDE - 1) / 4;

pub struct Suite {
    pub maps: Vec<Map>,
    surveyed: usize,
}

impl Suite {
    /// The small random maps make up the number. Too low a number leaves out the last maps.
    pub fn new(count: usize, seed: u64) -> Self {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let large = large(&mut dice);
        let mut seen = HashSet::new();
        let mut is_new = |map: &Map| seen.insert(map.clone());

        let mut maps: Vec<Map> = fixed().filter(&mut is_new).collect();
        let surveyed = count.min(maps.len());
        let random = count.saturating_sub(maps.len() + large.len());
        maps.extend((0..).map(|number| small(&mut dice, number)).filter(is_new).take(random));
        maps.extend(large);
        maps.truncate(count);
        Self { maps, surveyed }
    }

    /// The first maps, which no seed changes. A program that fails gets all of these, to show its pattern.
    pub fn survey(&self) -> &[Map] {
        &self.maps[..self.surveyed]
    }
}

/// Small maps without end, the same on every run, for putting a hint to the test.
pub fn probes() -> impl Iterator<Item = Map> {
    let mut dice = ChaCha8Rng::seed_from_u64(0);
    iter::repeat_with(move || {
        let size = (4 + below(&mut dice, 5), 4 + below(&mut dice, 5));
        scattered(&mut dice, size, 20)
    })
}

/// A straight chain of rings.
pub fn rings(count: usize) -> Map {
    made(Kind::Rings, (4 * count + 1, 3), 0, None)
}

fn fixed() -> impl Iterator<Item = Map> {
    let read = |text: &str| text.parse::<Map>().expect("our own maps are valid");
    let of_rows = move |rows: &str| read(&rows.replace(' ', "\n"));
    let traps = TRAPS.into_iter().flat_map(move |rows| images(&of_rows(rows)));
    let maps = iter::once(read(SAMPLE.text)).chain(EDGE_SHAPES.map(of_rows)).chain(traps);
    maps.map(|map| as_read(&map))
}

/// Most random maps are too easy, so two in three are picked for tripping a known mistake, on the
/// chance that they trip its cousins. One in three is square, for programs that mix up the sides.
fn small(dice: &mut ChaCha8Rng, number: usize) -> Map {
    let mistake = MISTAKES[number % MISTAKES.len()];
    loop {
        let mut side = || 3 + below(dice, 8);
        let (width, height) = (side(), side());
        let size = (width, if number % 3 == 1 { width } else { height });
        let percent = 10 + below(dice, 30);
        let map = scattered(dice, size, percent);
        let trips = |map: &Map| mirrors_by(mistake, map) != solve(map).map(|beam| beam.mirrors());
        if number.is_multiple_of(3) || trips(&map) || trips(&swapped(&map)) {
            return map;
        }
    }
}

fn large(dice: &mut ChaCha8Rng) -> Vec<Map> {
    const FULL: (usize, usize) = (JUDGE_SIDE, JUDGE_SIDE);
    let (wide, tall) = (|height| (JUDGE_SIDE, height), |width| (width, JUDGE_SIDE));
    let mut maps = Vec::new();

    maps.extend([wide(1), tall(1), FULL].map(corner_to_corner));
    maps.push(scattered(dice, FULL, 0));
    for (size, percent) in [(FULL, 10), (wide(37), 20), (tall(61), 30), (FULL, 35)] {
        maps.push(made(Kind::Scatter, size, dice.next_u64(), Some(percent)));
    }
    for (kind, size) in [(Kind::Rooms, FULL), (Kind::Maze, (41, 41)), (Kind::Maze, wide(21))] {
        maps.push(made(kind, size, dice.next_u64(), None));
    }
    // 24 rings are too many for a slow language, and 48 for any.
    for chain in [rings(MOST_RINGS), made(Kind::Rings, (97, 7), 0, None)] {
        let upright = rotated(&chain);
        maps.extend([chain, upright]);
    }
    // The seed is fixed so that the maze surely needs hundreds of mirrors.
    maps.extend([Kind::Spiral, Kind::Maze, Kind::Rings].map(|it| made(it, FULL, 0, None)));
    maps.iter().map(as_read).collect()
}

fn made(kind: Kind, (width, height): (usize, usize), seed: u64, walls: Option<u8>) -> Map {
    generate(kind, width, height, seed, walls).expect("the size suits the kind")
}

fn corner_to_corner((width, height): (usize, usize)) -> Map {
    let grid = Grid::new(width, height).expect("the size is the judge's");
    Map::new(grid, Cell::new(0, 0), Cell::new(height - 1, width - 1)).expect("the corners differ")
}

/// Unlike a generated map, it may have its lasers anywhere.
fn scattered(dice: &mut ChaCha8Rng, (width, height): (usize, usize), percent: usize) -> Map {
    loop {
        let mut grid = Grid::new(width, height).expect("the size is the judge's");
        grid.cells().for_each(|cell| grid.set_wall(cell, below(dice, 100) < percent));
        let mut anywhere = || Cell::new(below(dice, height), below(dice, width));
        match Map::new(grid, anywhere(), anywhere()) {
            Ok(map) if solve(&map).is_some() => return as_read(&map),
            _ => {}
        }
    }
}

fn below(dice: &mut ChaCha8Rng, bound: usize) -> usize {
    dice.next_u32() as usize % bound
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_judge_could_give_every_map() {
        let suite = Suite::new(300, 1);
        assert_eq!(suite.maps[0].to_string(), SAMPLE.text);
        for map in &suite.maps {
            assert!(map.grid().width() <= JUDGE_SIDE && map.grid().height() <= JUDGE_SIDE);
            assert!(solve(map).is_some(), "{map}");
            assert_eq!(map.to_string().parse().as_ref(), Ok(map));
        }
    }

    #[test]
    fn the_last_maps_have_rings_both_ways_and_need_hundreds_of_mirrors() {
        let maps = Suite::new(79, 1).maps;
        let has = |size| maps.iter().any(|map| (map.grid().width(), map.grid().height()) == size);
        assert!([(97, 3), (3, 97), (97, 7), (7, 97)].into_iter().all(has));
        assert!(maps[77..].iter().all(|map| solve(map).unwrap().mirrors() > 300));
    }

    #[test]
    fn a_count_and_a_seed_decide_the_maps() {
        for count in [1, 60, 100, 200] {
            let suite = Suite::new(count, 7);
            assert_eq!(suite.maps.len(), count);
            assert!(suite.survey().len() <= count);
        }
        assert_eq!(Suite::new(100, 7).maps, Suite::new(100, 7).maps);
        assert_ne!(Suite::new(100, 7).maps, Suite::new(100, 8).maps);
    }
}
