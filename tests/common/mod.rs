//! Case files and random maps for the tests.
#![allow(dead_code, reason = "each test file uses a part")]

use std::fs;
use std::path::{Path, PathBuf};

use mirrorbeam::map::{Cell, Grid, Kind, Map};
use mirrorbeam::problem::{Problem, Puzzle};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn case_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

pub fn case(name: &str) -> Vec<u8> {
    fs::read(case_path(name)).unwrap()
}

pub fn case_map(name: &str) -> Map {
    String::from_utf8(case(&format!("maps/{name}"))).unwrap().parse().unwrap()
}

/// The names of the text files in a folder of cases, sorted.
pub fn cases_in(folder: &str) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(case_path(folder))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.ends_with(".txt"))
        .collect();
    names.sort();
    names
}

/// Each map in `cases/maps` with its fewest mirrors.
pub fn answers() -> Vec<(String, Option<usize>)> {
    let table = String::from_utf8(case("maps/answers.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|row| row.split_once('\t').unwrap());
    rows.map(|(name, mirrors)| (name.to_owned(), mirrors.parse().ok())).collect()
}

/// The map as its text in the judge's format reads back, with the earlier end as the source.
pub fn in_reading_order(map: &Map) -> Map {
    let (first, second) = (map.source().min(map.target()), map.source().max(map.target()));
    Map::new(map.grid().clone(), first, second).unwrap()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(6087);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A map up to `side` wide and 12 high, with up to half walls. It may have no beam.
pub fn any_map(side: usize) -> impl Strategy<Value = Map> {
    (2..=side, 1..=side.min(12), 0.0..0.5).prop_flat_map(|(width, height, density)| {
        let cells = width * height;
        let walls = prop::collection::vec(prop::bool::weighted(density), cells);
        (walls, 0..cells, 1..cells).prop_map(move |(walls, first, onward)| {
            let ends =
                [first, (first + onward) % cells].map(|at| Cell::new(at / width, at % width));
            let mut grid = Grid::new(width, height).unwrap();
            for (cell, wall) in grid.cells().zip(walls) {
                grid.set_wall(cell, wall && !ends.contains(&cell));
            }
            Map::new(grid, ends[0], ends[1]).unwrap()
        })
    })
}

/// A small map of any of the problems.
pub fn any_puzzle(side: usize) -> impl Strategy<Value = Puzzle> {
    let other = (prop::sample::select(Problem::ALL), 3..=side, 3..=side, any::<u64>());
    let other = other.prop_map(|(problem, width, height, seed)| {
        problem.generate(Kind::Scatter, width, height, seed, None).unwrap()
    });
    prop_oneof![1 => any_map(side).prop_map(Puzzle::from), 2 => other]
}
