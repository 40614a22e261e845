//! `solve` against the textbook 0-1 BFS, on maps that span many tiles and words.

mod common;

use common::seeded;
use mirrorbeam::map::{Cell, Grid, Kind, MAX_SIDE, Map, generate};
use mirrorbeam::{Algorithm, Beam, solve};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Its beam is as cheap as the textbook's, joins the ends, and meets no wall or laser between.
fn assert_exact(map: &Map) {
    let (beam, textbook) = (solve(map), Algorithm::ZeroOne.solve(map).unwrap());
    assert_eq!(beam.as_ref().map(Beam::mirrors), textbook.as_ref().map(Beam::mirrors), "\n{map}");
    let Some(beam) = beam else { return };
    assert_eq!(Beam::along(beam.path()).as_ref(), Some(&beam), "\n{map}");
    let mut path: Vec<Cell> = beam.path().collect();
    assert_eq!((path[0], path[path.len() - 1]), (map.source(), map.target()), "\n{map}");
    assert!(!path.iter().any(|&cell| map.grid().is_wall(cell)), "\n{map}");
    path.sort();
    assert!(path.windows(2).all(|pair| pair[0] != pair[1]), "a cell is crossed twice\n{map}");
}

/// Mostly at, or next to, the edge of a tile of 8 or a word of 64.
fn side() -> impl Strategy<Value = usize> {
    prop_oneof![select(&[7, 8, 9, 16, 17, 63, 64, 65, 127, 128, 129]), 5..80_usize]
}

/// Opens or closes some cells, and puts the ends anywhere. There may be no beam.
fn disturbed(map: &Map, flips: &[Index], ends: [Index; 2]) -> Map {
    let mut grid = map.grid().clone();
    let mut cells: Vec<Cell> = grid.cells().collect();
    for flip in flips {
        let &cell = flip.get(&cells);
        grid.set_wall(cell, !grid.is_wall(cell));
    }
    let [source, target] = ends.map(|end| cells.swap_remove(end.index(cells.len())));
    grid.set_wall(source, false);
    grid.set_wall(target, false);
    Map::new(grid, source, target).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn equals_the_textbook_on_scattered_walls(
        width in side(), height in side(), seed: u64, percent in 0..50_u8, ends: [Index; 2],
    ) {
        let map = generate(Kind::Scatter, width, height, seed, Some(percent)).unwrap();
        assert_exact(&disturbed(&map, &[], ends));
    }

    #[test]
    fn equals_the_textbook_on_every_kind_with_gaps_and_blocks(
        kind in select(Kind::ALL), width in side(), height in side(), seed: u64,
        flips in prop::collection::vec(any::<Index>(), 0..40), ends: [Index; 2],
    ) {
        assert_exact(&disturbed(&generate(kind, width, height, seed, None).unwrap(), &flips, ends));
    }
}

#[test]
fn light_does_not_leave_by_one_edge_and_return_by_the_other() {
    for width in [7, 8, 9, 63, 64, 65, 128] {
        let mut grid = Grid::new(width, 17).unwrap();
        (0..17).for_each(|row| grid.set_wall(Cell::new(row, 3), true));
        let map = Map::new(grid, Cell::new(0, width - 1), Cell::new(16, 0)).unwrap();
        assert_eq!(solve(&map), None, "{width} wide");
    }
}

#[test]
fn longest_row_and_column_need_no_mirror() {
    for (width, height) in [(MAX_SIDE, 1), (1, MAX_SIDE)] {
        let ends = [Cell::new(0, 0), Cell::new(height - 1, width - 1)];
        let map = Map::new(Grid::new(width, height).unwrap(), ends[0], ends[1]).unwrap();
        assert_eq!(solve(&map).unwrap().corners(), ends);
    }
}
