//! The generators: every map has a beam, and a seed's map never changes.

mod common;

use common::{case_map, seeded};
use mirrorbeam::Algorithm;
use mirrorbeam::map::{Cell, GenerateError, Kind, Map, generate};
use proptest::prelude::*;

fn made(kind: Kind, width: usize, height: usize) -> Map {
    generate(kind, width, height, 6087, None).unwrap()
}

fn assert_sound(map: &Map) {
    assert_eq!(map.to_string().parse().as_ref(), Ok(map), "\n{map}");
    assert!(!map.grid().is_wall(map.source()) && !map.grid().is_wall(map.target()), "\n{map}");
    assert!(Algorithm::Rays.solve(map).unwrap().is_some(), "\n{map}");
}

fn walls(map: &Map) -> usize {
    map.grid().cells().filter(|&cell| map.grid().is_wall(cell)).count()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_map_has_a_beam_and_reads_back(
        kind in prop::sample::select(Kind::ALL), width in 5..70_usize, height in 3..40_usize, seed: u64,
    ) {
        let map = generate(kind, width, height, seed, None).unwrap();
        prop_assert_eq!((map.grid().width(), map.grid().height()), (width, height));
        assert_sound(&map);
    }

    #[test]
    fn scatter_has_a_beam_at_any_share_of_walls(
        width in 1..30_usize, height in 2..30_usize, seed: u64, percent in 0..=100_u8,
    ) {
        assert_sound(&generate(Kind::Scatter, width, height, seed, Some(percent)).unwrap());
    }
}

#[test]
fn small_size_gives_a_sound_map_or_the_least_size() {
    for &kind in Kind::ALL {
        for (width, height) in (0..13).flat_map(|width| (0..13).map(move |height| (width, height)))
        {
            match generate(kind, width, height, 1, None) {
                Ok(map) => assert_sound(&map),
                Err(GenerateError::TooSmall { min_width, min_height, .. }) => {
                    assert!(width < min_width || height < min_height);
                    assert_sound(&made(kind, min_width, min_height));
                }
                Err(other) => panic!("{other}"),
            }
        }
    }
}

#[test]
fn seed_gives_the_same_map_in_every_release() {
    let maps = Kind::ALL.iter().flat_map(|&kind| {
        [kind.default_size(), (30, 10)].map(|(width, height)| made(kind, width, height).to_string())
    });
    assert_eq!(maps.collect::<String>(), include_str!("generate/seed-6087.txt"));
}

#[test]
fn every_bit_of_the_seed_counts() {
    for kind in [Kind::Scatter, Kind::Maze, Kind::Rooms] {
        let map = |seed| generate(kind, 21, 15, seed, None).unwrap();
        assert!((0..64).all(|bit| map(1 << bit) != map(0)));
    }
}

#[test]
fn rings_three_high_are_the_known_chains() {
    assert_eq!(made(Kind::Rings, 17, 3), case_map("rings-4.txt"));
    assert_eq!(made(Kind::Rings, 97, 3), case_map("rings-24.txt"));
}

#[test]
fn rings_three_wide_are_the_chain_stood_upright() {
    let (flat, upright) = (made(Kind::Rings, 17, 3), made(Kind::Rings, 3, 17));
    let turned = |cell: Cell| Cell::new(cell.col(), cell.row());
    assert_eq!(upright.target(), turned(flat.target()));
    for cell in flat.grid().cells() {
        assert_eq!(upright.grid().is_wall(turned(cell)), flat.grid().is_wall(cell));
    }
}

#[test]
fn scatter_has_about_the_share_of_walls_asked_for() {
    let count = |percent| walls(&generate(Kind::Scatter, 100, 100, 1, Some(percent)).unwrap());
    assert_eq!(count(0), 0);
    assert!((3800..4200).contains(&count(40)));
    assert!(count(100) > 9800);
}

#[test]
fn impossible_request_is_refused_with_its_figures() {
    let refusal = |kind, side, walls| generate(kind, side, side, 0, walls).unwrap_err().to_string();
    assert_eq!(refusal(Kind::Rings, 4, None), "this kind of map needs at least 5×3 cells");
    assert_eq!(refusal(Kind::Maze, usize::MAX, None), "a map is at most 4096×4096 cells");
    assert_eq!(refusal(Kind::Scatter, 9, Some(101)), "walls are from 0 to 100 percent, not 101");
    assert_eq!(refusal(Kind::Maze, 9, Some(10)), "`maze` takes no share of walls");
}

#[test]
fn kind_is_found_by_its_name() {
    assert!(Kind::ALL.iter().all(|&kind| Kind::from_name(kind.name()) == Some(kind)));
    assert_eq!(Kind::from_name("cave"), None);
}
